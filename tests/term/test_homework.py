import pytest

from tests.classroom.room import catch_up
from tests.helpers import visitor_with
from tests.studio.samples import LESSON
from tests.term.club import DRILL, TEST, Club, name_of
from tutorial.store.database import now


def test_each_pupil_finds_it_behind_the_code_during_a_meeting_and_after_it(club, later):
    pupil = club.join()
    club.press("set-homework", lesson=TEST)
    assert catch_up(pupil).one("[data-homework]")["data-homework"] == TEST
    later(days=2)
    assert club.arrive(pupil).click(f"[data-homework='{TEST}']").page.select("[data-spot]")
    assert pupil.page.select("[data-poll]") == []


def test_each_has_their_own_numbers_and_keeps_them_on_another_device(club):
    pupils = [club.join() for _ in range(3)]
    club.press("set-homework", lesson=DRILL, level=2)
    tables = [club.arrive(each).click("[data-homework]").text("#board") for each in pupils]
    assert len(set(tables)) == 3
    laptop = club.with_card(club.card_of(name_of(pupils[1])))
    assert laptop.click("[data-homework]").text("#board") == tables[1]


def test_the_gradebook_has_first_tries_and_says_what_is_unfinished_or_late(club, later):
    keen, slow, late, idle = everybody = [club.join() for _ in range(4)]
    names = list(map(name_of, everybody))
    club.press("set-homework", lesson=DRILL, due=now().date().isoformat())
    assert "4 of 5" in club.do_drill(keen, 0, wrong=[1]).text("#reading")
    club.do_drill(slow, 1, stop=2)
    later(days=3)
    club.do_drill(late, 2)
    book = club.gradebook()
    assert [book[name][1:3] for name in names] == [
        ["4", "done"],
        ["2", "not finished"],
        ["5", "done late"],
        ["", "not begun"],
    ]
    cells = club.look("gradebook").page.select("tbody td:last-child")
    assert [cell.text for cell in cells] == ["4/5", "2/5 …", "5/5 *", "—"]
    assert "Finished: 2 of 4" in club.look("class").text("#homework")
    assert "4 of 5 right" in club.arrive(keen).text("[data-homework]")
    assert "right" not in club.arrive(idle).text("[data-homework]")


def test_it_goes_on_where_it_was_left_and_no_task_can_be_skipped_or_done_again(club):
    pupil = club.join()
    club.press("set-homework", lesson=DRILL)
    third = club.do_drill(pupil, 0, wrong=[0], stop=2).response.request.path
    folder, tasks = third.rpartition("/")[0], club.own_lesson(pupil, 0).tasks
    assert club.arrive(pupil).click("[data-homework]").response.request.path == third
    assert pupil.open(f"{folder}/6").response.request.path == third
    assert pupil.open(f"{third}?answer={tasks[2].question.answer}").verdict is None
    for task in (tasks[0], tasks[4]):
        answer = {"answer": task.question.answer}
        pupil.open(f"{folder}/?step={task.id}", method="POST", data=answer)
    assert club.gradebook()[name_of(pupil)][1] == "1"


def test_homework_and_the_meeting_keep_apart_even_on_one_lesson(club):
    pupil = club.join()
    club.press("start-lesson", lesson=DRILL)
    club.press("set-homework", lesson=DRILL)
    club.go("own-pace")
    club.do_drill(pupil, 0)
    assert club.arrive(pupil).step == "column-1"
    assert [row["Result"] for row in club.csv()] == ["no answer"]


@pytest.mark.parametrize("lesson", ["lost-cities/quick-start", "castles/walkthrough"])
def test_a_lesson_is_finished_by_its_right_answers_and_leads_back(club, lesson_index, lesson):
    pupil, steps = club.join(), lesson_index.lessons[tuple(lesson.split("/"))]
    club.press("set-homework", lesson=lesson)
    club.arrive(pupil).click("[data-homework]")
    while pupil.page.select("[data-advance]"):
        question = steps.by_id[pupil.step].question
        pupil.advance(question and str(question.answer))
    assert "Already done" in pupil.click("#controls .primary").text("main")
    assert club.gradebook()[name_of(pupil)][1:3] == [str(len(steps.tasks)), "done"]


def test_set_twice_it_is_there_once_and_it_can_be_withdrawn(club):
    pupil = club.join()
    for _ in range(2):
        club.press("set-homework", lesson=DRILL)
    page = club.do_drill(pupil, 0, stop=1).response.request.path
    club.press("withdraw")
    assert "withdrawn" in pupil.open(page, 404).text("main")
    assert club.arrive(pupil).page.select("[data-homework]") == []
    assert club.look("gradebook").page.select("th.set") == []
    club.teacher.open(f"{club.url}/homework/0", 400, method="POST")


@pytest.mark.parametrize("due", ["tomorrow", "2026-02-30", "9999-12-31", "0001-01-01"])
def test_a_date_that_is_none_is_named_and_nothing_is_set(club, due):
    assert f"“{due}”" in club.press("set-homework", 422, lesson=TEST, due=due).text("main")
    assert club.look("class").page.select("#homework li") == []


def test_a_dictated_move_is_marked_no_more_than_it_is_scored(tmp_path):
    decision = LESSON.replace('move = "play Y3"', 'accept = ["play Y3"]')
    (tmp_path / "own.toml").write_text(decision, encoding="utf-8")
    club = Club(visitor_with(tmp_path, lessons=tmp_path).client.application)
    club.press("set-homework", lesson="lost-cities/own")
    pupil = club.join().click("[data-homework]").advance()
    pupil.press("you.hand.Y3").press("you.column.Y").advance().answer("-17").advance().press("deck")
    assert "2 of 2" in pupil.text("#coach")
    assert club.look("gradebook").text(".book .sound") == "2/2"
