"""A lesson's printouts. The plan is only words; the others need the game's own `paper.html`."""

from dataclasses import dataclass
from typing import Any

from tutorial import game_files
from tutorial.classroom.plan import Plan, plan_of
from tutorial.classroom.worksheet import Exercise, exercises
from tutorial.core.game import AnyGame
from tutorial.core.message import Message
from tutorial.lessons.lesson import Lesson
from tutorial.web.common.screen import Screen
from tutorial.web.teach.dealing import FixedTasks, deal_url, fixed_tasks


@dataclass(frozen=True, kw_only=True)
class PrintoutScreen(Screen):
    game: AnyGame
    lesson: Lesson
    deal_url: str | None = None
    fixed: FixedTasks | None = None


@dataclass(frozen=True, kw_only=True)
class PlanScreen(PrintoutScreen):
    template = "teach/plan.html"
    plan: Plan


@dataclass(frozen=True, kw_only=True)
class WorksheetScreen(PrintoutScreen):
    template = "teach/worksheet.html"
    exercises: list[Exercise]


@dataclass(frozen=True, kw_only=True)
class SetupScreen(PrintoutScreen):
    template = "teach/setup.html"
    preparation: Any  # For the game's macro of that name.
    moves: list[Message]


def printout(lesson: Lesson, sheet: str) -> PrintoutScreen | None:
    """None if the game cannot draw that sheet."""
    game = lesson.game
    if sheet == "plan":
        plan = plan_of(lesson, can_print_worksheet=draws_on_paper(game))
        return PlanScreen(game=game, lesson=lesson, plan=plan, deal_url=deal_url(lesson, sheet))
    if not draws_on_paper(game):
        return None
    if sheet == "worksheet":
        tasks = exercises(lesson)
        return WorksheetScreen(
            game=game,
            lesson=lesson,
            exercises=tasks,
            deal_url=deal_url(lesson, sheet),
            fixed=fixed_tasks(lesson) if tasks else None,
        )
    moves = [event.story for step in lesson.steps for event in step.events]
    return SetupScreen(
        game=game, lesson=lesson, preparation=game.preparation(lesson.start), moves=moves
    )


def draws_on_paper(game: AnyGame) -> bool:
    return game_files.has_template(game, "paper.html")
