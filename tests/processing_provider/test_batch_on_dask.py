"""A real scheduler and worker processes on loopback."""

import os
import socket
import threading
import time

import pytest
from batches import Batcher, assert_same_batch, large_scenes, leftovers, quarters, statuses
from cluster import Cluster
from support import Log, refusal

pytest.importorskip("distributed")


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path / "cluster") as started:
        yield started


def when_drafting(folder, act):
    """Call `act` from another thread once a scene's maps are half-written."""

    def watch():
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            if drafts := list(folder.glob("maps/*/bayescover-unfinished-*/priority.tif")):
                return act(drafts[0])
            time.sleep(0.001)
        return None

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    return watcher


def test_workers_give_the_local_pixels_also_when_one_is_killed_in_mid_scene(site, cluster):
    batch, scenes, local = Batcher(site), large_scenes(site, 4), site.path("local")
    batch(scenes, FOLDER=local)
    workers, killed = cluster.add_workers(2), []

    def kill_its_writer(draft):
        import psutil

        for worker in workers:
            if str(draft) in [file.path for file in psutil.Process(worker.pid).open_files()]:
                worker.kill()
                killed.append(draft)

    while not killed:  # a scene may end between being seen and being looked for
        batch.folder = site.path("out")
        watcher = when_drafting(batch.folder, kill_its_writer)
        run = batch(scenes, SCHEDULER=cluster.address)
        watcher.join()
    assert "Dask workers: 2." in run.log
    assert set(statuses(batch.folder).values()) == {"mapped"}
    assert_same_batch(batch.folder, local)

    (scenes / "bad.tif").write_text("no raster")
    with refusal("1 of 5 scenes failed(.|\n)*bad: Cannot read"):
        batch(scenes, SCHEDULER=cluster.file)
    assert list(statuses(batch.folder).values()) == ["failed"] + ["skipped"] * 4

    batch.folder, log = site.path("cancelled"), Log()
    when_drafting(batch.folder, lambda _: log.cancel())
    with refusal("Cancelled"):
        batch(scenes, log, SCHEDULER=cluster.address)
    assert not (batch.folder / "classes.vrt").exists()

    batch.folder = site.path("orphaned")
    when_drafting(batch.folder, lambda _: cluster.scheduler.kill())
    with refusal("connection to the Dask scheduler was lost"):
        batch(scenes, SCHEDULER=cluster.address)


def test_a_worker_without_bayescover_is_named(site, cluster):
    batch = Batcher(site)
    cluster.add_workers(1, os.environ | {"PYTHONPATH": ""})
    with refusal("A worker cannot load BayesCover"):
        batch(quarters(site), SCHEDULER=cluster.address)
    assert not leftovers(batch.folder)


def test_an_address_with_no_scheduler_is_refused_before_anything_is_written(site, monkeypatch):
    monkeypatch.setattr("bayescover.engine.workflows.batch.runners._CONNECT_SECONDS", 0.3)
    batch = Batcher(site)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        for address in f"tcp://127.0.0.1:{ours.getsockname()[1]}", "nonsense://", batch.model:
            with refusal("Cannot reach a Dask scheduler"):
                batch(quarters(site), SCHEDULER=address)
    assert not batch.folder.exists()
