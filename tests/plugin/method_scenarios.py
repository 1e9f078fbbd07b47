"""Methods, parents, features and the comparison in the dock, inside the real QGIS desktop."""

import subprocess
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr
from qgis.PyQt.QtWidgets import QAbstractButton, QApplication
from scenarios import MAP, QUALITY, SET_UP, unfold, values


def a_hierarchy_with_features(desk, given):
    with ogr.Open(given["labels"], 1) as store:
        store.ExecuteSQL("ALTER TABLE labels ADD COLUMN realm TEXT")
        store.ExecuteSQL("UPDATE labels SET realm = 'land' WHERE class <> 'water'")
        store.ExecuteSQL("UPDATE labels SET class = NULL WHERE fid IN (1, 13)")
    desk.add(given["imagery"], given["labels"])
    desk.open()
    unfold(desk)
    desk.field("Parent fields").setCheckedItems(["realm"])
    desk.field("Method").setCurrentText("Often best (ensemble)")
    desk.press("Compare the stacked layers")
    assert "stack the imagery with other layers" in desk.text
    assert [row[0] for row in desk.rows] == ["crop", "forest", "water", "land"]

    desk.press("Make and stack")
    assert "SENSOR" in desk.text
    desk.field("Bands are").setText("blue,green,red,nir")
    desk.press("Make and stack")
    desk.press("Texture")
    desk.press("Make and stack")
    assert desk.field("Stack with").currentText() == "Features"
    desk.press("Compare the stacked layers")
    assert "did best" in desk.text
    assert desk.button("Open the comparison")

    desk.press("Classify")
    desk.press("Level 1")
    assert desk.rows == [["land"], ["water"]]
    assert (values(desk.layer("Level 1"))[:40, :15] == 1).all()
    desk.press("With fallback")
    assert [row[0] for row in desk.rows] == ["crop", "forest", "water", "land"]
    desk.turn_to(QUALITY)
    assert desk.rows[0][0].startswith("land: ")
    desk.press("Show the relevance vectors")
    assert desk.layer("Relevance vectors").featureCount() > 1

    desk.command("Copy as qgis_process command")
    folder = Path(given["output"]).parent
    subprocess.run(["sh", "-c", QApplication.clipboard().text()], cwd=folder, check=True)
    with gdal.Open(str(folder / "bayescover" / "fallback.tif")) as dataset:
        np.testing.assert_array_equal(dataset.ReadAsArray(), values(desk.layer("With fallback")))

    assert desk.project.write(given["project"])
    assert desk.project.read(given["project"])
    desk.settle()
    desk.turn_to(SET_UP)
    assert desk.field("Parent fields").currentText() == "realm"
    desk.will_choose(folder / "bayescover" / "model.json")
    desk.command("Load a model…")
    desk.press("Classify")
    desk.turn_to(MAP)
    desk.press("Level 1")
    assert desk.rows == [["land"], ["water"]]


def the_graph_network(desk, given):
    desk.add(given["imagery"], given["labels"])
    desk.open()
    unfold(desk)
    assert "Variant" not in desk.text
    assert "Open the comparison" not in [each.text() for each in desk.visible(QAbstractButton)]
    desk.field("Method").setCurrentText("Graph network (graph)")
    desk.settle()
    desk.field("Variant").setCurrentText("S-GCN")
    desk.press("Classify")
    with gdal.Open(desk.layer("Vacuity").source()) as dataset:
        assert '"VARIANT": "S-GCN"' in dataset.GetMetadataItem("BAYESCOVER_PARAMETERS")
    assert (values(desk.layer("Classes"))[:, 20:40] == 2).all()
