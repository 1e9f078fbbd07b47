"""Running a function inside the real QGIS desktop, for tests, benchmarks and the manual's pictures.

`launch` starts QGIS on this same file, which then calls the function with a `Desk`.
"""

import faulthandler
import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

_SECONDS = 90


def new_profile(folder: Path, settings: str = "") -> None:
    """With the plugin on, and QGIS kept from outside hosts. `settings` are more lines for it."""
    own = folder / "profiles" / "default" / "QGIS"
    own.mkdir(parents=True)
    usual = Path(__file__).with_name("profile.ini").read_text()
    (own / "QGIS3.ini").write_text(f"{usual}\n{settings}\n")


def launch(
    script: Path,
    function: str,
    given: object,
    environment: dict[str, str],
    language: str = "en_US",
    zoom: float = 1,
) -> object:
    """Under Xvfb where there is one. Raises if the function does, or if QGIS crashes or hangs."""
    with tempfile.TemporaryDirectory() as scratch:
        exchange = Path(scratch) / "exchange.json"
        exchange.write_text(json.dumps([str(Path(__file__).parent), str(script), function, given]))
        command = ["qgis", "--nologo", "--noversioncheck", "--lang", language, "--code", __file__]
        # QGIS wants a DISPLAY to be named, even where it draws off screen.
        variables = {"DESK_EXCHANGE": str(exchange), "QT_QPA_PLATFORM": "offscreen", "DISPLAY": ""}
        if shutil.which("xvfb-run"):
            screen = f"-screen 0 {round(1400 * zoom)}x{round(1000 * zoom)}x24 -nolisten tcp"
            command = ["xvfb-run", "--auto-servernum", "--server-args", screen, *command]
            variables["QT_QPA_PLATFORM"] = "xcb"
        variables["QT_SCALE_FACTOR"] = str(zoom)
        done = subprocess.run(
            command,
            env=environment | variables,
            capture_output=True,
            text=True,
            timeout=_SECONDS + 30,
        )
        answer = json.loads(exchange.read_text())
    if done.returncode or not isinstance(answer, dict):
        raise AssertionError(f"QGIS ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return answer["returned"]


def _run_inside(exchange: Path) -> None:
    def fail(*error: object) -> None:
        os.write(2, "".join(traceback.format_exception(*error)).encode())
        os._exit(1)

    sys.excepthook = fail  # also for an error in one of the plugin's slots
    tools, script, function, given = json.loads(exchange.read_text())
    sys.path[:0] = [tools, str(Path(script).parent)]
    from desk import Desk

    returned = runpy.run_path(script)[function](Desk(), given)
    exchange.write_text(json.dumps({"returned": returned}))
    os._exit(0)  # QGIS would ask whether to save


if "DESK_EXCHANGE" in os.environ:
    from qgis.PyQt.QtCore import QTimer

    faulthandler.dump_traceback_later(_SECONDS, exit=True, file=2)  # shows where it hung
    _exchange = Path(os.environ.pop("DESK_EXCHANGE"))
    QTimer.singleShot(0, lambda: _run_inside(_exchange))
