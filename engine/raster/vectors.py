"""Writing features to a GeoPackage."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from osgeo import ogr

from .gdal_calls import gdal_writing
from .grid import spatial_reference

_FIELD_TYPES = {int: ogr.OFTInteger64, float: ogr.OFTReal, str: ogr.OFTString}


def write_features(
    path: Path, crs: str, fields: Mapping[str, type], rows: Sequence[tuple[bytes, Sequence[object]]]
) -> None:
    """One layer, named after the file, from rows of WKB and values."""
    with gdal_writing(path), ogr.GetDriverByName("GPKG").CreateDataSource(str(path)) as store:
        shapes = [ogr.CreateGeometryFromWkb(wkb) for wkb, _ in rows]
        kinds = {ogr.GT_Flatten(shape.GetGeometryType()) for shape in shapes}
        if len(kinds) > 1:
            kinds = {ogr.GT_GetCollection(kind) or kind for kind in kinds}
        kind = kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown
        layer = store.CreateLayer(path.stem, spatial_reference(crs) if crs else None, kind)
        for name, value_type in fields.items():
            layer.CreateField(ogr.FieldDefn(name, _FIELD_TYPES[value_type]))
        layer.StartTransaction()
        for shape, (_, values) in zip(shapes, rows, strict=True):
            shape.FlattenTo2D()
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(ogr.ForceTo(shape, kind))
            for index, value in enumerate(values):
                feature.SetField(index, value)
            layer.CreateFeature(feature)
        layer.CommitTransaction()


def layer_names(path: Path) -> list[str]:
    return [layer.GetName() for layer in _layers(path)]


def layer_contents(path: Path) -> dict[str, list[str]]:
    """Each layer's features as JSON."""
    return {layer.GetName(): [f.ExportToJson() for f in layer] for layer in _layers(path)}


def _layers(path: Path) -> Iterator[ogr.Layer]:
    """None if the file does not exist or holds no vectors. They last as long as the iteration."""
    with ogr.ExceptionMgr(useExceptions=False):
        store = ogr.Open(str(path)) if path.is_file() else None
    yield from store or ()
