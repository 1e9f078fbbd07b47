"""The boxes in which users choose and type, and their values as Processing takes them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from qgis.core import QgsIconUtils, QgsMapLayer
from qgis.gui import QgsCheckableComboBox, QgsDoubleSpinBox, QgsFileWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from .tasks import Values

Box = TypeVar("Box", bound=QComboBox)


def narrow(box: Box) -> Box:
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(6)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return box


def offer_layers(box: QComboBox, layers: Sequence[QgsMapLayer], chosen: str | None) -> None:
    """Unlike QGIS's own list, this never swaps a layer that has gone for another."""
    box.clear()
    for layer in layers:
        box.addItem(QgsIconUtils.iconForLayer(layer), layer.name(), layer.id())
    box.setCurrentIndex(box.findData(chosen) if chosen else -1)


def offer_optional_layers(box: QComboBox, layers: Sequence[QgsMapLayer]) -> None:
    chosen = box.currentData()
    offer_layers(box, layers, None)
    box.insertItem(0, "–", None)
    set_value(box, chosen)


def offer_to_pick(box: QComboBox, layers: Sequence[QgsMapLayer], prompt: str) -> None:
    """For a list that acts like a menu. Qt 5 draws no placeholder, so the prompt is an entry."""
    offer_layers(box, layers, None)
    box.insertItem(0, prompt, None)
    box.setCurrentIndex(0)
    box.setEnabled(bool(layers))


def offer_ticks(
    box: QgsCheckableComboBox, titles: Mapping[str, str], ticked: Sequence[str]
) -> None:
    box.blockSignals(True)
    box.clear()
    for key, title in titles.items():
        state = Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked
        box.addItemWithCheckState(title, state, key)
    box.blockSignals(False)
    box.setCheckedItems([])  # adds none, but rewrites the text that the box shows


def options(entries: Mapping[str, Any]) -> QComboBox:
    """From what is shown to what it stands for."""
    box = narrow(QComboBox())
    for title, value in entries.items():
        box.addItem(title, value)
    return box


def number_box(
    least: float, most: float, decimals: int, step: float, unset: str
) -> QgsDoubleSpinBox:
    """A number that may be left unset, which is one step below `least`."""
    box = QgsDoubleSpinBox()
    box.setDecimals(decimals)
    box.setRange(least - step, most)
    box.setSingleStep(step)
    box.setClearValueMode(QgsDoubleSpinBox.ClearValueMode.MinimumValue, unset)
    box.setKeyboardTracking(False)
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    box.setMinimumWidth(90)
    box.clear()
    return box


def file_box(unset: str, kinds: str) -> QgsFileWidget:
    box = QgsFileWidget()
    box.setFilter(kinds)
    box.lineEdit().setPlaceholderText(unset)
    return box


def value_of(field: QWidget) -> Any:
    """As a Processing parameter takes it. None if it is unset."""
    if isinstance(field, QgsFileWidget):
        return field.filePath() or None
    if isinstance(field, QLineEdit):
        return field.text().strip() or None
    if isinstance(field, QComboBox):
        return field.currentData()
    if isinstance(field, QCheckBox):
        return field.isChecked()
    return None if field.specialValueText() and field.value() == field.minimum() else field.value()


def values_of(fields: Mapping[str, QWidget]) -> Values:
    """Of those that are set, and not switched off."""
    is_off = Qt.WidgetAttribute.WA_ForceDisabled  # itself, and not just with its page
    values = {name: value_of(own) for name, own in fields.items() if not own.testAttribute(is_off)}
    return {name: value for name, value in values.items() if value is not None}


def set_value(field: QWidget, value: Any) -> None:
    """None restores the default. So does anything that does not fit, as a project may hold."""
    if isinstance(field, QgsFileWidget):
        field.setFilePath(str(value or ""))
    elif isinstance(field, QComboBox):
        field.setCurrentIndex(max(field.findData(value), 0))
    elif isinstance(field, QCheckBox):
        field.setChecked(bool(value))
    else:
        kind = int if isinstance(field, QSpinBox) else int | float
        field.setValue(value if isinstance(value, kind) else field.minimum())


def on_change(field: QWidget, action: Callable[[], object]) -> None:
    names = "currentIndexChanged", "toggled", "fileChanged", "valueChanged"
    next(getattr(field, name) for name in names if hasattr(field, name)).connect(lambda: action())
