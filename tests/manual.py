"""The manual's code blocks, and the rules by which tests/docs runs them.

- A page's `sh` and `python` blocks run in order, in one scratch folder. So do indented blocks that
  begin with a command. Blocks fenced as one of `NOT_CODE` are only there to read.
- That folder starts empty, or as the example folder if the page links to `EXAMPLE_FOLDER`.
- Blocks that name one of `REAL_FILES` run apart from the rest, and only where the real data is.
- A command that matches one of `NOT_RUN` is left out, and so is a whole Python block.
"""

import re
import textwrap
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE_FOLDER = "algorithms.md#the-example-folder"
NOT_CODE = {"text", "csv", "json"}
NOT_RUN = {
    r"^tools/dev (test|check|package|demo)|^\.ci/run": "the suite and its tools have own tests",
    r"benchmarks/": "takes minutes",
    r"^(tools/dev run )?(qgis|bash)(\s|$)": "starts the desktop or a shell, and waits",
    r"\bpip3? install|\bgit clone|:installdependencies": "needs the network",
    r"qgis_process plugins enable": "the tests' profile has the plugin on",
    r"^dask (scheduler|worker)": "runs until it is stopped",
    r"\w+://|\bSCHEDULER=": "needs a server",
}
REAL_FILES = {
    "etm_2001.tif": "landsat_gewata",
    "training.gpkg": "landsat_gewata",
    "pixels.csv": "s2_germany_table",
    "download.zip": None,  # these two are made from a real product's metadata
    "my_labels.gpkg": None,
}
_FENCED = r"^(?P<indent> *)```(?P<language>\w*)\n(?P<fenced>(?s:.*?))^ *```$"
_INDENTED = (
    r"(?<=\n\n)(?P<indented>    (?:tools/|\.ci/|qgis|python|pip|dask|git ).*\n(?:    .*\n)*)"
)
# `processing.run` is meant for QGIS's console, where all this has been done.
_CONSOLE = """\
from qgis.core import QgsApplication
application = QgsApplication([], False)
application.initQgis()
import bayescover
plugin = bayescover.classFactory(None)
plugin.initProcessing()
"""


@dataclass(frozen=True)
class Block:
    language: str
    code: str

    @property
    def parts(self):
        """What is run or left out as a whole: each shell command, or all of the Python."""
        return self.code.replace("\\\n", "").splitlines() if self.language == "sh" else [self.code]

    @property
    def runnable(self):
        kept = (p for p in self.parts if not any(re.search(rule, p) for rule in NOT_RUN))
        # The tests are in that environment already.
        return "\n".join(part.removeprefix("tools/dev run ") for part in kept).strip()

    @property
    def needs_real_data(self):
        return any(name in self.code for name in REAL_FILES)


def text_of(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def prose(page: Path) -> str:
    return re.sub(_FENCED, "", text_of(page), flags=re.MULTILINE)


def blocks(text: str) -> list[Block]:
    found = [
        Block(
            "sh" if m["indented"] else m["language"], textwrap.dedent(m["indented"] or m["fenced"])
        )
        for m in re.finditer(f"{_FENCED}|{_INDENTED}", text, re.MULTILINE)
    ]
    return [block for block in found if block.language not in NOT_CODE]


def script(chosen: list[Block], folder: Path) -> str:
    """For one shell. Python blocks that follow each other are one program, saved in `folder`."""
    lines = ["set -euxo pipefail"]
    for number, (language, group) in enumerate(groupby(chosen, lambda block: block.language)):
        code = "\n".join(block.runnable for block in group)
        if language == "python":
            program = folder / f"example_{number}.py"
            program.write_text(_CONSOLE * ("processing.run" in code) + code, encoding="utf-8")
            code = f"python {program.name}"
        lines.append(code)
    return "\n".join(lines)
