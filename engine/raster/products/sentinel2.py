"""Sentinel-2 Level-2A: a .SAFE as ESA packs it, or its band files in a folder."""

from __future__ import annotations

import cmath
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np

from ...atmosphere.acquisition import Acquisition, is_level_one
from ...models.bands import band_code
from ...text import tr
from ..gdal_calls import file_name
from .download import Download, metadata_file, product_folder
from .product import Flags, Product, ProductBand, choose_bands, top_of_atmosphere

_BY_ID = ("B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B8A", "B9", "B10", "B11", "B12")
_USUAL = ("B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B11", "B12")
_ASSET_NAMES = {  # as STAC catalogues call the bands
    "COASTAL": "B1", "BLUE": "B2", "GREEN": "B3", "RED": "B4", "REDEDGE1": "B5", "REDEDGE2": "B6",
    "REDEDGE3": "B7", "NIR": "B8", "NIR08": "B8A", "NIR09": "B9", "SWIR16": "B11", "SWIR22": "B12",
}  # fmt: skip
_TEN_METRE_BANDS = "B2", "B3", "B4", "B8"
# What a product's files share, and the kind. Other missions have colours too, so those stand alone.
_RASTER = (
    r"(?!MSK_|L[CEOT]0\d_)((?:.*[_.-](?=B\d|SCL|AOT))?)"
    rf"(B0[1-9]|B1[0-2]|B8A|SCL|AOT|{'|'.join(_ASSET_NAMES)})(?:_\d\dm|_\(Raw\))?\.(?:jp2|tiff?)"
)
_PRODUCT_XML = r"MTD_MSIL(1C|2A)\.xml|product[-_]metadata\.xml"
_TILE_XML = r"MTD_TL\.xml|(granule[-_])?metadata\.xml"
_PRODUCT_NAME = re.compile(r"S2([A-D])_MSIL(?:1C|2A)_\d{8}T\d{6}_N(\d{4})_R\d+_T\w{5}_\d{8}T\d{6}")

_SCALE, _OFFSET, _FIRST_BASELINE_WITH_OFFSET = 1e-4, -0.1, 400
_AOD_SOURCES = {"CAMS": "cams", "SEN2COR_DDV": "dark-vegetation"}
# Scene classes. Dark ground (2) and snow (11) are land cover.
_NO_DATA, _DEFECTIVE, _SHADOW, _CLOUD, _THICK_CLOUD, _CIRRUS = 0, 1, 3, 8, 9, 10


def sentinel2_products(download: Download) -> dict[str, list[str]]:
    """Each product's files, by its folder and what its bands' names begin with."""
    products: dict[tuple[str, str], list[str]] = {}
    for path in download.named(_RASTER):
        start = re.findall(_RASTER, file_name(path), re.I)[0][0]
        products.setdefault((product_folder(path), start), []).append(path)
    folders = Counter(folder for folder, _ in products)
    for path in download.named(_PRODUCT_XML):
        if product_folder(path) not in folders:
            products[product_folder(path), ""] = [path]
    metadata = download.named(rf"{_PRODUCT_XML}|{_TILE_XML}|manifest\.safe")
    for (folder, _), paths in products.items():
        if folders[folder] == 1:  # metadata among several dates' bands could be any one's
            paths += [path for path in metadata if product_folder(path) == folder]
    return {download.within("/".join(key)) + "…": paths for key, paths in products.items()}


def is_product_xml(name: str) -> bool:
    return bool(re.fullmatch(_PRODUCT_XML, name, re.I))


def read_sentinel2(download: Download, wanted: Sequence[str]) -> Product:
    product_xmls, folder = download.named(_PRODUCT_XML), download.chosen.name
    rasters = _finest_rasters(download)
    scl, aot = rasters.pop("SCL", ""), rasters.pop("AOT", "")
    *_, named = None, *_PRODUCT_NAME.finditer(download.files[0])  # the innermost
    if "B10" in rasters or is_level_one(named[0] if named else "", *map(file_name, product_xmls)):
        raise top_of_atmosphere(folder)

    codes = choose_bands(wanted, _USUAL, rasters, folder)
    sensor, product_id, scale = "sentinel-2", "", _SCALE
    offsets: Sequence[float | None] = [None] * len(codes)
    if product_xmls:
        sensor, product_id, scale, offsets = _product_facts(product_xmls[0], codes)
    elif named:
        sensor, product_id = sensor + named[1].lower(), named[0]
        offsets = [_OFFSET if int(named[2]) >= _FIRST_BASELINE_WITH_OFFSET else 0.0] * len(codes)
    tile_xmls = download.named(_TILE_XML)
    acquisition = _tile_facts(tile_xmls[0], codes) if tile_xmls else Acquisition()

    def scene_classes(*spoilt: int) -> Flags:
        return Flags(scl, lambda values: np.isin(values, spoilt))

    return Product(
        sensor,
        replace(acquisition, product_id=product_id, processing_level="Level-2A"),
        [
            ProductBand(f"B{code[1:]:0>2}", rasters[code], scale, offset)
            for code, offset in zip(codes, offsets, strict=True)
        ],
        defects=[scene_classes(_NO_DATA, _DEFECTIVE)] if scl else [],
        clouds=scene_classes(_SHADOW, _CLOUD, _THICK_CLOUD, _CIRRUS) if scl else None,
        aod_path=aot,
        is_repackaged=not product_xmls or "/IMG_DATA/" not in rasters[codes[0]],
        remarks=[
            tr("'{name}' stands in for a missing 10 m band.").format(name=file_name(rasters[code]))
            for code in codes
            if code in _TEN_METRE_BANDS and _metres(rasters[code]) > 10
        ],
    )


def _finest_rasters(download: Download) -> dict[str, str]:
    """By band code, 'SCL' and 'AOT'. For the mean depth the coarsest will do."""
    found = {}
    for path in sorted(download.named(_RASTER), key=_metres, reverse=True):
        kind = re.findall(_RASTER, file_name(path), re.I)[0][1].upper()
        kind = _ASSET_NAMES.get(kind) or band_code(kind) or kind
        if kind != "AOT" or kind not in found:
            found[kind] = path
    return found


def _metres(path: str) -> int:
    """0 unless the file's name or its folder's says."""
    stated = re.search(r"[_R]([126]0)m(/[^/]*|\.\w+)$", path)
    return int(stated[1]) if stated else 0


def _product_facts(path: str, codes: Sequence[str]) -> tuple[str, str, float, list[float | None]]:
    """The sensor, the product's id, its scale, and each band's offset."""
    with metadata_file(path) as content:
        root = ElementTree.fromstring(content)
        if is_level_one(_text(root, "PROCESSING_LEVEL")):
            raise top_of_atmosphere(file_name(path))
        steps = float(_text(root, "BOA_QUANTIFICATION_VALUE", "L2A_BOA_QUANTIFICATION_VALUE"))
        added = {
            _BY_ID[int(item.attrib["band_id"])]: float(item.text or "")
            for item in root.iter("BOA_ADD_OFFSET")
        }
        return (
            _text(root, "SPACECRAFT_NAME").lower(),
            _text(root, "PRODUCT_URI", "PRODUCT_URI_2A").removesuffix(".SAFE"),
            1 / steps,
            [added[code] / steps if added else 0.0 for code in codes],
        )


def _tile_facts(path: str, codes: Sequence[str]) -> Acquisition:
    with metadata_file(path) as content:
        root = ElementTree.fromstring(content)
        sun = root.find(".//Mean_Sun_Angle")
        if sun is None:
            return Acquisition()
        sun_zenith, sun_azimuth = _angles(sun)
        views = [
            _angles(item)
            for item in root.iter("Mean_Viewing_Incidence_Angle")
            if _BY_ID[int(item.attrib["bandId"])] in codes
        ]
        # As vectors, so that 359° and 1° average to 0°.
        arrows = [cmath.rect(z, math.radians(a - sun_azimuth)) for z, a in views if z >= 0]
        view = sum(arrows) / max(len(arrows), 1)
        return Acquisition(
            sun_zenith=round(sun_zenith, 3),
            view_zenith=round(abs(view), 3),
            relative_azimuth=round(math.degrees(cmath.phase(view)) % 360, 3),
            aod=float(root.findtext(".//GRANULE_MEAN_AOT") or 0) or None,
            aod_source=_AOD_SOURCES.get(root.findtext(".//AOT_RETRIEVAL_METHOD") or "", ""),
        )


def _angles(item: ElementTree.Element) -> tuple[float, float]:
    return float(_text(item, "ZENITH_ANGLE")), float(_text(item, "AZIMUTH_ANGLE"))


def _text(root: ElementTree.Element, *spellings: str) -> str:
    """Products from before 2018 spell some elements otherwise."""
    for name in spellings:
        if text := root.findtext(f".//{name}"):
            return text.strip()
    raise KeyError(spellings[0])
