"""Mapping one scene of a batch, unless it is finished already."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ...errors import InputError
from ...job import Job
from ...models.bands import band_code
from ...models.model import Model
from ...raster.gdal_calls import stamp, stored_file
from ...raster.products.choosing import read_product
from ...raster.products.download import Download
from ...raster.products.landsat import landsat_products
from ...raster.products.product import Product
from ...raster.scenes.scene import Scene
from ...raster.source import Raster, describe
from ...raster.stack import Mask, Stack, open_stack
from ...raster.vector_reader import VectorLayer
from ...raster.vrt_writer import WARPED_SUFFIX
from ...staging import Staging, remove_output
from ...text import tr
from ..draws import product_draws
from ..import_product import ImportRequest, import_product
from ..map_files import reserve_maps
from ..output_names import MODEL_MAPS
from ..predict import PredictRequest, predict
from .orders import Orders
from .receipts import RECEIPT, Receipt, checksum, load_receipt
from .summaries import remove_mosaics, remove_tables

REFLECTANCE = "reflectance.vrt"


def map_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.tif"


def map_scene(orders: Orders, scene: Scene, job: Job) -> tuple[Receipt, bool]:
    """Its receipt, and whether that is from an earlier run."""
    folder, settings = orders.scene_folder(scene.name), orders.settings
    paths, product, bands = list(scene.paths), None, list[str]()
    if scene.is_product:
        download = Download.at(Path(paths[0]))
        bands = _product_bands(download, orders.model)
        product = read_product(download, bands)
        if _is_bare(product):
            paths, product = [band.path for band in product.bands], None
    inputs = _inputs(orders, [] if product else paths, product)
    maps = {name: map_path(folder, name) for name in settings.maps}
    earlier = load_receipt(folder)
    if earlier and earlier.covers(inputs, maps.values()):
        return earlier, True
    if earlier and earlier.inputs == inputs:  # asking for one more map must not lose the others
        maps |= {n: path for n in MODEL_MAPS if (path := map_path(folder, n)).name in earlier.files}

    warnings: list[str] = []
    job = replace(job, warn=warnings.append)
    if product:
        request = ImportRequest(Path(paths[0]), folder / REFLECTANCE, bands, settings.mask_clouds)
        with Staging() as staging:
            import_product(request, staging, job.part(0, 0.05))
        paths, job = [str(request.target)], job.part(0.05, 1)
    with Staging() as staging:
        receipt_draft, stack = staging.draft(folder / RECEIPT), _open(paths, orders, job)
        staging.protect(stack.input_files)
        targets = maps | {"areas": folder / "areas.csv"}
        drafts = reserve_maps(stack, targets, staging, _record(orders))
        draws = product_draws(stack, 0, job.part(0, 0)) if "spread" in maps else None
        stated = settings.scale is not None, settings.offset is not None
        areas = predict(stack, orders.model, PredictRequest(drafts, *stated, draws), job)
        intervals = None if areas.intervals is None else areas.intervals.tolist()
        stamps = {path.name: stamp(path) for path in drafts.paths.values()}
        receipt = Receipt(inputs, stamps, areas.hectares.tolist(), intervals, warnings)
        receipt.save(receipt_draft)
        job.check()
        if earlier and earlier.inputs != inputs:  # they would show old and new maps as one
            remove_mosaics(orders.output)
            remove_tables(orders.output)
    _remove_outdated(folder, set(earlier.files if earlier else ()) - set(stamps))
    return receipt, False


def _product_bands(download: Download, model: Model) -> list[str]:
    """The model's, or none for the usual ones where names differ: Landsats number theirs apart."""
    bands = [band for band in model.used_bands if band_code(band.name)]
    sensors = {band.sensor for band in bands if band.sensor.startswith("landsat")}
    offered = {f"landsat-{name[3]}" for name in landsat_products(download)}
    return [band.name for band in bands] if sensors == offered else []


def _is_bare(product: Product) -> bool:
    """Band files of which nothing tells the scaling. They are stacked as they are."""
    return product.bands[0].offset is None


def _inputs(orders: Orders, paths: Sequence[str], product: Product | None) -> str:
    """The checksum of all that a scene's maps depend on."""
    settings = orders.settings
    sources = [describe(raster) for raster in (*map(Raster, paths), *settings.rasters)]
    polygons = settings.mask if isinstance(settings.mask, str) else bool(settings.mask)
    facts: list[object] = [orders.model_checksum, polygons, settings.invert_mask]
    facts += [settings.scale, settings.offset, settings.zero_is_empty, len(settings.extra)]
    facts += [(source.grid, source.bands) for source in sources]  # which sidecars can change
    files: list[Sequence[str]] = [source.files for source in sources]
    if product:
        scaling = [(band.name, band.scale, band.offset) for band in product.bands]
        facts += [settings.mask_clouds, product.acquisition, scaling]
        files.append(product.files)
    return checksum(facts, (map(stored_file, own) for own in files))


def _open(paths: Sequence[str], orders: Orders, job: Job) -> Stack:
    settings = orders.settings
    stack = open_stack([Raster(path) for path in paths], job)
    if not stack.grid.crs:
        message = tr("'{name}' has no CRS, so it has no place in the mosaic. Assign one.")
        raise InputError(message.format(name=stack.name))
    if settings.zero_is_empty:
        stack = stack.without_zero_fill()
    for raster in settings.extra:
        stack = stack.joined(open_stack([raster], job))
    stack = stack.rescaled(settings.scale, settings.offset)
    if isinstance(settings.mask, str):
        shapes = VectorLayer(str(orders.polygons)).polygons_on(stack.grid)
        return stack.masked(Mask(shapes, settings.invert_mask))
    return stack.masked(Mask(settings.mask, settings.invert_mask)) if settings.mask else stack


def _record(orders: Orders) -> dict[str, object]:
    settings = orders.settings
    stated = {"SCALE": settings.scale, "OFFSET": settings.offset}
    record: dict[str, object] = {key: value for key, value in stated.items() if value is not None}
    if settings.mask:
        title = settings.mask.title if isinstance(settings.mask, Raster) else "polygons"
        record |= {"MASK": title, "INVERT_MASK": settings.invert_mask}
    return record


def _remove_outdated(folder: Path, names: Iterable[str]) -> None:
    """Maps of an earlier run that this one did not replace would pass for its own."""
    for path in (folder / Path(name).name for name in names):
        remove_output(path)
        remove_output(path.with_suffix(WARPED_SUFFIX))
