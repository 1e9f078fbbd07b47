"""`bayescover:maptosites`."""

from __future__ import annotations

from ...engine.text import tr
from ..maps import USUAL_MAPS
from ..modeler import ModelerGraph


class MapToSites(ModelerGraph):
    def name(self) -> str:
        return "maptosites"

    def displayName(self) -> str:
        return tr("Map, then choose field sites")

    def shortDescription(self) -> str:
        return tr("One round of fieldwork: maps with all that is known, and says where to go next.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Trains on the labels and on the sites visited so far, maps the imagery, and "
                "chooses the places whose true class would teach the model most."
            ),
            tr(
                "Fill in the field 'observed', and run it again with that layer as the visited "
                "sites. Give the new sites another name."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        self.borrow("train", "INPUT", "LABELS", "FIELD")
        self.borrow("fieldsites", "VISITED", "COUNT", "ACCESS")
        self.borrow("fieldsites", "ACCESS_DISTANCE", "MIN_DISTANCE", advanced=True)
        self.borrow("train", "METHOD", "MASK", "INVERT_MASK", "SEED", advanced=True)
        self.borrow("fieldsites", "SITES")
        self.borrow("classify", *USUAL_MAPS, "REPORT", "MODEL")
