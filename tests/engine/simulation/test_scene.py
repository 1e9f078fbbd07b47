"""The simulated scene keeps the promises that the example data and other tests rely on."""

from collections import Counter

import numpy as np
import pytest
from numpy.typing import NDArray
from scipy.spatial import Delaunay
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis

from bayescover.engine.simulation.covers import CROPLAND, FOREST, QUARRY, WATER
from bayescover.engine.simulation.landscape import CROPS, lay_out
from bayescover.engine.simulation.scene import BAND_NAMES, COVERS, Scene, TrainingPolygon, simulate
from bayescover.engine.simulation.training import digitise

SEEDS = (0, 1, 2)


@pytest.fixture(scope="module")
def scenes() -> dict[int, Scene]:
    return {seed: simulate(seed) for seed in SEEDS}


@pytest.fixture(params=SEEDS)
def scene(request: pytest.FixtureRequest, scenes: dict[int, Scene]) -> Scene:
    return scenes[request.param]


def pixels_in(polygon: TrainingPolygon) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Find the rows and columns of the pixels whose centres lie in the ring's convex hull."""
    left, top = polygon.ring.min(axis=0).astype(int)
    right, bottom = polygon.ring.max(axis=0).astype(int)
    rows, columns = np.mgrid[top : bottom + 1, left : right + 1].reshape(2, -1)
    inside = Delaunay(polygon.ring[:-1]).find_simplex(np.column_stack([columns, rows]) + 0.5) >= 0
    return rows[inside], columns[inside]


def labels_of(scene: Scene) -> NDArray[np.uint8]:
    labels = np.zeros_like(scene.truth)
    for polygon in scene.polygons:
        labels[pixels_in(polygon)] = polygon.cover.id
    return labels


def band(scene: Scene, name: str) -> NDArray[np.float64]:
    return np.asarray(scene.bands[BAND_NAMES.index(name)] / 10_000)


def test_the_seed_decides_the_scene(scenes: dict[int, Scene]) -> None:
    again = simulate(0)
    np.testing.assert_array_equal(again.bands, scenes[0].bands)
    np.testing.assert_array_equal(again.polygons[-1].ring, scenes[0].polygons[-1].ring)
    assert np.mean(scenes[0].truth != scenes[1].truth) > 0.3


def test_arrays_are_those_of_a_level_2a_product(scene: Scene) -> None:
    assert scene.bands.shape == (10, 600, 800)
    assert scene.bands.dtype == np.uint16
    assert scene.truth.shape == (600, 800)
    assert scene.truth.dtype == np.uint8
    assert 0 < scene.bands.min() < scene.bands.max() < 10_000
    assert set(np.unique(scene.truth)) == {cover.id for cover in COVERS}
    assert 0.005 < scene.cloud.mean() < 0.06


def test_only_the_20_metre_bands_are_coarse(scene: Scene) -> None:
    coarse = {
        name
        for name, values in zip(BAND_NAMES, scene.bands, strict=True)
        if np.array_equal(values[::2, ::2], values[1::2, 1::2])
    }
    assert coarse == {"B05", "B06", "B07", "B8A", "B11", "B12"}


def test_vegetation_index_is_plausible(scene: Scene) -> None:
    red, infrared = band(scene, "B04"), band(scene, "B08")
    ndvi = (infrared - red) / (infrared + red)
    assert np.median(ndvi[scene.truth == FOREST.id]) > 0.75
    assert np.median(ndvi[scene.truth == WATER.id]) < 0
    bare, green = np.quantile(ndvi[scene.truth == CROPLAND.id], [0.1, 0.9])
    assert bare < 0.45
    assert green > 0.75


def test_polygons_lie_apart_in_their_own_cover_and_clear_of_cloud(scene: Scene) -> None:
    times_covered = np.zeros_like(scene.truth)
    for polygon in scene.polygons:
        pixels = pixels_in(polygon)
        np.testing.assert_array_equal(polygon.ring[0], polygon.ring[-1])
        assert np.all((polygon.ring >= 0) & (polygon.ring <= (800, 600)))
        assert pixels[0].size >= 10
        assert np.all(scene.truth[pixels] == polygon.cover.id)
        assert not scene.cloud[pixels].any()
        times_covered[pixels] += 1
    assert times_covered.max() == 1


def test_every_cover_but_the_quarry_is_sampled(scene: Scene) -> None:
    counts = Counter(polygon.cover for polygon in scene.polygons)
    assert set(counts) == set(COVERS) - {QUARRY}
    assert all(8 <= count <= 14 for count in counts.values())


def test_every_crop_is_sampled() -> None:
    rng = np.random.default_rng(3)
    land = lay_out(rng)
    polygons = digitise(land, np.zeros(land.cover.shape, dtype=bool), rng)
    fields = [polygon for polygon in polygons if polygon.cover == CROPLAND]
    assert {crop for field in fields for crop in land.crop[pixels_in(field)]} == set(
        range(len(CROPS))
    )


def test_the_scene_is_neither_easy_nor_hopeless(scene: Scene) -> None:
    labels = labels_of(scene)
    model = QuadraticDiscriminantAnalysis().fit(scene.bands[:, labels > 0].T, labels[labels > 0])
    known = ~scene.cloud & (scene.truth != QUARRY.id)
    assert 0.86 < model.score(scene.bands[:, known].T[::20], scene.truth[known][::20]) < 0.96


def test_quarry_and_cloud_resemble_no_labelled_cover(scene: Scene) -> None:
    labels = labels_of(scene)
    samples = [scene.bands[:, labels == label] for label in np.unique(labels[labels > 0])]

    def distance_to_nearest_cover(where: NDArray[np.bool_]) -> NDArray[np.float64]:
        squared = []
        for sample in samples:
            offsets = scene.bands[:, where][:, ::10] - sample.mean(axis=1, keepdims=True)
            squared.append((offsets * np.linalg.solve(np.cov(sample), offsets)).sum(axis=0))
        return np.asarray(np.sqrt(np.min(squared, axis=0)))

    quarry = scene.truth == QUARRY.id
    thick_cloud = scene.cloud & (band(scene, "B02") > 0.25)
    usual = np.quantile(distance_to_nearest_cover(~scene.cloud & ~quarry), 0.99)
    assert np.quantile(distance_to_nearest_cover(quarry), 0.1) > usual
    assert np.quantile(distance_to_nearest_cover(thick_cloud), 0.1) > usual
