"""Outputs that appear together, and only when all of them are whole."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import OutputError
from .text import tr

UNFINISHED = "bayescover-unfinished-"  # how the folders of drafts begin
# These come and go with their file: old statistics or overviews would misdescribe a new one.
_SIDECARS = (".aux.xml", ".ovr", ".msk", "-wal", "-shm")


class Staging:
    """Hands out drafts beside their targets, and renames them into place on a clean exit."""

    def __init__(self, prefix: str = UNFINISHED) -> None:
        self._prefix = prefix
        self._drafts: dict[Path, Path] = {}
        self._folders: dict[Path, Path] = {}
        self._inputs: list[Path] = []

    def protect(self, inputs: Iterable[str | Path]) -> None:
        """Refuse, from now on and for drafts so far, to replace any of these files."""
        self._inputs += [Path(name) for name in inputs if os.path.isfile(name)]
        for target in self._drafts:
            self._refuse_input(target)

    def draft(self, target: Path) -> Path:
        """Where to write what is to become `target`. Ask early: bad targets fail here."""
        if target.as_posix().startswith("/vsi"):
            message = tr("'{path}' is a virtual file. Write to a folder on disk instead.")
            raise OutputError(message.format(path=target))
        target = target.resolve()
        if target in self._drafts:
            message = tr(
                "Two outputs would both write '{path}'. Give them names that differ before the dot."
            )
            raise OutputError(message.format(path=target))
        with writing(target):
            if target.is_dir():
                raise OutputError(tr("'{path}' is a folder. Give a file name.").format(path=target))
            self._refuse_input(target)
            if target.parent not in self._folders:
                target.parent.mkdir(parents=True, exist_ok=True)
                folder = tempfile.mkdtemp(prefix=self._prefix, dir=target.parent)
                self._folders[target.parent] = Path(folder)
        self._drafts[target] = self._folders[target.parent] / target.name
        return self._drafts[target]

    def __enter__(self) -> Staging:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        try:
            if error_type is None:
                self._commit()
        finally:
            for folder in self._folders.values():
                shutil.rmtree(folder, ignore_errors=True)

    def _refuse_input(self, target: Path) -> None:
        if target.exists() and any(target.samefile(path) for path in self._inputs):
            message = tr("The output '{path}' would replace an input. Choose another name.")
            raise OutputError(message.format(path=target))

    def _commit(self) -> None:
        """All or nothing: Windows refuses to move a file that is open, so keep a way back."""
        moved: list[tuple[Path, Path]] = []
        try:
            for target, draft in self._drafts.items():
                with writing(target):
                    attic = Path(tempfile.mkdtemp(dir=draft.parent))
                    moves = [(old, attic / old.name) for old in _with_sidecars(target)]
                    moves += [(new, target.with_name(new.name)) for new in _with_sidecars(draft)]
                    for source, destination in moves:
                        source.replace(destination)
                        moved.append((source, destination))
        except BaseException:
            for source, destination in reversed(moved):
                destination.replace(source)
            raise


def remove_output(path: Path) -> None:
    """With its style and other sidecars."""
    with writing(path):
        for file in *_with_sidecars(path), path.with_suffix(".qml"):
            file.unlink(missing_ok=True)


def _with_sidecars(path: Path) -> list[Path]:
    return [file for suffix in (*_SIDECARS, "") if (file := Path(f"{path}{suffix}")).exists()]


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's complaints about an output into ours."""
    try:
        yield
    except OSError as error:
        raise cannot_write(path, error.strerror or error) from error


def write_text(path: Path, text: str) -> None:
    with writing(path):
        path.write_text(text, encoding="utf-8")


def cannot_write(path: Path, cause: object) -> OutputError:
    message = tr(
        "Cannot write '{name}': {cause}. Check that the disk has room, that you may write "
        "there, and that no program has the file open."
    )
    return OutputError(message.format(name=path.name, cause=cause))
