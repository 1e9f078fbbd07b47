"""VRTs that stack whole files as bands: writing them, and reading their files directly.

Through a VRT, GDAL enlarges coarse bands before we can keep them, and hides that the files' blocks
differ. Reading the files themselves decodes each block once.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from osgeo import gdal, gdal_array

from ..models.bands import Band
from ..staging import write_text
from .gdal_calls import gdal_reading
from .grid import Grid, GridMapping, Window
from .source import Raster, Source, StoredBand, describe, open_dataset

MASK_SUFFIX = ".mask.tif"  # after the VRT's whole name
HIDDEN, CLEAR = 0, 1  # in the mask. HIDDEN is also the bands' nodata, which the mask paints on them
_MOST_FILES = 24  # each stays open in every thread
_RECTANGLE = "xOff", "yOff", "xSize", "ySize"
_PLAIN_TAGS = {"SourceFilename", "SourceBand", "SourceProperties", "SrcRect", "DstRect", "NODATA"}


def write_virtual(
    draft: Path,
    target: Path,
    grid: Grid,
    layers: Sequence[tuple[Source, Band, float]],
    metadata: Mapping[str, str],
    *,
    has_mask: bool,
) -> None:
    """From one-band files, what each one is, and a value beside 0 that is nodata in it."""
    root = Element("VRTDataset", rasterXSize=str(grid.width), rasterYSize=str(grid.height))
    SubElement(root, "SRS").text = grid.crs
    SubElement(root, "GeoTransform").text = ", ".join(map(repr, grid.transform))
    _add_metadata(root, metadata)
    for number, (source, band, nodata) in enumerate(layers, 1):
        kind = gdal.GetDataTypeName(gdal_array.flip_code(source.dtype))
        element = SubElement(root, "VRTRasterBand", dataType=kind, band=str(number))
        _add_metadata(element, band.metadata)
        texts = {"Description": band.name, "NoDataValue": HIDDEN}
        for tag, text in (texts | {"Scale": band.scale, "Offset": band.offset}).items():
            SubElement(element, tag).text = str(text)
        _add_source(element, source.path, target.parent, source.grid, grid, nodata)
        if has_mask:
            _add_source(element, f"{target}{MASK_SUFFIX}", target.parent, grid, grid, CLEAR)
    ElementTree.indent(root)
    write_text(draft, ElementTree.tostring(root, encoding="unicode") + "\n")


def _add_metadata(parent: Element, items: Mapping[str, str]) -> None:
    element = SubElement(parent, "Metadata")
    for key, value in items.items():
        SubElement(element, "MDI", key=key).text = value


def _add_source(
    band: Element, path: str, folder: Path, own: Grid, grid: Grid, transparent: float
) -> None:
    """Files beneath the VRT's folder are named from there, so that the folder can be moved."""
    element, is_near = SubElement(band, "ComplexSource"), PurePath(path).is_relative_to(folder)
    name = SubElement(element, "SourceFilename", relativeToVRT=str(int(is_near)))
    name.text = PurePath(path).relative_to(folder).as_posix() if is_near else path
    SubElement(element, "SourceBand").text = "1"
    corners = GridMapping(own, grid)(np.array([0, own.width]), np.array([0, own.height]))
    (left, right), (top, bottom) = np.round(corners, 4).tolist()
    for tag, sides in ("SrcRect", own.window), ("DstRect", (left, top, right - left, bottom - top)):
        SubElement(element, tag, dict(zip(_RECTANGLE, map(str, sides), strict=True)))
    SubElement(element, "NODATA").text = str(transparent)


def layers_behind(source: Source) -> list[tuple[Source, StoredBand]]:
    """The source's bands, each in the file that really holds it if the source is such a VRT."""
    own = [(source, band) for band in source.bands]
    if not source.path.lower().endswith(".vrt") or source.alpha_bands or source.masked_bands:
        return own
    if len(source.files) > _MOST_FILES:
        return own
    with gdal_reading(source.path):
        text = open_dataset(source.path).GetMetadata("xml:VRT")
    elements = ElementTree.fromstring(text[0]).findall("VRTRasterBand") if text else []

    @cache
    def stretched(path: str, mask_path: str = "") -> Source:
        """A file as the VRT sees it: over the whole grid, whatever its own georeference."""
        file = describe(Raster(path))
        return replace(
            file,
            grid=source.grid.resized(file.grid.width, file.grid.height),
            alpha_bands=(),
            masked_bands=(),
            acquisition=source.acquisition,
            gate=stretched(mask_path) if mask_path else None,
            shown_as=source.name,
        )

    layers = []
    for element, stored in zip(elements, source.bands, strict=False):
        parts = [part for part in element if part.tag.endswith("Source")]
        paths = [_path(part, source.path) for part in parts]
        if element.get("subClass") or not _is_plain(parts, paths, stored, source.grid.window):
            return own
        file = stretched(*paths)
        same_type = gdal.GetDataTypeName(gdal_array.flip_code(file.dtype)) == element.get(
            "dataType"
        )
        if not same_type or _rectangle(parts[0], "SrcRect") != file.grid.window:
            return own
        transparent = [(float(item.text or "nan"),) * 2 for item in parts[0].iter("NODATA")]
        number = int(parts[0].findtext("SourceBand") or 1)
        layers.append((file, replace(stored, number=number, nodata=(*stored.nodata, *transparent))))
    return layers or own


def _is_plain(parts: list[Element], paths: list[str], band: StoredBand, whole: Window) -> bool:
    """Whether a band is one file, unchanged but for nodata and perhaps a mask of ours."""
    is_masked = len(parts) == 2 and paths[1].endswith(MASK_SUFFIX)
    return (len(parts) == 1 or (is_masked and (HIDDEN, HIDDEN) in band.nodata)) and all(
        part.tag in ("SimpleSource", "ComplexSource")
        and part.get("resampling", "near").startswith("near")
        and {item.tag for item in part} <= _PLAIN_TAGS
        and (part.findtext("SourceBand") or "1").isdigit()
        and (part.find("NODATA") is None or band.has_own_nodata)
        and _rectangle(part, "DstRect") == whole
        for part in parts
    )


def _path(part: Element, vrt_path: str) -> str:
    name = part.find("SourceFilename")
    if name is None or name.get("relativeToVRT") != "1":
        return part.findtext("SourceFilename", "")
    return vrt_path.removesuffix(PurePath(vrt_path).name) + (name.text or "")


def _rectangle(part: Element, tag: str) -> tuple[float, ...]:
    return tuple(float(item.get(key, 0)) for item in part.iter(tag) for key in _RECTANGLE)
