"""How the classes of a probability map bear on those of the first."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..evidence.tables import CHILD, Table
from ..job import Job
from ..models.legend import class_indices, class_key
from ..raster.probability_map import ProbabilityMap
from ..text import listing, tr


def direct_links(own: ProbabilityMap, first: ProbabilityMap, job: Job) -> Floats:
    """(class, its own class) for a map of the same classes: its own prior is divided out."""
    classes = first.scheme.classes
    links = np.ones((len(classes), own.class_count))
    places = list(range(len(classes))) if own is first else _places(own, first, job)
    links[places] = np.diag(1 / own.scheme.priors)
    if lacking := [c.name for index, c in enumerate(classes) if index not in places]:
        message = tr("'{name}' says nothing for or against the classes that it lacks: {names}.")
        job.warn(message.format(name=own.title, names=listing(lacking)))
    return links


def table_links(own: ProbabilityMap, first: ProbabilityMap, table: Table) -> Floats:
    """(class, its own class) for a map whose classes are a table's states."""
    indices = class_indices(own.scheme.classes)
    places = [indices.get(class_key(state), -1) for state in table.states]
    if table.is_blank or sorted(places) != list(range(own.class_count)):
        message = tr("The table of '{name}' must have one filled row for each of: {names}.")
        names = listing(c.name for c in own.scheme.classes)
        raise InputError(message.format(name=own.title, names=names))
    links = table.factors(first.scheme.priors)[np.argsort(places)].T
    return links / own.scheme.priors if table.role == CHILD else links


def _places(own: ProbabilityMap, first: ProbabilityMap, job: Job) -> list[int]:
    """By name. Named classes are numbered afresh in each map, so ids serve only for numbers."""
    if unnamed := [one.title for one in (own, first) if not one.is_named]:
        message = tr("The bands of '{name}' do not name their classes. Set their descriptions.")
        raise InputError(message.format(name=unnamed[0]))
    classes, theirs = first.scheme.classes, own.scheme.classes
    indices = class_indices(classes)
    is_numbered = all(isinstance(class_key(c.name), int) for c in classes)
    places = [
        indices.get(class_key(c.name), indices.get(c.id, -1) if is_numbered else -1) for c in theirs
    ]
    pairs = list(zip(theirs, places, strict=True))
    is_same_model = own.provenance.model == first.provenance.model != ""
    if added := [c.name for c, place in pairs if place < 0 or places.count(place) > 1]:
        has_all = set(places) >= set(range(len(classes)))
        raise _other_classes(
            own, first, added, could_lead=has_all and not is_same_model and own.level == first.level
        )
    met = [(c.name, classes[place].name) for c, place in pairs]
    by_id = [f"{a} = {b}" for a, b in met if class_key(a) != class_key(b)]
    # Each level counts its classes from 1, so between levels a number is no match.
    is_other_level = own.level != first.level
    is_partly_numbered = is_numbered and len(theirs) != len(classes)
    if (by_id and is_same_model) or (is_other_level and (by_id or is_partly_numbered)):
        raise _other_classes(own, first, [c.name for c in theirs], could_lead=False)
    if by_id:
        message = tr("The classes of '{name}' are matched by id: {pairs}.")
        job.warn(message.format(name=own.title, pairs=listing(by_id)))
    return places


def _other_classes(
    own: ProbabilityMap, first: ProbabilityMap, names: list[str], *, could_lead: bool
) -> InputError:
    if could_lead:
        message = tr(
            "'{name}' has classes that '{first}' lacks: {names}. Make it the first map, or give "
            "it a table whose states are its classes."
        )
    else:
        message = tr(
            "'{name}' has classes that '{first}' lacks: {names}. It maps another level of a "
            "hierarchy, or another legend. Give a map of the same classes, or a table whose "
            "states are its classes."
        )
    return InputError(message.format(name=own.title, first=first.title, names=listing(names)))
