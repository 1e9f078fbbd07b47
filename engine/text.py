"""Text for users: translation without Qt, and lists that stay readable."""

from __future__ import annotations

from collections.abc import Callable, Iterable

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str) -> str:
    """Translate a literal. Fill in its {fields} afterwards, with `format`."""
    return _translate(text)


def listing(items: Iterable[object], most: int = 12) -> str:
    """The first few items, and how many more there are."""
    names = [str(item) for item in items]
    shown = ", ".join(names[:most])
    if len(names) <= most:
        return shown
    return tr("{items} and {count} more").format(items=shown, count=len(names) - most)
