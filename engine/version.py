"""The plugin's version, which is stated once, in metadata.txt."""

from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).parent.parent

_metadata = ConfigParser()
_metadata.read(ROOT / "metadata.txt", encoding="utf-8")
VERSION = _metadata["general"]["version"]
