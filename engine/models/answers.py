"""What people write for a point's class, and the slips that must not become classes."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from ..arrays import Ints
from ..errors import InputError
from ..text import listing, tr
from .legend import NO_VALUES, class_key, spelling

_NO_ANSWERS = (
    "unknown|unk|not known|don't know|dk|unsure|not sure|uncertain|unclear|can't tell|cannot tell|"
    "undetermined|unidentified|unclassified|unlabelled|unlabeled|no answer|no data|nd|missing|"
    "blank|empty|nil|not applicable|not available|no access|inaccessible|not accessible|"
    "access denied|unreachable|not reached|not found|not visited|unvisited|not observed|not seen|"
    "not visible|skip|skipped|tbd|to do|pending|"
    "desconocido|desconocida|no sé|sin dato|sin datos|sin acceso|inaccesible|no visitado|"
    "未知|不详|不明|不确定|无|无数据|无法到达|未调查"
)
# On the ground nothing is hidden, but a site may well teach the model what cloud looks like.
HIDDEN = "cloud|clouds|cloudy|shadow|cloud shadow|obscured|no image|no imagery|nube|nubes|云"
_ONE_SLIP, _TWO_SLIPS = 4, 8  # the letters that a name needs before so many can be told as slips
_HABIT = 3  # points at which a letter is changed alike, before that is taken to be meant
_LONGEST_CODE = 4  # in capitals, as FRSD
_SURE = 3  # standard errors


def no_answers(values: Iterable[object], classes: Iterable[object], more: str = "") -> set[str]:
    """Those of the values' spellings that say that no class was found, and are no class's name."""
    words = {"", *map(_letters, [*NO_VALUES, *f"{_NO_ANSWERS}|{more}".split("|")])}
    known = {None, *map(class_key, classes)}
    return {spelling(v) for v in values if class_key(v) not in known and _letters(v) in words}


def counted(values: Iterable[object]) -> Counter[str]:
    """By each class's first spelling."""
    first: dict[object, str] = {}
    return Counter(first.setdefault(class_key(value), spelling(value)) for value in values)


def with_counts(values: Iterable[object]) -> str:
    return listing(f"{name} ({count})" for name, count in counted(values).most_common())


def require_no_slips(values: Iterable[object], classes: Iterable[object], source: str) -> None:
    """Each new class must be unlike the known ones, and unlike any commoner new one."""
    known, written = list(counted(classes)), counted(values)
    old, used = set(map(class_key, known)), set(map(class_key, written))
    for name, count in written.most_common():
        if class_key(name) in old:
            continue
        alike = (
            other
            for other in known
            if _is_slip(name, other, is_habit=count >= _HABIT and class_key(other) in used)
        )
        if meant := next(alike, None):
            message = tr(
                "{source} has '{name}' ({count}), which looks like a slip for '{meant}'. Correct "
                "it, or if it is another class, give it a name that differs more."
            )
            raise InputError(message.format(source=source, name=name, count=count, meant=meant))
        known.append(name)


def better_numbering(mapped: Ints, given: Ints, *, is_suspect: bool = False) -> dict[int, int]:
    """Given classes that would agree far better with the map if they meant others, and those.

    For a numbering that `is_suspect` already, any gain will do.
    """
    counts = np.zeros((max(mapped.max(initial=0), given.max(initial=0)) + 1,) * 2)
    np.add.at(counts, (given, mapped), 1)
    if (counts.diagonal() == counts.max(axis=1)).all():
        return {}
    from scipy.optimize import linear_sum_assignment  # slow to import

    meant = linear_sum_assignment(counts + np.eye(len(counts)) / 2, maximize=True)[1]
    moved = np.flatnonzero(meant != np.arange(len(meant)))
    gained, lost = counts[moved, meant[moved]].sum(), counts[moved, moved].sum()
    # Twice as many, or a map that is merely poor would be taken for another legend.
    is_clear = gained - lost > _SURE * np.sqrt(gained + lost) and gained >= 2 * lost
    if not (is_clear or is_suspect):
        return {}
    return {k: int(meant[k]) for k in moved.tolist() if counts[k, meant[k]]}


def _letters(value: object) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", spelling(value).casefold())))


def _words(name: str) -> list[str]:
    """Also of forest_a and ForestA."""
    return re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name))


def _own_words(name: str, other: str) -> str:
    shared = set(map(_letters, _words(other)))
    return "".join(word for word in _words(name) if _letters(word) not in shared)


def _is_slip(name: str, other: str, *, is_habit: bool) -> bool:
    """`is_habit` if the name is written time and again, in a layer that has the other too."""
    if not isinstance(class_key(name), str) or _marks(name) != _marks(other):
        return False
    first, second = _letters(name), _letters(other)
    parts = _own_words(name, other), _own_words(other, name)
    # Real names mostly differ by a changed letter, and slips by one added, dropped or moved.
    if len(first) == len(second) and sorted(first) != sorted(second):
        are_codes = all(part.isupper() and len(part) <= _LONGEST_CODE for part in parts)
        if is_habit or are_codes or _letters(parts[0])[:1] != _letters(parts[1])[:1]:
            return False
    length = min(len(first), len(second))
    allowed = (length >= _ONE_SLIP) + (min(map(len, parts)) >= _TWO_SLIPS)
    if first[:1] != second[:1]:  # seldom mistyped, and all that parts rice from ice
        allowed = int(length > _ONE_SLIP)
    return _edits(first, second) <= allowed


def _marks(name: str) -> Collection[str]:
    """What parts classes though it is one character: a number, lone letter, sign or ideogram."""
    wide = [letter for letter in name if unicodedata.east_asian_width(letter) == "W"]
    lone = re.findall(r"\d+|\b\w\b|\b[ivx]+\b", " ".join(_words(name)).casefold())
    return [*lone, *re.findall("[<>≤≥+]", name), *wide]


def _edits(first: Sequence[str], second: Sequence[str]) -> int:
    """Letters added, dropped, changed, or swapped with the next."""
    rows = [list(range(len(second) + 1))]
    for i, a in enumerate(first):
        row = [i + 1]
        for j, b in enumerate(second):
            costs = [rows[i][j] + (a != b), rows[i][j + 1] + 1, row[j] + 1]
            if i and j and a == second[j - 1] and b == first[i - 1]:
                costs.append(rows[i - 1][j - 1] + 1)
            row.append(min(costs))
        rows.append(row)
    return rows[-1][-1]
