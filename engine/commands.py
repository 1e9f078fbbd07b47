"""Commands as this system's shell takes them."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable


def shell_line(words: Iterable[object], *, windows: bool = os.name == "nt") -> str:
    """Each word stays one word, and plain text. On Windows, that is for the OSGeo4W Shell."""
    return " ".join(map(_for_windows if windows else shlex.quote, map(str, words)))


def _for_windows(word: str) -> str:
    if re.fullmatch(r"[\w.:/\\=-]+", word):
        return word
    # Backslashes count double before a quote. Even within quotes, %NAME% would be expanded.
    word = re.sub(r'(\\*)(["%]|$)', lambda found: found[1] * 2 + found[2], word)
    return '"' + word.replace('"', '""').replace("%", '"^%"') + '"'
