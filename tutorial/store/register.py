"""All that a teacher sees of one meeting: who has joined, and what each has answered."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Executable, Integer, bindparam, or_, select, tuple_, union

from tutorial.store.answers import in_order
from tutorial.store.database import Database
from tutorial.store.pupils import Pupil
from tutorial.store.tables import Text, attended, hands, marks, pupils, votes

# The presenter reads these after every vote, so they are built beforehand.
_CODE, _STEP = bindparam("code", type_=Text), bindparam("step", type_=Text)
_MEETING = bindparam("meeting", type_=Integer)
_CAME = or_(
    pupils.c.meeting == _MEETING,
    pupils.c.seat.in_(select(attended.c.seat).filter_by(code=_CODE, meeting=_MEETING)),
    pupils.c.seat.in_(select(marks.c.seat).filter_by(code=_CODE, meeting=_MEETING)),  # Homework.
)
_PUPILS = select(pupils).where(pupils.c.code == _CODE, _CAME).order_by(pupils.c.seat)
_VOTES = select(votes).where(votes.c.code == _CODE, votes.c.meeting == _MEETING)
_HANDS = select(hands).where(hands.c.code == _CODE, hands.c.meeting == _MEETING)
_WHERE_EACH_IS = select(pupils.c.step, pupils.c.seat).where(pupils.c.code == _CODE)
_CURRENT_VOTES = union(
    _VOTES.where(votes.c.step == _STEP),
    _VOTES.where(tuple_(votes.c.step, votes.c.seat).in_(_WHERE_EACH_IS)),
)
_CURRENT_HANDS = _HANDS.where(hands.c.step == _STEP)


@dataclass(frozen=True)
class Register:
    pupils: list[Pupil]  # Those who came, or began the homework, in the order of joining.
    votes: Mapping[str, Mapping[int, str]]  # By step, then by the pupil's id.
    attempts: Mapping[str, Mapping[int, list[str]]]  # Likewise, the earliest first.
    hands: Mapping[str, Counter[str]]  # By step, then by the vote that hands were raised for.
    after_reveal: set[tuple[str, int]]  # Each step and pupil whose first attempt came after that.
    answered: Mapping[int, datetime]  # When each pupil last did, if that is known.

    def count(self, step: str) -> Counter[str]:
        return Counter(self.votes[step].values()) + self.hands[step]

    @property
    def shared_numbers(self) -> list[int]:
        counts = Counter(pupil.number for pupil in self.pupils)
        return sorted(number for number, count in counts.items() if number and count > 1)


def read_register(database: Database, code: str, meeting: int) -> Register:
    """Its mappings give an empty value for a step that nobody has answered."""
    return _read(database, _VOTES, _HANDS, code=code, meeting=meeting)


def read_current(database: Database, code: str, meeting: int, step: str) -> Register:
    """With only the answers at that step, and each pupil's at the step where that pupil is."""
    return _read(database, _CURRENT_VOTES, _CURRENT_HANDS, code=code, meeting=meeting, step=step)


def _read(database: Database, *queries: Executable, **values: object) -> Register:
    with database.transaction() as connection:
        answers, shows, joined = (connection.execute(q, values).all() for q in (*queries, _PUPILS))
    cast: dict[str, dict[int, str]] = defaultdict(dict)
    made: dict[str, dict[int, list[str]]] = defaultdict(dict)
    raised: dict[str, Counter[str]] = defaultdict(Counter)
    late, times = set(), dict[int, datetime]()
    for _, _, step, pupil, vote, attempts, after_reveal, touched in answers:
        if touched:
            times[pupil] = max(touched, times.get(pupil, touched))
        cast[step][pupil], made[step][pupil] = vote, in_order(attempts, vote)
        if after_reveal:
            late.add((step, pupil))
    for _, _, step, vote, count in shows:
        raised[step][vote] = count
    return Register([Pupil(*row) for row in joined], cast, made, raised, late, times)
