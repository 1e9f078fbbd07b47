"""The network's gradients, against finite differences of the losses as the paper defines them."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import digamma, gammaln, log_softmax, rel_entr
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer

from bayescover.engine.job import Job
from bayescover.engine.models.graph import network
from bayescover.engine.models.graph.adjacency import UNITS, Adjacency
from bayescover.engine.models.graph.descent import Adam
from bayescover.engine.models.graph.losses import Labels, Objective
from bayescover.engine.models.graph.network import Network, Weights

NODES, FEATURES, CLASSES = 150, 5, 3
RNG = np.random.default_rng(0)
EDGES = RNG.integers(NODES, size=(2, 300))
VALUES = RNG.normal(size=(FEATURES, NODES)).astype("float32")
LABELS = Labels(
    np.arange(0, NODES, 5), RNG.integers(CLASSES, size=30), RNG.dirichlet(np.ones(30)), CLASSES
)
NO_LABELS = replace(LABELS, weights=np.zeros(30))
TEACHER = np.ascontiguousarray(RNG.dirichlet(np.ones(CLASSES), NODES).T, "float32")
PRIOR = RNG.gamma(0.5, 6, (CLASSES, NODES)).astype("float32")
WEIGHTS = Weights(
    *(
        RNG.normal(0, 0.6, part.shape).astype("float32")
        for part in Weights.random(FEATURES, CLASSES, RNG)
    )
)


def cross_entropy(outputs):
    return -LABELS.weights @ log_softmax(outputs, axis=0)[LABELS.classes, LABELS.nodes]


def subjective(outputs):
    alpha = np.exp(outputs[:, LABELS.nodes]) + 1
    strength, truth = alpha.sum(axis=0), np.eye(CLASSES)[:, LABELS.classes]
    variance = alpha * (strength - alpha) / (strength**2 * (strength + 1))
    return ((truth - alpha / strength) ** 2 + variance).sum(axis=0) @ LABELS.weights


def teacher(outputs):
    alpha = np.exp(outputs) + 1
    return 0.3 * rel_entr(TEACHER, alpha / alpha.sum(axis=0)).sum()


def prior(outputs):
    def log_beta(alpha):
        return gammaln(alpha).sum(axis=0) - gammaln(alpha.sum(axis=0))

    alpha, given = np.exp(outputs) + 1, PRIOR.astype(float) + 1
    logs = digamma(alpha) - digamma(alpha.sum(axis=0))
    return 0.2 * (log_beta(given) - log_beta(alpha) + ((alpha - given) * logs).sum(axis=0)).sum()


TERMS = {
    "cross-entropy": (Objective(LABELS, False), cross_entropy),
    "subjective": (Objective(LABELS, True), subjective),
    "teacher": (Objective(NO_LABELS, True, TEACHER, 0.3), teacher),
    "prior": (Objective(NO_LABELS, True, None, 0, PRIOR, 0.2), prior),
    "all": (
        Objective(LABELS, True, TEACHER, 0.3, PRIOR, 0.2),
        lambda outputs: subjective(outputs) + teacher(outputs) + prior(outputs),
    ),
}


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    """So that this small graph takes several runs, and the last is not full."""
    monkeypatch.setattr(network, "_RUN", 64)


def built(threads=1):
    return Network(Adjacency.of_edges(*EDGES, NODES), VALUES, Job(threads))


def dropout(rows, draw, layer):
    runs = [slice(start, min(start + 64, NODES)) for start in range(0, NODES, 64)]
    ones = np.ones((rows, NODES), "float32")
    return np.hstack([network._dropped(ones[:, run].copy(), run, draw, layer) for run in runs])


def dense_network(draw):
    links = np.eye(NODES)
    links[EDGES[0], EDGES[1]] = links[EDGES[1], EDGES[0]] = 1
    links /= np.sqrt(np.outer(links.sum(axis=0), links.sum(axis=0)))
    inputs, kept = VALUES * dropout(FEATURES, draw, 0), dropout(UNITS, draw, 1)

    def outputs(first, first_bias, second, second_bias):
        hidden = np.maximum(first @ inputs @ links + first_bias, 0)
        return second @ (hidden * kept) @ links + second_bias

    return outputs


@pytest.mark.parametrize("draw", [None, 7])
def test_outputs_match_dense_matrices(draw):
    expected = dense_network(draw)(*WEIGHTS)
    np.testing.assert_allclose(built().outputs(WEIGHTS, draw), expected, atol=1e-5)


@pytest.mark.parametrize("draw", [None, 7])
@pytest.mark.parametrize("term", TERMS)
def test_gradients_match_finite_differences(term, draw):
    (objective, loss), outputs = TERMS[term], dense_network(draw)
    weights = [part.astype(float) for part in WEIGHTS]
    for part, found in zip(weights, built().gradient(WEIGHTS, draw, objective.slopes), strict=True):
        expected = np.empty(part.shape)
        for index, value in np.ndenumerate(part.copy()):
            part[index] = value + 1e-6
            above = loss(outputs(*weights))
            part[index] = value - 1e-6
            expected[index] = (above - loss(outputs(*weights))) / 2e-6
            part[index] = value
        np.testing.assert_allclose(found, expected, atol=1e-4 * np.abs(expected).max())


def test_threads_do_not_change_a_gradient(monkeypatch):
    monkeypatch.setattr(network, "LEAST_SHARED_NODES", 0)
    one, three = (built(n).gradient(WEIGHTS, 7, TERMS["all"][0].slopes) for n in (1, 3))
    np.testing.assert_equal(tuple(one), tuple(three))


def test_dropout_keeps_half_and_differs_by_draw_layer_row_and_run():
    masks = np.array([dropout(200, draw, layer) for draw in (0, 1) for layer in (0, 1)])
    assert set(masks.ravel()) == {0, 2}
    assert masks.mean() == pytest.approx(1, abs=0.01)
    pairs = [masks[:2], masks[::2], masks[1:3], (masks[:, 1:], masks[:, :-1])]
    for left, right in [*pairs, (masks[..., :64], masks[..., 64:128])]:
        assert (left == right).mean() == pytest.approx(0.5, abs=0.015)


def test_adam_follows_scikit_learns():
    adam, expected = Adam(WEIGHTS), [part.astype(float) for part in WEIGHTS]
    peer = AdamOptimizer(expected, learning_rate_init=0.005)
    for _ in range(20):
        gradient = Weights(*(np.sin(part) / 100 for part in adam.weights))
        adam.step(gradient)
        peer.update_params(expected, [gradient.first + 0.002 * expected[0], *gradient[1:]])
    for found, part in zip(adam.weights, expected, strict=True):
        np.testing.assert_allclose(found, part, atol=1e-5)
