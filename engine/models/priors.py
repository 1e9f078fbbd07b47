"""How common each class is taken to be before a pixel is seen."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..text import listing, tr
from ..typed_lists import decimal, may_be_thousands
from .legend import ClassKey, LandClass, class_indices, class_key, spelling
from .lineage import Lineages


def priors_from_counts(counts: Floats) -> Floats:
    """The posterior mean under a flat Dirichlet prior."""
    return (counts + 1) / (counts + 1).sum()


def given_priors(
    cells: Sequence[object], classes: Sequence[LandClass], lineages: Lineages, counts: Floats
) -> Floats:
    """From a table's cells (class, share, class, share...). Only the shares' ratios matter.

    A parent's share is split among its classes as their (class,) `counts` of pixels are.
    """
    members, shares = _members(classes, lineages), np.full(len(classes), np.nan)
    for name, share in zip(cells[::2], [*cells[1::2], ""], strict=False):
        if not spelling(name) and not spelling(share):
            continue
        if (own := members.get(class_key(name))) is None:
            message = tr("The priors name '{name}', which is not one of the classes: {all}.")
            raise InputError(message.format(name=name, all=listing(c.name for c in classes)))
        if twice := [classes[k].name for k in own if not np.isnan(shares[k])]:
            message = tr(
                "The priors give two shares for: {names}. Name each class once, or else its parent."
            )
            raise InputError(message.format(names=listing(twice)))
        shares[own] = _share(share, name) * priors_from_counts(counts[own])
    if missing := [c.name for c, share in zip(classes, shares, strict=True) if np.isnan(share)]:
        raise InputError(tr("The priors lack a share for: {names}.").format(names=listing(missing)))
    return shares / shares.sum()


def _members(classes: Sequence[LandClass], lineages: Lineages) -> dict[ClassKey | None, list[int]]:
    """The classes that a name stands for. A number that is used at two levels means the finer."""
    members = {
        class_key(parent.name): np.flatnonzero(lineages.owners(level) == index).tolist()
        for level, parents in enumerate(lineages.parents)
        for index, parent in enumerate(parents)
    }
    return members | {key: [index] for key, index in class_indices(classes).items()}


def _share(cell: object, name: object) -> float:
    text = spelling(cell)
    if may_be_thousands(text) or not 0 < (share := decimal(text)) < math.inf:
        message = tr(
            "The prior of '{name}' is '{text}'. Give a number above 0, such as 0.25 or 25 %."
        )
        raise InputError(message.format(name=name, text=text))
    return share
