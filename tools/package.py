"""Write the ZIP that QGIS's "Install from ZIP" takes: python package.py TARGET."""

import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONTENTS = (
    "__init__.py",
    "metadata.txt",
    "LICENSE",
    "README.md",
    "CHANGELOG.md",
    "docs/**/*.md",
    "docs/**/*.png",
    "docs/**/*.jpg",
    "engine/**/*.py",
    "i18n/*.ts",
    "plugin/**/*.py",
    "processing_provider/**/*.py",
    "resources/**/*.*",
)


def package(target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(path for pattern in CONTENTS for path in ROOT.glob(pattern)):
            # A bare entry has a fixed date, so the same sources give the same bytes.
            entry = zipfile.ZipInfo(f"bayescover/{path.relative_to(ROOT).as_posix()}")
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    print(target)


if __name__ == "__main__":
    package(Path(sys.argv[1]))
