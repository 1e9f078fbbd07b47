"""Our matrix product against numpy's."""

import numpy as np
import pytest

from bayescover.engine.kernels.products import dots


@pytest.mark.parametrize("shape", [(1, 1, 1), (0, 3, 5), (3, 2, 0), (5, 7, 33), (9, 4, 2500)])
def test_dots(shape):
    rng, (rows, others, length) = np.random.default_rng(0), shape
    left, right = rng.normal(size=(rows, length)), rng.normal(size=(others, length)).astype("f4")
    np.testing.assert_allclose(dots(left, right), left @ right.T, atol=1e-11)
