"""What the network learns from a scene."""

from dataclasses import replace

import numpy as np
import pytest

from bayescover.engine.evidence.learning import Tally, fitted_power, map_weights, updated
from bayescover.engine.evidence.network import SoftEvidence

PRIORS = np.array([0.5, 0.3, 0.2])


def test_held_out_likelihoods_equal_learning_again_without_the_label():
    rng = np.random.default_rng(0)
    labels = rng.integers(0, 12, 300)
    tally = Tally(rng.integers(0, 4, 300), labels % 3, labels, rng.random(300), (4, 3), 2)
    for label in range(12):
        is_own = labels == label
        again = replace(tally, evidence=tally.evidence * ~is_own).likelihoods()
        np.testing.assert_allclose(tally.held_out()[is_own], again[tally.states[is_own]])


def test_a_layer_gets_full_power_if_it_is_news_and_none_if_it_is_a_repeat():
    rng, chances = np.random.default_rng(0), np.full((3, 3), 0.1) + 0.7 * np.eye(3)
    classes = rng.choice(3, 3000, p=PRIORS)
    first, second = (chances[[rng.choice(3, p=chances[k]) for k in classes]] for _ in range(2))
    beliefs, weights = updated(PRIORS, first), np.ones(3000)
    assert fitted_power(beliefs, second, classes, weights) > 0.9
    assert fitted_power(beliefs, first, classes, weights) < 0.1


@pytest.mark.parametrize(
    ("sharpness", "cloud", "least", "most"),
    [(1, 0, 0.99, 1), (1, 0.5, 0.9, 1), (0.5, 0, 0, 0.05), (3, 0.98, 0, 0.05)],
)
def test_a_second_maps_weight(sharpness, cloud, least, most):
    """Half a cloudy scene costs nothing. A vague map does, and so does a sure one under haze."""
    first = np.random.default_rng(0).dirichlet(PRIORS, 5000)
    second = updated(PRIORS, (first / PRIORS) ** sharpness)
    values = np.vstack([first.T, second.T, np.where(np.arange(5000) < 5000 * cloud, 0.9, 0.1)])
    links = np.diag(1 / PRIORS)
    maps = [SoftEvidence(slice(0, 3), None, links, True), SoftEvidence(slice(3, 6), 6, links, True)]
    assert least <= map_weights(maps, values, PRIORS)[1] <= most
