"""`bqda-classic`, from files to files, against scipy and scikit-learn."""

import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import multivariate_t
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from support import box, read


def published_posterior(samples, pixels):
    """From each class's (pixel, band) samples, as the manual's page on methods states it."""
    bands = pixels.shape[1]
    prior = np.diag(np.vstack(samples).var(axis=0, ddof=1)) / len(samples) ** (2 / bands)
    scores = []
    for sample in samples:
        count, deviations = len(sample), sample - sample.mean(axis=0)
        scale = (count + 1) / (count * (count + 3)) * (prior + deviations.T @ deviations)
        density = multivariate_t(sample.mean(axis=0), scale, count + 3).logpdf(pixels)
        scores.append(np.log(count + 1) + density)
    return softmax(scores, axis=0)


def classify_rows(site, cube, heights):
    """Label the first rows, class after class. Returns samples, pixels and our probabilities."""
    tops = np.cumsum([0, *heights])
    labels = [(f"c{k}", box(0, int(tops[k]), cube.shape[2], h)) for k, h in enumerate(heights)]
    run = site.classify(site.raster(cube, ()), site.labels(labels), METHOD="bqda-classic")
    table = cube.astype(float).transpose(1, 2, 0)
    samples = [rows.reshape(-1, len(cube)) for rows in np.split(table, tops[1:])[:-1]]
    return samples, table.reshape(-1, len(cube)), run["PROBABILITIES"].reshape(len(heights), -1)


def overlapping_classes(bands, heights, width):
    rng = np.random.default_rng(bands)
    mixing = np.linalg.qr(rng.normal(size=(bands, bands)))[0] * np.geomspace(600, 20, bands)
    shifts = np.repeat(rng.normal(size=(bands, len(heights))), heights, axis=1) / np.sqrt(bands)
    shifts = np.pad(shifts, ((0, 0), (0, 10)))[:, :, None]
    noise = rng.normal(size=(bands, sum(heights) + 10, width)) + shifts
    return (3000 + np.tensordot(mixing, noise, 1)).astype("float32")


@pytest.mark.parametrize("bands", [1, 2, 3, 10, 13, 64, 224])
def test_probabilities_match_scipys_multivariate_t(site, bands):
    heights = [20, 21, 22]
    samples, pixels, ours = classify_rows(site, overlapping_classes(bands, heights, 50), heights)
    expected = published_posterior(samples, pixels)
    assert (expected.max(axis=0) < 0.9).sum() > 20  # or agreement would be easy
    np.testing.assert_allclose(ours, expected, rtol=0, atol=2e-4)


def test_real_hyperspectral_probabilities_match_scipy(site, real_data):
    cube = read(real_data / "indian_pines" / "aviris_200band.tif").astype("uint16")
    samples, pixels, ours = classify_rows(site, cube, [12, 12, 1, 14])
    np.testing.assert_allclose(ours, published_posterior(samples, pixels), rtol=0, atol=2e-4)


def test_it_tends_to_plain_qda_as_samples_grow(site):
    gaps = []
    for width in 50, 1000, 20_000:
        samples, pixels, ours = classify_rows(site, overlapping_classes(3, [8, 12], width), [8, 12])
        truth = np.repeat([0, 1], [len(sample) for sample in samples])
        qda = QuadraticDiscriminantAnalysis().fit(np.vstack(samples), truth)
        gaps.append(np.abs(ours - qda.predict_proba(pixels).T).mean())
    assert gaps[0] > 5 * gaps[1] > 25 * gaps[2]
    assert gaps[2] < 2e-4
