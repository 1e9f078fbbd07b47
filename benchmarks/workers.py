"""A batch on one and on two Dask workers of one thread, and in this machine's own threads."""

import argparse
import shutil
import statistics
import tempfile
from pathlib import Path

from harness import algorithm, print_header, print_row, timed
from osgeo import gdal
from simulated import write_imagery, write_labels

from bayescover.tools.cluster import Cluster


def write_scenes(folder, count, size):
    """In a row, each overlapping the next by a tenth, as Sentinel-2's tiles do."""
    folder.mkdir()
    first = write_imagery(folder / "0.tif", size)
    for number in range(1, count):
        with gdal.Open(str(shutil.copy(first, folder / f"{number}.tif")), gdal.GA_Update) as scene:
            west, *rest = scene.GetGeoTransform()
            scene.SetGeoTransform((west + 9 * size * number, *rest))
    return first


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=8)
    parser.add_argument("--size", type=int, default=7000)
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        scenes, model, out = (Path(scratch, name) for name in ("scenes", "model.json", "out"))
        first = write_scenes(scenes, given.scenes, given.size)
        labels = write_labels(Path(scratch, "labels.gpkg"), 1000, 200)
        timed(algorithm("train", [first], LABELS=labels, FIELD="class", MODEL=model))
        batch = algorithm("batch", [], SCENES=scenes, MODEL=model, FOLDER=out)
        with Cluster(Path(scratch, "one")) as one, Cluster(Path(scratch, "two")) as two:
            one.add_workers(1)
            two.add_workers(2)
            ways = {
                "One worker": [*batch, f"SCHEDULER={one.address}"],
                "Two workers": [*batch, f"SCHEDULER={two.address}"],
                "No scheduler": batch,
            }
            seconds = {name: [] for name in ways}
            for _ in range(given.runs):
                for name, command in ways.items():
                    shutil.rmtree(out, ignore_errors=True)
                    seconds[name].append(timed(command)[0])
        seconds["Again, with all finished"] = [timed(batch)[0]]
    print_header("Through `qgis_process`", "Seconds", "Speed")
    slowest = statistics.median(seconds["One worker"])
    for name, own in seconds.items():
        print_row(name, f"{statistics.median(own):.1f}", f"{slowest / statistics.median(own):.2f}")


if __name__ == "__main__":
    main()
