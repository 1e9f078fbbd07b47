"""How common each class is taken to be before a pixel is seen."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..text import listing, tr
from ..typed_lists import decimal, may_be_thousands
from .legend import LandClass, class_indices, class_key, spelling


def priors_from_counts(counts: Floats) -> Floats:
    """The posterior mean under a flat Dirichlet prior."""
    return (counts + 1) / (counts + 1).sum()


def given_priors(cells: Sequence[object], classes: Sequence[LandClass]) -> Floats:
    """From a table's cells (class, share, class, share...). Only the shares' ratios matter."""
    indices, shares = class_indices(classes), np.full(len(classes), np.nan)
    for name, share in zip(cells[::2], [*cells[1::2], ""], strict=False):
        if not spelling(name) and not spelling(share):
            continue
        index = indices.get(class_key(name))
        if index is None or not np.isnan(shares[index]):
            message = tr("The priors name '{name}' twice, or it is not one of the classes: {all}.")
            raise InputError(message.format(name=name, all=listing(c.name for c in classes)))
        shares[index] = _share(share, name)
    if missing := [c.name for c, share in zip(classes, shares, strict=True) if np.isnan(share)]:
        raise InputError(tr("The priors lack a share for: {names}.").format(names=listing(missing)))
    return shares / shares.sum()


def _share(cell: object, name: object) -> float:
    text = spelling(cell)
    if may_be_thousands(text) or not 0 < (share := decimal(text)) < math.inf:
        message = tr(
            "The prior of '{name}' is '{text}'. Give a number above 0, such as 0.25 or 25 %."
        )
        raise InputError(message.format(name=name, text=text))
    return share
