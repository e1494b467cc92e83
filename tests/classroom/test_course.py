from tutorial.classroom.course import course_of
from tutorial.classroom.plan import plan_of
from tutorial.core.game import CourseActivity, CourseLesson, CourseMeeting
from tutorial.core.message import Message
from tutorial.games.lost_cities.game import LostCities


def test_lost_cities_has_six_meetings_that_each_fit_a_school_period(lesson_index):
    course = course_of(lesson_index, LostCities())
    assert [meeting.number for meeting in course] == [1, 2, 3, 4, 5, 6]
    for meeting, written in zip(course, LostCities.course, strict=True):
        assert len(meeting.parts) == len(written.parts)
        assert 43 <= meeting.minutes <= 47
        assert any(part.activity and part.activity.is_play for part in meeting.parts)


def test_a_lesson_takes_the_minutes_of_its_printed_plan(lesson_index):
    for meeting in course_of(lesson_index, LostCities()):
        spans = [part.span for part in meeting.parts]
        assert [span.start for span in spans] == [0, *(span.end for span in spans[:-1])]
        for span, taught, _ in meeting.parts:
            if taught:
                plan = plan_of(taught.lesson, can_print_worksheet=True)
                assert span.end - span.start == plan.chapters[-1].span.end


def test_homework_is_new_to_the_class(lesson_index):
    done = []
    for meeting in course_of(lesson_index, LostCities()):
        assert meeting.homework.lesson not in [taught.lesson for taught in meeting.lessons]
        done += [*meeting.lessons, meeting.homework]
    assert len(set(done)) == len(done)


def test_a_lesson_or_a_level_that_is_not_there_is_passed_over(lesson_index):
    words, gone = Message("Words"), CourseLesson("gone")
    game = LostCities()
    game.course = (
        CourseMeeting(words, words, [gone]),
        CourseMeeting(
            words, words, [gone, CourseActivity(words, 5, words), CourseLesson("test", 2)], gone
        ),
    )
    [meeting] = course_of(lesson_index, game)
    assert meeting.number == 1
    assert meeting.parts[0].span == (0, 5)
    assert meeting.lessons == [(lesson_index.lessons["lost-cities", "test"], None)]
    assert meeting.homework is None


def test_a_game_need_not_have_a_course(lesson_index):
    assert course_of(lesson_index, lesson_index.games["castles"]) == []


def rows(meeting):
    return [" ".join(row.get_text().split()) for row in meeting.select("dl > div")]


def test_the_teachers_page_gives_each_meeting_its_aim_minutes_and_homework(visitor):
    meetings = visitor.open("/en/teach").page.select(".meetings > li")
    assert len(meetings) == 6
    assert meetings[1].h3.get_text() == "Negative numbers"
    assert "Aim: Pupils can score a column" in meetings[1].header.get_text()
    drill, talk, games, homework = rows(meetings[1])
    assert drill.startswith("0–19 min Scoring drills")
    assert talk.startswith("19–25 min Talk it over")
    assert games.startswith("25–45 min Games in pairs")
    assert homework == "Homework When to start a column Worksheet and key"


def test_a_meetings_links_lead_to_its_lesson_at_its_level(visitor):
    second, third = visitor.open("/en/teach").page.select(".meetings > li")[1:3]
    assert "Level 1" in visitor.click(second.select_one("[href*=plan]")).text("hgroup")
    lesson, worksheet = third.select(".homework a")
    assert visitor.click(lesson).response.request.args["level"] == "2"
    assert "Scoring drills · Level 2" in visitor.click(worksheet).text(".key hgroup")


def test_the_course_has_one_button_that_starts_a_class(visitor):
    visitor.open("/en/teach")
    assert visitor.page.select(".meetings button") == []
    assert visitor.click(".way-in [data-action=start-class]").step == "start"
