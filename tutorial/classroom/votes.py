"""A class's attempts at one task, in groups that each show one understanding."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from tutorial.classroom import alternatives, lines
from tutorial.core.game import Spot
from tutorial.core.message import Message
from tutorial.lessons.attempt import OFF_SCRIPT, OTHER, RIGHT, SHOWN, WRONG, Attempt
from tutorial.lessons.decision import Decision
from tutorial.lessons.judge import Verdict, in_words
from tutorial.lessons.lesson import Lesson, Step

CHOICE_LIMIT = 7


@dataclass(frozen=True)
class Group:
    attempt: Attempt  # The commonest of them.
    count: int
    is_mixed: bool = False  # They broke one rule with different pieces.
    # In a decision:
    moves: tuple[Message, ...] = ()  # A sentence for each, as far as the one that decides.
    reason: Message | None = None
    cost: Message | None = None
    choice: int | None = None  # Its place in a show of hands, while none has been counted.
    is_beginning: bool = False  # Hands were raised for only the first moves of a right line.

    @staticmethod
    def of(step: Step, made: Attempt, count: int = 1) -> "Group":
        if not (step.decision and made.kind in (RIGHT, WRONG)) or made.text == OTHER:
            return Group(made, count)
        moves, reason, cost = _explained(step.decision, made.text)
        if made.kind == WRONG:
            reason = reason or step.texts.get("why")
            return Group(made, count, moves=moves, reason=reason, cost=cost)
        if step.decision.follow(made.text.split())[0].is_solved:
            return Group(made, count, moves=moves)
        reason = Message("That is a right way to begin.")
        return Group(made, count, moves=moves, reason=reason, is_beginning=True)

    @property
    def is_shown(self) -> bool:
        """A decision's answers are worth reading even if nobody gave them."""
        return bool(self.count or (self.moves and not self.is_beginning))

    @property
    def remarks(self) -> tuple[Message, ...]:
        """What is wrong with the attempt."""
        return tuple(filter(None, (self.reason, self.cost))) if self.moves else (self.label,)

    @property
    def label(self) -> Message:
        made = self.attempt
        if made.mistake and self.is_mixed:
            return Message("For example: “{mistake}”", mistake=made.mistake)
        if made.kind == RIGHT:
            return Message("found this move") if made.guess is None else Message("got it right")
        if made.kind == OFF_SCRIPT:
            return Message("chose another legal move")
        if made.kind == SHOWN:
            return Message("had the answer shown")
        return made.mistake or Message("gave another answer")


def choices(step: Step) -> list[str]:
    """The votes that hands can be raised for, in an order that says nothing.

    A question has them only if it expects some mistakes.
    """
    if step.decision:
        return alternatives.choices(step.decision)
    if not (step.question and step.question.hints):
        return []
    numbers = step.question.answer, *list(step.question.hints)[: CHOICE_LIMIT - 1]
    return [*map(str, sorted(numbers)), OTHER]


def verdict_on(made: Attempt, step: Step) -> Verdict:
    """For a pupil whose class has been shown the answer, so it asks for no second try."""
    if made.kind == RIGHT:
        return Verdict(RIGHT, Message("Exactly!"), ())
    if made.kind == OFF_SCRIPT:
        label = Message("Your move is legal, but the answer is another one.")
        return Verdict(OFF_SCRIPT, label, ())
    if step.question is None:
        group = Group.of(step, made)
        if made.kind == WRONG:
            return Verdict(WRONG, Message("You can do better."), group.remarks)
        return Verdict(made.kind, Message("Against the rules."), group.remarks)
    guess = int(made.text)
    said = Message("Your answer was {answer}.", answer=guess), step.question.hints.get(guess)
    return Verdict(made.kind, Message("Not quite."), tuple(filter(None, said)))


def counted(lesson: Lesson, step: Step, votes: Mapping[str, int]) -> Iterator[Group]:
    """A group for each different vote."""
    for vote, count in votes.items():
        if made := lines.judged(lesson, step.index, vote):
            yield Group.of(step, made, count)


def expected(lesson: Lesson, step: Step) -> list[Group]:
    """A decision's right answers and its tempting ones, with no votes."""
    if step.decision is None:
        return []
    named = *alternatives.right(step.decision), *alternatives.tempting(step.decision)
    return list(counted(lesson, step, dict.fromkeys(named, 0)))


def right_answers(lesson: Lesson, step: Step) -> list[Group]:
    """A decision's, in brief."""
    named = alternatives.right(step.decision) if step.decision else []
    return _whatever_the_order(list(counted(lesson, step, dict.fromkeys(named, 0))))


def revealed(lesson: Lesson, step: Step, cast: Mapping[str, int]) -> list[Group]:
    """The votes. A decision adds its right answers and, if nobody was counted, its choices."""
    if step.decision is None:
        return merged(counted(lesson, step, cast))
    right = counted(lesson, step, dict.fromkeys(alternatives.right(step.decision), 0))
    groups = counted(lesson, step, cast) if cast else before_counting(lesson, step)
    found = _whatever_the_order(merged([*groups, *right]))
    is_one_move = lines.length(step.decision) == 1
    if not cast and is_one_move:
        return found
    first = next(group for group in found if not group.is_beginning)

    def can_wait(group: Group) -> bool:
        """More right answers that nobody chose must not push the mistakes off the projector."""
        return group.attempt.kind == RIGHT and not (group.count or group.is_beginning)

    rest = sorted((group for group in found if group is not first), key=can_wait)
    # A whole line takes too much room for that. A choice's row waits for an export's script.
    kept = [g for g in rest if is_one_move or g.choice is not None or not can_wait(g)]
    if len(kept) < len(rest):
        first = replace(first, reason=Message("There are other right answers too."))
    return [first, *kept]


def before_counting(lesson: Lesson, step: Step) -> list[Group]:
    """A group for each choice. On an exported page, a script gives each its hands."""
    groups = counted(lesson, step, dict.fromkeys(choices(step), 0))
    return [replace(group, choice=place) for place, group in enumerate(groups)]


def merged(groups: Iterable[Group]) -> list[Group]:
    """The right answers first, then the commonest mistakes, and last the other legal moves.

    Moves that are wrong for the same reason stand together.
    """
    kept: dict[object, Group] = {}
    for group in sorted(groups, key=lambda group: -group.count):
        made = group.attempt
        words = repr((group.label, group.moves, group.reason, group.cost))
        key: object = made.rule or (words, made.guess)
        known = kept.get(key)
        if known:
            is_mixed = known.is_mixed or known.attempt.mistake != made.mistake
            group = replace(known, count=known.count + group.count, is_mixed=is_mixed)
        kept[key] = group
    alike: dict[object, list[Group]] = {}
    for key, group in sorted(kept.items(), key=lambda item: _rank(item[1])):
        is_explained = group.reason and group.attempt.kind == WRONG
        alike.setdefault(repr(group.reason) if is_explained else key, []).append(group)
    return [group for together in alike.values() for group in together]


def on_the_board(step: Step, votes: Counter[str]) -> Counter[Spot]:
    """Of a line, only the first move is made on this table."""
    pressed: Counter[Spot] = Counter()
    for vote, count in votes.items():
        spots: Iterable[Spot] = vote.split()
        if step.decision and (line := lines.follow(step.decision, spots)[0].line):
            spots = step.decision.game.presses(line[0])
        pressed.update(dict.fromkeys(spots, count))
    return pressed


def _whatever_the_order(groups: list[Group]) -> list[Group]:
    """Right lines that have the same moves are one answer, or they would fill the projector."""
    kept: dict[object, Group] = {}
    for place, group in enumerate(groups):
        is_line = group.attempt.kind == RIGHT and group.choice is None and not group.is_beginning
        key = tuple(sorted(map(repr, group.moves))) if is_line else place
        if known := kept.get(key):
            also = Message("Another order is right too.")
            group = replace(known, count=known.count + group.count, reason=also)
        kept[key] = group
    return list(kept.values())


def _rank(group: Group) -> tuple[bool, bool, int]:
    return group.attempt.kind != RIGHT, group.attempt.kind == OFF_SCRIPT, -group.count


@lru_cache(maxsize=1024)  # The coach may be asked for the cost.
def _explained(
    decision: Decision, text: str
) -> tuple[tuple[Message, ...], Message | None, Message | None]:
    """The moves of a right or a wrong attempt, a reason and a cost."""
    moves = lines.in_words(decision, text)
    position, presses = decision.follow(text.split())
    if not presses:
        return moves, None, None
    mistake = decision.mistake(position, decision.game.press(position.state, presses))
    reason, *cost = in_words(mistake) if mistake else (None,)
    return moves, reason, cost[0] if cost else None
