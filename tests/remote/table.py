"""Friends at browsers with no JavaScript, and the game between them."""

from datetime import timedelta

from sqlalchemy import update

from tests.helpers import Visitor
from tutorial.games import GAMES
from tutorial.play.history import History
from tutorial.store import games, tables
from tutorial.store.database import now
from tutorial.web.app import services_of

HAND = "[data-spot^='you.hand.']"


class Friend(Visitor):
    """`url` is the table that they last sat at."""

    def sit(self):
        self.url = self.response.request.path
        return self

    def look(self):
        return self.open(self.url)

    def has(self, selector):
        return bool(self.page.select(selector))

    def do(self, action):
        return self.click(f"[data-action={action}]")

    def resign(self):
        return self.look().do("menu").do("resign")

    def post(self, rest="", status=200, **fields):
        return self.open(self.url + rest, status, method="POST", data=fields)

    def take_a_turn(self):
        """In Lost Cities: discards the first card, and draws from the deck."""
        self.click(self.look().page.select(f"{HAND}[data-legal]")[0])
        return self.click(".pile[data-legal]").press("deck")

    @property
    def hand(self):
        return [card["data-spot"] for card in self.page.select(HAND)]

    @property
    def title(self):
        return self.text("title").split(" · ")[0]

    @property
    def poll(self):
        return self.one("[data-poll]")["data-poll"]

    @property
    def private_link(self):
        return self.look().do("menu").one("[data-private-link]")["data-private-link"]


class Table:
    def __init__(self, app, game="lost-cities", **options):
        self.app, self.database = app, services_of(app).database
        self.game = next(each for each in GAMES if each.id == game)
        self.host = Friend(app).open(f"/en/{game}/play")
        self.host.click("[data-action=new-game]", against="invite", **options).sit()
        self.id = self.host.url.rpartition("/")[2]
        self.invitation = self.host.one("[data-invite]")["data-invite"]
        self.friends = [self.host]

    def arrive(self, language="en"):
        return Friend(self.app).open(self.invitation, headers={"Accept-Language": language})

    def join(self, language="en"):
        self.friends.append(self.arrive(language).do("take-seat").sit())
        return self.friends[-1]

    @property
    def stored(self):
        return games.find_game(self.database, self.id)

    @property
    def history(self):
        return History.of(self.game, self.stored)

    @property
    def mover(self):
        return self.friends[self.history.standing.to_move].look()

    def set(self, **columns):
        with self.database.transaction() as connection:
            row = update(tables.games).where(tables.games.c.id == self.id)
            connection.execute(row.values(**columns))

    def rest(self, **time):
        self.set(touched=now() - timedelta(**time))

    def skip_to(self, holds):
        """Makes the moves of the computer's easiest level, without the pages."""
        history, sparring = self.history, self.game.sparring
        while not holds(history):
            history = history.after(sparring.choose(history.view(), next(iter(sparring.levels))))
        assert games.save_game(self.database, history.stored)

    def finish_round(self):
        self.skip_to(lambda history: history.is_paused)
