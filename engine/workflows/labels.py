"""From labelled shapes to a training set, with an account of everything that was left out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..errors import InputError
from ..job import Job
from ..models.legend import ClassKey, LandClass, Look
from ..models.model import Model
from ..models.taxonomy import Row, Taxonomy, build_taxonomy
from ..models.training_set import TrainingSet
from ..models.weighting import totals
from ..raster.sampling import Sample, sample_labels
from ..raster.stack import Stack
from ..text import listing, tr
from .site_classes import site_classes

IDENTITY_FIELDS = {"label_id": int, "source": str, "site": str}


@dataclass(frozen=True)
class Label:
    id: int  # the feature's, by which the user can find it
    values: Row  # of the parent fields, if any, and then the class field
    geometry: bytes  # straight-edged WKB in the stack's CRS; empty if the feature has none
    site: str = ""  # its name, if it is a field site. Its id is then in the sites' layer

    @property
    def title(self) -> str:
        return tr("Site {name}").format(name=self.site) if self.site else str(self.id)

    @property
    def identity(self) -> tuple[int, str, str | None]:
        """The values of `IDENTITY_FIELDS`."""
        return self.id, "sites" if self.site else "labels", self.site or None


@dataclass(frozen=True)
class LabelLayer:
    labels: Sequence[Label]
    fields: Sequence[str]  # as a label's values
    crs_name: str = ""
    looks: Mapping[ClassKey, Look] = field(default_factory=dict)


@dataclass(frozen=True)
class Harvest:
    """What a label layer yielded."""

    training_set: TrainingSet
    taxonomy: Taxonomy
    labels: Sequence[Label]  # those with a class and a geometry; the training set's indices
    label_classes: Ints  # (label,) its kind
    band_rows: Ints  # (band,) its row of the training set, or that of its twin, or -1
    pixel_counts: Floats  # (kind,)
    nodata_pixels: Ints  # (label,)
    disputed_pixels: Ints  # (label,)
    remarks: tuple[str, ...]  # on what was left out
    site_remarks: tuple[str, ...] = ()  # on what was written at the sites

    @property
    def kinds(self) -> tuple[LandClass, ...]:
        """The classes, then any parents that have labels of their own."""
        return self.taxonomy.kinds

    @property
    def used_bands(self) -> tuple[int, ...]:
        return _first_bands(self.band_rows)

    @property
    def is_site(self) -> Bools:
        """(label,)"""
        return np.array([bool(label.site) for label in self.labels])

    @property
    def label_counts(self) -> Ints:
        """(kind,) the labels that gave a pixel, sites included."""
        return self._counts(np.unique(self.training_set.labels))

    @property
    def site_counts(self) -> Ints:
        return self._counts(np.intersect1d(self.training_set.labels, np.flatnonzero(self.is_site)))

    def _counts(self, labels: Ints) -> Ints:
        return np.bincount(self.label_classes[labels], minlength=len(self.kinds))


def harvest(stack: Stack, layer: LabelLayer, earlier: Model | None, seed: int, job: Job) -> Harvest:
    """With an earlier model, its classes need no labels, and no band is left out."""
    labels = [label for label in layer.labels if not label.site]
    if not (sites := [label for label in layer.labels if label.site]):
        return _harvest(stack, layer, earlier, seed, job)
    observed, rows = [site.values[-1] for site in sites], [label.values for label in labels]
    values, looks, remarks = site_classes(observed, rows, layer.looks, earlier, job)
    labels += [replace(s, values=(v,)) for s, v in zip(sites, values, strict=True) if v is not None]
    crop = _harvest(stack, replace(layer, labels=labels, looks=looks), earlier, seed, job)
    return replace(crop, site_remarks=tuple(remarks))


def _harvest(
    stack: Stack, layer: LabelLayer, earlier: Model | None, seed: int, job: Job
) -> Harvest:
    rows = [label.values for label in layer.labels]
    taxonomy = build_taxonomy(rows, layer.fields, layer.looks, earlier, job)
    classes, index_of, lineages = taxonomy.kinds, taxonomy.kind_of, taxonomy.lineages
    classed = [label for label in layer.labels if index_of[label.values] >= 0]
    labels = [label for label in classed if label.geometry]
    label_classes = np.array([index_of[label.values] for label in labels], int)

    shapes, ranks = [label.geometry for label in labels], lineages.precedence[:, label_classes]
    sample = sample_labels(stack, shapes, ranks, seed, job)
    filled = np.isfinite(sample.values)
    has_data = filled.any(axis=1) | bool(earlier)
    usable = filled[has_data].all(axis=0) & has_data.any()
    owners = sample.owners[usable]
    sampled, kept = (np.bincount(o, minlength=len(labels)) for o in (sample.owners, owners))
    if lost := set(index_of.values()) - {-1, *np.unique(label_classes[owners])}:
        if min(lost) < lineages.class_count:
            raise _lost_class(classes[min(lost)], label_classes == min(lost), sample, stack, layer)
        message = tr("Labels that give only a parent add no pixel, and are skipped: {names}.")
        job.warn(message.format(names=listing(classes[kind].name for kind in sorted(lost))))
        others = [label for label in layer.labels if index_of[label.values] not in lost]
        return _harvest(stack, replace(layer, labels=others), earlier, seed, job)

    band_rows: Ints = np.arange(len(stack.bands))
    band_remarks: list[str] = []
    if not earlier:
        band_rows, band_remarks = _informative_bands(sample.values[:, usable], stack)
    weights = sample.covered / np.maximum(sampled, 1)
    training_set = TrainingSet(
        pixels=sample.values[list(_first_bands(band_rows))].compress(usable, axis=1),
        classes=label_classes[owners],
        labels=owners,
        positions=np.array(np.divmod(sample.places[usable], stack.grid.width)[::-1], float),
        weights=_with_sites_weighted(weights, kept, labels)[owners],
    )

    ids = np.array([label.title for label in labels])
    left_out = {
        tr("Labels with no class are skipped ({count}). Feature ids: {ids}."): [
            label.title for label in layer.labels if index_of[label.values] < 0
        ],
        tr("Labels with no usable geometry are skipped ({count}). Feature ids: {ids}."): [
            label.title for label in classed if not label.geometry
        ],
        tr("Labels outside the imagery are skipped ({count}). Feature ids: {ids}."): ids[
            ~sample.on_grid
        ].tolist(),
        tr(
            "Labels wholly under nodata or the mask are skipped ({count}). Feature ids: {ids}."
        ): ids[(sampled > 0) & (kept == 0)].tolist(),
        tr(
            "Labels of different classes overlap ({count}), and the pixels that they share are "
            "left out. Feature ids: {ids}."
        ): ids[sample.disputed > 0].tolist(),
    }
    remarks = [text.format(count=len(v), ids=listing(v)) for text, v in left_out.items() if v]
    for remark in (*remarks, *band_remarks):
        job.warn(remark)
    if len(sample.owners) < sample.covered.sum():
        message = tr("Of {total:,} labelled pixels, {count:,} are drawn, spread over the labels.")
        job.note(message.format(total=sample.covered.sum(), count=len(sample.owners)))
    return Harvest(
        training_set,
        taxonomy,
        labels,
        label_classes,
        band_rows,
        pixel_counts=totals(label_classes, kept * weights, len(classes)),
        nodata_pixels=np.rint((sampled - kept) * weights).astype(int),
        disputed_pixels=sample.disputed,
        remarks=(*remarks, *band_remarks),
    )


def _with_sites_weighted(weights: Floats, kept: Ints, labels: Sequence[Label]) -> Floats:
    """A site's one pixel would be lost among polygons, so it weighs as the median of them."""
    is_site = np.array([bool(label.site) for label in labels])
    sizes = (kept * weights)[~is_site & (kept > 0)]
    return np.where(is_site, np.median(sizes) if len(sizes) else 1, weights)


def _lost_class(
    land_class: LandClass, members: Bools, sample: Sample, stack: Stack, layer: LabelLayer
) -> InputError:
    if not members.any():
        cause = tr("its labels have no geometry that can be placed on '{image}'.")
    elif not sample.on_grid[members].any() and layer.crs_name and stack.grid.crs:
        cause = tr(
            "its labels ({count}) lie outside '{image}'. "
            "Check that the layer's CRS ({crs}) is right."
        )
    elif not sample.on_grid[members].any():
        cause = tr(
            "its labels ({count}) lie outside '{image}', and one of the two has no CRS. Assign it."
        )
    elif sample.covered[members].any():
        cause = tr("its labels ({count}) lie under nodata or the mask in '{image}'.")
    else:
        cause = tr("its labels ({count}) lie wholly on those of another class.")
    message = tr(
        "Class '{name}' has no usable pixel: {cause} "
        "Label it elsewhere, or filter it out of the layer."
    )
    cause = cause.format(count=members.sum(), image=stack.name, crs=layer.crs_name)
    return InputError(message.format(name=land_class.name, cause=cause))


def _first_bands(band_rows: Ints) -> tuple[int, ...]:
    rows, firsts = np.unique(band_rows, return_index=True)
    return tuple(firsts[rows >= 0].tolist())


def _informative_bands(pixels: Floats, stack: Stack) -> tuple[Ints, list[str]]:
    """Each band's row among those worth keeping, and a remark for each reason why some are not."""
    row_with: dict[bytes, int] = {}
    rows, empty, constant, repeated = np.full(len(pixels), -1), [], [], []
    for index, (values, band) in enumerate(zip(pixels, stack.bands, strict=True)):
        if np.isnan(values[0]):
            empty.append(band.name)
        elif values.min() == values.max():
            constant.append(band.name)
        else:
            repeated += [band.name] * (values.tobytes() in row_with)
            rows[index] = row_with.setdefault(values.tobytes(), len(row_with))
    if not row_with:
        message = tr("No band of '{image}' varies under the labels, so no class can be told apart.")
        raise InputError(message.format(image=stack.name))
    reasons = {
        tr("Bands with no data under the labels are left out: {names}."): empty,
        tr("Bands that are constant under the labels are left out: {names}."): constant,
        tr("Bands that repeat an earlier one are left out: {names}."): repeated,
    }
    remarks = [text.format(names=listing(names)) for text, names in reasons.items() if names]
    return rows, remarks
