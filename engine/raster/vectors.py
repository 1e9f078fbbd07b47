"""Writing features and tables."""

from __future__ import annotations

import csv
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from osgeo import ogr

from ..errors import OutputError
from ..models.legend import spelling
from ..survey.fields import NOTES, OBSERVED
from ..text import listing, tr
from .gdal_calls import gdal_writing
from .grid import spatial_reference

_FIELD_TYPES = {int: ogr.OFTInteger64, float: ogr.OFTReal, str: ogr.OFTString}
_FORMULA = re.compile(r"\s*[=+@-](?!\d+$)")


def write_features(
    path: Path,
    crs: str,
    fields: Mapping[str, type],
    rows: Sequence[tuple[bytes, Sequence[object]]],
    choices: Mapping[str, Sequence[str]] | None = None,
) -> None:
    """One layer, named after the file, from rows of WKB and values.

    `choices` become fields' drop-down lists in QGIS and QField, with no need for a style file.
    """
    with gdal_writing(path), ogr.GetDriverByName("GPKG").CreateDataSource(str(path)) as store:
        shapes = [ogr.CreateGeometryFromWkb(wkb) for wkb, _ in rows]
        kinds = {ogr.GT_Flatten(shape.GetGeometryType()) for shape in shapes}
        if len(kinds) > 1:
            kinds = {ogr.GT_GetCollection(kind) or kind for kind in kinds}
        kind = kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown
        layer = store.CreateLayer(path.stem, spatial_reference(crs) if crs else None, kind)
        for shape in shapes:
            shape.FlattenTo2D()
        for name, options in (choices or {}).items():
            listed = dict(zip(options, options, strict=True))
            store.AddFieldDomain(ogr.CreateCodedFieldDomain(name, "", ogr.OFTString, 0, listed))
        _fill(
            layer,
            fields,
            [values for _, values in rows],
            [ogr.ForceTo(s, kind) for s in shapes],
            choices or {},
        )


def write_waypoints(path: Path, rows: Sequence[Sequence[Any]]) -> None:
    """GPX, from rows of longitude, latitude, name and description."""
    with gdal_writing(path), ogr.GetDriverByName("GPX").CreateDataSource(str(path)) as store:
        layer = store.CreateLayer("waypoints", None, ogr.wkbPoint)
        points = [ogr.CreateGeometryFromWkt(f"POINT ({x} {y})") for x, y, *_ in rows]
        _fill(layer, {"name": str, "desc": str}, [row[2:] for row in rows], points)


def write_table(path: Path, fields: Mapping[str, type], rows: Sequence[Sequence[object]]) -> None:
    """A GeoPackage or a CSV file, by the path's suffix."""
    is_csv = path.suffix.lower() == ".csv"
    if is_csv:
        fields = {str(_inert(name)): kind for name, kind in fields.items()}
        rows = [list(map(_inert, row)) for row in rows]
    driver = ogr.GetDriverByName("CSV" if is_csv else "GPKG")
    with gdal_writing(path), driver.CreateDataSource(str(path)) as store:
        options = ["STRING_QUOTING=IF_NEEDED"] if is_csv else []
        layer = store.CreateLayer(path.stem, None, ogr.wkbNone, options)
        _fill(layer, fields, rows, [None] * len(rows))


def _inert(cell: object) -> object:
    """Spreadsheets would run some text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _fill(
    layer: ogr.Layer,
    fields: Mapping[str, type],
    rows: Sequence[Sequence[object]],
    shapes: Sequence[ogr.Geometry | None],
    listed: Container[str] = (),
) -> None:
    for name, value_type in fields.items():
        definition = ogr.FieldDefn(name, _FIELD_TYPES[value_type])
        definition.SetDomainName(name if name in listed else "")
        layer.CreateField(definition)
    layer.StartTransaction()
    for shape, values in zip(shapes, rows, strict=True):
        feature = ogr.Feature(layer.GetLayerDefn())
        if shape is not None:
            feature.SetGeometry(shape)
        for name, value in zip(fields, values, strict=True):
            if value is not None:
                feature.SetField(name, fields[name](value))
        layer.CreateFeature(feature)
    layer.CommitTransaction()


def require_own_file(path: Path) -> None:
    """The file is replaced whole, so it must hold nothing else, and nothing from the field."""
    if path.suffix.lower() == ".gpx":
        return
    if others := [name for name in layer_names(path) if name != path.stem]:
        message = tr("'{name}' holds other layers ({layers}). Give this output a file of its own.")
        raise OutputError(message.format(name=path.name, layers=listing(others)))
    if any(spelling(row.get(OBSERVED)) or spelling(row.get(NOTES)) for row in read_rows(path)):
        message = tr("'{name}' holds observations, which would be lost. Choose another name.")
        raise OutputError(message.format(name=path.name))


def layer_names(path: Path) -> list[str]:
    return [layer.GetName() for layer in _layers(path)]


def read_rows(path: Path) -> list[dict[str, Any]]:
    """Each feature's fields, and as `bounds` its least x, least y, most x and most y."""
    rows = []
    for layer in _layers(path):
        for feature in layer:
            shape = feature.GetGeometryRef()
            left, right, bottom, top = shape.GetEnvelope() if shape else (0, 0, 0, 0)
            rows.append(feature.items() | {"bounds": [left, bottom, right, top]})
    return rows


def read_cells(path: Path) -> list[list[str]]:
    """The lines of a CSV file that `write_table` wrote."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def layer_contents(path: Path) -> dict[str, list[str]]:
    """Each layer's features as JSON."""
    return {layer.GetName(): [f.ExportToJson() for f in layer] for layer in _layers(path)}


def _layers(path: Path) -> Iterator[ogr.Layer]:
    """None if the file does not exist or holds no vectors. They last as long as the iteration."""
    with ogr.ExceptionMgr(useExceptions=False):
        store = ogr.Open(str(path)) if path.is_file() else None
    yield from store or ()
