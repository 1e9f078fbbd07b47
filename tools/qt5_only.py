"""List what PyQt5 has and PyQt6 lacks, for tests/test_qt6.py: python qt5_only.py OTHER_PYTHON.

The two cannot share a process, so OTHER_PYTHON is an interpreter that has PyQt6.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path

MODULES = "QtCore", "QtGui", "QtNetwork", "QtSvg", "QtWidgets", "QtXml"
TARGET = Path(__file__).resolve().parent.parent / "tests" / "qt5_only.txt"


def members(binding: str, listing: Callable[[type], Iterable[str]]) -> dict[str, list[str]]:
    """The public names of each module, and the methods and signals of each class."""
    found = {}
    for module_name in MODULES:
        own = vars(import_module(f"{binding}.{module_name}"))
        for name, kind in own.items():
            if isinstance(kind, type) and name[0] == "Q" and name != "Qt":
                found[name] = [method for method in listing(kind) if method[0].islower()]
        found[module_name] = [name for name in own if name[0] != "_"]
    return found


def write(other_python: str) -> None:
    new = json.loads(subprocess.check_output([other_python, __file__]))
    lines = ["# Written by tools/qt5_only.py: a module or class, then its names that PyQt6 lacks."]
    for owner, names in sorted(members("PyQt5", vars).items()):
        if gone := sorted(set(names) - set(new.get(owner, names))):
            lines.append(" ".join([owner, *gone]))
    TARGET.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    if sys.argv[1:]:
        write(sys.argv[1])
    else:
        print(json.dumps(members("PyQt6", dir)))
