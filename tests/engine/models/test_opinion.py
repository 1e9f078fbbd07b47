import numpy as np
import pytest
from scipy.stats import entropy

from bayescover.engine.models.opinion import MEASURE_STEPS, Maps, Opinion

HALF_STEP = 0.501 / MEASURE_STEPS


def maps_of(probabilities, vacuity):
    opinion = Opinion(np.ascontiguousarray(probabilities, "float32"), np.array(vacuity, "float32"))
    maps = Maps(*opinion.probabilities.shape, dissonance=True, entropy=True)
    maps.fill(0, opinion)
    return maps


def measure(maps, name):
    return maps.measure(name)[0] / MEASURE_STEPS


def dissonance_by_definition(beliefs):
    total = 0
    for k, own in enumerate(beliefs):
        others = np.delete(beliefs, k)
        balance = [1 - abs(b - own) / (b + own) if b + own else 0 for b in others]
        total += own * (others @ balance) / others.sum() if others.sum() else 0
    return total


@pytest.mark.parametrize(("classes", "spread"), [(2, 1), (4, 0.05), (7, 0.5), (40, 0.2)])
def test_measures_follow_their_definitions(classes, spread):
    rng = np.random.default_rng(classes)
    shares, vacuity = rng.dirichlet(np.full(classes, spread), 150).T, rng.uniform(size=150)
    maps = maps_of(shares, vacuity)
    expected = {
        "vacuity": vacuity,
        "dissonance": [dissonance_by_definition(b) for b in (shares * (1 - vacuity)).T],
        "confidence": shares.max(axis=0),
        "entropy": entropy(shares, base=classes),
    }
    for name, values in expected.items():
        np.testing.assert_allclose(measure(maps, name), values, atol=HALF_STEP, err_msg=name)
    np.testing.assert_allclose(maps.probabilities / 10_000, shares, atol=5.1e-5)
    np.testing.assert_array_equal(maps.measure("classes")[0], shares.argmax(axis=0))


def test_dissonance_at_its_corners():
    maps = maps_of([[1, 0.5, 0.5], [0, 0.5, 0.5], [0, 0, 0]], [0, 0, 1])
    assert measure(maps, "dissonance").tolist() == [0, 1, 0]


def test_priority_rises_with_either_kind_of_doubt():
    steps = np.linspace(0, 1, 6)
    by_confidence = measure(maps_of([1 - steps / 2, steps / 2], [0.1] * 6), "priority")
    by_vacuity = measure(maps_of([[0.9] * 6, [0.1] * 6], steps), "priority")
    for priority in by_confidence, by_vacuity:
        assert (np.diff(priority) >= 0).all()
        assert priority[-1] > priority[0] + 0.3


def test_dissonance_comes_from_a_methods_own_beliefs_where_it_has_them():
    rng = np.random.default_rng(0)
    shares, masses = (rng.dirichlet(np.full(n, 0.5), 150).T.astype("float32", "C") for n in (4, 5))
    masses[:, 0] = 0
    maps = Maps(4, 150, dissonance=True, entropy=True)
    maps.fill(0, Opinion(shares, np.full(150, 0.3, "float32"), masses[:4]))
    expected = [dissonance_by_definition(beliefs) for beliefs in masses[:4].T]
    np.testing.assert_allclose(measure(maps, "dissonance"), expected, atol=HALF_STEP)
    np.testing.assert_allclose(measure(maps, "entropy"), entropy(shares, base=4), atol=HALF_STEP)
