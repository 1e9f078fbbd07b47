"""From labels' class and parent fields to levels of classes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from ..arrays import Ints
from ..errors import InputError
from ..job import Job
from ..text import listing, tr
from .label_paths import Path, complete, keys_at, nesting_order, tidied
from .legend import (
    ClassKey,
    LandClass,
    Look,
    build_legend,
    class_colours,
    class_key,
    inherited_keys,
)
from .lineage import MOST_PARENTS, Lineages
from .model import Model

Row: TypeAlias = tuple[object, ...]  # a label's parents, and then its class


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
    order = nesting_order(padded, len(fields))
    fields = [fields[column] for column in order]
    paths = {
        row: tidied([own[c] for c in order]) for row, own in zip(distinct, padded, strict=True)
    }
    # The finest field that has values shows whether the labels go by name or by number.
    keys = next(
        filter(None, (keys_at([*paths.values()], n) for n in reversed(range(len(order))))), set()
    )
    old_classes = earlier.classes if earlier and keys else ()
    kept = dict(zip(inherited_keys(old_classes, keys), old_classes, strict=True))
    old_paths = _earlier_paths(earlier, list(kept)) if earlier else []
    complete([*paths.values(), *old_paths], fields)

    given = [paths[row] for row in rows]
    finest = build_legend([path[-1] for path in given], looks, kept, fields[-1], job)
    legends = [_parent_legend(given + old_paths, *each, job) for each in enumerate(fields[:-1])]
    legends.append(finest)
    places = [{key: index for index, key in enumerate(legend)} for legend in legends]

    def lineage(path: Path) -> tuple[int, ...]:
        keys = map(class_key, path)
        return tuple(-1 if key is None else own[key] for own, key in zip(places, keys, strict=True))

    found = {lineage(path) for path in (*paths.values(), *old_paths)}
    ordered = sorted(
        (own for own in found if own[0] >= 0), key=lambda own: (own[-1] < 0, own[::-1])
    )
    indices, position = np.array(ordered), {own: index for index, own in enumerate(ordered)}
    levels = _coloured([tuple(legend.values()) for legend in legends], indices)
    _note_families(levels, indices, job)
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


def _earlier_paths(earlier: Model, keys: Sequence[ClassKey]) -> list[Path]:
    parents, lineages = earlier.lineages.parents, earlier.lineages.indices
    return [
        tidied([*(own[index].name for own, index in zip(parents, lineage, strict=False)), key])
        for lineage, key in zip(lineages, keys, strict=False)
    ]


def _parent_legend(
    paths: Sequence[Path], level: int, field: str, job: Job
) -> dict[ClassKey, LandClass]:
    if len(keys_at(paths, level)) == 1:
        message = tr(
            "'{field}' is the same for every label, so it adds nothing. Leave it out of PARENTS."
        )
        raise InputError(message.format(field=field))
    # Numbers and names mix here whenever a numbered class stands for itself.
    quiet = replace(job, warn=Job().warn)
    return build_legend([path[level] for path in paths], {}, {}, field, quiet)


def _note_families(levels: Sequence[Sequence[LandClass]], indices: Ints, job: Job) -> None:
    classes = indices[: len(levels[-1])]
    for level, parents in enumerate(levels[:-1]):
        for index, parent in enumerate(parents):
            children = np.unique(classes[classes[:, level] == index, level + 1])
            names = [levels[level + 1][child].name for child in children]
            if names != [parent.name]:
                job.note(f"{parent.name} > {listing(names)}")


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
