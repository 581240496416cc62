"""Keeps the tests' DDS traffic on this machine, and gives each test its own nodes and client."""

import os
import signal
import subprocess
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
import rclpy
from client import Client
from nodes import CONFIG, PATIENCE_SECONDS, Nodes, stay_on_this_machine

stay_on_this_machine()


@pytest.fixture(scope="session", autouse=True)
def ros(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    os.environ["ROS_LOG_DIR"] = str(tmp_path_factory.mktemp("log"))
    rclpy.init()
    yield
    rclpy.shutdown()


@pytest.fixture
def namespace() -> str:
    """A fresh one, so that nothing is heard of an earlier test."""
    return f"/test_{uuid.uuid4().hex[:8]}"


@pytest.fixture
def client(namespace: str) -> Iterator[Client]:
    client = Client(namespace)
    yield client
    client.close()


@pytest.fixture
def start(namespace: str, tmp_path: Path) -> Iterator[Callable[..., Nodes]]:
    """Starts nodes. After the test, each must still be running and must exit cleanly on Ctrl-C."""
    started: list[Nodes] = []

    def start(stages: list[str], *arguments: str) -> Nodes:
        started.append(Nodes(stages, namespace, tmp_path / f"nodes-{len(started)}.log", arguments))
        return started[-1]

    yield start
    faults = [fault for nodes in started for fault in nodes.stop()]
    for nodes in started:
        print(nodes.log())
    assert not faults


@pytest.fixture
def run(namespace: str) -> Iterator[Callable[..., subprocess.Popen]]:
    """Starts a program as a node in the test's namespace. It must exit cleanly, by itself or on Ctrl-C."""
    started: list[subprocess.Popen] = []

    def run(*command: str, config: str | None = CONFIG) -> subprocess.Popen:
        arguments = ["--ros-args", "-r", f"__ns:={namespace}", *(["--params-file", config] if config else [])]
        started.append(subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield run
    for process in started:
        process.send_signal(signal.SIGINT)
    try:
        assert [process.wait(PATIENCE_SECONDS) for process in started] == [0] * len(started)
    finally:
        for process in started:
            process.kill()
