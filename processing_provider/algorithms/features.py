"""`bayescover:features`."""

from __future__ import annotations

import re

from qgis.core import QgsProcessingParameterRasterDestination, QgsProcessingParameterString

from ...engine.features import texture_settings
from ...engine.features.indices import INDEX_CHOICES
from ...engine.features.radar import RADAR_UNITS
from ...engine.features.roles import ROLES
from ...engine.features.texture_settings import DIRECTIONS, MEASURES, Texture
from ...engine.file_types import GEOTIFF, typed_path
from ...engine.job import Job
from ...engine.raster.styles import grey_style, save_raster_style, style_path
from ...engine.staging import Staging
from ...engine.text import listing, tr
from ...engine.typed_lists import numbers
from ..aerosol import SENSORS
from ..algorithm import Algorithm, Results, Work
from ..imagery import Imagery, add_imagery, add_imagery_options
from ..parameters import Arguments, add, choice, choices, whole_number


class Features(Algorithm):
    def name(self) -> str:
        return "features"

    def displayName(self) -> str:
        return tr("Indices and texture")

    def shortDescription(self) -> str:
        return tr("Makes spectral indices, texture and decibels, as more bands to classify.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Indices set a pixel's bands against each other. Texture describes the window "
                "around it, and parts classes of one colour, such as crowns and lawn. To use the "
                "result, classify it together with the imagery."
            ),
            tr(
                "If you choose neither, you get the usual indices that the bands allow, and also "
                "texture if there is radar or no infrared."
            ),
            tr(
                "A model needs the same features for every image that it maps. Use the same "
                "settings, and the range of grey levels that the log gave for the first image."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        def text(name: str, title: str) -> QgsProcessingParameterString:
            return QgsProcessingParameterString(name, title, optional=True)

        window = texture_settings.USUAL_WINDOW, 3, texture_settings.MOST_WINDOW
        levels = texture_settings.USUAL_LEVELS, 2, texture_settings.MOST_LEVELS
        usual = (
            (
                choices("INDICES", tr("Indices"), INDEX_CHOICES),
                tr("'usual' is the common ones that the bands allow. 'decibels' is for radar."),
            ),
            (
                choices("TEXTURE", tr("Texture"), MEASURES),
                tr("Contrast, homogeneity and entropy come from the co-occurrence of grey levels."),
            ),
            (
                whole_number("WINDOW", tr("Texture window"), *window),
                tr("Its side in pixels: an odd number up to {most}.").format(most=window[-1]),
            ),
            (
                choice("SENSOR", tr("Sensor"), SENSORS, optional=True),
                tr("Needed only if neither the sensor nor the bands' wavelengths are recorded."),
            ),
            (
                choice("RADAR", tr("Radar values are"), RADAR_UNITS, optional=True),
                tr("Power and amplitude become decibels before anything else is made from them."),
            ),
        )
        advanced = (
            (
                text("BANDS", tr("What the bands are")),
                tr(
                    "For imagery whose bands have no names. One entry for each band: its role "
                    "({roles}), its name on the sensor, its wavelength, or - for any other band."
                ).format(roles=listing(ROLES)),
            ),
            (
                text("TEXTURE_BANDS", tr("Bands for texture")),
                tr(
                    "Their numbers, names or roles. Unset, they are the radar bands and "
                    "near-infrared (or green), or else the first band."
                ),
            ),
            (
                whole_number("LEVELS", tr("Grey levels"), *levels),
                tr("For co-occurrence: from 2 to {most}.").format(most=levels[-1]),
            ),
            (
                text("RANGE", tr("Range of the grey levels")),
                tr(
                    "A low and a high value, for all bands or for each, after scaling and "
                    "decibels. Unset, they are each band's 1st and 99th percentile."
                ),
            ),
            (
                choice("DIRECTION", tr("Direction of co-occurrence"), DIRECTIONS),
                tr("Which neighbours are paired. 'falling' and 'rising' are the diagonals."),
            ),
        )
        add_imagery(self)
        for entry in (*usual, *advanced):
            add(self, *entry, advanced=entry in advanced)
        add_imagery_options(self)
        add(
            self,
            QgsProcessingParameterRasterDestination("OUTPUT", tr("Features")),
            tr("A GeoTIFF on the imagery's grid, with a named band for each feature."),
        )

    def plan(self, arguments: Arguments) -> Work:
        imagery, path = Imagery(arguments), typed_path(arguments.output_layer("OUTPUT"), GEOTIFF)
        texture = Texture(
            tuple(measure for measure in MEASURES if measure in arguments.words("TEXTURE")),
            arguments.get("Int", "WINDOW"),
            arguments.get("Int", "LEVELS"),
            arguments.get("EnumString", "DIRECTION"),
        )
        indices, textured = arguments.words("INDICES"), arguments.words("TEXTURE_BANDS")
        radar = arguments.text("RADAR")
        facts = arguments.text("SENSOR"), arguments.words("BANDS"), _range(arguments.text("RANGE"))

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.features.choosing import Wishes
            from ...engine.workflows.features import FeatureRequest, make_features

            stack = imagery.open(staging, job)
            draft, style = staging.draft(path), staging.draft(style_path(path))
            request = FeatureRequest(Wishes(indices, texture, textured, radar), *facts)
            save_raster_style(grey_style(*make_features(stack, request, draft, job)), style)
            return {"OUTPUT": str(path)}

        return work


def _range(text: str) -> list[float]:
    """A range is never one number, so the comma in '0,255' is not a decimal one."""
    return numbers(text if re.search(r"[\s;]", text.strip()) else text.replace(",", " "), "RANGE")
