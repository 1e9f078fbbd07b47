import numpy as np
import pytest
from scipy.special import logsumexp, softmax
from scipy.stats import multivariate_t

from bayescover.engine.models.mixture import Mixture

PRIORS = np.array([0.2, 0.7, 0.1])


def posterior(mixture, pixels, temperature=1):
    return mixture.posterior(mixture.distances(pixels), PRIORS, temperature)


def random_mixture(rng, bands):
    owners = np.repeat(np.arange(3), [1, 3, 2])
    weights = rng.uniform(0.1, 1, 6)
    roots = rng.normal(size=(6, bands, bands + 2))
    return Mixture(
        owners,
        weights / np.bincount(owners, weights)[owners],
        np.array([1, 3, 5.5, 40, 1e3, 1e6]),
        rng.normal(1000, 3, (6, bands)),
        roots @ roots.transpose(0, 2, 1) + np.eye(bands),
        np.zeros(6),
    )


@pytest.mark.parametrize("temperature", [1, 3.5])
@pytest.mark.parametrize("bands", [1, 2, 3, 10, 33])
def test_the_tempered_posterior_matches_scipy(bands, temperature):
    rng = np.random.default_rng(bands)
    mixture, pixels = (
        random_mixture(rng, bands),
        rng.normal(1000, 6, (bands, 333)).astype("float32"),
    )
    components = map(multivariate_t, mixture.means, mixture.scales, mixture.dofs)
    densities = np.array([t.logpdf(pixels.T.astype(float)) for t in components])
    parts = np.log(mixture.weights * PRIORS[mixture.owners])[:, None] + densities / temperature
    expected = softmax([logsumexp(parts[mixture.owners == k], axis=0) for k in range(3)], axis=0)
    np.testing.assert_allclose(posterior(mixture, pixels, temperature), expected, atol=1e-4)


def test_a_pixel_does_not_depend_on_its_neighbours():
    rng = np.random.default_rng(0)
    mixture, pixels = random_mixture(rng, 5), rng.normal(1000, 6, (5, 300)).astype("float32")
    whole = posterior(mixture, pixels)
    pixels[2, 7] = pixels[0, 100:250] = whole[:, 7] = whole[:, 100:250] = np.nan
    np.testing.assert_array_equal(posterior(mixture, pixels[:, 3:]), whole[:, 3:])
