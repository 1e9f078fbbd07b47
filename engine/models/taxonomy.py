"""From labels' class and parent fields, as people fill them in, to levels of classes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations, starmap
from typing import TypeAlias

import numpy as np

from ..arrays import Ints
from ..errors import InputError
from ..job import Job
from ..text import listing, tr
from .legend import (
    ClassKey,
    LandClass,
    Look,
    build_legend,
    class_colours,
    class_key,
    inherited_keys,
    spelling,
)
from .lineage import MOST_PARENTS, Lineages
from .model import Model

Row: TypeAlias = tuple[object, ...]  # a label's parents, and then its class
_Path: TypeAlias = list[object]  # a row that is being completed, with None for a blank


@dataclass(frozen=True)
class Taxonomy:
    kinds: tuple[LandClass, ...]  # the classes, then the parents that have labels of their own
    lineages: Lineages
    kind_of: Mapping[Row, int]  # -1 for a row that is all blank
    inherited: Ints  # the index of each of the earlier model's classes

    @property
    def classes(self) -> tuple[LandClass, ...]:
        return self.kinds[: self.lineages.class_count]


def build_taxonomy(
    rows: Sequence[Row],
    fields: Sequence[str],
    looks: Mapping[ClassKey, Look],
    earlier: Model | None,
    job: Job,
) -> Taxonomy:
    """A short row lacks its first parents. An earlier model's classes and parents are kept."""
    fields, distinct = _with_earlier_levels(fields, earlier), list(dict.fromkeys(rows))
    padded = [(None,) * (len(fields) - len(row)) + row for row in distinct]
    order = _nesting_order(padded, len(fields))
    fields = [fields[column] for column in order]
    paths = {row: _path([own[c] for c in order]) for row, own in zip(distinct, padded, strict=True)}
    old_classes = earlier.classes if earlier else ()
    old_keys = inherited_keys(old_classes, _keys(list(paths.values()), -1))
    old_paths = _earlier_paths(earlier, old_keys) if earlier else []
    _complete([*paths.values(), *old_paths], fields)

    given, kept = [paths[row] for row in rows], dict(zip(old_keys, old_classes, strict=True))
    legends = [
        build_legend([path[level] for path in given + old_paths], {}, {}, field, job)
        for level, field in enumerate(fields[:-1])
    ]
    legends.append(build_legend([path[-1] for path in given], looks, kept, fields[-1], job))
    places = [{key: index for index, key in enumerate(legend)} for legend in legends]

    def lineage(path: _Path) -> tuple[int, ...]:
        keys = map(class_key, path)
        return tuple(-1 if key is None else own[key] for own, key in zip(places, keys, strict=True))

    found = {lineage(path) for path in (*paths.values(), *old_paths)}
    ordered = sorted(
        (own for own in found if own[0] >= 0), key=lambda own: (own[-1] < 0, own[::-1])
    )
    indices, position = np.array(ordered), {own: index for index, own in enumerate(ordered)}
    levels = _coloured([tuple(legend.values()) for legend in legends], indices)
    _warn_of_only_children(levels, indices, job)
    return Taxonomy(
        tuple(
            levels[depth][own[depth]] for own, depth in zip(indices, _depths(indices), strict=True)
        ),
        Lineages(indices, tuple(levels[:-1])),
        {row: position.get(lineage(path), -1) for row, path in paths.items()},
        np.array([lineage(path)[-1] for path in old_paths], int),
    )


def _with_earlier_levels(fields: Sequence[str], earlier: Model | None) -> Sequence[str]:
    if len(fields) > MOST_PARENTS + 1:
        raise InputError(tr("Give at most {most} parent fields.").format(most=MOST_PARENTS))
    if earlier is None or earlier.lineages.depth == len(fields):
        return fields
    if len(fields) == 1:
        return [*fields] * earlier.lineages.depth
    message = tr(
        "The prior model has {old} levels of classes, and the labels have {new}. Give the parent "
        "fields that it was trained with, or none."
    )
    raise InputError(message.format(old=earlier.lineages.depth, new=len(fields)))


def _nesting_order(rows: Sequence[Row], depth: int) -> tuple[int, ...]:
    """The fields from broad to fine. They stay as given unless only another order nests."""

    def nests(upper: int, lower: int) -> bool:
        pairs = {(class_key(row[upper]), class_key(row[lower])) for row in rows}
        children = [child for parent, child in pairs if None not in (parent, child)]
        return len(children) == len(set(children))

    orders = [(*parents, depth - 1) for parents in permutations(range(depth - 1))]
    return next((own for own in orders if all(starmap(nests, pairwise(own)))), orders[0])


def _path(row: Sequence[object]) -> _Path:
    """A name that repeats its parent's says nothing more. A number may be a code of its own."""
    path: _Path = []
    for value in row:
        key = class_key(value)
        is_repeat = isinstance(key, str) and key in map(class_key, path)
        path.append(None if key is None or is_repeat else value)
    return path


def _earlier_paths(earlier: Model, keys: Sequence[ClassKey]) -> list[_Path]:
    parents, lineages = earlier.lineages.parents, earlier.lineages.indices
    return [
        [*(own[index].name for own, index in zip(parents, lineage, strict=False)), key]
        for lineage, key in zip(lineages, keys, strict=False)
    ]


def _keys(paths: Sequence[_Path], level: int) -> set[ClassKey]:
    return {key for path in paths if (key := class_key(path[level])) is not None}


def _complete(paths: Sequence[_Path], fields: Sequence[str]) -> None:
    """Fill in every parent, and carry a class that has no children down to the last level."""
    for upper in range(len(fields) - 1):
        names = {key for key in _keys(paths, upper) if isinstance(key, str)}
        for path in paths:  # a parent's name in a finer field is that parent
            given = [level for level in range(upper, len(fields)) if path[level] is not None]
            if len(given) == 1 and class_key(path[given[0]]) in names:
                value, path[given[0]] = path[given[0]], None
                path[upper] = value
    levels = list(pairwise(range(len(fields))))
    for upper, lower in levels[::-1]:
        parents = _parents(paths, upper, lower)
        for path in paths:
            path[upper] = parents.get(class_key(path[lower]), path[upper])
        _stand_in(paths, lower, upper, _keys(paths, lower) - set(parents), fields[upper])
    for upper, lower in levels:
        fertile = set(map(class_key, _parents(paths, upper, lower).values()))
        _stand_in(paths, upper, lower, _keys(paths, upper) - fertile, fields[lower])


def _parents(paths: Sequence[_Path], upper: int, lower: int) -> dict[ClassKey | None, object]:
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
    paths: Sequence[_Path], source: int, target: int, keys: set[ClassKey], field: str
) -> None:
    """Let these classes stand for themselves at a level where they have no value."""
    if taken := keys & _keys(paths, target):
        message = tr(
            "'{field}' is empty for {names}, and already has another class with that value. "
            "Fill it in."
        )
        raise InputError(message.format(field=field, names=listing(sorted(map(str, taken)))))
    for path in paths:
        if class_key(path[source]) in keys:
            path[target] = path[source]


def _depths(indices: Ints) -> list[int]:
    return ((indices >= 0).sum(axis=1) - 1).tolist()


def _coloured(levels: list[tuple[LandClass, ...]], indices: Ints) -> list[tuple[LandClass, ...]]:
    """A parent's colour is unlike any other, unless it takes that of its only child."""
    classes, known = indices[indices[:, -1] >= 0], list(levels[-1])
    for level in reversed(range(len(levels) - 1)):
        parents = list(levels[level])
        for index, parent in enumerate(parents):
            children = np.unique(classes[classes[:, level] == index, level + 1])
            colour = levels[level + 1][children[0]].colour
            if len(children) > 1:
                names, colours = [c.name for c in known], [c.colour for c in known]
                colour = class_colours([*names, parent.name], [*colours, ""])[-1]
                known.append(replace(parent, colour=colour))
            parents[index] = replace(parent, colour=colour)
        levels[level] = tuple(parents)
    return levels


def _warn_of_only_children(levels: Sequence[Sequence[LandClass]], indices: Ints, job: Job) -> None:
    covers, classes = Lineages(indices).covers, levels[-1]
    for kind, depth in list(enumerate(_depths(indices)))[len(classes) :]:
        if covers[kind].sum() == 1:
            message = tr(
                "'{child}' is the only class under '{parent}', so labels that say only '{parent}' "
                "will be mapped as '{child}'. If they are something else, give them a class."
            )
            parent, child = levels[depth][indices[kind, depth]], classes[covers[kind].argmax()]
            job.warn(message.format(parent=parent.name, child=child.name))
