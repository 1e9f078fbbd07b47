"""The set-up page's choice of the class field and the parent fields."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QWidget

from ..engine.text import tr
from ..processing_provider.evidence import own_fields
from .choices import layer_with_id
from .fields import narrow, offer_ticks
from .guessing import likeliest_field
from .layouts import column, form, group
from .tasks import Values


class LabelFields(QWidget):
    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self._key, self._wanted = "", ""  # the layer's id, and the field last chosen in it
        self._field, self._parents = narrow(QComboBox()), narrow(QgsCheckableComboBox())
        self._parents.setDefaultText(tr("None"))
        self._parents.setToolTip(tr("Fields with broader classes, such as forest above conifer."))
        self._parent_row = group(form({tr("Parent fields"): self._parents}))
        self.setLayout(column(form({tr("Class field"): self._field}), self._parent_row))
        self._field.activated.connect(lambda: self.choose_parents(self._parents.checkedItems()))
        for signal in self._field.activated, self._parents.checkedItemsChanged:
            signal.connect(lambda: self.changed.emit())

    def values(self) -> Values:
        return {"FIELD": self._field.currentText(), "PARENTS": self._parents.checkedItems()}

    def follow(self, key: str, wanted: str | None = None) -> None:
        """A field that is renamed is followed. One that has gone is not replaced by a guess."""
        layer, box = layer_with_id(key), self._field
        names = layer.fields().names() if layer is not None else []
        parents = self._parents.checkedItems()
        if key != self._key:
            self._key, self._wanted, parents = key, "", []
            wanted = wanted or (likeliest_field(layer) if layer is not None else "")
        elif len(names) == box.count() and box.currentText() not in ("", *names):
            wanted = wanted or names[box.currentIndex()]
        self._wanted = (box.currentText() if wanted is None else wanted) or self._wanted
        box.clear()
        box.addItems(names)
        box.setCurrentIndex(names.index(self._wanted) if self._wanted in names else -1)
        self.choose_parents(parents)

    def choose_parents(self, chosen: Sequence[str]) -> None:
        layer = layer_with_id(self._key)
        names = own_fields(layer) if layer is not None else []
        others = {name: name for name in names if name != self._field.currentText()}
        offer_ticks(self._parents, others, chosen)
        self._parent_row.setVisible(bool(others))
