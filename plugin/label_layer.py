"""A new layer to draw labels in."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsCoordinateReferenceSystem,
    QgsEditorWidgetSetup,
    QgsFieldConstraints,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from ..engine.models.legend import class_colours, class_key, spelling
from ..engine.raster.vectors import layer_names
from ..engine.staging import cannot_write
from ..engine.text import tr
from ..processing_provider.features import plain_value
from ..processing_provider.styles import category

FIELD = "class"
_OURS = "bayescover/colours-new-classes"
_POLYGON = Qgis.GeometryType.Polygon


def new_label_layer(path: Path, crs: QgsCoordinateReferenceSystem) -> QgsVectorLayer:
    """A GeoPackage that exists keeps all that it holds, and gains a layer."""
    taken = {name.casefold() for name in layer_names(path)}
    names = (f"{path.stem}_{number}" if number > 1 else path.stem for number in count(1))
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = "GPKG"
    options.layerName = next(name for name in names if name.casefold() not in taken)
    if path.exists():
        options.actionOnExistingFile = (
            QgsVectorFileWriter.ActionOnExistingFile.CreateOrOverwriteLayer
        )
    empty = QgsVectorLayer(f"MultiPolygon?field={FIELD}:string", "", "memory")
    empty.setCrs(crs)
    context = QgsProject.instance().transformContext()
    error, cause, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(empty, str(path), context, options)
    if error != QgsVectorFileWriter.WriterError.NoError:
        raise cannot_write(path, cause)

    layer = QgsVectorLayer(f"{path}|layername={options.layerName}", options.layerName)
    index = layer.fields().indexOf(FIELD)
    layer.setEditorWidgetSetup(0, QgsEditorWidgetSetup("Hidden", {}))
    layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup("UniqueValues", {"Editable": True}))
    layer.setFieldConstraint(index, QgsFieldConstraints.Constraint.ConstraintNotNull)
    config = layer.editFormConfig()
    config.setReuseLastValue(index, True)
    layer.setEditFormConfig(config)
    others = category(_POLYGON, "", tr("Other"), "#9aa3ad")
    layer.setRenderer(QgsCategorizedSymbolRenderer(FIELD, [others]))
    layer.setOpacity(0.8)
    keep_coloured(layer)
    layer.saveStyleToDatabase("BayesCover", "", True, "")
    return layer


def keep_coloured(layer: QgsVectorLayer) -> None:
    """Mark a layer as one that we made, whose style `colour_new_classes` may add to."""
    layer.setCustomProperty(_OURS, True)


def colour_new_classes(layer: QgsVectorLayer) -> None:
    """In a layer that we made, give each class that was typed a colour of its own."""
    renderer = layer.renderer()
    if not layer.customProperty(_OURS) or not isinstance(renderer, QgsCategorizedSymbolRenderer):
        return
    known = {plain_value(c.value()) or "": c.symbol().color().name() for c in renderer.categories()}
    typed = {plain_value(value) for value in layer.uniqueValues(layer.fields().indexOf(FIELD))}
    new = sorted(str(value) for value in typed if spelling(value) and value not in known)
    by_class = {class_key(value): colour for value, colour in known.items()}
    for value in new:
        if class_key(value) not in by_class:
            names, styled = [*map(str, by_class), value], [*by_class.values(), ""]
            by_class[class_key(value)] = class_colours(names, styled)[-1]
        renderer.addCategory(category(_POLYGON, value, value, by_class[class_key(value)]))
    if new:
        layer.setRenderer(renderer.clone())  # which tells the legend and the canvas
        layer.triggerRepaint()
