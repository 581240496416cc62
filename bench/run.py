#!/usr/bin/env python3
"""Runs every benchmark, on a release build.

Usage: bench/run.py [--peers PYTHON] [--ros]
PYTHON has ostend-tuning, onnx and onnxruntime. --ros needs a sourced colcon build.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cases
import detector

ROOT = Path(__file__).resolve().parent.parent
STARTS = 21


def measured(*command: str | Path, one_core: bool = True) -> tuple[str, float, float]:
    """A command's output, its seconds and its peak megabytes."""
    core = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))] if one_core else []
    start = time.perf_counter()
    done = subprocess.run(["time", "--format=%M", *core, *command], check=True, capture_output=True, text=True)
    return done.stdout, time.perf_counter() - start, int(done.stderr.split()[-1]) / 1000


def sentences(ostend: Path, folder: Path, python: str | None) -> Path:
    usual = cases.write(folder / "15 objects.jsonl", 1000, 15, (1, 1, 2))
    larger = [cases.write(folder / f"{count} objects.jsonl", 100, count, (2,)) for count in (100, 1000)]
    print(measured(ostend, "lab", "bench", usual, *larger)[0])
    print(measured(ostend, "eval", usual, *larger, one_core=False)[0])
    if python:
        beside_peers(ostend, usual, python)
    return usual


def beside_peers(ostend: Path, usual: Path, python: str) -> None:
    for one_core in (True, False):
        own = map(json.loads, measured(ostend, "lab", "bench", "--json", usual, one_core=one_core)[0].splitlines())
        rows = [line | {"peer": "Ostend, sentence to answer"} for line in own if line["part"] == "sentence to answer"]
        rows += map(json.loads, measured(python, ROOT / "bench/peers.py", usual, one_core=one_core)[0].splitlines())
        for row in rows:
            print(
                "{}: {peer}: median {median_ms:.2f} ms, p99 {p99_ms:.2f} ms".format(
                    "one core" if one_core else "all cores", **row
                )
            )


def start_up(ostend: Path) -> None:
    command = (ostend, "resolve", "--scene", ROOT / "examples/kitchen.yaml", "put the apple in the bowl")
    _, seconds, megabytes = zip(*(measured(*command) for _ in range(STARTS)), strict=True)
    print(f"start to first answer: {1e3 * statistics.median(seconds):.0f} ms, {max(megabytes):.0f} MB")


def replay(ostend: Path, folder: Path) -> None:
    recording = folder / "recording"
    measured(ostend, "simulate", recording, "--count", "300")
    [nanoseconds] = re.findall(r"duration:\s+nanoseconds: (\d+)", (recording / "metadata.yaml").read_text())[:1]
    _, seconds, megabytes = measured(ostend, "replay", recording, "--json")
    length = int(nanoseconds) / 1e9
    print(f"replay of {length:.0f} s: {length / seconds:.0f} times real time, {megabytes:.0f} MB")


def faulty_detector(ostend: Path, folder: Path) -> None:
    for fault in detector.FAULTS:
        recordings = [detector.write(folder / f"{fault}-{seed}.db3", fault, 30, seed) for seed in range(20)]
        scores = [json.loads(measured(ostend, "eval", "--json", path)[0])["whole_case"] for path in recordings]
        print(f"{fault}: {statistics.mean(scores):.1f}% of turns right, {min(scores):.1f}% on the worst table")
    for turns in (100, 1000):
        recording = detector.write(folder / f"{turns} turns.db3", "new-ids", turns, 0)
        _, seconds, megabytes = measured(ostend, "replay", recording, "--json")
        print(f"replay of {turns * detector.TURN} s of changing ids: {seconds:.2f} s, {megabytes:.0f} MB")


def many_files(ostend: Path, usual: Path) -> None:
    one, every = (measured(ostend, "eval", *[usual] * 4, one_core=one_core) for one_core in (True, False))
    same = "the same" if one[0] == every[0] else "ANOTHER"
    print(f"eval of four files: {one[1] / every[1]:.1f} times as fast on {os.cpu_count()} cores, with {same} output")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", metavar="PYTHON")
    parser.add_argument("--ros", action="store_true")
    options = parser.parse_args()
    subprocess.run(["cargo", "build", "--release", "--package", "ostend-cli"], check=True, cwd=ROOT)
    ostend = ROOT / "target/release/ostend"
    with tempfile.TemporaryDirectory() as folder:
        usual = sentences(ostend, Path(folder), options.peers)
        start_up(ostend)
        replay(ostend, Path(folder))
        faulty_detector(ostend, Path(folder))
        many_files(ostend, usual)
    if options.ros:
        subprocess.run([sys.executable, ROOT / "tests/ros/benchmark.py"], check=True)


if __name__ == "__main__":
    main()
