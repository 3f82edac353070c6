"""Formulas keep their text. Only arithmetic on plain numbers is worked out."""

import ast
import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

UNCALCULATED = "#N/A"
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


@dataclass(frozen=True, slots=True)
class Formula:
    text: str

    def result(self) -> float | str:
        if not re.fullmatch(r"=[-+*/(). 0-9]{1,200}", self.text):
            return UNCALCULATED
        try:
            number = _evaluate(ast.parse(self.text[1:].strip(), mode="eval").body)
        except (SyntaxError, ValueError, ArithmeticError):
            return UNCALCULATED
        return number if math.isfinite(number) else UNCALCULATED


def _evaluate(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.UnaryOp(op=sign, operand=operand):
            return -_evaluate(operand) if isinstance(sign, ast.USub) else _evaluate(operand)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_evaluate(left), _evaluate(right))
    raise ValueError(node)
