import os
import subprocess
import sys

import numba
import numpy as np
import pytest
from support import ROOT

from bayescover.engine.kernels.functions import asinh, exp, log, log1p
from bayescover.engine.kernels.lanes import WIDTH, load, store


@numba.njit
def apply_all(values, results):
    for start in range(0, values.shape[1], WIDTH):
        store(results, 0, start, exp(load(values, 0, start)))
        store(results, 1, start, log(load(values, 1, start)))
        store(results, 2, start, log1p(load(values, 2, start)))
        store(results, 3, start, asinh(load(values, 3, start)))


def test_functions_match_numpy_over_their_whole_range():
    wide = np.geomspace(1e-30, 1e30, 10_001)
    signed = np.sinh(np.linspace(-40, 40, 10_001))
    values = np.array([np.linspace(-40, 80, 10_001), wide, wide, signed], "float32")
    results = np.empty_like(values)
    apply_all(values, results)
    exact = values.astype(float)
    np.testing.assert_allclose(results[0], np.exp(exact[0]), rtol=1e-5)
    np.testing.assert_allclose(results[1], np.log(exact[1]), rtol=4e-7, atol=1e-7)
    np.testing.assert_allclose(results[2], np.log1p(exact[2]), rtol=4e-7)
    np.testing.assert_allclose(results[3], np.arcsinh(exact[3]), rtol=4e-7, atol=2e-7)


@pytest.mark.parametrize("length", [1, WIDTH - 1, WIDTH, WIDTH + 1])
def test_a_short_row_is_never_overrun_and_nan_survives(length):
    values = np.ones((4, length), "float32")
    values[:, -1] = np.nan
    results = np.full((5, length), 7, "float32")
    apply_all(values, results)
    assert np.isnan(results[:4, -1]).all()
    assert np.isfinite(results[:4, :-1]).all()
    assert (results[4] == 7).all()


def distance_in_new_process(folder, package, **variables):
    if not (folder / package).exists():
        (folder / package).symlink_to(ROOT)
    code = f"""
import numpy as np
from {package}.engine.models.mixture import Mixture
one = np.ones(1)
mixture = Mixture(np.zeros(1, int), one, one, np.zeros((1, 1)), np.ones((1, 1, 1)), one)
print(mixture.distances(np.full((1, 70), 3))[0, -1])
"""
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")} | variables
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=environment))


def test_one_checkout_can_be_cached_under_two_names(tmp_path):
    for package in "first", "second", "first":
        assert distance_in_new_process(tmp_path, package) == 3**2


def test_kernels_run_where_nothing_can_be_cached(tmp_path):
    nowhere = {"NUMBA_CACHE_LOCATOR_CLASSES": "IPythonCacheLocator"}
    assert distance_in_new_process(tmp_path, "plugin", **nowhere) == 3**2


def test_kernels_run_on_a_processor_with_narrow_vectors(tmp_path):
    assert distance_in_new_process(tmp_path, "plugin", NUMBA_CPU_NAME="generic") == 3**2
