"""Completing labels' class and parent fields, which people fill in many ways.

A path is a label's values from the broadest level to the finest, with None for a blank.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, pairwise, permutations
from typing import TypeAlias

from ..errors import InputError
from ..text import listing, tr
from .legend import NO_VALUES, ClassKey, class_key, spelling

Path: TypeAlias = list[object]


def tidied(values: Sequence[object]) -> Path:
    """With None for what says nothing: a blank, or a name that repeats its parent's."""
    blanks = NO_VALUES if len(values) > 1 else ()
    path: Path = []
    for value in values:
        key = class_key(value)
        is_repeat = isinstance(key, str) and key in map(class_key, path)
        path.append(None if key is None or key in blanks or is_repeat else value)
    return path


def keys_at(paths: Sequence[Path], level: int) -> set[ClassKey]:
    return {key for path in paths if (key := class_key(path[level])) is not None}


def nesting_order(rows: Sequence[Sequence[object]], depth: int) -> tuple[int, ...]:
    """The fields from broad to fine: an order that nests, with fewest blanks above a value."""

    def faults(order: tuple[int, ...]) -> tuple[int, int]:
        keyed = {tuple(map(class_key, tidied([row[c] for c in order]))) for row in rows}
        doubles = gaps = 0
        for upper, lower in combinations(range(depth), 2):
            pairs = {(own[upper], own[lower]) for own in keyed if own[lower] is not None}
            children = [child for parent, child in pairs if parent is not None]
            doubles += len(children) - len(set(children))
            gaps += len(pairs) - len(children)
        return doubles, gaps

    return min(((*parents, depth - 1) for parents in permutations(range(depth - 1))), key=faults)


def complete(paths: Sequence[Path], fields: Sequence[str]) -> None:
    """Fill in every parent, and carry a class that has no children down to the last level."""
    levels = list(pairwise(range(len(fields))))
    for upper, _ in levels:
        _raise_parents(paths, upper)
    for upper, lower in levels[::-1]:
        parents = _parents(paths, upper, lower)
        for path in paths:
            path[upper] = parents.get(class_key(path[lower]), path[upper])
        _stand_in(paths, lower, upper, keys_at(paths, lower) - set(parents), fields[upper])
    for upper, lower in levels:
        fertile = set(map(class_key, _parents(paths, upper, lower).values()))
        _stand_in(paths, upper, lower, keys_at(paths, upper) - fertile, fields[lower])


def _raise_parents(paths: Sequence[Path], upper: int) -> None:
    """A parent's name in a finer field is that parent. So is a code such as 31, beside 311."""
    children: dict[ClassKey | None, set[str]] = {}
    for path in paths:
        finer = {str(key) for key in map(class_key, path[upper + 1 :]) if key is not None}
        children.setdefault(class_key(path[upper]), set()).update(finer)

    def is_code(key: ClassKey) -> bool:
        others = children[key] - {str(key)}
        return bool(others) and all(child.startswith(str(key)) for child in others)

    names = {key for key in keys_at(paths, upper) if isinstance(key, str) or is_code(key)}
    for path in paths:
        given = {class_key(value): value for value in path[upper:][::-1] if value is not None}
        if len(given) == 1 and given.keys() <= names:
            path[upper:] = [*given.values(), *[None] * (len(path) - upper - 1)]


def _parents(paths: Sequence[Path], upper: int, lower: int) -> dict[ClassKey | None, object]:
    parents: dict[ClassKey | None, object] = {}
    for child, parent in ((path[lower], path[upper]) for path in paths):
        if child is not None and parent is not None:
            known = parents.setdefault(class_key(child), parent)
            if class_key(known) != class_key(parent):
                message = tr(
                    "Class '{name}' lies under both '{first}' and '{second}'. Give it one parent, "
                    "or give the two classes a name or number each."
                )
                names = {"name": child, "first": known, "second": parent}
                raise InputError(message.format(**{k: spelling(v) for k, v in names.items()}))
    return parents


def _stand_in(
    paths: Sequence[Path], source: int, target: int, keys: set[ClassKey], field: str
) -> None:
    """Let these classes stand for themselves at a level where they have no value."""
    if taken := keys & keys_at(paths, target):
        message = tr(
            "'{field}' is empty for {names}, and already has another class with that value. "
            "Fill it in."
        )
        raise InputError(message.format(field=field, names=listing(sorted(map(str, taken)))))
    for path in paths:
        if class_key(path[source]) in keys:
            path[target] = path[source]
