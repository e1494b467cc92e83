"""Six meetings of about 45 minutes. Homework is always something that the class has not done."""

from tutorial.core.game import CourseActivity, CourseLesson, CourseMeeting
from tutorial.core.message import Message


def _games(minutes: int, advice: Message) -> CourseActivity:
    return CourseActivity(Message("Games in pairs"), minutes, advice, is_play=True)


def _talk(minutes: int, advice: Message) -> CourseActivity:
    return CourseActivity(Message("Talk it over"), minutes, advice)


COURSE = (
    CourseMeeting(
        Message("The rules of the game"),
        Message("Pupils can take a turn, and know which cards may go on a column."),
        (
            CourseLesson("walkthrough"),
            _games(16, Message("Play one round. It is fine to end below zero.")),
        ),
        homework=CourseLesson("test"),
    ),
    CourseMeeting(
        Message("Negative numbers"),
        Message("Pupils can score a column, also when it ends below zero."),
        (
            CourseLesson("drill", level=1),
            _talk(
                6,
                Message(
                    "A column holds a 4 and an 8, and scores −8. What would it score with one"
                    " wager, and with two? The answers are −16 and −24."
                ),
            ),
            _games(20, Message("Play one round. Then each pupil checks the other’s score.")),
        ),
        homework=CourseLesson("when-to-open"),
    ),
    CourseMeeting(
        Message("Is it worth the risk?"),
        Message("Pupils estimate what a column will make before they bet on it."),
        (
            CourseLesson("when-to-wager"),
            _games(
                20, Message("Play one round. Before each wager, add up your cards in its colour.")
            ),
            _talk(6, Message("Whose wager paid off, and whose did not? Was it luck?")),
        ),
        homework=CourseLesson("drill", level=2),
    ),
    CourseMeeting(
        Message("Think of your opponent"),
        Message("Pupils work out what a card would give their opponent before they discard it."),
        (
            CourseLesson("safe-discards"),
            _games(20, Message("Play one round. Count how many of your discards are taken.")),
            _talk(6, Message("Which discard helped an opponent most? What would have been safer?")),
        ),
        homework=CourseLesson("when-to-skip"),
    ),
    CourseMeeting(
        Message("Plan the ending"),
        Message("Pupils count the turns that are left, and play their best cards in time."),
        (
            CourseLesson("turns-left"),
            _games(19, Message("Play one round. With 10 cards in the deck, stop and make a plan.")),
            _talk(
                4, Message("Who was left with a good card in hand? When was it time to play it?")
            ),
        ),
        homework=CourseLesson("buying-time"),
    ),
    CourseMeeting(
        Message("The tournament"),
        Message("Pupils use all that they have learnt against three different opponents."),
        (
            CourseActivity(
                Message("First games"),
                14,
                Message("Each game is one round. When the time is up, score the table as it is."),
                is_play=True,
            ),
            CourseActivity(
                Message("Second games"), 13, Message("Everybody gets a new opponent."), is_play=True
            ),
            CourseActivity(
                Message("Last games"), 13, Message("Change opponents once more."), is_play=True
            ),
            _talk(5, Message("Applaud the winners. What advice would each pupil give a beginner?")),
        ),
        homework=CourseLesson("puzzles", level=1),
    ),
)
