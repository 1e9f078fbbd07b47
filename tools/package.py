"""Write the ZIP for the plugin repository and for "Install from ZIP": python package.py TARGET.

The same sources give the same bytes on any system.
"""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONTENTS = (
    "*.py",
    "*.md",
    "metadata.txt",
    "LICENSE",
    "docs/**/*",
    "engine/**/*.py",
    "i18n/*.ts",
    "plugin/**/*.py",
    "processing_provider/**/*.py",
    "resources/**/*",
)
_UNIX = 3
_PLAIN_FILE = 0o100644


def shipped() -> list[str]:
    paths = (path for pattern in CONTENTS for path in ROOT.glob(pattern) if path.is_file())
    names = {path.relative_to(ROOT).as_posix() for path in paths}
    names = {name for name in names if "/." not in f"/{name}" and "__pycache__" not in name}
    for name in sorted(strays := names & _untracked()):
        print(f"Left out, because git does not track it: {name}", file=sys.stderr)
    return sorted(names - strays)


def _untracked() -> set[str]:
    if not (ROOT / ".git").exists():  # a source archive
        return set()
    listed = subprocess.check_output(["git", "ls-files", "--others", "-z"], cwd=ROOT)
    return set(os.fsdecode(listed).split("\0"))


def _content(name: str) -> bytes:
    """With the line ends that git stores, whatever it checked out. Only pictures hold a NUL."""
    content = (ROOT / name).read_bytes()
    return content if b"\0" in content else content.replace(b"\r\n", b"\n")


def package(target: Path) -> None:
    names = shipped()
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for name in names:
            entry = zipfile.ZipInfo(f"bayescover/{name}")  # which has a fixed date
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE << 16
            # Not compressed, because zlib and zlib-ng deflate to different bytes.
            archive.writestr(entry, _content(name), zipfile.ZIP_STORED)
    print(target)


if __name__ == "__main__":
    package(Path(sys.argv[1]))
