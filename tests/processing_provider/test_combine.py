"""`combine`: its inference, and the layers that it takes."""

from functools import partial

import numpy as np
import pytest
from osgeo import gdal, ogr
from probability_maps import (
    PRIORS,
    everywhere,
    maps_of,
    random_probabilities,
    revise,
    write_csv,
    write_layer,
    write_map,
)
from support import TRANSFORM, Run, box, refusal

combine = partial(revise, "combine")
HEADINGS = "layer,role,state,crop,forest,water\n"


def rows(layer, role, states, cells):
    lines = ([layer, role, state, *own] for state, own in zip(states, cells.tolist(), strict=True))
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("soft_parent", [False, True])
def test_untempered_beliefs_are_pgmpys(site, soft_parent):
    from pgmpy.factors.discrete import TabularCPD
    from pgmpy.inference import VariableElimination
    from pgmpy.models import DiscreteBayesianNetwork

    rng, shape = np.random.default_rng(1), (4, 6)
    first, second = random_probabilities(1, shape), random_probabilities(2, shape)
    radar, last_year = random_probabilities(3, shape, 2), random_probabilities(4, shape, 4)
    vacuities = rng.random((3, *shape))
    soil, slope = rng.integers(0, 4, shape), rng.uniform(0, 30, shape).astype("float32")
    slope[0] = np.nan
    by_soil, of_slope = rng.dirichlet(np.ones(3), 4), rng.dirichlet(np.ones(3), 3).T
    of_radar, second_priors = rng.dirichlet(np.ones(2), 3).T, np.array([0.1, 0.2, 0.7])
    tables = HEADINGS + rows("soil", "parent", range(4), by_soil)
    tables += rows("slope", "child", ["< 10", "10 to 20", ">= 20"], of_slope)
    tables += rows("radar", "child", ["wet", "dry"], of_radar)
    others = [
        write_map(
            site, second[::-1], vacuities[1], ["Water", "FOREST", "crop"], second_priors[::-1]
        ),
        write_map(site, radar, vacuities[2], ["wet", "dry"], (0.4, 0.6), "radar"),
    ]
    layers = [write_layer(site, "slope", slope)]
    if soft_parent:
        others.append(write_map(site, last_year, 0, list("0123"), [0.25] * 4, "soil"))
    else:
        layers.append(write_layer(site, "soil", soil.astype("uint8")))
    given = {"EVIDENCE_RASTERS": layers, "TABLES": write_csv(site, tables), "TEMPERING": False}
    found = combine(site, write_map(site, first, vacuities[0]), *others, **given)["PROBABILITIES"]

    def child(name, parent, cells):
        return TabularCPD(name, len(cells), cells, [parent], [cells.shape[1]])

    def report(name, parent, probabilities, priors, vacuity):
        """Soft evidence, as an observed child whose chance is proportional to the likelihood."""
        chance = ((1 - vacuity) * probabilities / priors + vacuity) / 20
        return child(name, parent, np.array([chance, 1 - chance]))

    for row, column in np.ndindex(shape):
        at = slice(None), row, column
        soils = last_year[at] if soft_parent else np.full(4, 0.25)
        nodes = [
            child("class", "soil", by_soil.T),
            child("slope", "class", of_slope),
            child("radar", "class", of_radar),
            report("first", "class", first[at], PRIORS, vacuities[at][0]),
            report("second", "class", second[at], second_priors, vacuities[at][1]),
            report("third", "radar", radar[at], (0.4, 0.6), vacuities[at][2]),
        ]
        network = DiscreteBayesianNetwork([node.variables[::-1] for node in nodes])
        network.add_cpds(TabularCPD("soil", 4, soils[:, None]), *nodes)
        seen = {"first": 0, "second": 0, "third": 0}
        seen |= {} if soft_parent else {"soil": soil[row, column]}
        seen |= {"slope": int(slope[row, column] // 10)} if row else {}
        exact = VariableElimination(network).query(["class"], seen, show_progress=False).values
        np.testing.assert_allclose(found[at], exact, atol=1e-4)


def test_what_says_nothing_changes_nothing(site):
    """Nodata, a layer's edge, full vacuity, and a parent that repeats the prior."""
    given = random_probabilities(0)
    half = write_layer(site, "half", np.ones((48, 30), "uint8"))
    table = write_csv(site, HEADINGS + "half,parent,1,0.5,0.3,0.2")
    others = write_map(site, given[::-1], 1), write_map(site, given * np.nan)
    run = combine(site, write_map(site, given, 0.2), *others, EVIDENCE_RASTERS=[half], TABLES=table)
    np.testing.assert_allclose(run["PROBABILITIES"], given, atol=1e-4)
    np.testing.assert_allclose(run["VACUITY"], 0.2)
    assert not run.warnings


def test_a_second_date_fills_gaps_and_clouds(site):
    first, second, vacuity = (
        random_probabilities(0),
        random_probabilities(1),
        np.full((48, 60), 0.2),
    )
    first[:, :10], vacuity[10:20] = np.nan, 0.996
    second[:, :, :5] = np.nan
    run = combine(site, write_map(site, first, vacuity), write_map(site, second, 0.1))
    np.testing.assert_allclose(run["PROBABILITIES"][:, :20, 5:], second[:, :20, 5:], atol=0.005)
    np.testing.assert_allclose(run["VACUITY"][0, :, 5:], 0.1)
    np.testing.assert_allclose(run["VACUITY"][0, 10:, :5], vacuity[10:, :5])
    assert np.isnan(run.classes).sum() == np.isnan(run.classes[:10, :5]).sum() == 50


def test_tempering_counts_two_like_dates_as_less_than_two(site):
    once = np.array([0.2, 0.7, 0.1])
    twice, date = once**2 / PRIORS, write_map(site, everywhere(*once))
    found = combine(site, date, write_map(site, everywhere(*once)))["PROBABILITIES"][:, 0, 0]
    np.testing.assert_allclose(found, 0.7 * once + 0.3 * twice / twice.sum(), atol=1e-4)


def test_one_run_equals_two_in_turn(site):
    first, second = (write_map(site, random_probabilities(seed)) for seed in (0, 1))
    soil = write_layer(site, "soil", site.truth.astype("uint8") % 2)
    table = write_csv(site, "state,crop,forest,water\n0,0.2,0.3,0.5\n1,0.6,0.3,0.1")
    layer = {"EVIDENCE_RASTERS": [soil], "TABLES": table, "TEMPERING": False}
    in_turn = combine(site, second, maps_of(combine(site, first, **layer)), TEMPERING=False)
    at_once = combine(site, first, second, **layer)
    np.testing.assert_allclose(in_turn["PROBABILITIES"], at_once["PROBABILITIES"], atol=0.01)


def test_contradictory_certainties_are_counted(site):
    given = everywhere(0.5, 0.3, 0.2)
    given[:, :2, :20] = everywhere(0, 0, 1, shape=(2, 20))
    land = write_layer(site, "land", np.ones((48, 60), "uint8"))
    table = write_csv(site, HEADINGS + "land,parent,1,0.5,0.5,0")
    run = combine(site, write_map(site, given, 0.13), EVIDENCE_RASTERS=[land], TABLES=table)
    assert run.results["CONTRADICTIONS"] == (run["VACUITY"] == 1).sum() == 40
    assert "At 40 pixels" in run.warnings[0]
    assert (run["PROBABILITIES"][2] == 0).all()
    np.testing.assert_allclose(run["PROBABILITIES"].sum(axis=0), 1, atol=2e-4)


def test_classes_meet_by_name_or_are_refused(site):
    first, two = write_map(site, everywhere(*PRIORS)), everywhere(0.9, 0.1)
    run = combine(
        site, first, write_map(site, two, 0, ["water", "crop"], [0.5] * 2), TEMPERING=False
    )
    odds = np.array(PRIORS) * [0.2, 1, 1.8]
    np.testing.assert_allclose(run["PROBABILITIES"][:, 0, 0], odds / odds.sum(), atol=1e-4)
    assert "lacks: forest" in run.log
    assert "3 = water" in combine(site, first, write_map(site, two, 0, "31", [0.5] * 2)).log
    with refusal("has classes that 'map' lacks: town"):
        combine(site, first, write_map(site, two, 0, ["town", "crop"], [0.5] * 2))
    with refusal("lacks: town. Make it the first map"):
        more = everywhere(0.4, 0.3, 0.2, 0.1), 0, ["town", "crop", "forest", "water"], [0.25] * 4
        combine(site, first, write_map(site, *more))
    with refusal("do not name their classes"):
        combine(site, first, write_map(site, everywhere(*PRIORS), names=()))
    with refusal("no probabilities"):
        combine(site, (site.raster(), first[1]), first)
    with refusal("nothing to combine"):
        combine(site, first)


def test_vector_layers_rasters_and_other_grids_agree(site):
    first = write_map(site, random_probabilities(0))
    table = "state,crop,forest,water\n{},0.2,0.3,0.5\n{},0.6,0.3,0.1"
    coarse = (TRANSFORM[0], 200, 0, TRANSFORM[3], 0, -480)
    raster = write_layer(site, "soil", np.uint8([[7, 9]]), transform=coarse)
    expected = combine(
        site, first, EVIDENCE_RASTERS=[raster], TABLES=write_csv(site, table.format(7, 9))
    )
    assert np.abs(expected["PROBABILITIES"] - random_probabilities(0))[..., 40:].max() < 1e-4
    shapes = box(0, 0, 20, 48), box(20, 0, 20, 48), box(0, 0, 60, 48)
    for values, kind, states in (
        (("Clay ", "=sand", None), ogr.OFTString, ("clay", "'=SAND")),
        (("2,5", "12", ""), ogr.OFTString, ("< 10", ">= 10")),
        (("flat", "> 5", None), ogr.OFTString, ("< 5,0.1,0.1,0.8\nflat", "> 5")),
        ((0.1, 2.5, None), ogr.OFTReal, ("0.1", "> 0.1")),
        ((2**30, 2**30 + 1, None), ogr.OFTInteger, (2**30, 2**30 + 1)),
    ):
        layer = site.labels(list(zip(values, shapes, strict=True)), kind=kind)
        gdal.VectorTranslate(moved := str(site.path("soil.gpkg")), layer, dstSRS="EPSG:4326")
        tables = write_csv(site, table.format(*states))
        combine(site, first, EVIDENCE_VECTORS=[moved], TABLES=tables).assert_same_maps(expected)


def test_a_class_map_is_a_parent_by_its_names(site):
    classified = site.classify()
    table = "state,crop,forest,water\nwater,0,0,1\nforest,0.2,0.8,0\ncrop,0.9,0.1,0"
    given = {"EVIDENCE_RASTERS": [classified.results["CLASSES"]], "TABLES": write_csv(site, table)}
    run = combine(site, write_map(site, everywhere(*PRIORS)), **given, STEPS=site.path("steps.tif"))
    np.testing.assert_array_equal(run.classes, site.truth)
    np.testing.assert_allclose(run["STEPS"][:, 0, ::20], [PRIORS, [0.9, 0.8, 1]], atol=0.003)


def test_windows_leave_no_seams(site):
    shape = 600, 1100
    slope = np.random.default_rng(0).uniform(0, 30, shape).astype("float32")
    table = write_csv(site, "state,crop,forest,water\n< 9,0.2,0.3,0.5\n9 to 30,0.6,0.3,0.1")

    def run(options):
        maps = (
            write_map(site, random_probabilities(s, shape), 0.2, options=options) for s in (0, 1)
        )
        layer = write_layer(site, "slope", slope, options=options)
        return combine(site, *maps, EVIDENCE_RASTERS=[layer], TABLES=table)

    run(["TILED=YES"]).assert_same_maps(run(["BLOCKYSIZE=7"]))


def test_the_maps_chain_with_the_other_algorithms(site):
    classified = site.classify()
    combined = combine(
        site, maps_of(classified), maps_of(site.classify()), AREAS=site.path("areas.csv")
    )
    smoothed = revise("smooth", site, maps_of(combined)).results
    with gdal.Open(smoothed["PROBABILITIES"]) as ours, gdal.Open(maps_of(classified)[0]) as theirs:
        assert ours.GetRasterBand(2).GetMetadata() == theirs.GetRasterBand(2).GetMetadata()
        key = "BAYESCOVER_MODEL_SHA256"
        assert ours.GetMetadataItem(key) == theirs.GetMetadataItem(key)
        assert str(site.folder) not in ours.GetMetadataItem("BAYESCOVER_PARAMETERS")
    assert "2,forest,9.6" in site.folder.joinpath(combined.results["AREAS"]).read_text()

    maps = {name: smoothed[name] for name in ("PRIORITY", "PROBABILITIES", "VACUITY")}
    Run("fieldsites", maps | {"COUNT": 3, "MIN_DISTANCE": 20, "SITES": site.path("sites.gpkg")})
    sample = site.path("sample.gpkg")
    Run("sample", {"CLASSES": smoothed["CLASSES"], "COUNT": 30, "SAMPLE": sample})
    with ogr.Open(str(sample), 1) as store:
        store.ExecuteSQL(f"UPDATE \"{sample.stem}\" SET observed = 'forest'")
    given = {name: smoothed[name] for name in ("CLASSES", "PROBABILITIES")}
    assessed = Run("assess", given | {"SAMPLE": sample, "TABLE": site.path("table.csv")})
    assert assessed.results["OVERALL_ACCURACY"] == pytest.approx(1 / 3)
