"""`smooth` and `combine` on a whole tile, beside the `predict` that makes their input.

python combining_speed.py [SIDE]     needs 8 GB of temporary disk
"""

import shutil
import sys
import tempfile
from pathlib import Path

from aerosol_speed import compare, trained
from harness import algorithm, print_header, timed
from input_kinds import MAPS, SMALL, TILE
from simulated import write_imagery, write_labels


def main(folder: Path, side: int) -> None:
    write_imagery(folder / "small.tif", SMALL)
    tile, model = write_imagery(folder / "tile.tif", side), trained(folder, "model")
    made = {name: folder / f"{name}.tif" for name in MAPS}
    timed(predicting := algorithm("predict", [tile], MODEL=model, **made))

    def revising(name: str, *more: str) -> list[object]:
        given = {f"INPUT_{key}": made[key] for key in ("PROBABILITIES", "VACUITY")}
        outputs = {key: folder / f"new_{key}.tif" for key in MAPS}
        return [*algorithm(name, [], **given, **outputs), *more]

    def date(number: int) -> list[str]:
        return [
            f"EVIDENCE_{key}={shutil.copy(made[key], folder / f'{key}{number}.tif')}"
            for key in ("PROBABILITIES", "VACUITY")
        ]

    measurement = write_imagery(folder / "measurement.tif", side, [6], step=3)
    layers = [f"EVIDENCE_RASTERS={path}" for path in (measurement, made["CLASSES"])]
    parcels = f"EVIDENCE_VECTORS={write_labels(folder / 'parcels.gpkg', side, side, side=50)}"
    labels = f"LABELS={folder / 'model.gpkg'}", "FIELD=class"
    second, third = date(2), date(3)
    print_header("Run", "Time", "Ratio", "Peak memory")
    compare({
        "`predict`": predicting,
        "`smooth`": revising("smooth"),
        "`combine`, two dates": revising("combine", *second),
        "`combine`, three dates": revising("combine", *second, *third),
        "`combine`, two rasters": revising("combine", *layers, *labels),
        f"`combine`, {side:,} polygons": revising("combine", parcels, *labels),
    })  # fmt: skip


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else TILE)
