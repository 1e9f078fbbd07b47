"""What each release wrote still opens whole, and maps as it did. See tools/fixtures.py."""

import json
import shutil

import numpy as np
import pytest
from support import ROOT, Run

from bayescover.engine.atmosphere.realisation_file import load_realisations, save_realisations
from bayescover.engine.models.methods import METHODS
from bayescover.engine.models.model_file import load_model, model_text
from bayescover.engine.version import VERSION

FIXTURES = ROOT / "tests" / "fixtures"
FORMAT_1 = FIXTURES / "model_format_1.json"


def document(path):
    return json.loads(path.read_bytes())


CASES = {
    f"{listing.parent.name}/{name}": inputs
    for listing in sorted(FIXTURES.glob("*/cases.json"))
    for name, inputs in document(listing).items()
}


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        return {path: value}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {at: leaf for key, part in parts for at, leaf in leaves(part, (*path, key)).items()}


def test_this_release_has_stored_a_model_of_each_method():
    stored = {document(path).get("method") for path in (FIXTURES / VERSION).glob("*.json")}
    assert stored >= set(METHODS), "run tools/fixtures.py"


@pytest.mark.parametrize("case", CASES)
def test_a_stored_file_gives_the_maps_that_it_gave(site, case):
    release, name = case.split("/")
    folder = shutil.copytree(FIXTURES / release, site.path("moved"))
    with np.load(folder / "expected.npz") as stored:
        expected = {key.split("/")[1]: stored[key] for key in stored if key.startswith(f"{name}/")}
    inputs = {parameter: folder / file for parameter, file in CASES[case].items()}
    run = Run("predict", inputs | site.outputs(expected))
    assert expected
    assert not run.warnings
    for output, values in expected.items():
        # A step or two of the stored numbers, as another processor may round otherwise.
        allowed = 2.1e-4 if output.endswith(("PROBABILITIES", "SPREAD")) else 0.0041
        np.testing.assert_allclose(run[output], values, rtol=0, atol=allowed, err_msg=output)


@pytest.mark.parametrize("case", [FORMAT_1.stem, *CASES])
def test_nothing_in_a_stored_file_is_lost_on_opening(tmp_path, case):
    path, again = FIXTURES / f"{case}.json", tmp_path / "again.json"
    if document(path)["format"] == "bayescover-model":
        again.write_text(model_text(load_model(path)), encoding="utf-8")
    else:
        save_realisations(load_realisations(path), again, path.parent)
    stored, kept = leaves(document(path)), leaves(document(again))
    del stored["written_by",], stored["format_version",]
    assert {at: kept.get(at, "lost") for at in stored} == pytest.approx(stored)


def test_a_model_of_format_1_maps_as_it_did(site):
    given = {"INPUT": site.raster(), "MODEL": FORMAT_1} | site.outputs()
    Run("predict", given).assert_same_maps(site.classify(), 1e-4)
