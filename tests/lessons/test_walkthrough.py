import re

from tests.helpers import RECORD, RECORD_FILE
from tutorial.games.lost_cities.records import replay
from tutorial.i18n.translator import in_english
from tutorial.lessons.lesson import TEACHERS_KEYS


def words(step):
    read = [text for key, text in step.texts.items() if key not in ("why", *TEACHERS_KEYS)]
    list_numbers = re.findall(r"(?m)^\d\. ", "\n".join(text.text for text in read))
    return len(re.findall(r"\S*\w\S*", " ".join(map(in_english, read)))) - len(list_numbers)


def test_it_plays_the_recorded_opening(walkthrough):
    recorded, taught = replay(RECORD_FILE.read_text()), walkthrough.steps[-1].state
    assert list(map(str, taught.decks[0])) == RECORD["deck"]
    assert [(1 - d.seat, d.move) for d in taught.deeds] == [d[:2] for d in recorded.deeds]


def test_the_learner_makes_each_of_their_own_moves(walkthrough):
    own = [deed.move for deed in walkthrough.steps[-1].state.deeds if deed.seat == 0]
    assert [step.move for step in walkthrough.steps if step.move] == own


def test_it_is_short(walkthrough):
    assert max(map(words, walkthrough.steps)) <= 45
    assert sum(map(words, walkthrough.steps)) <= 1400
