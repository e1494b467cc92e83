"""A lesson's own sums, such as `answer + cost`: whole numbers, facts, + − * and brackets."""

import ast
import operator

from tutorial.core.game import Facts
from tutorial.core.message import Problem, Value

LENGTH_LIMIT = 200
NUMBER_LIMIT = 10**9

_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_AS_PRINTED = str.maketrans("−–×", "--*")


def fact(name: str, facts: Facts) -> Value:
    if name not in facts:
        raise Problem("There is no fact “{name}”.", name=name)
    return facts[name]


def calculate(text: str, facts: Facts) -> int:
    not_a_sum = Problem(
        "“{text}” is not a short sum of whole numbers and facts, with plus, minus and times.",
        text=text[:LENGTH_LIMIT],
    )

    def value(node: ast.expr) -> int:
        match node:
            case ast.Constant(int(number)):
                return int(number)
            case ast.Name() | ast.Attribute() if isinstance(
                n := fact(ast.unparse(node), facts), int
            ):
                return n
            case ast.UnaryOp(ast.USub(), operand):
                return -value(operand)
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return int(_OPERATORS[type(sign)](value(left), value(right)))
        raise not_a_sum

    if len(text) > LENGTH_LIMIT:
        raise not_a_sum
    try:
        result = value(ast.parse(text.translate(_AS_PRINTED).strip(), mode="eval").body)
    except (SyntaxError, ValueError):
        raise not_a_sum from None
    if abs(result) > NUMBER_LIMIT:
        raise not_a_sum
    return result
