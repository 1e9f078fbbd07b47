"""The relevance vector machine against its formulas, scikit-learn, and Tipping's table."""

import tracemalloc

import numpy as np
import pytest
from published_tables import FIGURES, as_points, read_table, tuned_svm
from scipy.special import expit, softmax
from scipy.stats import multivariate_normal
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from bayescover.engine.job import Job
from bayescover.engine.models.learning import learn
from bayescover.engine.models.methods import BASES, Recipe
from bayescover.engine.models.rvm.machine import Basis, Machine, Score
from bayescover.engine.models.rvm.selection import Selection, select


def trained(rows, classes, method="rvm", basis="gaussian", seed=0):
    return learn(as_points(rows, classes), Recipe(method, seed, basis), Job())


def rings(seed, count=600):
    """Three classes about one centre, which no straight line parts."""
    rng = np.random.default_rng(seed)
    classes, angles = np.arange(count) % 3, rng.uniform(0, 2 * np.pi, count)
    radii = 1 + classes + 0.25 * rng.normal(size=count)
    return np.column_stack([radii * np.cos(angles), radii * np.sin(angles)]), classes


def random_machine(rng, degree, class_count):
    centres, widths = rng.normal(size=(9, 3)), rng.uniform(2, 3, 9)
    basis = Basis(rng.normal(size=5), rng.normal(size=(3, 5)) / 2, degree, 1.0, centres, widths)
    scores = []
    for size in rng.integers(1, 10, class_count):
        root = rng.normal(size=(size, size + 2))
        scores.append(Score(rng.permutation(10)[:size], 3 * rng.normal(size=size), root @ root.T))
    return Machine(basis, tuple(scores))


@pytest.mark.parametrize("degree", [0, 1, 3])
@pytest.mark.parametrize("class_count", [2, 5])
def test_scores_are_moderated_by_the_variance_of_their_gaps(degree, class_count):
    rng = np.random.default_rng(degree)
    machine, values = random_machine(rng, degree, class_count), rng.normal(size=(5, 203))
    basis = machine.basis
    points = basis.axes @ (values - basis.middle[:, None])
    if degree:
        functions = ((1 + basis.centres @ points) / basis.widths[:, None]) ** degree
    else:
        squares = ((basis.centres[:, :, None] - points) ** 2).sum(axis=1)
        functions = np.exp(-squares / basis.widths[:, None] ** 2)
    own = [np.vstack([np.ones(203), functions])[score.used] for score in machine.scores]
    means = np.array([s.weights @ f for s, f in zip(machine.scores, own, strict=True)])
    variances = np.array(
        [(f * (s.covariance @ f)).sum(axis=0) for s, f in zip(machine.scores, own, strict=True)]
    )
    odds = np.exp(means - means.max(axis=0)) + 1e-9
    pairs = odds[:, None] * odds * (1 - np.eye(class_count))[:, :, None]
    gaps = (pairs * (variances[:, None] + variances)).sum(axis=(0, 1)) / pairs.sum(axis=(0, 1))
    values[2, 7] = means[:, 7] = np.nan
    found = machine.log_ratios(values.astype("float32"))
    np.testing.assert_allclose(found, means / np.sqrt(1 + np.pi * gaps / 8), rtol=1e-3, atol=1e-3)


def test_two_classes_get_nearly_the_average_over_the_weights_posterior():
    rng = np.random.default_rng(0)
    drawn, values = random_machine(rng, 0, 2), rng.normal(size=(5, 50)).astype("float32")
    score = drawn.scores[1]
    machine = Machine(drawn.basis, (Score(np.empty(0, int), np.empty(0), np.empty((0, 0))), score))
    functions = machine.basis.design(machine.basis.points(values))[score.used]
    weights = rng.multivariate_normal(score.weights, score.covariance, 100_000)
    expected = expit(weights @ functions).mean(axis=0)
    np.testing.assert_allclose(softmax(machine.log_ratios(values), 0)[1], expected, atol=0.02)


@pytest.mark.parametrize("seed", range(5))
def test_the_fast_steps_end_at_a_peak_of_the_marginal_likelihood(seed):
    """For Gaussian noise the approximation is exact, and scipy gives that likelihood."""
    rng = np.random.default_rng(seed)
    design, curvatures = rng.normal(size=(60, 14)), rng.uniform(0.5, 2, 60)
    targets = design[:, :3] @ [1, -2, 0.5] + rng.normal(size=60) / np.sqrt(curvatures)

    def likelihood(variances):
        covariance = np.diag(1 / curvatures) + design * variances @ design.T
        return multivariate_normal(cov=covariance).logpdf(targets)

    start = np.zeros(14)
    start[13] = 1  # a function that must go
    first = design[:, 13] @ (curvatures * targets) / (1 + curvatures @ design[:, 13] ** 2)
    errors, given = curvatures * (targets - first * design[:, 13]), np.array([[13], [1], [first]])
    found, gain = select(
        design.T.copy(),
        curvatures,
        errors,
        Selection(given[0].astype(int), *given[1:]),
        np.outer([0, 0.05], np.ones(14)),
        13,
    )
    variances = np.bincount(found.used, 1 / found.precisions, 14)
    assert {0, 1, 2} <= set(found.used)
    assert len(found.used) < 10
    assert gain == pytest.approx(likelihood(variances) - likelihood(start))
    for function in range(14):
        for variance in 0, *np.geomspace(1e-3, 20, 20):
            other = np.where(np.arange(14) == function, variance, variances)
            assert likelihood(other) < likelihood(variances) + 0.0101
    used = design[:, found.used]
    hessian = used.T * curvatures @ used + np.diag(found.precisions)
    np.testing.assert_allclose(hessian @ found.weights, used.T @ (curvatures * targets))


def test_the_linear_basis_prunes_noise_and_rivals_a_regression_that_is_told_the_bands():
    rng = np.random.default_rng(0)
    rows = rng.normal(size=(6000, 30))
    classes = (rng.random(6000) < expit(rows[:, [4, 11, 20]] @ [2, -1.5, 1])).astype(int)
    classifier = trained(rows[:1000], classes[:1000], basis="linear").classifier
    weights = classifier.machine.band_weights()[1]
    assert np.argsort(-np.abs(weights))[:3].tolist() == [4, 11, 20]
    assert np.count_nonzero(weights) <= 8
    told = LogisticRegression().fit(rows[:1000, [4, 11, 20]], classes[:1000])
    theirs = log_loss(classes[1000:], told.predict_proba(rows[1000:, [4, 11, 20]]))
    ours = log_loss(classes[1000:], classifier.opinion(rows[1000:].T).probabilities[1])
    assert ours < 1.06 * theirs


@pytest.mark.parametrize(("basis", "least"), [("gaussian", 0.93), ("polynomial", 0.9)])
def test_curved_bases_part_rings_with_few_vectors_and_honest_probabilities(basis, least):
    learnt, (rows, classes) = trained(*rings(0), basis=basis), rings(1, 6000)
    probabilities = learnt.classifier.opinion(rows.T).probabilities
    accuracy = (probabilities.argmax(axis=0) == classes).mean()
    assert accuracy > least
    assert abs(probabilities.max(axis=0).mean() - accuracy) < 0.03
    assert abs(learnt.scores().accuracy - accuracy) < 0.04
    assert len(learnt.vectors) < 45


def test_the_ensemble_leans_to_whichever_member_suits_the_classes():
    rng, classes = np.random.default_rng(0), np.arange(600) % 3
    gaussian = rng.normal(size=(600, 12)) * (1 + classes[:, None] * np.linspace(-0.4, 1, 12))
    curved, plain = (trained(*data, "ensemble") for data in (rings(0), (gaussian, classes)))
    assert curved.classifier.blend.share > 0.5
    assert plain.classifier.blend.share < 0.3


@pytest.mark.parametrize("basis", BASES)
@pytest.mark.parametrize("seed", range(6))
def test_any_small_training_set_gives_probabilities_for_any_pixel(basis, seed):
    rng = np.random.default_rng(seed)
    count, bands = rng.integers(2, 7), rng.choice([1, 3, 40])
    classes = np.repeat(np.arange(count), rng.choice([1, 1, 2, 9], count))
    rows = rng.integers(0, 3, (len(classes), bands)) + seed * classes[:, None]  # with repeats
    classifier = trained(rows, classes, "ensemble", basis).classifier
    pixels = rng.normal(size=(bands, 99)) * np.geomspace(1, 1e14, 99)
    pixels[-1, 5] = np.nan
    sums = classifier.opinion(pixels).probabilities.sum(axis=0)
    np.testing.assert_allclose(sums, np.where(np.arange(99) == 5, np.nan, 1), atol=1e-5)


def test_memory_stays_far_below_a_square_matrix_of_the_pixels():
    rows, classes = rings(0, 40_000)
    tracemalloc.start()
    learnt = trained(rows, classes, basis="polynomial")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 120e6
    assert learnt.scores().accuracy > 0.9


@pytest.mark.parametrize(
    ("name", "most_error", "most_vectors"), [("Ripley", 0.105, 7), ("Pima", 0.22, 8)]
)
def test_tippings_table(real_data, name, most_error, most_vectors):
    error, vectors = FIGURES[name](real_data)
    assert error <= most_error
    assert vectors <= most_vectors


@pytest.mark.parametrize(
    ("name", "grid"),
    # Statlog's is the best of the whole grid, which takes a minute to search.
    [("Forest types", None), ("Statlog", {"C": [10], "gamma": [6 / 36]})],
)
def test_as_accurate_as_a_tuned_svm_with_a_quarter_of_its_vectors(real_data, name, grid):
    error, vectors = FIGURES[name](real_data)
    svm_error, svm_vectors = tuned_svm(*read_table(real_data, name), grid)
    assert error <= svm_error + 0.015
    assert vectors <= svm_vectors / 4
