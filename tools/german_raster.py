"""Lay the German table of pixels out as a raster with polygons, for the manual's worked example.

python german_raster.py pixels.csv FOLDER

Each polygon of the table becomes one row of pixels. The place is made up. The bands are written in
three files, as if they came from three sensors.
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr, osr

SOURCES = {
    "ten_metres": ["B02", "B03", "B04", "B08"],
    "red_edge": ["B05", "B06", "B07", "B8A"],
    "shortwave": ["B11", "B12"],
}
PARENTS = {"Forest": ("ConiferousForest", "DeciduousForest", "MixedForest")}
PARENTS |= {"Built": ("Industrial", "Settlement", "Urban")}
PARENTS |= {"Farmland": ("Grassland", "OpenSoil", "PlantedFields")}
LEFT, TOP, CRS = 500_000, 5_500_000, 32632


def read_polygons(table: Path) -> dict[tuple[str, str], list[list[float]]]:
    """By class and polygon, each distinct pixel's bands."""
    polygons, bands = defaultdict(set), [band for own in SOURCES.values() for band in own]
    with table.open() as text:
        for row in csv.DictReader(text):
            spectrum = tuple(float(row[band]) for band in bands)
            polygons[row["Label"], row["Region"] + row["ID"]].add(spectrum)
    return {key: sorted(spectra) for key, spectra in polygons.items()}


def write_rasters(polygons: dict, folder: Path) -> None:
    cube = np.full((10, 2 * len(polygons), max(map(len, polygons.values()))), np.nan, "float32")
    for row, spectra in enumerate(polygons.values()):
        cube[:, 2 * row, : len(spectra)] = np.transpose(spectra)
    planes = iter(cube)
    for name, bands in SOURCES.items():
        size = *cube.shape[:0:-1], len(bands), gdal.GDT_Float32
        with gdal.GetDriverByName("GTiff").Create(str(folder / f"{name}.tif"), *size) as raster:
            raster.SetGeoTransform((LEFT, 10, 0, TOP, 0, -10))
            raster.SetProjection(f"EPSG:{CRS}")
            for number, band in enumerate(bands, 1):
                raster.GetRasterBand(number).SetDescription(band)
                raster.GetRasterBand(number).WriteArray(next(planes))


def write_labels(polygons: dict, path: Path) -> None:
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(CRS)
    with ogr.GetDriverByName("GPKG").CreateDataSource(str(path)) as store:
        layer = store.CreateLayer("labels", crs, ogr.wkbPolygon)
        for field in "parent", "class":
            layer.CreateField(ogr.FieldDefn(field, ogr.OFTString))
        for row, ((name, _), spectra) in enumerate(polygons.items()):
            top, right = TOP - 20 * row, LEFT + 10 * len(spectra)
            corners = (LEFT, top), (right, top), (right, top - 10), (LEFT, top - 10), (LEFT, top)
            ring = ", ".join(f"{x} {y}" for x, y in corners)
            feature = ogr.Feature(layer.GetLayerDefn())
            feature["class"] = name
            feature["parent"] = next((p for p, own in PARENTS.items() if name in own), None)
            feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))"))
            layer.CreateFeature(feature)


if __name__ == "__main__":
    gdal.UseExceptions()
    found, target = read_polygons(Path(sys.argv[1])), Path(sys.argv[2])
    target.mkdir(parents=True, exist_ok=True)
    write_rasters(found, target)
    write_labels(found, target / "labels.gpkg")
