"""Writing VRTs, whose paths must hold where the file ends up and not where it is drafted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from osgeo import gdal, gdal_array

from ..models.bands import Band
from ..staging import write_text
from .gdal_calls import gdal_writing
from .grid import Grid, GridMapping
from .source import Raster, Source, describe
from .writer import RasterFormat, describe_output

MASK_SUFFIX = ".mask.tif"  # after the VRT's whole name
WARPED_SUFFIX = ".warped.vrt"  # instead of the map's own
HIDDEN, CLEAR = 0, 1  # in the mask. HIDDEN is also the bands' nodata, which the mask paints on them
RECTANGLE = "xOff", "yOff", "xSize", "ySize"
_WARP_ERROR = 0.001  # pixels; so small that all of a scene's maps show the same source pixel


@dataclass(frozen=True)
class Recoding:
    """A map's stored numbers through a table, with straight lines between its entries."""

    path: Path
    table: Mapping[int, int]


def write_stack(
    draft: Path,
    target: Path,
    grid: Grid,
    layers: Sequence[tuple[Source, Band, float]],
    metadata: Mapping[str, str],
    *,
    has_mask: bool,
) -> None:
    """From one-band files, what each one is, and a value beside 0 that is nodata in it."""
    root = _dataset(grid)
    _add_metadata(root, metadata)
    for source, band, nodata in layers:
        element = SubElement(root, "VRTRasterBand", dataType=source.type_name)
        _add_metadata(element, band.metadata)
        texts = {"Description": band.name, "NoDataValue": HIDDEN}
        for tag, text in (texts | {"Scale": band.scale, "Offset": band.offset}).items():
            SubElement(element, tag).text = str(text)
        parts = [(source.path, source.grid, nodata), (f"{target}{MASK_SUFFIX}", grid, CLEAR)]
        for path, own, transparent in parts[: 1 + has_mask]:
            part = _add_source(element, path, target.parent, own, grid)
            SubElement(part, "NODATA").text = str(transparent)
    _save(root, draft)


def write_sum(path: Path, recodings: Sequence[Recoding], nodata: int) -> None:
    """One band: the sum of some recoded maps of one grid."""
    grid = describe(Raster(str(recodings[0].path))).grid
    root = _dataset(grid)
    band = SubElement(root, "VRTRasterBand", dataType="UInt16", subClass="VRTDerivedRasterBand")
    SubElement(band, "NoDataValue").text = str(nodata)
    SubElement(band, "PixelFunctionType").text = "sum"
    for recoding in recodings:
        part = _add_source(band, str(recoding.path), path.parent, grid, grid)
        pairs = sorted(recoding.table.items())
        SubElement(part, "LUT").text = ",".join(f"{old}:{new}" for old, new in pairs)
    _save(root, path)


def write_mosaic(
    draft: Path,
    target: Path,
    grid: Grid,
    parts: Sequence[tuple[Path, Grid]],
    form: RasterFormat,
    metadata: Mapping[str, str],
) -> None:
    """From maps of one format and the grid's CRS. Later ones cover earlier ones with their data."""
    kind = gdal_array.flip_code(form.dtype)
    with gdal_writing(target):
        empty = gdal.GetDriverByName("VRT").Create(
            "", grid.width, grid.height, len(form.bands), kind
        )
        describe_output(empty, grid, form, metadata)
        root = ElementTree.fromstring(empty.GetMetadata("xml:VRT")[0])
    for path, own in parts:
        part = _add_source(Element("band"), str(path), target.parent, own, replace(grid, crs=""))
        SubElement(part, "NODATA").text = str(form.nodata)
        # These spare GDAL from opening every scene when it opens the mosaic.
        sides = {"RasterXSize": str(own.width), "RasterYSize": str(own.height)}
        SubElement(part, "SourceProperties", sides, DataType=gdal.GetDataTypeName(kind))
        for number, band in enumerate(root.iterfind("VRTRasterBand"), 1):
            band.append(deepcopy(part))
            for item in band[-1].iter("SourceBand"):
                item.text = str(number)
    _save(root, draft)


def write_warped(draft: Path, source: Path, grid: Grid) -> None:
    """A map's nearest pixels on a north-up grid, for a VRT that is to lie beside that map."""
    x, y = grid.to_world(np.array([0, grid.width]), np.array([grid.height, 0]))
    with gdal_writing(draft):
        warped = gdal.Warp(
            "",
            str(source),
            format="VRT",
            dstSRS=grid.crs,
            outputBounds=(x[0], y[0], x[1], y[1]),
            width=grid.width,
            height=grid.height,
            errorThreshold=_WARP_ERROR,
            copyMetadata=False,
        )
        root = ElementTree.fromstring(warped.GetMetadata("xml:VRT")[0])
    for name in root.iter("SourceDataset"):
        name.text, name.attrib = source.name, {"relativeToVRT": "1"}
    _save(root, draft)


def _dataset(grid: Grid) -> Element:
    root = Element("VRTDataset", rasterXSize=str(grid.width), rasterYSize=str(grid.height))
    SubElement(root, "SRS").text = grid.crs
    SubElement(root, "GeoTransform").text = ", ".join(map(repr, grid.transform))
    return root


def _save(root: Element, path: Path) -> None:
    ElementTree.indent(root)
    write_text(path, ElementTree.tostring(root, encoding="unicode") + "\n")


def _add_metadata(parent: Element, items: Mapping[str, str]) -> None:
    element = SubElement(parent, "Metadata")
    for key, value in items.items():
        SubElement(element, "MDI", key=key).text = value


def _add_source(band: Element, path: str, folder: Path, own: Grid, grid: Grid) -> Element:
    """Files beneath the VRT's folder are named from there, so that the folder can be moved."""
    element, is_near = SubElement(band, "ComplexSource"), PurePath(path).is_relative_to(folder)
    name = SubElement(element, "SourceFilename", relativeToVRT=str(int(is_near)))
    name.text = PurePath(path).relative_to(folder).as_posix() if is_near else path
    SubElement(element, "SourceBand").text = "1"
    corners = GridMapping(own, grid)(np.array([0, own.width]), np.array([0, own.height]))
    (left, right), (top, bottom) = np.round(corners, 4).tolist()
    for tag, sides in ("SrcRect", own.window), ("DstRect", (left, top, right - left, bottom - top)):
        SubElement(element, tag, dict(zip(RECTANGLE, map(str, sides), strict=True)))
    return element
