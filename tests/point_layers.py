"""Reading and filling in layers of sites and samples."""

from pathlib import Path

import numpy as np
from osgeo import gdal, ogr
from support import TRANSFORM


def rows(path):
    with ogr.Open(str(path)) as store:
        return [
            f.items() | {"at": (g := f.geometry()) and g.GetPoint_2D()} for f in store.GetLayer()
        ]


def pixels(points, transform=TRANSFORM):
    inverse = gdal.InvGeoTransform(transform)
    columns, lines = np.array([gdal.ApplyGeoTransform(inverse, *p["at"]) for p in points], int).T
    return lines, columns


def observe(path, truth, transform=TRANSFORM):
    values = truth[pixels(rows(path), transform)].tolist()
    with ogr.Open(str(path), 1) as store:
        layer = store.GetLayer()
        layer.StartTransaction()
        for feature, value in zip(list(layer), values, strict=True):
            feature["observed"] = str(value)
            layer.SetFeature(feature)
        layer.CommitTransaction()
    return path


def edit(path, statement):
    with ogr.Open(str(path), 1) as store:
        store.ExecuteSQL(statement.format(layer=f'"{Path(path).stem}"'))


def column(table, name):
    return [row[name] for row in table]
