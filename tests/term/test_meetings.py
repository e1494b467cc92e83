import pytest

from tests.classroom.room import catch_up, is_current
from tests.helpers import Visitor
from tests.term.club import DRILL, TEST, WALKTHROUGH, Club, name_of

QUESTION = "guess-the-score"


def test_the_presenter_leads_to_the_class_s_page_where_it_gets_a_name(club):
    name = '<b>5 «Б»</b> "=1+1"'
    club.teacher.click("[data-action=class]").click("[data-action=rename]", name=f" {name} ")
    assert club.teacher.text("h1") == name
    assert name in club.teacher.open("/en/teach").text("[data-action=class]")
    assert Visitor(club.app).open(f"/join/{club.code}").text("h1") == name
    assert "60 characters" in club.press("rename", 422, name="x" * 61).text("main")


def test_the_next_meeting_has_the_same_code_and_pupils_and_its_own_votes(club, later):
    pupil = club.join()
    name = name_of(pupil)
    club.vote(QUESTION, (pupil, "-98"))
    later(days=7)
    assert "not meeting just now" in club.arrive(pupil).text("main")
    assert is_current(pupil)
    presenter = club.press("start-lesson", lesson=WALKTHROUGH)
    assert presenter.one("[data-class-code]")["data-class-code"] == club.code
    assert (name_of(catch_up(pupil)), pupil.step) == (name, club.teacher.step)
    club.lead_to(QUESTION)
    assert club.votes() == 0
    club.vote(QUESTION, (pupil, "-118"))
    assert [row["Result"] for row in club.csv()] == ["right"]
    first = club.look("class").page.select("#meetings li a")[-1]
    assert "0 of 1" in club.teacher.click(first).text(".rule.shaky")
    assert ",wrong," in club.teacher.click("[data-action=export-csv]").response.text


def test_a_meeting_counts_only_those_who_came_to_it(club, later):
    both, first_only = club.join(), club.join()
    club.vote(QUESTION, (both, "-118"))
    later(days=3)
    second_only = club.join()
    later(days=4)
    assert club.press("start-lesson", lesson=WALKTHROUGH).page.select(".joined li") == []
    for pupil in (both, second_only):
        club.arrive(pupil)
    assert len(catch_up(club.teacher).page.select(".joined li")) == 2
    first = club.look("class").page.select("#meetings li a")[-1]
    table = club.teacher.click(first).click("[data-action=export-csv]").response.text
    assert [name_of(it) in table for it in (both, first_only, second_only)] == [True, True, False]


def test_a_vote_that_was_still_open_counts_for_the_meeting_that_it_was_cast_in(club):
    pupil = club.join()
    club.lead_to(QUESTION)
    club.arrive(pupil).answer("-118")
    club.press("start-lesson", lesson="castles/walkthrough")
    assert club.gradebook()[name_of(pupil)][:2] == ["1", ""]
    assert catch_up(pupil).step == club.look().step
    assert "Castles" in pupil.text("title")


def test_a_pupil_s_place_and_late_answer_do_not_pass_into_the_next_meeting(club):
    pupil = club.join()
    club.lead_to(QUESTION)
    club.go("own-pace")
    stale = club.arrive(pupil).one("[data-advance]")
    club.press("start-lesson", lesson=WALKTHROUGH)
    club.go("own-pace")
    pupil.click(stale, answer="-118")
    assert club.arrive(pupil).step == club.teacher.step
    assert [row["Result"] for row in club.csv()] == ["no answer"]


def test_a_page_of_the_last_drill_cannot_answer_for_the_next(club):
    pupil = club.join()
    club.press("start-lesson", lesson=DRILL).advance()
    stale = club.arrive(pupil).one("[data-advance]")
    club.look().advance().advance()
    club.press("start-lesson", lesson=DRILL).advance()
    pupil.click(stale, answer="1")
    assert club.votes() == 0
    pupil.answer("1")
    assert club.votes() == 1


def test_the_class_s_page_offers_what_the_course_has_next(club):
    def offered():
        chosen = club.look("class").page.select("#meetings [selected], #homework [selected]")
        return [option.get("value", option.text) for option in chosen]

    assert offered() == [DRILL, "1", TEST]
    assert "Negative numbers" in club.teacher.text("#meetings .next")
    club.press("start-lesson", lesson=DRILL).advance().advance().advance()
    club.press("start-lesson", lesson="lost-cities/when-to-wager")
    assert offered() == ["lost-cities/safe-discards", DRILL, "2"]
    club.press("start-lesson", lesson="lost-cities/turns-left")
    assert "The tournament" in club.look("class").text("#meetings .next")


def test_with_no_course_it_offers_the_next_lesson_on_the_path(app):
    club = Club(app, lesson="castles/walkthrough")
    assert club.look("class").one("#meetings [selected]")["value"] != "castles/walkthrough"
    assert club.teacher.one("#homework [selected]")["value"].startswith("castles/")
    assert club.teacher.page.select(".next") == []


def test_a_lesson_that_was_started_by_a_slip_or_twice_leaves_no_meeting(club):
    for lesson in (TEST, DRILL, DRILL):
        club.press("start-lesson", lesson=lesson, level=2)
    assert club.look("class").text("#meetings li b").endswith("Level 2")


def test_once_the_meeting_is_ended_phones_rest_until_the_teacher_goes_back_to_the_lesson(club):
    pupil = club.join()
    club.lead_to(QUESTION)
    stale = club.arrive(pupil).one("[data-advance]")
    club.press("end-meeting")
    assert "not meeting just now" in pupil.click(stale, answer="-118").text("main")
    assert club.votes() == 0
    assert is_current(pupil)
    club.look("class").click("header a[href*=presenter]")
    assert catch_up(pupil).step == QUESTION


@pytest.mark.parametrize("who", ["teacher", "pupil"])
def test_a_class_lasts_a_year_from_anybody_s_last_use(club, later, who):
    pupil = club.join()
    later(days=300)
    club.look() if who == "teacher" else club.arrive(pupil)
    later(days=364)
    Visitor(club.app).open(f"/join/{club.code}")
    later(days=2)
    Visitor(club.app).open(f"/join/{club.code}", 404)


def test_past_the_limit_on_meetings_nothing_is_begun(club, monkeypatch):
    monkeypatch.setattr("tutorial.web.teach.class_page.MEETING_LIMIT", 1)
    for action in ("start-lesson", "set-homework"):
        assert "can have 1 meetings" in club.press(action, 409, lesson=TEST).text("main")


def test_a_card_gives_a_new_device_the_same_seat_and_the_old_one_keeps_it(club):
    old = club.join()
    club.join()
    name, card = name_of(old), club.card_of(name_of(old))
    new = club.with_card(f" {card[:3]} {card[3:6]}-{card[6:]}")
    assert name_of(new) == name_of(club.arrive(old)) == name
    club.vote(QUESTION, (old, "-98"), (new, "-118"))
    assert (len(club.gradebook()), club.gradebook()[name][0]) == (2, "1")


def test_a_scanned_card_names_its_pupil_and_takes_nothing_until_it_is_confirmed(club):
    name = name_of(club.join())
    device = Visitor(club.app).open(f"/join/{club.code}/{club.card_of(name)}")
    button = device.one("[data-action=join]")
    assert device.text("h1") == name
    device.open(f"/en/class/{club.code}/", 404)
    assert name_of(device.click(button)) == name


def test_a_card_cannot_be_guessed_or_used_in_another_class(app):
    club, other = Club(app), Club(app)
    card = other.card_of(name_of(other.join()))
    club.join()
    guesser, address = Visitor(app), {"REMOTE_ADDR": "192.0.2.77"}

    def guess(card, status):
        url = f"/en/join/{club.code}/card"
        return guesser.open(url, status, method="POST", data={"card": card}, environ_base=address)

    for _ in range(20):
        assert "no card with that number" in guess(card, 404).text("main")
    guess(club.card_of(name_of(club.join())), 429)


def test_a_new_card_shuts_out_the_old_one_and_its_devices_and_keeps_the_results(club):
    lost = club.join()
    name, card = name_of(lost), club.card_of(name_of(lost))
    club.vote(QUESTION, (lost, "-118"))
    club.record_of(name).click("[data-action=new-card]")
    lost.open(f"/en/class/{club.code}/", 404)
    club.with_card(card, 404)
    assert name_of(club.with_card(club.card_of(name))) == name
    assert club.gradebook()[name][0] == "1"


def test_two_pupils_can_take_turns_at_one_device(club):
    tablet = club.join()
    first = name_of(tablet)
    tablet.click("[data-action=own-page]").click("[data-action=leave]").click("[data-action=join]")
    assert name_of(tablet) != first
    assert (
        name_of(tablet.open(f"/join/{club.code}/{club.card_of(first)}").click("[data-action=join]"))
        == first
    )


def test_nothing_of_the_teacher_s_opens_for_a_pupil_or_for_another_teacher(club):
    pupil, other = club.join(), club.join()
    secret = club.card_of(name_of(other))
    for intruder in (pupil, Club(club.app).teacher):
        for page in ("class", "gradebook", "gradebook.csv", "cards", "pupils/1", "games"):
            intruder.open(f"{club.url}/{page}", 403)
        for action in ("name", "meetings", "meetings/end", "homework", "homework/1", "pupils/1"):
            intruder.open(f"{club.url}/{action}", 403, method="POST", data={"lesson": TEST})
    own_page = pupil.open(f"/en/class/{club.code}/me?pupil=1&seat=1").text("main")
    assert name_of(other) not in own_page
    assert secret not in own_page.replace(" ", "")
