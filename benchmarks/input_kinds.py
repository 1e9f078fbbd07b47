"""Time `qgis_process` on many kinds of input, each beside a peer or the time to read it.

python input_kinds.py [PART_OF_A_CASE_NAME...]     needs 6 GB of temporary disk
"""

import sys
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from harness import MAPS, algorithm, print_header, print_row, timed
from osgeo import gdal
from simulated import BAND_NAMES, labelled_pixels, write_imagery, write_labels

TILE, QUARTER, SMALL = 10_980, 5_490, 800
HYPERSPECTRAL = np.linspace(0, 9, 224)
PEERS = [sys.executable, Path(__file__).with_name("peers.py")]


@dataclass(frozen=True)
class Case:
    size: int
    make: Callable[[Path, int], list] = lambda path, size: [write_imagery(path, size)]
    classes: int = 5
    bands: object = range(10)
    peer: str = "read"
    polygons: int = 0  # time training from this many, and not prediction


def written_with(**options: object) -> Callable[[Path, int], list]:
    return lambda path, size: [write_imagery(path, size, **options)]


def band_files(path: Path, size: int) -> list:
    return [
        write_imagery(path.with_stem(name), size, [band], step=1 if band in (0, 1, 2, 6) else 2)
        for band, name in enumerate(BAND_NAMES)
    ]


def converted(suffix: str, options: str) -> Callable[[Path, int], list]:
    def make(path: Path, size: int) -> list:
        files = band_files(path, size)
        for file in files:
            gdal.Translate(str(file.with_suffix(suffix)), str(file), options=options).Close()
        return [file.with_suffix(suffix) for file in files]

    return make


def zipped(path: Path, size: int) -> list:
    with zipfile.ZipFile(
        path.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.write(write_imagery(path, size), path.name)
    return [f"/vsizip/{archive.filename}/{path.name}"]


CASES = {
    "Tiny image": Case(100),
    "A tenth of a tile": Case(3_472),
    "Whole tile": Case(TILE),
    "Half-empty tile": Case(TILE, written_with(half_empty=True)),
    "Striped DEFLATE": Case(
        TILE, written_with(options=["COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=YES"])
    ),
    "One file a band, 10 and 20 m": Case(TILE, band_files),
    "The same as JPEG 2000": Case(QUARTER, converted(".jp2", "-co REVERSIBLE=YES -co QUALITY=100")),
    "The same as NetCDF": Case(QUARTER, converted(".nc", "-co FORMAT=NC4 -co COMPRESS=DEFLATE")),
    "Zipped": Case(3_472, zipped),
    "20 classes": Case(QUARTER, classes=20, peer="qda"),
    "224 bands": Case(2_048, written_with(bands=HYPERSPECTRAL), bands=HYPERSPECTRAL, peer="qda"),
    "Training from 5,000 polygons": Case(TILE, polygons=5_000),
}


def measure(case: Case, folder: Path) -> list[str]:
    inputs, model, sample = (
        case.make(folder / "input.tif", case.size),
        folder / "model.json",
        folder / "sample.npz",
    )
    if case.polygons:
        labels = write_labels(folder / "labels.gpkg", case.size, case.polygons)
        ours = algorithm(
            "train",
            inputs,
            LABELS=labels,
            FIELD="class",
            MODEL=model,
            REPORT=folder / "report.html",
        )
    else:
        small = write_imagery(folder / "small.tif", SMALL, case.bands)
        labels = write_labels(folder / "labels.gpkg", SMALL, 25 * case.classes, case.classes)
        timed(algorithm("train", [small], LABELS=labels, FIELD="class", MODEL=model))
        np.savez(sample, **dict(zip("xy", labelled_pixels(small, labels), strict=True)))
        ours = algorithm("predict", inputs, MODEL=model, **{m: folder / f"{m}.tif" for m in MAPS})
    peer = [*PEERS, case.peer, *inputs, *([sample] if case.peer == "qda" else [])]
    (seconds, megabytes), (peer_seconds, _) = min(timed(ours) for _ in range(3)), timed(peer)
    name = "scikit-learn" if case.peer == "qda" else "reading"
    return [
        f"{case.size:,}²",
        f"{seconds:.1f} s",
        f"{megabytes:.0f} MB",
        f"{name}: {peer_seconds:.1f} s",
    ]


if __name__ == "__main__":
    print_header("Case", "Pixels", "BayesCover", "Peak memory", "Beside")
    for title, case in CASES.items():
        if any(part in title for part in sys.argv[1:] or [""]):
            with tempfile.TemporaryDirectory() as scratch:
                print_row(title, *measure(case, Path(scratch)))
