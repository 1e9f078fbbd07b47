"""The fieldwork algorithms on a whole tile's maps, each beside only reading its inputs.

python survey_speed.py     needs 4 GB of temporary disk
"""

import shutil
import tempfile
from pathlib import Path

from aerosol_speed import compare, trained
from harness import algorithm, print_header, timed
from input_kinds import MAPS, PEERS, SMALL, TILE
from osgeo import gdal
from simulated import write_imagery

YEARS = 3


def main(folder: Path) -> None:
    write_imagery(folder / "small.tif", SMALL)
    tile = write_imagery(folder / "tile.tif", TILE)
    maps = {name: folder / f"{name}.tif" for name in MAPS}
    timed(algorithm("predict", [tile], MODEL=trained(folder, "model"), **maps))

    def beside_reading(name: str, names: str, imagery: tuple = (), **more: object) -> None:
        inputs = {key: maps[key] for key in names.split()}
        reading = [*PEERS, "read", *inputs.values(), *imagery]
        compare({"Reading": reading, f"`{name}`": algorithm(name, imagery, **inputs, **more)})

    print_header("Run", "Time", "Ratio", "Peak memory")
    gdal.Translate(str(few := folder / "few.tif"), str(maps["CLASSES"]), srcWin=[0, 0, 100, 100])
    compare({"Start-up": algorithm("sample", [], CLASSES=few, SAMPLE=folder / "points.gpkg")})
    beside_reading(
        "fieldsites", "PRIORITY PROBABILITIES VACUITY", (tile,), SITES=folder / "sites.gpkg"
    )
    beside_reading("sample", "CLASSES PRIORITY", SAMPLE=(sample := folder / "sample.gpkg"))
    with gdal.OpenEx(str(sample), gdal.OF_UPDATE) as layer:
        layer.ExecuteSQL(f'UPDATE "{layer.GetLayer().GetName()}" SET observed = 1 + fid % 5')
    outputs = {"TABLE": folder / "areas.csv", "REPORT": folder / "accuracy.html"}
    beside_reading("assess", "CLASSES PROBABILITIES", SAMPLE=sample, **outputs)
    years = [
        (key, shutil.copy(maps[name], folder / f"{name}{year}.tif"))
        for key, name in (("CLASSES", "CLASSES"), ("CONFIDENCE", "PROBABILITIES"))
        for year in range(YEARS)
    ]
    command = algorithm("stablelabels", [], LABELS=folder / "stable.gpkg")
    compare({
        "Reading": [*PEERS, "read", *(path for _, path in years)],
        "`stablelabels`": command + [f"{key}={path}" for key, path in years],
    })  # fmt: skip


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
