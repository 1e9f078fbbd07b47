"""The pieces of a batch that any process can do. Tasks and their answers are plain data."""

from __future__ import annotations

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypeAlias

from ...errors import BayesCoverError, Cancelled
from ...job import Job
from ...raster.scenes import Scene
from .orders import Orders, read_orders
from .overlaps import hidden_hectares
from .scene import map_path, map_scene

Message: TypeAlias = dict[str, Any]


def mapping_task(orders: Orders, scene: Scene) -> Message:
    return {"orders": str(orders.folder), **asdict(scene)}


def overlap_task(orders: Orders, name: str, above: list[str]) -> Message:
    return {"orders": str(orders.folder), "name": name, "above": above}


def perform(task: Message, job: Job | None = None) -> Message:
    """The answer holds "failure" if the scene is bad, and "halt" if no task can succeed.

    A worker gives no job, and gets one thread: its other threads take other tasks.
    """
    try:
        orders = read_orders(Path(task["orders"]))
    except BayesCoverError as error:
        return {"halt": str(error)}
    given = job or Job(threads=1)
    job = replace(given, is_cancelled=lambda: given.is_cancelled() or orders.are_withdrawn())
    try:
        job.check()
        if "above" in task:
            names = task["name"], *task["above"]
            own, *above = (map_path(orders.scene_folder(name), "classes") for name in names)
            ids = [land_class.id for land_class in orders.model.classes]
            return {"hidden": hidden_hectares(own, above, ids, job).tolist()}
        scene = Scene(task["name"], tuple(task["paths"]), task["is_product"])
        receipt, is_old = map_scene(orders, scene, job)
        return {"receipt": asdict(receipt), "is_old": is_old}
    except Cancelled as error:
        return {"halt": str(error)}
    except BayesCoverError as error:
        return {"failure": str(error)}
    except (OSError, MemoryError, RuntimeError) as error:  # the last is GDAL's and PROJ's
        return {"failure": repr(error)}
