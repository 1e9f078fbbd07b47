"""`bayescover:smooth`."""

from __future__ import annotations

from qgis.core import Qgis, QgsProcessingParameterNumber

from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..evidence import InputMaps, add_input_maps
from ..maps import MapOutputs, add_revised_maps
from ..parameters import Arguments, add, whole_number

USUAL_RADIUS, MOST_RADIUS = 3, 15


class Smooth(Algorithm):
    def name(self) -> str:
        return "smooth"

    def displayName(self) -> str:
        return tr("Smooth by uncertainty")

    def shortDescription(self) -> str:
        return tr("Lets unsure pixels borrow from their neighbours, and leaves sure ones alone.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Removes speckle from a map. The less sure a pixel is, the more it borrows from "
                "its neighbours, so a sure road or stream survives even if it is one pixel wide."
            ),
            tr(
                "Vacuity is left as it is, and neighbours count less as theirs rises. So what is "
                "unlike anything labelled neither disappears nor spreads."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_input_maps(self)
        add(
            self,
            whole_number("RADIUS", tr("Radius in pixels"), USUAL_RADIUS, 1, MOST_RADIUS),
            tr("Neighbours count less with distance, and not at all beyond this."),
        )
        fraction, title = Qgis.ProcessingNumberParameterType.Double, tr("Keep classes surer than")
        add(
            self,
            QgsProcessingParameterNumber("KEEP_ABOVE", title, fraction, 0.9, False, 0.55, 0.999),
            tr("A surer pixel never changes its class. Raise it to smooth more."),
            advanced=True,
        )
        add_revised_maps(self)

    def plan(self, arguments: Arguments) -> Work:
        given, maps = InputMaps(arguments), MapOutputs(arguments)
        radius, sure = arguments.get("Int", "RADIUS"), arguments.get("Double", "KEEP_ABOVE")

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.workflows.smooth import smooth

            opened = given.open(staging, job)
            smooth(opened, radius, sure, maps.request(opened.stack, staging), job)
            return dict(maps.paths)

        return work
