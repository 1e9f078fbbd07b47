"""The commands behind the footer's ⋯ button."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeAlias

from qgis.PyQt.QtWidgets import QMenu

from ..engine.text import tr
from .errands import Errands
from .held_results import HeldResults
from .modeler import graph_titles, open_in_modeler

Command: TypeAlias = Callable[[], object]


def fill_menu(
    menu: QMenu, errands: Errands, results: HeldResults, attempt: Callable[[Command], None]
) -> None:
    def add(place: QMenu, commands: Mapping[str, Command]) -> None:
        for title, command in commands.items():
            place.addAction(title).triggered.connect(lambda _, own=command: attempt(own))

    taking_away: dict[str, Command] = {
        tr("Open the results folder"): lambda: errands.open_results(results.shown),
        tr("Export the mapped areas…"): partial(errands.export_areas, results.maps),
        tr("Copy as qgis_process command"): partial(errands.copy_command, results.maps),
    }
    models: dict[str, Command] = {
        tr("Save the model…"): lambda: errands.save_model(results.shown),
        tr("Load a model…"): errands.load_model,
        tr("Map a folder of scenes…"): lambda: errands.map_scenes(results.shown),
    }
    graphs = {title: partial(open_in_modeler, name) for name, title in graph_titles().items()}
    tools = {
        tr("Labels from several years' maps…"): partial(errands.open_dialog, "stablelabels"),
        tr("Collect your own corrections…"): partial(errands.open_dialog, "collectrealisations"),
    }
    for commands in taking_away, models:
        add(menu, commands)
        menu.addSeparator()
    add(menu.addMenu(tr("Open in the Modeler")), graphs)
    add(menu.addMenu(tr("More tools")), tools)
    add(menu, {tr("Try the example"): errands.try_example})
