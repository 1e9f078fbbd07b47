"""Small downloads: real metadata, with bands generated under it."""

import re
import shutil

import numpy as np
from osgeo import gdal
from support import write_raster

TEN = ["B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B11", "B12"]
_SPECTRA = {  # crop, forest and water
    "B01": (700, 250, 600), "B02": (900, 300, 600), "B03": (1200, 550, 500),
    "B04": (1300, 350, 300), "B05": (1700, 900, 280), "B06": (2200, 2400, 240),
    "B07": (2400, 3000, 220), "B08": (2600, 3300, 200), "B8A": (2700, 3400, 190),
    "B09": (2700, 3400, 150), "B11": (3000, 1500, 120), "B12": (2300, 700, 100),
}  # fmt: skip
SIDE = 60  # pixels of 10 m, in the stripes of `Site`
CLOUD_ROW = 48  # from here down, each pair of columns has the next scene class


def reflectance(band, metres):
    side = SIDE * 10 // metres
    noise = np.random.default_rng([metres, *band.encode()]).normal(0, 25, (side, side))
    return np.rint(np.array(_SPECTRA[band])[np.arange(side) * 3 // side] + noise) / 10_000


def at_ten_metres(band):
    metres = 10 if band in ("B02", "B03", "B04", "B08") else 20
    return reflectance(band, metres).repeat(metres // 10, 0).repeat(metres // 10, 1)


def write_band(path, values, metres):
    path.parent.mkdir(parents=True, exist_ok=True)
    place = (500_000, metres, 0, 5_500_000, 0, -metres)
    tiff = write_raster(path.with_suffix(".tif"), values[None], transform=place)
    if path.suffix == ".jp2":
        lossless = ["REVERSIBLE=YES", "QUALITY=100"]
        gdal.Translate(str(path), tiff, format="JP2OpenJPEG", creationOptions=lossless).Close()
        path.with_suffix(".tif").unlink()


def sentinel2(data, baseline, folder):
    """The .SAFE of a baseline such as 'N0509'. B04 has a saturated pixel, and B03 an empty one."""
    (source,) = (data / "product_metadata" / "sentinel2").glob(f"*_{baseline}_*")
    safe = folder / source.name
    shutil.copytree(source, safe, copy_function=shutil.copyfile)
    for path in safe, *safe.rglob("*/"):
        path.chmod(0o755)
    text = (safe / "MTD_MSIL2A.xml").read_text()
    suffix = ".jp2" if 'imageFormat="JPEG2000"' in text else ".tif"
    for stem, kind, metres in re.findall(r"<IMAGE_FILE>(.*_(\w{3})_(\d\d)m)<", text):
        side = SIDE * 10 // int(metres)
        if kind in _SPECTRA:
            values = np.rint(reflectance(kind, int(metres)) * 10_000).astype("uint16")
            values += 1000 * (baseline >= "N0400")
            values[0, 0] = 65_535 if kind == "B04" else values[0, 0]
            values[0, 1] = 0 if kind == "B03" else values[0, 1]
        elif kind == "SCL":
            values = np.full((side, side), 4, "uint8")
            values[CLOUD_ROW * side // SIDE :] = np.arange(side) % 12
        else:
            values = np.full((side, side), 140, "uint16")
        write_band(safe / f"{stem}{suffix}", values, int(metres))
    return safe
