"""Conditional probability tables, and the cells in which users read and edit them.

    layer, role,   state, forest, crop
    soil,  parent, clay,  0.2,    0.8

A parent's cells are P(class | state), so its rows sum to one. A child's are P(state | class), so
its columns do.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..models.legend import ClassKey, LandClass, class_indices, class_key, spelling
from ..text import listing, tr
from ..typed_lists import decimal

STATE = "state"
KEY_COLUMNS = "layer", "role", STATE
PARENT, CHILD = "parent", "child"
MOST_STATES, MOST_ROWS = 1000, 20_000
Cells: TypeAlias = Sequence[Sequence[object]]

_FEATURE_ID = "fid"
_UNTITLED = re.compile(r"(field_?\d+)?", re.IGNORECASE)  # OGR's name for a column with no heading
_POINTED = re.compile(r"(?<![\d.])[1-9]\d{0,2}\.\d{3}(?![\d.])")  # such as 1.200
_SLACK = 0.021  # in a sum, for cells that were rounded to two decimals


@dataclass(frozen=True)
class Table:
    layer: str
    role: str
    states: tuple[str, ...]
    cells: Floats  # (state, class); all NaN where they are left to be learned

    @property
    def is_blank(self) -> bool:
        return bool(np.isnan(self.cells).all())

    def factors(self, priors: Floats) -> Floats:
        """(state, class) likelihoods. A parent's prior takes the place of the map's."""
        if self.role == PARENT:
            return self.cells / self.cells.sum(axis=1, keepdims=True) / priors
        return self.cells / self.cells.sum(axis=0)


@dataclass(frozen=True)
class _Row:
    role: str
    state: str
    cells: list[str]  # in the classes' order


def table_cells(tables: Sequence[Table], classes: Sequence[LandClass]) -> list[list[object]]:
    """The headings, and then the rows."""
    taken = *KEY_COLUMNS, _FEATURE_ID
    rows: list[list[object]] = [
        [*KEY_COLUMNS, *(str(c.id) if class_key(c.name) in taken else c.name for c in classes)]
    ]
    for table in tables:
        for state, cells in zip(table.states, table.cells.tolist(), strict=True):
            rows.append([table.layer, table.role, state, *cells])
    return rows


def read_tables(cells: Cells, classes: Sequence[LandClass], only_layer: str) -> list[Table]:
    """`only_layer` is the one that rows are about if they name none, or empty."""
    headings, *lines = tidied(cells)
    _require_legible([headings, *lines])
    keys = [heading.casefold() for heading in headings]
    places = {key: keys.index(key) for key in KEY_COLUMNS if key in keys}
    known = class_indices(classes)
    others = [
        column
        for column, key in enumerate(keys)
        if column not in places.values()
        and key != _FEATURE_ID
        and (class_key(key) in known or any(decimal(line[column]) >= 0 for line in lines))
    ]  # so a column of remarks is passed over, but not a misspelt class
    columns = [others[i] for i in _class_order([headings[column] for column in others], classes)]

    layer, found = only_layer, dict[ClassKey | None, tuple[str, list[_Row]]]()
    for line in lines:
        named, role, state = (line[places[key]] if key in places else "" for key in KEY_COLUMNS)
        layer = named or layer  # people write it once, or merge the cells
        if not layer:
            raise InputError(tr("The table must say in a column 'layer' which layer a row is for."))
        row = _Row(role.casefold(), state, [line[column] for column in columns])
        found.setdefault(class_key(layer), (layer, []))[1].append(row)
    if not found:
        raise InputError(tr("The table has no rows. Add one for each state of each layer."))
    return [_table(name, rows, classes) for name, rows in found.values()]


def tidied(cells: Cells) -> list[list[str]]:
    """The headings and the rows: no titles, nothing empty, and no marks against formulas."""
    lines = [[re.sub(r"^'(?=[=+@-])", "", spelling(cell)) for cell in row] for row in cells]
    for number, line in enumerate(lines):
        if STATE in map(str.casefold, line):
            rows = [line, *(row for row in lines[number:] if any(row) and row != line)]
            columns = zip(*rows, strict=True)
            kept = [own for own in columns if any(own[1:]) or not _UNTITLED.fullmatch(own[0])]
            return [list(row) for row in zip(*kept, strict=True)]
    _require_legible(lines)
    # QGIS cuts a CSV file to the width of its first line, so headings below a short one are lost.
    message = tr(
        "The table has no column 'state', and begins with '{start}'. Its first line must be: "
        "layer, role, state, and then the classes. Delete any line above that."
    )
    raise InputError(message.format(start=listing(filter(None, lines[0]), most=4)))


def _require_legible(lines: Sequence[Sequence[str]]) -> None:
    if any("\ufffd" in cell for line in lines for cell in line):
        raise InputError(tr("The table has letters that cannot be read. Save it as CSV UTF-8."))


def _class_order(headings: Sequence[str], classes: Sequence[LandClass]) -> list[int]:
    """Each class's place among the headings."""
    indices, places = class_indices(classes), dict[int, int]()
    for place, heading in enumerate(headings):
        index = indices.get(class_key(heading))
        if index is None or index in places:
            message = tr(
                "The table's column '{name}' comes twice, or is not one of the classes: {all}."
            )
            raise InputError(message.format(name=heading, all=listing(c.name for c in classes)))
        places[index] = place
    if missing := [c.name for index, c in enumerate(classes) if index not in places]:
        raise InputError(
            tr("The table lacks a column for: {names}.").format(names=listing(missing))
        )
    return [places[index] for index in range(len(classes))]


def _table(layer: str, rows: Sequence[_Row], classes: Sequence[LandClass]) -> Table:
    states, roles = tuple(row.state for row in rows), {row.role for row in rows} - {""}
    _require_states(layer, states)
    if len(roles) > 1 or not roles <= {PARENT, CHILD}:
        message = tr("The role of '{layer}' is {roles}. It must be either 'parent' or 'child'.")
        raise InputError(message.format(layer=layer, roles=listing(map(repr, sorted(roles)))))
    if not any(cell for row in rows for cell in row.cells):
        return Table(layer, PARENT, states, np.full((len(rows), len(classes)), np.nan))

    has_commas = any("," in cell for row in rows for cell in row.cells)
    if has_commas and (unclear := [state for state in states if _POINTED.search(state)]):
        message = tr(
            "The state '{state}' of '{layer}' may be in thousands, as the table has decimal "
            "commas. Write it without the point, or with a fourth decimal."
        )
        raise InputError(message.format(state=unclear[0], layer=layer))
    cells = np.array([_probabilities(row, layer, classes) for row in rows])
    sums = {PARENT: cells.sum(axis=1), CHILD: cells.sum(axis=0)}
    wrong = {role: np.flatnonzero(abs(own - 1) > _SLACK) for role, own in sums.items()}
    if not roles and not len(wrong[PARENT]) + len(wrong[CHILD]):
        message = tr("Both the rows and the columns of '{layer}' sum to 1. State its role.")
        raise InputError(message.format(layer=layer))
    role = (
        roles.pop() if roles else CHILD if len(wrong[PARENT]) > len(wrong[CHILD]) == 0 else PARENT
    )
    if len(wrong[role]):
        message, names = {
            PARENT: (
                tr("The row '{name}' of the parent '{layer}' sums to {sum:g}, not 1."),
                states,
            ),
            CHILD: (
                tr("The column '{name}' of the child '{layer}' sums to {sum:g}, not 1."),
                tuple(c.name for c in classes),
            ),
        }[role]
        first = wrong[role][0]
        raise InputError(message.format(name=names[first], layer=layer, sum=sums[role][first]))
    return Table(layer, role, states, cells)


def _require_states(layer: str, states: Sequence[str]) -> None:
    counts = Counter(map(class_key, states))
    repeated = [state for state in states if counts[class_key(state)] > 1]
    if not all(states):
        problem = tr("A row of '{layer}' has no state. Fill it in, or delete the row.")
    elif repeated:
        problem = tr("'{layer}' has two rows for '{states}'. Delete one.")
    elif len(states) > MOST_STATES:
        problem = tr("'{layer}' has {count} states, and the limit is {most}. Merge some.")
    else:
        return
    facts = {"count": len(states), "most": MOST_STATES, "states": listing(repeated[:1])}
    raise InputError(problem.format(layer=layer, **facts))


def _probabilities(row: _Row, layer: str, classes: Sequence[LandClass]) -> list[float]:
    for text, own in zip(row.cells, classes, strict=True):
        if not 0 <= decimal(text) <= 1:
            message = tr(
                "In the table of '{layer}', row '{state}' and column '{name}' hold '{text}'. Give "
                "a number from 0 to 1, such as 0.25 or 25 %."
            )
            raise InputError(message.format(layer=layer, state=row.state, name=own.name, text=text))
    return [decimal(text) for text in row.cells]
