"""Texture against scipy's filters, and against a matrix that is built pair by pair."""

import numpy as np
import pytest
from scipy import ndimage

from bayescover.engine.features.texture import measure_texture
from bayescover.engine.features.texture_settings import (
    CO_OCCURRENCE,
    DIRECTIONS,
    Texture,
    robust_span,
)

NEIGHBOURS = {"horizontal": (0, 1), "vertical": (1, 0), "falling": (1, 1), "rising": (-1, 1)}


def measured(image, texture, span=None):
    padded = np.pad(image.astype("float32", order="C"), texture.margin, constant_values=np.nan)
    return np.array(measure_texture(padded, texture, span))


def speckled(seed, shape=(11, 14), holes=0.2):
    rng = np.random.default_rng(seed)
    return np.where(rng.random(shape) < holes, np.nan, rng.integers(-20, 280, shape))


def from_matrix(patch, levels, direction):
    matrix = np.zeros((levels, levels))
    for down, across in NEIGHBOURS.values() if direction == "all" else [NEIGHBOURS[direction]]:
        for (row, column), level in np.ndenumerate(patch):
            other = row + down, column + across
            is_inside = 0 <= other[0] < patch.shape[0] and other[1] < patch.shape[1]
            if is_inside and np.isfinite(level + patch[other]):
                matrix[int(level), int(patch[other])] += 1
    if not matrix.any():
        return 0, 1, 0
    i, j = np.nonzero(matrix := matrix + matrix.T)
    p = matrix[i, j] / matrix.sum()
    return p @ (i - j) ** 2, p @ (1 / (1 + (i - j) ** 2)), -p @ np.log2(p)


@pytest.mark.parametrize(
    ("window", "levels", "direction"),
    [*((3, 4, direction) for direction in DIRECTIONS), (5, 256, "all"), (13, 2, "rising")],
)
def test_co_occurrence_is_that_of_the_matrix(window, levels, direction):
    image, reach = speckled(window), window // 2
    grey = np.floor(image / 256 * levels).clip(0, levels - 1)
    expected = np.full((3, *image.shape), np.nan)
    for row, column in np.argwhere(np.isfinite(image)):
        rows, columns = (slice(max(at - reach, 0), at + reach + 1) for at in (row, column))
        expected[:, row, column] = from_matrix(grey[rows, columns], levels, direction)
    found = measured(image, Texture(CO_OCCURRENCE, window, levels, direction), (0, 256))
    np.testing.assert_allclose(found, expected, rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize("level", [0, 60_000])
def test_mean_and_variance_leave_out_nodata_and_keep_their_precision(level):
    image = speckled(0, holes=0.1) % 3 + level
    expected = [
        ndimage.generic_filter(image, statistic, 5, mode="constant", cval=np.nan) + 0 * image
        for statistic in (np.nanmean, np.nanvar)
    ]
    np.testing.assert_allclose(measured(image, Texture(("mean", "variance"), 5)), expected, 1e-5)


def test_the_gradient_is_the_windows_mean_steepness():
    image = speckled(0, holes=0)
    sums, counts = (
        ndimage.uniform_filter(table, 5, mode="constant")
        for table in (np.hypot(*np.gradient(image)), np.ones(image.shape))
    )
    np.testing.assert_allclose(measured(image, Texture(("gradient",), 5))[0], sums / counts, 1e-5)


def test_a_hole_does_not_change_the_gradient_of_a_plane():
    plane = np.add.outer(3.0 * np.arange(12), 4.0 * np.arange(12))
    plane[4:7, 5:8] = np.nan
    np.testing.assert_allclose(measured(plane, Texture(("gradient",)))[0], 5 + 0 * plane, 1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_turning_or_mirroring_the_image_changes_nothing(seed):
    image, texture = speckled(seed), Texture(window=5, levels=8)
    upright = measured(image, texture, (0, 256))
    for move in np.rot90, np.fliplr:
        expected = [move(table) for table in upright]
        np.testing.assert_allclose(measured(move(image), texture, (0, 256)), expected, 1e-5)


def test_a_flat_field_and_a_lone_pixel_have_no_texture():
    image = np.full((9, 20), np.nan)
    image[:, :9] = image[4, 17] = 7
    found = measured(image, Texture(), (0, 10))[:, np.isfinite(image)]
    assert (found.T == [7, 0, 0, 0, 1, 0]).all()


def test_the_usual_span_ignores_outliers_and_is_never_empty():
    assert robust_span(np.append(np.linspace(0, 0.5, 1000), [-1e6, 1e6])) == (0.005, 0.495)
    assert robust_span(np.append(np.zeros(1000), 9)) == (0, 9)
    assert robust_span(np.zeros(5)) == (0, 1)
