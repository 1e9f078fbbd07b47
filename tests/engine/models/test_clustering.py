import numpy as np
import pytest

from bayescover.engine.models.clustering import split
from bayescover.engine.models.moments import Moments


@pytest.mark.parametrize("count", [3, 300])
def test_moments_are_each_sets_weighted_ones(count):
    rng = np.random.default_rng(0)
    sets, weights = rng.permutation(3000) % count, rng.uniform(1, 5, 3000)
    values = rng.normal(1000, 3, (3000, 4)).astype("float32").T
    moments = Moments.of(values, sets, weights)
    for index in 0, count - 1:
        own, own_weights = values[:, sets == index], weights[sets == index]
        np.testing.assert_allclose(moments.means[index], np.average(own, 1, own_weights))
        expected = np.cov(own, aweights=own_weights, ddof=0)
        np.testing.assert_allclose(moments.covariances[index], expected)


def test_splitting_finds_separate_groups_and_leaves_identical_points_whole():
    rng = np.random.default_rng(0)
    groups = rng.integers(0, 3, 200)
    points = np.array([[0, 20, 100], [0, 10, 0]])[:, groups] + rng.normal(size=(2, 200))
    clusters = split(points, np.ones(200), 3)
    assert set(clusters) == {0, 1, 2}
    assert len(set(zip(groups, clusters, strict=True))) == 3
    assert not split(np.ones((2, 9)), np.ones(9), 3).any()
