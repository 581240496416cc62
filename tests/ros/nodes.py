"""Runs the installed programs."""

import json
import os
import signal
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path

from ament_index_python.packages import get_package_prefix

PREFIX = Path(get_package_prefix("ostend"))
NODE = str(PREFIX / "lib/ostend/ostend-node")
SIM = str(PREFIX / "lib/ostend/ostend-sim")
CONSUMER = str(PREFIX / "lib/ostend/consumer.py")
CONFIG = str(PREFIX / "share/ostend/config/ostend.yaml")

SEPARATE = ["vive", "pointing", "scene", "language", "resolver", "response"]
COMPOSED = ["all"]
# Only a failing test waits this long.
PATIENCE_SECONDS = 60
# That of the launch file.
RESPAWN_DELAY = 0.2


def preset(name: str) -> str:
    return str(Path(CONFIG).with_name("presets") / f"{name}.yaml")


def finish(*command: str | Path) -> subprocess.CompletedProcess[str]:
    """Runs a program that ends by itself."""
    return subprocess.run(command, check=False, capture_output=True, text=True, timeout=PATIENCE_SECONDS)


def stay_on_this_machine() -> None:
    """Call before ROS starts. Linux's ephemeral ports leave domains 0 to 101 free, and people pick low ones."""
    os.environ["ROS_DOMAIN_ID"] = str(70 + os.getpid() % 30)
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    os.environ.pop("ROS_STATIC_PEERS", None)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"


class Nodes:
    """One process for each stage named, with the shipped parameter file."""

    def __init__(
        self, stages: list[str], namespace: str, log: Path, arguments: Iterable[str] = (), prefix: Iterable[str] = ()
    ) -> None:
        self._command = [*prefix, NODE]
        self._arguments = ["--ros-args", "-r", f"__ns:={namespace}", "--params-file", CONFIG, *arguments]
        self._log = log
        self._processes = {stage: self._start(stage) for stage in stages}

    def _start(self, stage: str) -> subprocess.Popen:
        with self._log.open("ab") as output:
            return subprocess.Popen([*self._command, stage, *self._arguments], stdout=output, stderr=output)

    def kill_and_respawn(self, stage: str) -> None:
        self._processes[stage].kill()
        self._processes[stage].wait()
        time.sleep(RESPAWN_DELAY)
        self._processes[stage] = self._start(stage)

    def megabytes(self, field: str = "VmRSS") -> dict[str, float]:
        """Each process's resident memory, or with VmHWM its peak."""
        return {
            stage: int(self._read(stage, "status").split(f"{field}:")[1].split()[0]) / 1024 for stage in self._processes
        }

    def cpu_seconds(self) -> float:
        """User and system time, over all the processes."""
        times = [self._read(stage, "stat").split()[13:15] for stage in self._processes]
        return sum(int(user) + int(system) for user, system in times) / os.sysconf("SC_CLK_TCK")

    def _read(self, stage: str, name: str) -> str:
        return Path(f"/proc/{self._processes[stage].pid}/{name}").read_text()

    def log(self) -> str:
        return self._log.read_text(errors="replace")

    def stop(self) -> list[str]:
        """Interrupts them all, and says what went wrong."""
        faults = [f"{stage} had exited" for stage, process in self._processes.items() if process.poll() is not None]
        for process in self._processes.values():
            process.send_signal(signal.SIGINT)
        for stage, process in self._processes.items():
            try:
                process.wait(PATIENCE_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
            if process.wait() != 0:
                faults.append(f"{stage} exited with {process.returncode}")
        if "panicked" in self.log():
            faults.append("a node panicked")
        return faults


def replay(recording: Path, config: str = CONFIG) -> list[dict]:
    """The lines that `ostend replay` gives."""
    command = [str(PREFIX / "bin/ostend"), "replay", "--json", "--config", config, str(recording)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=PATIENCE_SECONDS).stdout
    return [json.loads(line) for line in output.splitlines()]
