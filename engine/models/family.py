"""What a map knows of the hierarchy that its classes come from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import InputError
from ..text import listing, tr
from .legend import ClassKey, class_key


@dataclass(frozen=True)
class Family:
    lineages: Sequence[Sequence[str]]  # each finest class's names, from the broadest level down
    level: int | None  # the map's; None if it mixes levels

    def at_own_level(self, values: Sequence[object]) -> list[object]:
        """Observed classes, with the finer ones replaced by their ancestors on the map."""
        if self.level is None:
            raise InputError(
                tr(
                    "This map mixes classes with their parents, so their areas overlap. Assess "
                    "the map of the classes, or of one level."
                )
            )
        own, keys = self._names(range(self.level, self.level + 1)), set(map(class_key, values))
        finer = self._names(range(self.level + 1, len(self.lineages[0])))
        if broader := keys & (self._names(range(self.level)).keys() - own.keys() - finer.keys()):
            message = tr(
                "Some points give only a parent class ({names}). Give their classes, or assess "
                "the map of that level."
            )
            raise InputError(message.format(names=listing(sorted(map(str, broader)))))
        # A number may be a class at two levels. The other points show which level was observed.
        known = own | finer if keys & (finer.keys() - own.keys()) else {}
        return [known.get(class_key(value), value) for value in values]

    def _names(self, levels: range) -> dict[ClassKey | None, str]:
        """The map's class for each class of those levels."""
        level = self.level or 0
        return {class_key(names[n]): names[level] for n in levels for names in self.lineages}
