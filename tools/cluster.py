"""A Dask scheduler and one-thread workers on loopback, for tests and benchmarks."""

import json
import os
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Dask would otherwise look for this machine's address by way of a public one.
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


class Cluster:
    def __init__(self, folder):
        self._folder, self._processes = folder, []
        folder.mkdir(parents=True)
        (folder / "bayescover").symlink_to(ROOT)
        self.file = str(folder / "scheduler.json")
        self.scheduler = self._start(["scheduler", "--port", "0", "--scheduler-file", self.file])
        self._await(lambda: Path(self.file).exists() and Path(self.file).read_text().endswith("}"))
        self.address = json.loads(Path(self.file).read_text())["address"]

    def add_workers(self, count, environment=None):
        """They have the checkout on their path, unless `environment` says otherwise."""
        environment = environment or os.environ | {"PYTHONPATH": str(self._folder)}
        words = ["worker", self.address, "--nthreads", "1", "--no-nanny"]
        before = self._joined()
        workers = [self._start(words, environment) for _ in range(count)]
        self._await(lambda: self._joined() == before + count)
        return workers

    def _joined(self):
        return (self._folder / "log").read_text().count("Registered to")

    def _start(self, words, environment=None):
        work = self._folder / "work"
        work.mkdir(exist_ok=True)
        with (self._folder / "log").open("ab") as log:
            command = ["dask", *words, *LOOPBACK]
            process = subprocess.Popen(command, env=environment, cwd=work, stdout=log, stderr=log)
        self._processes.append(process)
        return process

    def _await(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            if self._processes[-1].poll() is not None or time.monotonic() > deadline:
                self.__exit__()
                raise RuntimeError((self._folder / "log").read_text())
            time.sleep(0.05)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()
            process.wait()
