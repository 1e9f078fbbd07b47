"""Reading the files behind a VRT that stacks whole files as bands.

Through a VRT, GDAL enlarges coarse bands before we can keep them, and hides that the files' blocks
differ. Reading the files themselves decodes each block once.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import PurePath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from .gdal_calls import gdal_reading
from .grid import Window
from .source import Raster, Source, StoredBand, describe, open_dataset
from .vrt_writer import HIDDEN, MASK_SUFFIX, RECTANGLE

_MOST_FILES = 24  # each stays open in every thread
_PLAIN_TAGS = {"SourceFilename", "SourceBand", "SourceProperties", "SrcRect", "DstRect", "NODATA"}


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
        same_type = file.type_name == element.get("dataType")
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
    return tuple(float(item.get(key, 0)) for item in part.iter(tag) for key in RECTANGLE)
