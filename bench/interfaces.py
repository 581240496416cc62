#!/usr/bin/env python3
"""Times each feature through the command, Rust, Python and ROS 2, on the same small and large inputs.

Run it with a Python that has a release build of the package, after `ostend download sight`. Times are medians, with the
slowest call in brackets. The command's include its start. --ros needs a sourced colcon build.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import ostend

import calls

Times = dict[str, list[float]]
FRAMES = 5
# The command starts afresh for each call, so it gets fewer.
STARTS = 15


def timed(works: Iterable[Callable[[], object]]) -> list[float]:
    times = []
    for work in works:
        began = time.perf_counter()
        work()
        times.append(1e3 * (time.perf_counter() - began))
    return times


def by_command(program: str, some: list[calls.Call], folder: Path, with_camera: bool) -> Times:
    def run(*arguments: str | Path) -> Callable[[], object]:
        return partial(subprocess.run, [program, "--json", *arguments], check=True, stdout=subprocess.DEVNULL)

    scenes = [(folder / f"{index}.json", call) for index, call in enumerate(some[:STARTS])]
    for path, call in scenes:
        path.write_text(json.dumps(call.scene))
    times = {
        "resolve": timed(run("resolve", "--scene", at, "--language", it.language, it.text) for at, it in scenes),
        "describe": timed(run("describe", "--scene", at, "--language", it.language, it.id) for at, it in scenes),
    }
    return times | ({"see": timed([run("see", calls.FRAME)] * FRAMES)} if with_camera else {})


def by_program(program: list[str], some: list[calls.Call], with_camera: bool) -> Times:
    task = {"calls": [call._asdict() for call in some], "frames": [str(calls.FRAME)] * FRAMES * with_camera}
    done = subprocess.run(program, input=json.dumps(task), text=True, check=True, stdout=subprocess.PIPE)
    return dict(json.loads(done.stdout.splitlines()[-1]))


def by_python(some: list[calls.Call], with_camera: bool) -> Times:
    engine = ostend.Ostend(language=some[0].language)
    session = engine.session()
    times = {
        "resolve": timed(partial(engine.resolve, call.scene, call.text) for call in some),
        "describe": timed(partial(engine.describe, call.scene, call.id) for call in some),
    }
    for index, call in enumerate(some):
        times.setdefault("update a session's scene", []).extend(timed([partial(session.see, 60 * index, call.scene)]))
        times.setdefault("a turn of a session", []).extend(timed([partial(session.say, call.text)]))
    if with_camera:
        times["see"] = timed([partial(engine.see, ostend.CameraFrame.read(calls.FRAME))] * FRAMES)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ostend", default=str(calls.ROOT / "target/release/ostend"))
    parser.add_argument("--rust", help="the example `timing` of the crate, if it is built already")
    parser.add_argument("--ros", metavar="PYTHON", help="the Python that has rclpy")
    parser.add_argument("--seed", type=int, default=0, help="another draws other sentences and clutter")
    options = parser.parse_args()
    cargo = ["cargo", "run", "--release", "--manifest-path", str(calls.ROOT / "crates/ostend/Cargo.toml")]
    rust = [options.rust] if options.rust else [*cargo, "--example", "timing"]
    print(
        "| feature | input | command, ms | Rust, ms | Python, ms | ROS 2, ms |\n| --- | --- | --- | --- | --- | --- |"
    )
    for name, objects, language in [("small", 0, "en"), ("large", calls.LARGE, "en"), ("small, Italian", 0, "it")]:
        some, with_camera = calls.drawn(objects, language, options.seed), name == "small"
        with tempfile.TemporaryDirectory() as folder:
            command = by_command(options.ostend, some, Path(folder), with_camera)
        python = by_python(some, with_camera)
        ros = by_program([options.ros, str(calls.ROOT / "tests/ros/time_calls.py")], some, False) if options.ros else {}
        columns = [command, by_program(rust, some, with_camera), python, ros]
        for feature in python:
            times = [column.get(feature) for column in columns]
            cells = [f"{statistics.median(each):.1f} ({max(each):.0f})" if each else "" for each in times]
            print(f"| {feature} | {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
