"""Landsat 4 to 9, Collection 2 Level-2."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from xml.etree import ElementTree

from ...atmosphere.acquisition import Acquisition, is_level_one
from ...errors import InputError
from ...models.bands import band_code
from ...text import tr
from ..gdal_calls import file_name
from .download import Download, metadata_file
from .product import Flags, Product, ProductBand, choose_bands, top_of_atmosphere

_PRODUCT_ID = r"L[CEOT]0[45789]_L[12][A-Z]{2}_\d{6}_\d{8}_\d{8}_\d\d_(?:T1|T2|RT)"
_TM_BANDS = ("B1", "B2", "B3", "B4", "B5", "B7")
_OLI_BANDS = ("B2", "B3", "B4", "B5", "B6", "B7")  # the same six; coastal B1 is mostly haze
_SCALE, _OFFSET = 2.75e-5, -0.2  # of the whole collection
_FILL, _CLOUD_OR_SHADOW = 0b1, 0b11110  # in QA_PIXEL
_DROPPED_OR_OCCLUDED = 1 << 9 | 1 << 11  # in QA_RADSAT, whose lowest bits are saturated bands


def landsat_products(download: Download) -> dict[str, list[str]]:
    """Each product's files, by its id."""
    products: dict[str, list[str]] = {}
    for path in download.named(f"{_PRODUCT_ID}_.+"):
        products.setdefault(re.findall(_PRODUCT_ID, file_name(path).upper())[0], []).append(path)
    return products


def read_landsat(download: Download, wanted: Sequence[str]) -> Product:
    (name,) = landsat_products(download)
    if is_level_one(name):
        raise top_of_atmosphere(name)
    if name.split("_")[5] != "02":
        message = tr("'{name}' is not from Landsat's Collection 2. Download that version of it.")
        raise InputError(message.format(name=name))
    satellite = int(name[3])
    rasters = {band_code(file_name(p)): p for p in download.named(rf"{name}_SR_B\d\.tiff?")}
    codes = choose_bands(wanted, _OLI_BANDS if satellite >= 8 else _TM_BANDS, rasters, name)
    bands = [ProductBand(code, rasters[code], _SCALE, _OFFSET) for code in codes]
    acquisition = Acquisition(name, "Level-2")
    if mtls := download.named(rf"{name}_MTL\.(txt|xml|json)"):
        chosen = next((p for p in mtls if file_name(p) == download.chosen.name), mtls[0])
        bands, acquisition = _with_metadata(chosen, bands, acquisition)

    def flags(kind: str, bits: int) -> list[Flags]:
        paths = download.named(rf"{name}_{kind}\.tiff?")
        return [Flags(path, lambda values: values & bits != 0) for path in paths[:1]]

    saturated = sum(1 << int(code[1:]) - 1 for code in codes)
    saturation = flags("QA_RADSAT", saturated | _DROPPED_OR_OCCLUDED)
    return Product(
        f"landsat-{satellite}",
        acquisition,
        bands,
        defects=flags("QA_PIXEL", _FILL) + saturation,
        clouds=next(iter(flags("QA_PIXEL", _CLOUD_OR_SHADOW)), None),
        remarks=[] if saturation else [tr("QA_RADSAT is missing: saturated pixels may stay in.")],
    )


def _with_metadata(
    path: str, bands: Sequence[ProductBand], acquisition: Acquisition
) -> tuple[list[ProductBand], Acquisition]:
    with metadata_file(path) as content:
        groups = _groups(content, path.rsplit(".", 1)[1].lower())
        # The Level-1 group has keys of the same names.
        factors, image = groups["LEVEL2_SURFACE_REFLECTANCE_PARAMETERS"], groups["IMAGE_ATTRIBUTES"]
        scaled = [
            replace(
                band,
                scale=float(factors[f"REFLECTANCE_MULT_BAND_{band.name[1:]}"]),
                offset=float(factors[f"REFLECTANCE_ADD_BAND_{band.name[1:]}"]),
            )
            for band in bands
        ]
        return scaled, replace(
            acquisition,
            sun_zenith=round(90 - float(image["SUN_ELEVATION"]), 3),
            view_zenith=round(abs(float(image.get("ROLL_ANGLE", 0))), 1),
        )


def _groups(content: bytes, suffix: str) -> Mapping[str, Mapping[str, str]]:
    """An MTL file's values by group, from any of its three forms."""
    if suffix == "json":
        return json.loads(content)["LANDSAT_METADATA_FILE"]
    if suffix == "xml":
        root = ElementTree.fromstring(content)
        return {group.tag: {item.tag: item.text or "" for item in group} for group in root}
    groups: dict[str, dict[str, str]] = {}
    current: dict[str, str] = {}
    for key, value in re.findall(r'(\w+)[ \t]*=[ \t]*"?([^"\s]*)', content.decode()):
        if key == "GROUP":
            current = groups[value] = {}
        current[key] = value
    return groups
