import pytest

from tests.term.club import DRILL, TEST, WALKTHROUGH, name_of

QUESTION = "guess-the-score"
RULE = "Subtract 20 from the sum, then multiply by (your wagers in that column + 1)"


@pytest.fixture
def three_weeks(club, later):
    """One forgets the cost twice and then learns; one always does; one came only once."""
    learner, stuck, once = everybody = [club.join() for _ in range(3)]
    club.vote(QUESTION, (learner, "-98"), (stuck, "-98"), (once, "-118"))
    for guess in ("-98", "-118"):
        later(days=7)
        club.press("start-lesson", lesson=WALKTHROUGH)
        club.vote(QUESTION, (learner, guess), (stuck, "-98"))
    return list(map(name_of, everybody))


def test_it_has_each_pupil_at_each_meeting_and_the_rules_that_they_have_now(club, three_weeks):
    book = club.gradebook()
    assert [book[name] for name in three_weeks] == [
        ["0", "0", "1", "0", "0", "0", "1", ""],
        ["0", "0", "0", "0", "0", "0", "0", RULE],
        ["1", "", "", "0", "0", "0", "1", ""],
    ]
    assert club.headings[2].endswith("(out of 1)")


def test_it_says_what_to_teach_next_to_whom_and_where_that_is_taught(club, three_weeks):
    teacher = club.look("gradebook")
    assert teacher.text(".to-teach h3") == RULE
    assert teacher.text(".to-teach details").endswith(f"1 of 3 {three_weeks[1]}")
    assert teacher.click(".to-teach a").step == QUESTION


def test_a_pupil_s_page_has_the_mistake_that_they_repeat_and_how_that_changed(club, three_weeks):
    learner, stuck, once = three_weeks
    record = club.record_of(learner)
    assert [box.text.split()[-1] for box in record.page.select(".story li")] == [
        "0/1",
        "0/1",
        "1/1",
    ]
    assert "forgot the cost" in record.text("[data-repeated='2']")
    assert "right since" in record.text("[data-repeated]")
    assert "right since" not in club.record_of(stuck).text("[data-repeated='3']")
    assert club.record_of(once).page.select("[data-repeated]") == []


def test_a_class_that_knows_it_all_is_told_to_go_on(club):
    assert "No pupil has answered" in club.look("gradebook").text("main")
    club.vote(QUESTION, (club.join(), "-118"))
    assert "go on to the next lesson" in club.look("gradebook").text("main")


def test_homework_done_after_a_meeting_is_the_newer_word_on_a_rule(club, later):
    pupil = club.join()
    club.press("set-homework", lesson=DRILL)
    club.press("start-lesson", lesson=DRILL)
    club.vote("column-1", (pupil, "12345"))
    assert club.gradebook()[name_of(pupil)][-1] == "Scoring a column"
    later(days=1)
    club.do_drill(pupil, 0)
    assert club.gradebook()[name_of(pupil)][-2:] == ["1", ""]


def test_a_newcomer_inherits_nothing_from_a_removed_pupil_with_the_same_id(club):
    club.press("set-homework", lesson=DRILL)
    gone = club.do_drill(club.join(), 0)
    club.vote(QUESTION, (gone, "-118"))
    club.press("start-lesson", lesson=TEST)
    club.press("pair-up")
    club.press("end-meeting")
    club.record_of(name_of(gone)).click("[name=remove]")
    newcomer = club.join()
    assert club.gradebook()[name_of(newcomer)] == ["", "", "not begun", "", "0", "0", "0", "0", ""]


def test_the_download_suits_a_russian_spreadsheet(club, three_weeks):
    text = club.teacher.client.get(f"/ru/teach/{club.code}/gradebook.csv").data.decode("utf-8")
    assert text.startswith("\ufeffУченик;")
