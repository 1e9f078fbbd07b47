"""Features, neighbours, edges and the prior, against scikit-learn and dense matrices."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist
from scipy.stats import norm
from sklearn.neighbors import kneighbors_graph

from bayescover.engine.job import Job
from bayescover.engine.models.graph.adjacency import Adjacency
from bayescover.engine.models.graph.features import FeatureSpace
from bayescover.engine.models.graph.leaves import Leaves, leaf_order
from bayescover.engine.models.graph.losses import Labels
from bayescover.engine.models.graph.neighbours import nearest_others
from bayescover.engine.models.graph.nodes import PixelGraph
from bayescover.engine.models.graph.prior import prior_evidence
from bayescover.engine.models.graph.support import supported
from bayescover.engine.models.training_set import Examples


def cloud(size, axes):
    points = np.random.default_rng(axes).normal(size=(size, axes)) / np.arange(1, axes + 1) ** 0.5
    return points[leaf_order(points, Job())].astype("float32")


def examples_of(pixels):
    ones = np.ones(pixels.shape[1])
    return Examples(pixels.astype("float32"), np.arange(len(ones)) % 2, ones, ones)


@pytest.mark.parametrize(("size", "axes"), [(900, 1), (900, 3), (16, 7), (900, 7)])
def test_small_graphs_are_exact(size, axes):
    points = cloud(size, axes)
    directed = kneighbors_graph(points.astype(float), 15).toarray()
    links = np.maximum(directed, directed.T) + np.eye(size)
    expected = links / np.sqrt(np.outer(links.sum(axis=0), links.sum(axis=0)))
    found = Adjacency.of_neighbours(nearest_others(points, 15, Job())).matrix.toarray()
    np.testing.assert_allclose(found, expected, atol=1e-6)


@pytest.mark.parametrize("axes", [6, 52])
def test_large_graphs_find_nine_in_ten_neighbours(axes):
    points = cloud(12_000, axes)
    truth = cdist(points[::40], points).argsort(axis=1)[:, 1:16]
    found = nearest_others(points, 15, Job(2))
    assert (found[::40, :, None] == truth[:, None]).any(axis=1).mean() > 0.93
    np.testing.assert_array_equal(found, nearest_others(points, 15, Job(1)))


@pytest.mark.parametrize("size", [1, 64, 65, 700])
def test_leaves_give_the_nearest_points_in_order(size):
    points, queries = cloud(size, 5), cloud(30, 5) + 0.1
    squares = cdist(queries, points, "sqeuclidean")
    found, distances = Leaves(points).nearest(queries, 8)
    np.testing.assert_array_equal(found, squares.argsort(axis=1)[:, :8])
    np.testing.assert_allclose(distances, np.sort(squares, axis=1)[:, :8], rtol=1e-5)


@pytest.mark.parametrize("axes", [2, 9])
def test_among_identical_points_none_is_its_own_neighbour(axes):
    found = nearest_others(np.zeros((200, axes), "float32"), 15, Job())
    assert all(len(set(row) - {own}) == 15 for own, row in enumerate(found))


def test_copies_and_missing_pixels_make_no_nodes():
    labelled = cloud(50, 3).T
    image = np.hstack([labelled, np.full((3, 500), 9), np.full((3, 5), np.nan), labelled + 0.01])
    graph = PixelGraph.build(examples_of(labelled), image, np.zeros(3, int), Job())
    assert len(graph.points) == 50 + 16 + 50
    assert len(graph.labels.nodes) == 50


def distances(pixels, sources):
    return pdist(FeatureSpace.fit(examples_of(pixels), pixels, np.array(sources))(pixels))


def test_a_source_gains_nothing_by_its_band_count_or_its_units():
    pixels = cloud(200, 4).T
    expected = distances(pixels, [0, 0, 0, 1])
    repeated = distances(pixels[[0, 1, 2] * 5 + [3]], [0] * 15 + [1])
    rescaled = distances(pixels * [[1], [1], [1], [1000]] + 5, [0, 0, 0, 1])
    padded = distances(np.vstack([pixels, np.ones((5, 200))]), [0, 0, 0] + [1] * 6)
    for found in repeated, rescaled, padded:
        np.testing.assert_allclose(found / found.mean(), expected / expected.mean(), atol=1e-3)


def test_one_band_of_height_is_heard_beside_many_bands_of_noise():
    pixels = np.random.default_rng(0).normal(size=(101, 400))
    pixels[100] = np.arange(400) % 2 + 0.3 * pixels[100]
    examples, sources = examples_of(pixels), np.arange(101) // 100

    def agreement(sources):
        points = FeatureSpace.fit(examples, pixels, sources)(pixels)
        nearest = cdist(points, points).argsort(axis=1)[:, 1:16]
        return (examples.classes[nearest] == examples.classes[:, None]).mean()

    assert agreement(sources) > agreement(0 * sources) + 0.05


def test_the_prior_sums_walks_and_ends_with_them():
    path = Adjacency.of_edges(np.arange(19), np.arange(1, 20), 20)
    labels = Labels(np.array([0, 2, 4]), np.array([0, 0, 1]), np.array([0.25, 0.25, 0.5]), 2)
    sources = np.zeros((2, 20))
    sources[labels.classes, labels.nodes] = 1.5 * 2 * 20 / 3
    links = path.matrix.toarray()
    expected = sum(norm.pdf(n) * sources @ np.linalg.matrix_power(links, n) for n in range(20))
    found = prior_evidence(path, labels, Job())
    np.testing.assert_allclose(found.sum(axis=0), expected.sum(axis=0), atol=1e-4)
    assert found[0, 3] / found[1, 3] == pytest.approx(expected[0, 3] / expected[1, 3] / 2, rel=1e-4)
    assert not found[:, 9:].any()


def test_support_blends_the_amounts_fades_them_and_keeps_the_shares():
    pixels, rng = cloud(300, 6).T, np.random.default_rng(0)
    graph = PixelGraph.build(examples_of(pixels[:, :100]), pixels, np.zeros(6, int), Job())
    evidence, prior = rng.gamma(2, size=(2, 300)), rng.gamma(2, size=300)
    found = np.exp(supported(graph, np.log(evidence), prior, Job()))
    squares = np.sort(cdist(graph.points, graph.points[graph.labels.nodes]))[:, :5] ** 2
    remoteness = 1 + squares.mean(axis=1) / np.median(squares.mean(axis=1)[graph.labels.nodes])
    expected = np.sqrt(evidence.mean(axis=0) * (prior + 0.01) / remoteness)
    np.testing.assert_allclose(found.mean(axis=0), expected, rtol=1e-4)
    np.testing.assert_allclose(found[0] / found[1], evidence[0] / evidence[1], rtol=1e-4)
