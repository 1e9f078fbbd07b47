"""The dock, in the real QGIS desktop. The steps are in the files beside this one."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from products import sentinel2
from support import box, write_labels, write_raster

SCENARIOS = Path(__file__).with_name("scenarios.py")


@pytest.fixture
def given(site):
    """With a corner unlike anything labelled, one wrong label, and a name that needs quoting."""
    site.cube[:, 42:, 52:] = 6000
    labels = site.labels([*site.boxes(), ("crop", box(50, 8, 5, 5))])
    imagery = Path(site.raster()).rename(site.folder / "it's a $cene & 图.tif")
    files = {"project": "project.qgz", "model": "model.json", "output": "out.tif"}
    return {"imagery": str(imagery), "labels": labels} | {
        k: str(site.folder / v) for k, v in files.items()
    }


@pytest.mark.parametrize(
    "scenario",
    [
        "from_an_empty_project",
        "views_and_thresholds",
        "a_rerun_keeps_what_is_the_users",
        "inputs_that_change",
        "imagery_is_given_a_crs",
        "the_command_gives_the_same_maps",
    ],
)
def test_scenario(headless, given, scenario):
    headless.desktop(SCENARIOS, scenario, given)


@pytest.mark.parametrize(
    "scenario", ["a_field_campaign", "the_options_reach_the_algorithms", "the_menu"]
)
def test_fieldwork(headless, given, scenario):
    headless.desktop(SCENARIOS.with_name("field_scenarios.py"), scenario, given)


@pytest.mark.parametrize("scenario", ["a_hierarchy_with_features", "the_graph_network"])
def test_methods(headless, given, scenario):
    headless.desktop(SCENARIOS.with_name("method_scenarios.py"), scenario, given)


def test_combining_and_smoothing(site, headless, given):
    zones = [("lake", box(0, 0, 10, 10)), ("upland", box(10, 0, 50, 48))]
    height = np.indices((1, 48, 60))[2].astype("float32")
    layers = {
        "zones": write_labels(site.folder / "zones.gpkg", zones),
        "height": write_raster(site.folder / "height.tif", height),
    }
    scenarios = SCENARIOS.with_name("refine_scenarios.py")
    headless.desktop(scenarios, "combining_and_smoothing", given | layers)


def test_settings_results_and_models_come_back_in_another_qgis(headless, given):
    headless.desktop(SCENARIOS, "a_project_is_saved", given)
    headless.desktop(SCENARIOS, "a_project_comes_back", given)


def test_a_product_fills_in_the_aerosol_switch(real_data, site, headless, given):
    safe = sentinel2(real_data, "N0509", site.folder)
    product = shutil.make_archive(site.folder / safe.name, "zip", site.folder, safe.name)
    headless.desktop(
        SCENARIOS, "a_product_fills_in_the_aerosol_switch", given | {"product": product}
    )


def test_new_labels_join_an_existing_geopackage_and_drive_the_preview(headless, given):
    layers = headless.desktop(SCENARIOS, "labelling_with_a_preview", given)
    assert {"labels", Path(given["labels"]).stem} <= set(layers)


def test_cancelling_removing_closing_and_reloading_in_mid_run(site, headless, given):
    large = write_raster(
        site.path("large.tif"), np.tile(site.cube, (1, 100, 100)), options=["TILED=YES"]
    )
    headless.desktop(
        SCENARIOS.with_name("disturbances.py"), "disturbed_in_mid_run", given | {"large": large}
    )
