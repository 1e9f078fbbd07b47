"""Lists and numbers as people type or paste them."""

from __future__ import annotations

import math
import re

from .errors import InputError
from .text import tr

_GAPS = r"[\s;\[\]()\"']+"


def words(text: str) -> list[str]:
    """Parted by commas, semicolons or spaces, in any brackets."""
    return re.sub(_GAPS, " ", text).replace(",", " ").split()


def decimal(text: str) -> float:
    """With a decimal point or comma, or as a percentage. NaN if it is no number."""
    try:
        return float(text.removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
    except ValueError:
        return math.nan


def may_be_thousands(text: str) -> bool:
    """1,200 is a decimal in some countries and a count in others."""
    return text[-4:-3] == "," and text[-3:].isdigit() and not text.startswith("0")


def numbers(text: str, name: str) -> list[float]:
    """A comma is a decimal one where something else parts the numbers, as in '0,1; 0,2'."""
    found = []
    for chunk in re.split(_GAPS, text.replace("−", "-")):
        chunk = chunk.strip(",")
        if re.fullmatch(r"-?\d+,\d+|-?[1-9],\d+[eE]-\d+", chunk):
            chunk = chunk.replace(",", ".")
        is_ambiguous = re.search(r"(^|,)\d+,\d*[1-9]\d*(,|$)", chunk)  # such as 0,05,0,1
        try:
            values = [float(word) for word in words(chunk)]
        except ValueError:
            values = [math.nan]
        if is_ambiguous or not all(map(math.isfinite, values)):
            message = tr("{name} holds '{text}'. Write numbers such as 0.05, 0.1, 0.2.")
            raise InputError(message.format(name=name, text=chunk))
        found += values
    return found
