"""A lesson's own sums, such as `answer + cost`: whole numbers, facts, + − * and brackets."""

import ast
import operator
import re
import threading

from tutorial.core.game import Facts
from tutorial.core.message import Problem, Value

LENGTH_LIMIT = 200
NUMBER_LIMIT = 10**9

_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_AS_PRINTED = str.maketrans("−–×", "--*")
_LOOK_LATIN = "АВЕКМНОРСТУХаеорсухі"
_NAME = re.compile(r"\b[^\W\d][\w.]*")
_PARSING = threading.Lock()  # In Python 3.11, two threads inside `ast.parse` raise `SystemError`.


def fact(name: str, facts: Facts) -> Value:
    if name not in facts:
        check_latin(name)
        raise Problem("There is no fact “{name}”.", name=name)
    return facts[name]


def check_latin(name: str) -> None:
    """For a name that was not found: a Cyrillic с looks just like a Latin c."""
    foreign = {letter for letter in name if letter.isalpha() and not letter.isascii()}
    if foreign and foreign <= set(_LOOK_LATIN):
        raise Problem(
            "In “{name}”, the letter “{text}” is Cyrillic. Type it again as a Latin letter.",
            name=name,
            text=min(foreign),
        )


def calculate(text: str, facts: Facts) -> int:
    if len(text) > LENGTH_LIMIT:
        raise Problem("Please shorten it: the limit is {n} characters.", n=LENGTH_LIMIT)
    not_a_sum = Problem(
        "“{text}” is not a short sum of whole numbers and facts, with plus, minus and times.",
        text=text,
    )

    def number_of(name: re.Match[str]) -> str:
        if not isinstance(found := fact(name[0], facts), int):
            raise not_a_sum
        return f"({found:d})"

    def value(node: ast.expr) -> int:
        match node:
            case ast.Constant(int(number)):
                return int(number)
            case ast.UnaryOp(ast.USub(), operand):
                return -value(operand)
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return int(_OPERATORS[type(sign)](value(left), value(right)))
        raise not_a_sum

    # Python parses only digits and signs: a fact such as `west.3` is no name of its own.
    digits = " ".join(_NAME.sub(number_of, text.translate(_AS_PRINTED)).split())
    if not re.fullmatch(r"[-+*()0-9 ]+", digits):
        raise not_a_sum
    try:
        with _PARSING:
            tree = ast.parse(digits, mode="eval")
    except SyntaxError:
        raise not_a_sum from None
    result = value(tree.body)
    if abs(result) > NUMBER_LIMIT:
        raise Problem(
            "“{text}” comes to more than the limit of {limit}.", text=text, limit=NUMBER_LIMIT
        )
    return result
