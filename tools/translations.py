"""Bring i18n/*.ts into step with the source: python translations.py.

New texts are added untranslated, and those that are gone are dropped. Qt Linguist edits the files.
pylupdate is not used, because it silently misses some calls.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = "es", "zh-Hans"
SOURCES = sorted(
    p for top in ("plugin", "processing_provider", "engine") for p in (ROOT / top).rglob("*.py")
)
_CREDIT = "Model-translated. No native speaker has reviewed it, and corrections are welcome."


def calls() -> Iterator[tuple[Path, ast.expr]]:
    """What each call of `tr` is given."""
    for path in SOURCES:
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        found = (n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "tr")
        for call in sorted(found, key=lambda call: (call.lineno, call.col_offset)):
            yield path, call.args[0]


def texts() -> dict[str, Path]:
    return {ast.literal_eval(given): path for path, given in calls()}


def file_for(language: str) -> Path:
    return ROOT / "i18n" / f"bayescover_{language}.ts"


def translated(language: str) -> dict[str, str]:
    path = file_for(language)
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {message.findtext("source"): message.findtext("translation") for message in messages}


def write(language: str, known: dict[str, str]) -> int:
    """Returns how many texts still lack a translation."""
    root = ElementTree.Element("TS", version="2.1", language=language.replace("-", "_"))
    root.append(ElementTree.Comment(f" {_CREDIT} "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "BayesCover"
    for text, path in texts().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(
            message, "location", filename=f"../{path.relative_to(ROOT).as_posix()}"
        )
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root)
    heading = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    file_for(language).parent.mkdir(exist_ok=True)
    file_for(language).write_text(f"{heading}{ElementTree.tostring(root, 'unicode')}\n", "utf-8")
    return len(root.findall(".//translation[@type]"))


if __name__ == "__main__":
    for name in LANGUAGES:
        print(f"{file_for(name).name}: {write(name, translated(name))} to translate")
