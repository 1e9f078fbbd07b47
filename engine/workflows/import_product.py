"""A download in, a VRT of masked reflectance out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..arrays import Floats
from ..atmosphere.acquisition import Acquisition
from ..atmosphere.reflectance import require_reflectance
from ..errors import InputError
from ..job import Job
from ..models.bands import Band, known_wavelength, sensor_named
from ..raster.depth_raster import mean_depth
from ..raster.grid import Grid, Window
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.products.choosing import read_product
from ..raster.products.download import Download
from ..raster.products.product import SATURATED, Flags, Product, ProductBand
from ..raster.sampling import probe_stack
from ..raster.source import Raster, Source
from ..raster.stack import Stack, open_stack
from ..raster.styles import natural_style, save_raster_style, style_path
from ..raster.vrt_writer import HIDDEN, MASK_SUFFIX, write_stack
from ..raster.writer import OutputBand, RasterFormat, RasterWriter
from ..staging import Staging
from ..text import listing, tr
from ..version import VERSION

_TOO_DARK, _TOO_DARK_SHARE = -0.02, 0.005


@dataclass(frozen=True)
class ImportRequest:
    product: Path
    target: Path
    bands: Sequence[str] = ()
    mask_clouds: bool = True
    scale: float | None = None
    offset: float | None = None
    aod: float | None = None


def import_product(request: ImportRequest, staging: Staging, job: Job) -> None:
    """Write the VRT, and its mask and style beside it."""
    download, target = Download.at(request.product), request.target.resolve()
    product = read_product(download, request.bands)
    staging.protect([download.chosen, *(path for path in download.files if _is_source(path))])
    draft, style = staging.draft(target), staging.draft(style_path(target))

    stack = open_stack([Raster(band.path) for band in product.bands], job)
    _require_one_grid(stack)
    pairs = zip(product.bands, stack.sources, strict=True)
    bands = [_band(band, source, product, request) for band, source in pairs]
    nodata = [_other_nodata(source) for source in stack.sources]
    is_stated = request.scale is not None or request.offset is not None
    if product.is_repackaged or is_stated:
        probe = _probe(stack, bands, nodata, job.part(0, 0.3))
        require_reflectance(probe, [band.name for band in bands], download.chosen.name)
    is_untagged = stack.sources[0].bands[0].tagged_scaling[1] == 0
    if product.is_repackaged and is_untagged and request.offset is None and bands[0].offset:
        _check_offset(probe, download.chosen.name, job)
    for remark in product.remarks:
        job.warn(remark)

    if request.mask_clouds and product.clouds is None:
        job.warn(tr("The product's quality band (SCL or QA_PIXEL) is missing: clouds stay in."))
    flags = [
        *product.defects,
        *([product.clouds] if request.mask_clouds and product.clouds else []),
    ]
    if flags:
        mask = staging.draft(Path(f"{target}{MASK_SUFFIX}"))
        _write_mask(flags, stack.grid, mask, job.part(0.3, 1))

    acquisition = _acquisition(product, stack.grid).updated(Acquisition(aod=request.aod))
    metadata = {"SENSOR": product.sensor, "BAYESCOVER_VERSION": VERSION} | acquisition.metadata()
    layers = list(zip(stack.sources, bands, nodata, strict=True))
    write_stack(draft, target, stack.grid, layers, metadata, has_mask=bool(flags))
    save_raster_style(natural_style(bands), style)
    _describe(product, bands, acquisition, job)


def _is_source(path: str) -> bool:
    """An earlier import may lie in the product's own folder, and may be replaced."""
    return not path.lower().endswith((".vrt", ".qml", MASK_SUFFIX))


def _require_one_grid(stack: Stack) -> None:
    for source in stack.sources:
        is_turned = any(source.grid.transform[i] for i in (2, 4))
        if is_turned or len(source.bands) > 1 or not source.grid.shares_crs(stack.grid):
            message = tr(
                "'{name}' is not one band in the same projection as the others. Download the "
                "product again, or give the files to 'Classify' as they are."
            )
            raise InputError(message.format(name=source.name))


def _band(band: ProductBand, source: Source, product: Product, request: ImportRequest) -> Band:
    """Scaling comes from the user, or else the file's own tags, or else the product's metadata."""
    tagged = source.bands[0].tagged_scaling
    scale, offset = band.scale, band.offset
    if tagged[0] != 1 and product.is_repackaged:
        # A provider that tags the scale alone may or may not have removed the offset.
        scale, offset = tagged[0], tagged[1] or offset or 0.0
    offset = offset if request.offset is None else request.offset
    if offset is None:
        message = tr(
            "Nothing says how '{name}' is scaled: the product's metadata and name are missing. Set "
            "OFFSET=-0.1 if Sentinel-2's offset of 1000 is still in the values, as in ESA's "
            "products since 25 January 2022, or OFFSET=0 if it is not."
        )
        raise InputError(message.format(name=request.product.name))
    sensor = sensor_named(product.sensor)
    wavelength = known_wavelength(sensor, band.name)
    return Band(band.name, True, sensor, wavelength, request.scale or scale, offset)


def _other_nodata(source: Source) -> float:
    return next((low for low, _ in source.bands[0].nodata if low != HIDDEN), SATURATED)


def _probe(stack: Stack, bands: Sequence[Band], nodata: Sequence[float], job: Job) -> Floats:
    layers = tuple(
        (source, replace(stored, band=band, nodata=((HIDDEN, HIDDEN), (other, other))))
        for (source, stored), band, other in zip(stack.layers, bands, nodata, strict=True)
    )
    return probe_stack(replace(stack, layers=layers), job)[0]


def _check_offset(probe: Floats, name: str, job: Job) -> None:
    """Some providers remove the offset that the metadata states. Dark ground gives that away."""
    remedy = tr("If the provider has already removed Sentinel-2's offset, set OFFSET=0.")
    if ((probe < _TOO_DARK).sum(axis=1) > _TOO_DARK_SHARE * np.isfinite(probe).sum(axis=1)).any():
        message = tr(
            "With its product's offset of 1000, part of '{name}' has a reflectance below zero. "
            "{remedy} Otherwise set OFFSET=-0.1."
        )
        raise InputError(message.format(name=name, remedy=remedy))
    message = tr("The offset of 1000 was taken off, as the product's baseline says. {remedy}")
    job.warn(message.format(remedy=remedy))


def _write_mask(flags: Sequence[Flags], grid: Grid, path: Path, job: Job) -> None:
    paths = list(dict.fromkeys(flag.path for flag in flags))
    rasters = [Raster(path, ignored_nodata=frozenset([1])) for path in paths]
    stack = replace(open_stack(rasters, job), grid=grid)
    # Looking every possible value up once is much faster than testing each pixel.
    values = np.arange(SATURATED + 1)
    is_clear = [~np.any([f.spoils(values) for f in flags if f.path == p], axis=0) for p in paths]

    def mask_window(worker: Worker, window: Window) -> int:
        block = worker.read(window)
        clear = np.ones(window.size, bool) if block.hidden is None else ~block.hidden
        for (stored, _), table in zip(block.parts, is_clear, strict=False):
            clear &= table.take(stored[0].astype(np.uint16, copy=False))
        writer.write(window, clear.view(np.uint8)[None])
        return int(np.count_nonzero(clear))

    plan = plan_windows(stack, extra_bytes=12)
    form = RasterFormat(np.uint8, HIDDEN, [OutputBand("clear")])
    with RasterWriter(path, grid, form, {}) as writer:
        clear = sum(for_each_window(plan, plan.windows(grid.window), mask_window, job))
    message = tr("{share:.0%} of the scene is masked, as cloud, shadow, saturated or empty.")
    (job.note if clear else job.warn)(message.format(share=1 - clear / grid.window.size))


def _acquisition(product: Product, grid: Grid) -> Acquisition:
    if product.acquisition.aod is not None or not product.aod_path:
        return product.acquisition
    return replace(product.acquisition, aod=mean_depth(Raster(product.aod_path), 1, grid).value)


def _describe(product: Product, bands: Sequence[Band], acquisition: Acquisition, job: Job) -> None:
    message = tr("Bands {names} of {sensor}: reflectance = stored number × {scale:g} {offset:+g}.")
    names, first = listing(band.name for band in bands), bands[0]
    job.note(
        message.format(names=names, sensor=product.sensor, scale=first.scale, offset=first.offset)
    )
    if acquisition.aod is None or acquisition.sun_zenith is None:
        job.note(
            tr(
                "The product does not state both its aerosol depth and the sun's angle. To account "
                "for aerosol error, give what is missing to 'Draw aerosol error'."
            )
        )
    else:
        message = tr("Aerosol optical depth {depth:.3f}, sun zenith {zenith:.1f}°.")
        job.note(message.format(depth=acquisition.aod, zenith=acquisition.sun_zenith))
