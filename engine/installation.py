"""Installing the missing packages with pip, apart from QGIS's own."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from .commands import shell_line
from .dependencies import PACKAGES, absent_packages, dask_folder, require_packages, use_packages
from .errors import BayesCoverError, InputError, MissingPackage
from .job import Job
from .staging import writing
from .text import listing, tr

_POLL_SECONDS = 0.1
_HALFWAY_SECONDS = 15  # pip reports no progress, so the bar slows as time passes
_SHOWN_LINES = 4


def install_packages(folder: Path, job: Job) -> None:
    """Either `folder` ends up whole and in use, or it stays as it was."""
    use_packages(folder)
    if not absent_packages():
        try:
            require_packages()
            job.note(tr("All packages are there already."))
            return
        except MissingPackage as error:
            raise _broken(error, folder) from error
    # What an earlier install brought is replaced with the folder, so it is asked for again.
    names = sorted({*absent_packages(), *(n for n in PACKAGES if (folder / n).is_dir())})
    _install(names, folder, job)
    use_packages(folder)
    require_packages()
    job.note(tr("Installed. BayesCover is ready."))


def install_dask(folder: Path, version: str, job: Job) -> None:
    """`version` is that of the cluster, or "latest"."""
    if not re.fullmatch(r"latest|\d+(\.\d+)*", version):
        message = tr(
            "DASK holds '{text}'. Give your cluster's Dask version, such as 2026.8.0, or latest."
        )
        raise InputError(message.format(text=version))
    name = "distributed" if version == "latest" else f"distributed=={version}"
    _install([name], dask_folder(folder), job)
    use_packages(folder)


def _install(names: Sequence[str], folder: Path, job: Job) -> None:
    job.note(tr("Installing {names} in '{folder}'.").format(names=listing(names), folder=folder))
    with writing(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="unfinished-", dir=folder.parent) as scratch:
            draft = Path(scratch) / "packages"
            if failure := _run(pip_command(names, draft), Path(scratch) / "pip.log", job):
                raise _failed(failure, names, folder)
            for copy in draft.glob("numpy*"):  # pip brings one whatever QGIS has
                shutil.rmtree(copy)
            if folder.exists():
                folder.rename(Path(scratch) / "earlier")
            draft.rename(folder)


def pip_command(names: Sequence[str], folder: Path) -> list[object]:
    """Holding numpy to QGIS's version makes pip choose releases that work with it."""
    options = "--only-binary", ":all:", "--upgrade", "--target", folder
    return [_interpreter(), "-m", "pip", "install", *options, *names, f"numpy=={np.__version__}"]


def _interpreter() -> Path:
    """QGIS's own Python. Within QGIS, `sys.executable` may be QGIS itself."""
    prefix, own = Path(sys.prefix), Path(sys.executable or "python3")
    versioned = "python{}.{}".format(*sys.version_info)
    candidates = (
        prefix / "python.exe",
        prefix / "bin" / versioned,
        own.parent / "python",  # the macOS bundle's launcher, which sets its paths
        own.parent / versioned,
        own.parent / "bin" / "python3",
    )
    return next((path for path in candidates if path.is_file()), Path("python3"))


def _run(command: Sequence[object], log: Path, job: Job) -> str:
    """The end of what a command said, if it failed."""
    quiet = {"PIP_NO_INPUT": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_USER": "0"}
    try:
        with log.open("wb") as output:
            process = subprocess.Popen(
                [str(word) for word in command],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=os.environ | quiet | {"PYTHONIOENCODING": "utf-8"},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
    except OSError as error:
        return str(error)
    try:
        waited = 0.0
        while process.returncode is None:
            job.advance(waited / (waited + _HALFWAY_SECONDS))
            waited += _POLL_SECONDS
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_SECONDS)
    finally:
        process.kill()
        process.wait()
    lines = log.read_text(encoding="utf-8", errors="replace").strip().splitlines()
    return "\n".join(lines[-_SHOWN_LINES:] or ["pip"]) if process.returncode else ""


def _failed(cause: str, names: Sequence[str], folder: Path) -> BayesCoverError:
    if "No module named pip" in cause:
        hint = tr("QGIS's Python has no pip. Add it first (on Debian or Ubuntu: python3-pip).")
    else:
        hint = tr("Check the network connection, and any proxy.")
    words = pip_command(names, folder)
    if flatpak := os.environ.get("FLATPAK_ID"):
        words = ["flatpak", "run", f"--command={words[0]}", flatpak, *words[1:]]
    shell = tr("the OSGeo4W Shell") if os.name == "nt" else tr("a terminal")
    message = tr(
        "The packages could not be installed. {hint} Then try again, or run this in {shell} and "
        "restart QGIS:"
    ).format_map({"hint": hint, "shell": shell})  # Bandit takes any `shell=` for a subprocess
    return BayesCoverError(f"{message}\n\n{shell_line(words)}\n\n{cause}")


def _broken(error: MissingPackage, folder: Path) -> BayesCoverError:
    message = tr(
        "numba or scipy is installed but does not load ({cause}). Upgrade or remove it with the "
        "tool that installed it, delete '{folder}' if it exists, and restart QGIS."
    )
    return BayesCoverError(message.format(cause=error.__cause__, folder=folder))
