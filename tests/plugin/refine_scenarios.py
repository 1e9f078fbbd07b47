"""Combining and smoothing in the dock, inside the real QGIS desktop."""

import subprocess
from pathlib import Path

import numpy as np
from qgis.core import QgsRasterLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QApplication, QComboBox, QDialog, QTableWidget
from scenarios import MAP, add_label, classified, unfold, values

BOTH = "(combined and smoothed)"


def add_layer(desk, name):
    (box,) = (box for box in desk.visible(QComboBox) if box.accessibleName() == "Add a layer")
    assert box.findText("Classes", Qt.MatchFlag.MatchStartsWith) < 0
    box.setCurrentIndex(box.findText(name))
    box.activated.emit(box.currentIndex())
    desk.pause(0.05)


def type_into(desk, row, cells):
    (grid,) = desk.visible(QTableWidget)
    for column, text in cells.items():
        grid.item(row, column).setText(text)


def combining_and_smoothing(desk, given):
    classified(desk, given)
    original = values(desk.layer("Classes"))
    desk.add(given["zones"], given["height"])
    unfold(desk)
    add_layer(desk, "height")
    add_layer(desk, "zones")
    desk.press("Smooth")
    desk.press("Apply")
    learned = values(desk.layer(f"Priority {BOTH}"))
    desk.press("Apply")
    np.testing.assert_array_equal(values(desk.layer(f"Priority {BOTH}")), learned)
    desk.press("Classify")
    np.testing.assert_array_equal(values(desk.layer(f"Priority {BOTH}")), learned)

    desk.press("Tables…")
    (grid,) = desk.visible(QTableWidget)
    row = grid.findItems("lake", Qt.MatchFlag.MatchExactly)[0].row()
    type_into(desk, row, {3: "0", 4: "0", 5: "0,5"})
    desk.press("Use these", settle=False)
    assert "The row 'lake' of the parent 'zones' sums to 0.5" in desk.text
    type_into(desk, row, {5: "1"})
    desk.will_choose(saved := Path(given["output"]).with_name("mine.csv"))
    desk.press("Save…")
    assert "zones,parent,lake,0,0,1" in saved.read_text().replace('"', "")
    type_into(desk, row, {5: "wrong"})
    desk.will_choose(saved)
    desk.press("Load…")
    desk.press("Use these")
    assert not desk.visible(QDialog)
    desk.press("Apply")
    assert (values(desk.layer(f"Classes {BOTH}"))[:10, :10] == 3).all()
    assert (values(desk.layer("What changed"))[:10, :10] == 3).all()

    desk.layer("zones").setName("Soil zones")
    desk.layer("height").setName("Elevation")
    desk.press("Tables…")
    (grid,) = desk.visible(QTableWidget)
    for old, new in ("zones", "Soil zones"), ("height", "Elevation"):
        for item in grid.findItems(old, Qt.MatchFlag.MatchExactly):
            item.setText(new)
    desk.press("Use these")
    desk.press("Apply")
    desk.command("Copy as qgis_process command")
    subprocess.run(["sh", "-c", QApplication.clipboard().text()], cwd=saved.parent, check=True)
    for name in "Classes", "Priority":
        copy = QgsRasterLayer(str(saved.parent / "bayescover" / f"{name.lower()}.tif"))
        np.testing.assert_array_equal(values(copy), values(desk.layer(f"{name} {BOTH}")))

    desk.press("Inspect a pixel")
    desk.click_map(500_055, 5_499_945)
    desk.settle()
    steps = desk.rows[3:]
    assert [step[0] for step in steps] == ["Imagery", "Elevation", "Soil zones", "Neighbours"]
    assert steps[2][1:] == ["water", "100\u00a0%", "+100"]

    assert desk.project.write(given["project"])
    assert desk.project.read(given["project"])
    desk.settle()
    desk.turn_to(MAP)
    assert "Your tables" in desk.text
    desk.project.removeMapLayer(desk.layer("Elevation"))
    desk.command("Copy as qgis_process command")
    assert "A layer that was combined has gone" in desk.text
    desk.press("Undo")
    np.testing.assert_array_equal(values(desk.layer("Classes")), original)
    assert values(desk.layer("Faded by confidence")).shape == original.shape
    assert not desk.button("Undo").isEnabled()

    add_label(desk.layer(Path(given["labels"]).stem), "quarry", 54, 43)  # which the tables lack
    desk.press("Smooth")
    desk.press("Classify")
    assert "neither combined nor smoothed" in desk.text
    assert not desk.button("Smooth").isChecked()
    assert values(desk.layer("Classes")).max() == 4
    desk.project.removeMapLayer(desk.layer("Soil zones"))
    desk.settle()
    assert "Soil zones" not in desk.text.split("\n")
    assert desk.dock.minimumSizeHint().width() <= 320
