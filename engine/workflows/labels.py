"""From labelled shapes to a training set, with an account of everything that was left out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..errors import InputError
from ..job import Job
from ..models.legend import ClassKey, LandClass, Look, build_legend, class_key, inherited_keys
from ..models.training_set import TrainingSet
from ..models.weighting import totals
from ..raster.sampling import Sample, sample_labels
from ..raster.stack import Stack
from ..text import listing, tr


@dataclass(frozen=True)
class Label:
    id: int  # the feature's, by which the user can find it
    value: object  # of the class field
    geometry: bytes  # straight-edged WKB in the stack's CRS; empty if the feature has none
    is_site: bool = False  # a field site, whose id is in the sites' layer


@dataclass(frozen=True)
class LabelLayer:
    labels: Sequence[Label]
    class_field: str
    crs_name: str = ""
    looks: Mapping[ClassKey, Look] = field(default_factory=dict)


@dataclass(frozen=True)
class Harvest:
    """What a label layer yielded."""

    training_set: TrainingSet
    classes: tuple[LandClass, ...]
    labels: Sequence[Label]  # those with a class and a geometry; the training set's indices
    label_classes: Ints  # (label,)
    inherited: Ints  # the index of each earlier class
    used_bands: tuple[int, ...]
    pixel_counts: Floats  # (class,)
    nodata_pixels: Ints  # (label,)
    disputed_pixels: Ints  # (label,)
    remarks: tuple[str, ...]  # on what was left out

    @property
    def label_counts(self) -> Ints:
        """(class,) the labels that gave a pixel."""
        used = self.label_classes[np.unique(self.training_set.labels)]
        return np.bincount(used, minlength=len(self.classes))


def harvest(
    stack: Stack, layer: LabelLayer, earlier: Sequence[LandClass], seed: int, job: Job
) -> Harvest:
    """With an earlier model's classes, those need no labels, and no band is left out."""
    values = [label.value for label in layer.labels]
    legend = build_legend(values, layer.looks, earlier, layer.class_field, job)
    classes = tuple(legend.values())
    positions: dict[ClassKey | None, int] = {key: index for index, key in enumerate(legend)}
    index_of = {v: positions.get(class_key(v), -1) for v in set(values)}
    classed = [label for label in layer.labels if index_of[label.value] >= 0]
    labels = [label for label in classed if label.geometry]
    label_classes = np.array([index_of[label.value] for label in labels], int)

    sample = sample_labels(stack, [label.geometry for label in labels], label_classes, seed, job)
    filled = np.isfinite(sample.values)
    has_data = filled.any(axis=1) | bool(earlier)
    usable = filled[has_data].all(axis=0) & has_data.any()
    owners = sample.owners[usable]
    sampled, kept = (np.bincount(o, minlength=len(labels)) for o in (sample.owners, owners))
    if lost := set(index_of.values()) - {-1, *np.unique(label_classes[owners])}:
        raise _lost_class(classes[min(lost)], label_classes == min(lost), sample, stack, layer)

    used, band_remarks = tuple(range(len(stack.bands))), list[str]()
    if not earlier:
        used, band_remarks = _informative_bands(sample.values[:, usable], stack)
    weights = sample.covered / np.maximum(sampled, 1)
    rows, columns = np.divmod(sample.places[usable], stack.grid.width)
    training_set = TrainingSet(
        pixels=sample.values[list(used)].compress(usable, axis=1),
        classes=label_classes[owners],
        labels=owners,
        positions=np.array([columns, rows], float),
        weights=_with_sites_weighted(weights, kept, labels)[owners],
    )

    ids = np.array([label.id for label in labels])
    left_out = {
        tr("Labels with no class are skipped ({count}). Feature ids: {ids}."): [
            label.id for label in layer.labels if index_of[label.value] < 0
        ],
        tr("Labels with no usable geometry are skipped ({count}). Feature ids: {ids}."): [
            label.id for label in classed if not label.geometry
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
        classes,
        labels,
        label_classes,
        np.array([positions[key] for key in inherited_keys(earlier, legend)], int),
        used,
        pixel_counts=totals(label_classes, kept * weights, len(classes)),
        nodata_pixels=np.rint((sampled - kept) * weights).astype(int),
        disputed_pixels=sample.disputed,
        remarks=(*remarks, *band_remarks),
    )


def _with_sites_weighted(weights: Floats, kept: Ints, labels: Sequence[Label]) -> Floats:
    """A site's one pixel would be lost among polygons, so it weighs as the median of them."""
    is_site = np.array([label.is_site for label in labels])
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


def _informative_bands(pixels: Floats, stack: Stack) -> tuple[tuple[int, ...], list[str]]:
    """The bands worth keeping, and a remark for each reason why others are not."""
    first_with: dict[bytes, int] = {}
    empty, constant, repeated = [], [], []
    for index, (values, band) in enumerate(zip(pixels, stack.bands, strict=True)):
        if np.isnan(values[0]):
            empty.append(band.name)
        elif values.min() == values.max():
            constant.append(band.name)
        elif first_with.setdefault(values.tobytes(), index) != index:
            repeated.append(band.name)
    if not first_with:
        message = tr("No band of '{image}' varies under the labels, so no class can be told apart.")
        raise InputError(message.format(image=stack.name))
    reasons = {
        tr("Bands with no data under the labels are left out: {names}."): empty,
        tr("Bands that are constant under the labels are left out: {names}."): constant,
        tr("Bands that repeat an earlier one are left out: {names}."): repeated,
    }
    remarks = [text.format(names=listing(names)) for text, names in reasons.items() if names]
    return tuple(first_with.values()), remarks
