"""What draws of aerosol error cost on a whole tile, and what a JPEG 2000 product costs.

python aerosol_speed.py [draws] [product]     needs 6 GB of temporary disk
"""

import statistics
import sys
import tempfile
from pathlib import Path

from harness import MAPS, algorithm, print_header, print_row, timed
from input_kinds import PEERS, SMALL, TILE, band_files
from osgeo import gdal
from simulated import write_imagery, write_labels

FACTS = {"SENSOR": "sentinel-2a", "SCALE": 1e-4, "OFFSET": 0, "AOD": 0.1, "SUN_ZENITH": 35}
PRODUCT = "S2A_MSIL2A_20210601T101031_N0300_R022_T32UNA_20210601T131500"
RUNS = 3


def compare(commands: dict[str, list]) -> None:
    """Medians of interleaved runs, and their ratios to the first command's."""
    rounds = [[timed(command) for command in commands.values()] for _ in range(RUNS)]
    times = [statistics.median(s for s, _ in runs) for runs in zip(*rounds, strict=True)]
    peaks = [max(megabytes for _, megabytes in runs) for runs in zip(*rounds, strict=True)]
    for title, seconds, peak in zip(commands, times, peaks, strict=True):
        print_row(title, f"{seconds:.1f} s", f"{seconds / times[0]:.2f}", f"{peak:.0f} MB")


def trained(folder: Path, name: str, **more: object) -> Path:
    labels = write_labels(folder / f"{name}.gpkg", SMALL, 125)
    model = folder / f"{name}.json"
    timed(
        algorithm(
            "train", [folder / "small.tif"], LABELS=labels, FIELD="class", MODEL=model, **more
        )
    )
    return model


def draws(folder: Path, maps: dict) -> None:
    tile, file = [write_imagery(folder / "tile.tif", TILE)], folder / "draws.json"
    timed(algorithm("perturb", tile, REALISATIONS=file, **FACTS))
    plain, aware = trained(folder, "plain"), trained(folder, "aware", REALISATIONS=file)
    more = {"REALISATIONS": file, "SPREAD": folder / "spread.tif", "AREAS": folder / "areas.csv"}
    compare({
        "Plain model": algorithm("predict", tile, MODEL=plain, **maps),
        "Trained with draws": algorithm("predict", tile, MODEL=aware, **maps),
        "With `SPREAD` and `AREAS`": algorithm("predict", tile, MODEL=aware, **maps, **more),
    })  # fmt: skip


def product(folder: Path, maps: dict) -> None:
    """Lossless, in blocks of 1,024 pixels at 10 m and 640 at 20 m, as ESA's are."""
    (bands := folder / PRODUCT).mkdir()
    for file in band_files(folder / "band.tif", TILE):
        side = 1024 if gdal.Open(str(file)).RasterXSize == TILE else 640
        options = f"-co REVERSIBLE=YES -co QUALITY=100 -co BLOCKXSIZE={side} -co BLOCKYSIZE={side}"
        gdal.Translate(str(bands / f"{file.stem}.jp2"), str(file), options=options).Close()
    scene, model = folder / "scene.vrt", trained(folder, "scaled", SCALE=1e-4)
    importing = algorithm("importproduct", [], PRODUCT=bands, OUTPUT=scene)
    timed(importing)
    compare({
        "GDAL decoding the JPEG 2000 product": [*PEERS, "read", *sorted(bands.glob("*.jp2"))],
        "Predicting from it": algorithm("predict", [scene], MODEL=model, **maps),
        "Importing it": importing,
    })  # fmt: skip


if __name__ == "__main__":
    print_header("Run", "Time", "Ratio", "Peak memory")
    for part in draws, product:
        if part.__name__ in (sys.argv[1:] or part.__name__):
            with tempfile.TemporaryDirectory() as scratch:
                write_imagery(Path(scratch) / "small.tif", SMALL)
                part(Path(scratch), {name: Path(scratch) / f"{name}.tif" for name in MAPS})
