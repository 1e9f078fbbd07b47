"""`bayescover:train`, from files to model and report, beside one fit of a 100-tree forest."""

import os
import tempfile
import timeit
from pathlib import Path

from harness import print_header, print_row
from qgis.core import QgsApplication
from simulated import labelled_pixels, write_imagery, write_labels
from sklearn.ensemble import RandomForestClassifier

import bayescover

SIZE = 2_400


def measure(folder: Path, polygons: int, side: int) -> list[str]:
    import processing

    imagery = write_imagery(folder / "scene.tif", SIZE)
    labels = write_labels(folder / "labels.gpkg", SIZE, polygons, side=side)
    given = {"INPUT": imagery, "LABELS": labels, "FIELD": "class"}
    given |= {"MODEL": folder / "model.json", "REPORT": folder / "report.html"}
    parameters = {name: str(value) for name, value in given.items()}
    pixels, classes = labelled_pixels(imagery, labels)
    ours = min(
        timeit.repeat(lambda: processing.run("bayescover:train", parameters), number=1, repeat=3)
    )
    forest = timeit.timeit(
        lambda: RandomForestClassifier(100, n_jobs=-1).fit(pixels, classes), number=1
    )
    return [f"{len(classes):,}", f"{polygons:,}", f"{ours:.2f} s", f"{forest:.2f} s"]


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    plugin = bayescover.classFactory(None)
    plugin.initProcessing()
    print_header("Pixels", "Labels", "BayesCover", "Forest")
    for polygons, side in (200, 10), (20_000, 1), (2_000, 10):
        with tempfile.TemporaryDirectory() as scratch:
            print_row(*measure(Path(scratch), polygons, side))
    os._exit(0)  # QGIS can crash while the interpreter shuts down
