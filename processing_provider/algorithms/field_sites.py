"""`bayescover:fieldsites`."""

from __future__ import annotations

from qgis.core import Qgis, QgsProcessingParameterFeatureSource

from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.survey.fields import MOST_SITES
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..imagery import Imagery, RasterParameter, add_rasters, given_raster, optional_raster
from ..parameters import Arguments, add, add_seed, optional_number, whole_number
from ..points import PointOutput, VisitedSites, add_points, add_visited
from ..snapshot import Snapshot

_USUAL_ACCESS_METRES = 250


class FieldSites(Algorithm):
    def name(self) -> str:
        return "fieldsites"

    def displayName(self) -> str:
        return tr("Choose field sites")

    def shortDescription(self) -> str:
        return tr("Ranks the places whose true class would teach the model most.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Sites are doubtful, varied, apart from each other and from the labels, and inside "
                "patches rather than on their edges. Each says why it was chosen."
            ),
            tr(
                "Fill in the field 'observed', and give the layer to 'Classify' as visited sites. "
                "Sites are not a random sample, so they cannot tell the map's accuracy."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        from_maps = tr("As 'Classify' or 'Predict with a model' wrote it.")
        add(self, RasterParameter("PRIORITY", tr("Priority")), from_maps)
        add(self, RasterParameter("PROBABILITIES", tr("Probabilities")), from_maps)
        add(self, RasterParameter("VACUITY", tr("Vacuity"), optional=True), from_maps)
        add_rasters(self, tr("Imagery"), tr("With it, the sites vary in spectrum."), optional=True)
        anything = [Qgis.ProcessingSourceType.VectorAnyGeometry]
        for parameter, help_text in (
            (
                QgsProcessingParameterFeatureSource(
                    "LABELS", tr("Labels"), anything, optional=True
                ),
                tr("Sites keep away from them, and make up for what they lack."),
            ),
            (
                whole_number("COUNT", tr("Number of sites"), 20, 1, MOST_SITES),
                tr("Several short rounds teach more than one long one."),
            ),
            (
                optional_number("MIN_DISTANCE", tr("Least distance (m)"), least=0, decimals=1),
                tr("Between sites, and from the labels. Unset, it suits the map's size."),
            ),
            (
                QgsProcessingParameterFeatureSource(
                    "ACCESS", tr("Access"), anything, optional=True
                ),
                tr("Such as roads, rivers or land that you may enter."),
            ),
            (
                optional_number(
                    "ACCESS_DISTANCE", tr("Distance from access (m)"), least=0, decimals=1
                ),
                tr("How far from it a site may lie. Unset, it is 250."),
            ),
        ):
            add(self, parameter, help_text)
        add_visited(self, "VISITED", tr("They count as labels, and are copied into the new layer."))
        add_seed(self)
        add_points(self, "SITES", tr("Field sites"))

    def plan(self, arguments: Arguments) -> Work:
        priority, probabilities = (
            given_raster(arguments, n) for n in ("PRIORITY", "PROBABILITIES")
        )
        vacuity = optional_raster(arguments, "VACUITY")
        imagery = Imagery(arguments) if arguments.has("INPUT") else None
        layers = {n: Snapshot(arguments, n) for n in ("LABELS", "ACCESS") if arguments.has(n)}
        visited, output = VisitedSites(arguments, "VISITED"), PointOutput(arguments, "SITES")
        count, seed = arguments.get("Int", "COUNT"), arguments.get("Int", "SEED")
        spacing, reach = arguments.number("MIN_DISTANCE"), arguments.number("ACCESS_DISTANCE")

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.raster.measures import open_measure
            from ...engine.raster.stack import open_stack
            from ...engine.workflows.field_sites import (
                SiteMaps,
                SiteRequest,
                choose_sites,
                write_sites,
            )

            stacks = (
                open_measure(priority),
                open_stack([probabilities], job),
                open_measure(vacuity) if vacuity else None,
            )
            staging.protect(file for stack in stacks if stack for file in stack.files)
            maps = SiteMaps(*stacks, imagery.open(staging, job) if imagery else None)
            crs, draft = maps.priority.grid.crs, output.reserve(staging)
            shapes = {
                n: [s for _, s in layer.read(crs, staging, job) if s] for n, layer in layers.items()
            }
            request = SiteRequest(
                count,
                seed,
                spacing,
                shapes.get("LABELS", []),
                shapes.get("ACCESS"),
                _USUAL_ACCESS_METRES if reach is None else reach,
                [(shape, row) for _, shape, row in visited.read(crs, staging, job)],
            )
            write_sites(maps, request, choose_sites(maps, request, job), draft)
            return {"SITES": str(output.path)}

        return work
