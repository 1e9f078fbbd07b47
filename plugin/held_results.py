"""The dock's two results, and the folders that go with them."""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import QgsMapLayer

from .folders import Disposal
from .result_group import ResultGroup


class HeldResults:
    """The whole map and the preview, either of which may be missing."""

    def __init__(self) -> None:
        self._groups = {kind: ResultGroup(kind) for kind in ("maps", "preview")}
        self.maps, self.preview = self._groups.values()
        self.disposal = Disposal()

    @property
    def shown(self) -> ResultGroup | None:
        return next((group for group in (self.preview, self.maps) if group.result), None)

    @property
    def layer_ids(self) -> dict[str, dict[str, str]]:
        return {kind: group.ids for kind, group in self._groups.items()}

    def holds(self, layer: QgsMapLayer) -> bool:
        return any(layer.id() in ids.values() for ids in self.layer_ids.values())

    def restore(self, layer_ids: Mapping[str, Mapping[str, str]]) -> None:
        for kind, group in self._groups.items():
            group.restore(layer_ids.get(kind, {}))

    def drop_emptied(self) -> bool:
        """Forget those whose layers the user has removed. Returns whether there were any."""
        emptied = [group for group in self._groups.values() if group.result and not group.layers]
        for group in emptied:
            group.remove()
        return bool(emptied)
