"""Time every algorithm through `qgis_process`, `processing.run` and the dock, beside a reference.

python every_algorithm.py [ALGORITHM...] [small] [large]     needs Xvfb, otb-bin and 6 GB of disk

The inputs are kept in dist/benchmarks. Delete that folder to have them made again.
"""

import json
import sys
import tempfile
from pathlib import Path

from every_case import CASES, Case
from every_input import SIZES, Inputs, inputs_of
from harness import algorithm, in_desktop, print_header, print_row, timed

ONE_SIZE = {"exampledata"}


def measure(name: str, sizes: list[str], folder: Path) -> None:
    def case(inputs: Inputs) -> Case:
        return CASES[name](inputs, Path(tempfile.mkdtemp(dir=folder)))

    timed(algorithm(name, [], **case(inputs_of("small")).parameters))  # fills numba's cache
    outside, errands = [], []
    for inputs in map(inputs_of, sizes):
        own = case(inputs)
        outside.append((*timed(algorithm(name, [], **own.parameters)), own.reference.seconds()))
        errand = {route: case(inputs).parameters for route in ("dock", "script")}
        errands.append(errand | {"name": name, "map_from": [inputs.imagery, inputs.labels]})
    inside = in_desktop("every_step.py", "measure", json.loads(json.dumps(errands, default=str)))
    for size, (shell, megabytes, beside), (script, dock, is_dialog) in zip(
        sizes, outside, inside, strict=True
    ):
        print_row(
            f"`{name}`",
            size,
            f"{shell:.1f} s",
            f"{script:.2f} s",
            f"{dock:.2f} s" + " †" * is_dialog,
            f"{own.reference.title}: {beside:.2f} s",
            f"{megabytes:.0f} MB" * (size == "large"),
        )


def main(words: list[str]) -> None:
    if unknown := set(words) - {*CASES, *SIZES}:
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join([*CASES, *SIZES])}.")
    sizes = [size for size in SIZES if size in words] or list(SIZES)
    routes = "`qgis_process`", "`processing.run`", "Dock"
    print_header("Algorithm", "Input", *routes, "Reference", "Peak memory")
    for name in [name for name in CASES if name in words] or CASES:
        with tempfile.TemporaryDirectory() as scratch:
            measure(name, ["small"] if name in ONE_SIZE else sizes, Path(scratch))


if __name__ == "__main__":
    main(sys.argv[1:])
