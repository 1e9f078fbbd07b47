"""`bayescover:maptosample`."""

from __future__ import annotations

from ...engine.text import tr
from ..modeler import ModelerGraph


class MapToSample(ModelerGraph):
    def name(self) -> str:
        return "maptosample"

    def displayName(self) -> str:
        return tr("Smooth a map, then sample it")

    def shortDescription(self) -> str:
        return tr("From probabilities to a finished map, and the points that will measure it.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Removes speckle, and draws a random sample of the smoothed map, with more points "
                "where errors are likely."
            ),
            tr(
                "Fill in the field 'observed' without looking at the map. Then give the sample and "
                "these classes to 'Assess a map'."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        self.borrow("smooth", "INPUT_PROBABILITIES", "INPUT_VACUITY")
        self.borrow("sample", "COUNT", "PRECISION")
        self.borrow("smooth", "RADIUS", "KEEP_ABOVE", advanced=True)
        self.borrow("sample", "SEED", advanced=True)
        self.borrow("sample", "SAMPLE")
        self.borrow("smooth", "CLASSES", "PROBABILITIES", "PRIORITY")
        self.set_optional("CLASSES", False)
