"""`bayescover:sample`."""

from __future__ import annotations

from qgis.core import Qgis, QgsProcessingOutputNumber, QgsProcessingParameterNumber

from ...engine.errors import InputError
from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.survey.fields import MOST_POINTS, Design
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..imagery import RasterParameter, add_class_map, given_raster, optional_raster
from ..parameters import Arguments, add, add_seed, choice, optional_number, whole_number
from ..points import PointOutput, add_points

_USUAL_COUNT = 300


class Sample(Algorithm):
    def name(self) -> str:
        return "sample"

    def displayName(self) -> str:
        return tr("Draw a sample for accuracy")

    def shortDescription(self) -> str:
        return tr("Draws random points whose true classes will measure a map's accuracy.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Only a random sample can tell how accurate a map is, and how large its classes "
                "really are. Each point records its stratum, so 'Assess a map' knows what it "
                "stands for."
            ),
            tr(
                "Fill in the field 'observed' without looking at the map. Do not move or skip a "
                "point because it is hard, and do not train on the sample."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_class_map(self)
        add(
            self,
            RasterParameter("PRIORITY", tr("Priority"), optional=True),
            tr("With it, more points go where errors are likely, which narrows the intervals."),
        )
        add(
            self,
            whole_number("COUNT", tr("Points"), None, 2, MOST_POINTS),
            tr("300, unless this or the precision is set."),
        )
        add(
            self,
            optional_number("PRECISION", tr("Precision wanted"), least=0.001, most=0.5),
            tr("The half-width of overall accuracy's 95 % interval, such as 0.03."),
        )
        designs = [design.value for design in (Design.STRATIFIED, Design.GRADED, Design.SIMPLE)]
        add(
            self,
            choice("DESIGN", tr("Sampling design"), designs, optional=True),
            tr("Unset, it is stratified by class, and by priority too if that is given."),
            advanced=True,
        )
        fraction = Qgis.ProcessingNumberParameterType.Double
        add(
            self,
            QgsProcessingParameterNumber(
                "EXPECTED_ACCURACY", tr("Accuracy expected"), fraction, 0.8, False, 0.01, 0.99
            ),
            tr("Used to size the sample for a precision, when there is no priority map."),
            advanced=True,
        )
        add_seed(self)
        add_points(self, "SAMPLE", tr("Sample"))
        self.addOutput(QgsProcessingOutputNumber("POINT_COUNT", tr("Points")))

    def plan(self, arguments: Arguments) -> Work:
        classes = given_raster(arguments, "CLASSES")
        priority = optional_raster(arguments, "PRIORITY")
        design = Design(
            arguments.text("DESIGN") or (Design.GRADED if priority else Design.STRATIFIED)
        )
        if design is Design.GRADED and not priority:
            raise InputError(tr("That design needs the PRIORITY map."))
        if arguments.has("COUNT") and arguments.has("PRECISION"):
            raise InputError(tr("Set either COUNT or PRECISION, not both."))
        count = arguments.get("Int", "COUNT") if arguments.has("COUNT") else _USUAL_COUNT
        settings = arguments.number("PRECISION"), arguments.get("Double", "EXPECTED_ACCURACY")
        seed, output = arguments.get("Int", "SEED"), PointOutput(arguments, "SAMPLE")

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.raster.class_map import open_class_map
            from ...engine.raster.measures import open_measure
            from ...engine.workflows.sample import SampleRequest, draw_sample

            class_map = open_class_map(classes)
            scores = open_measure(priority) if priority else None
            staging.protect([*class_map.stack.files, *(scores.files if scores else [])])
            request, draft = SampleRequest(design, count, *settings, seed), output.reserve(staging)
            drawn = draw_sample(
                class_map, scores if design is Design.GRADED else None, request, draft, job
            )
            return {"SAMPLE": str(output.path), "POINT_COUNT": drawn}

        return work
