"""The parameters that describe an image's aerosol error."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingParameterString,
)

from ..engine.atmosphere.acquisition import Acquisition
from ..engine.atmosphere.table import AEROSOLS, MOST_DRAWS
from ..engine.text import tr
from .imagery import RasterParameter, optional_raster
from .parameters import Arguments, add, choice, optional_number, whole_number

SENSORS = (*(f"sentinel-2{letter}" for letter in "abc"), *(f"landsat-{n}" for n in "45789"))


def add_aerosol(algorithm: QgsProcessingAlgorithm) -> None:
    def text(name: str, title: str) -> QgsProcessingParameterString:
        return QgsProcessingParameterString(name, title, optional=True)

    usual = (
        (
            choice("SENSOR", tr("Sensor"), SENSORS, optional=True),
            tr("Needed only if neither the sensor nor the bands' wavelengths are recorded."),
        ),
        (
            optional_number("AOD", tr("Aerosol optical depth"), least=0),
            tr("At 550 nm, as the correction assumed it. Unset, it is the product's own."),
        ),
        (
            optional_number("AOD_UNCERTAINTY", tr("Its standard uncertainty"), least=0),
            tr("Unset, it is ESA's figure for the depth's source, or 0.15 if that is unknown."),
        ),
        (
            optional_number("SUN_ZENITH", tr("Sun zenith angle"), decimals=1),
            tr("In degrees: 90 less the sun's elevation. Unset, it is the product's own."),
        ),
    )
    advanced = (
        (
            whole_number("DRAWS", tr("Draws"), 25, 2, MOST_DRAWS),
            tr("How many depths to draw."),
        ),
        (
            text("AOD_VALUES", tr("Depths to use instead of draws")),
            tr("Such as 0.05,0.1,0.2. Each counts as equally likely."),
        ),
        (
            RasterParameter("AOD_RASTER", tr("Raster of the depth"), optional=True),
            tr("Sentinel-2's AOT band or a CAMS grid. Its mean over the imagery is the depth."),
        ),
        (
            whole_number("AOD_BAND", tr("Its band"), None, 1, 2**16),
            tr("Needed if the raster holds several time steps."),
        ),
        (
            choice(
                "AOD_SOURCE", tr("Source of the depth"), ["cams", "dark-vegetation"], optional=True
            ),
            tr("Decides the default uncertainty, where the product does not say."),
        ),
        (
            choice("AEROSOL_TYPE", tr("Aerosol type"), AEROSOLS),
            tr("6S's model of the particles."),
        ),
        (
            optional_number("VIEW_ZENITH", tr("View zenith angle"), decimals=1),
            tr("In degrees. Unset, it is the product's own, or else 0."),
        ),
        (
            optional_number("RELATIVE_AZIMUTH", tr("Relative azimuth"), decimals=1),
            tr("The view azimuth less the sun's. Unset, it is the product's own, or else 90."),
        ),
        (
            text("BANDS", tr("What the bands are")),
            tr(
                "For imagery whose bands have no names. One entry for each band: its name on the "
                "sensor, its wavelength, or - if it is not reflectance. Such as B02,B03,665,-"
            ),
        ),
        (
            text("BAND_NOISE", tr("Band noise")),
            tr(
                "In reflectance, and independent between pixels: one standard uncertainty, one for "
                "each reflectance band, or their covariance row by row."
            ),
        ),
    )
    for entry in (*usual, *advanced):
        add(algorithm, *entry, advanced=entry in advanced)


def aerosol_settings(arguments: Arguments) -> dict[str, Any]:
    """The fields of an `AerosolRequest`."""
    angles = ("SUN_ZENITH", "VIEW_ZENITH", "RELATIVE_AZIMUTH", "AOD")
    facts: dict[str, Any] = {name.lower(): arguments.number(name) for name in angles}
    return {
        "stated": Acquisition(aod_source=arguments.text("AOD_SOURCE"), **facts),
        "sensor": arguments.text("SENSOR"),
        "band_names": arguments.words("BANDS"),
        "aerosol": arguments.get("EnumString", "AEROSOL_TYPE"),
        "depth_raster": optional_raster(arguments, "AOD_RASTER"),
        "depth_band": arguments.get("Int", "AOD_BAND") if arguments.has("AOD_BAND") else None,
        "uncertainty": arguments.number("AOD_UNCERTAINTY"),
        "count": arguments.get("Int", "DRAWS"),
        "depths": arguments.numbers("AOD_VALUES"),
        "noise": arguments.numbers("BAND_NOISE"),
        "seed": arguments.get("Int", "SEED"),
    }
