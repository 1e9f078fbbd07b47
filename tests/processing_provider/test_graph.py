"""`METHOD=graph`, as a user's script runs it."""

import json
from pathlib import Path

import numpy as np
import pytest
from aerosol_runs import drawn
from qgis.core import QgsProcessingContext
from support import TRANSFORM, Log, Run, refusal

from bayescover.engine.job import Job
from bayescover.engine.models.graph.variants import VARIANTS
from bayescover.engine.raster.sampling import sample_stack
from bayescover.engine.raster.source import Raster
from bayescover.engine.raster.stack import open_stack

GRAPH = {"METHOD": "graph", "NODES": 1000}


def test_a_stack_of_two_resolutions_is_mapped_and_its_unseen_cover_flagged(site):
    site.cube[:, 40:, 50:] += np.array([900, 200, 1500, 900], "uint16")[:, None, None]
    site.cube[2, 10, 30] = 0
    heights = 20.0 * (site.truth[None, ::2, ::2] == 2) + np.random.default_rng(0).normal(
        size=(24, 30)
    )
    coarse = (TRANSFORM[0], 20, 0, TRANSFORM[3], 0, -20)
    imagery = [site.raster(nodata=0), site.raster(heights, ("height",), transform=coarse)]
    run = site.classify(
        imagery, REPORT=site.path("report.html"), AUDIT=site.path("a.gpkg"), **GRAPH
    )
    is_usual = np.isfinite(run.classes)
    is_usual[40:, 50:] = False
    np.testing.assert_array_equal(run.classes[is_usual], site.truth[is_usual])
    assert np.argwhere(np.isnan(run["DISSONANCE"][0])).tolist() == [[10, 30]]
    assert run["VACUITY"][0, 40:, 50:].min() > 0.8
    assert (run["VACUITY"][0][is_usual] > 0.5).mean() < 0.12
    assert run.results["CV_ACCURACY"] == 1
    assert "S-BGCN-T-K" in Path(run.results["REPORT"]).read_text(encoding="utf-8")
    site.predict(run, imagery).assert_same_maps(run)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_maps_the_classes(site, variant):
    run = site.classify(VARIANT=variant, **GRAPH | {"NODES": 200})
    assert run.model["graph"]["variant"] == variant
    np.testing.assert_array_equal(run.classes, site.truth)


def test_neither_blocks_nor_threads_leave_a_trace(site):
    cube = np.tile(site.cube, (1, 12, 12)) + np.arange(720, dtype="uint16") % 7
    context = QgsProcessingContext()
    context.setMaximumThreads(1)
    tiles = ["TILED=YES", "BLOCKXSIZE=64", "BLOCKYSIZE=64"]
    tiled = site.classify(site.raster(cube, options=tiles), **GRAPH)
    given = site.training(site.raster(cube)) | site.outputs() | GRAPH
    Run("classify", given, context=context).assert_same_maps(tiled)


def test_the_sample_is_even_and_reaches_its_size_under_much_nodata(site):
    places = np.arange(1, 400 * 500 + 1, dtype="float32").reshape(1, 400, 500)
    places[:, :, 25:] = 0
    stack = open_stack([Raster(site.raster(places, (), nodata=0))], Job())
    (found,) = sample_stack(stack, 2000, 0, Job())
    assert 1700 < len(np.unique(found)) == len(found) < 2300
    assert np.histogram(found, 4, (0, 200_000))[0] / len(found) == pytest.approx(
        [0.25] * 4, abs=0.04
    )
    assert sample_stack(stack, 50_000, 0, Job()).shape == (1, 10_000)


def test_realisations_give_the_spread_and_leave_the_network_as_it_is(site):
    given = {"REALISATIONS": drawn(site, DRAWS=5), "SPREAD": site.path("spread.tif")}
    run = site.classify(**given, **GRAPH)
    assert run.model == site.train(**GRAPH).model
    assert 0 < run["SPREAD"].max() < 0.5


def test_cancelling_stops_the_training(site):
    feedback, given = Log(), site.training() | GRAPH
    feedback.progressChanged.connect(lambda done: done > 30 and feedback.cancel())
    with refusal("Cancelled"):
        Run("train", given, feedback)
    assert feedback.progress() < 50
    assert not given["MODEL"].exists()


def test_what_it_cannot_do_is_refused_and_so_is_a_damaged_graph(site):
    trained = site.train(**GRAPH)
    with refusal("Unset PRIOR_MODEL and PARENTS"):
        site.train(PRIOR_MODEL=trained.results["MODEL"], **GRAPH)
    document = trained.model
    document["graph"]["nodes"].pop()
    Path(trained.results["MODEL"]).write_text(json.dumps(document))
    with refusal("damaged.*log_evidence"):
        site.predict(trained)
