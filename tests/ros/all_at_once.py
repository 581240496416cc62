"""A simulated camera, microphone and loudspeaker with every node, and a spoken request every eight seconds.

It reports the wait from a person's last word to /command, the CPU and the memory. It fails on a wrong command, and if
the memory grows. Use a release build on a quiet machine, after `ostend download speech` and `ostend download sight`.

Usage: python tests/ros/all_at_once.py [--minutes 30] [--piper PROGRAM VOICE.onnx]
"""

import argparse
import itertools
import json
import math
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import microphone
import numpy as np
import rclpy
from by_hand import NAMESPACE
from client import RELIABLE, Client
from nodes import SIM, Nodes, preset, stay_on_this_machine
from ostend_msgs.msg import Command, Response

# What the arm of `ostend-sim table` points at, in turn, and the seconds that each turn takes.
THINGS = [
    ("blue", "can", 0.9, -0.24),
    ("green", "mug", 0.55, 0.17),
    ("orange", "ball", 0.52, -0.1),
    ("red", "box", 0.85, 0.3),
]
TURN = 8.0
# How far into a turn the person speaks; the arm has been up for a second by then.
SPEAKS_AT = 3.0
SENTENCES = [
    "Pick up that thing.",
    "Could you bring me the {color} {name}?",
    "Give me that {color} one, please.",
    "Hand me this {name}.",
    "I would like the {color} {name} on the table.",
]
# Of the loudest sample. What follows the last one above this is no part of the last word.
AUDIBLE = 0.02
NOISE = 60
WAV_HEADER = 44
# Of the run, in which models load and histories fill.
WARM_UP_SHARE = 0.25
# A leak of a kilobyte a camera frame would exceed this.
MOST_GROWTH_MEGABYTES = 10.0


def spoken(text: str, piper: list[str] | None) -> bytes:
    """Samples at the microphone's rate, with a little noise, that end with the last word."""
    command = [piper[0], "--model", piper[1], "--output-raw"] if piper else ["espeak-ng", "--stdout", "-s", "150"]
    output = subprocess.run(command, input=text.encode(), check=True, capture_output=True).stdout
    samples = np.frombuffer(output[0 if piper else WAV_HEADER :], np.int16) / 2
    end = np.flatnonzero(abs(samples) > AUDIBLE * abs(samples).max())[-1]
    return (samples[:end] + np.random.default_rng(0).normal(0, NOISE, end)).astype(np.int16).tobytes()


@contextmanager
def everything(folder: Path) -> Iterator[tuple[Nodes, float]]:
    """The nodes, and when the simulated camera started."""
    recorder = [sys.executable, microphone.__file__, str(folder)]
    settings = {
        "speech": {"rate": microphone.RATE, "microphone": recorder, "player": ["tee", str(folder / "answer.wav")]},
        "sight": {"table_is_world": True},
        "scene": {"speaker_pose": [0.0, -0.3, 0.8, 0.0]},
    }
    (folder / "own.yaml").write_text(json.dumps({"/**": {"ros__parameters": settings}}))
    files = ["--params-file", preset("realsense"), "--params-file", str(folder / "own.yaml")]
    nodes = Nodes(["all", "sight", "recogniser", "voice"], NAMESPACE, folder / "log", files)
    table = [SIM, "table", "--speaks", "false", "--ros-args", *files[:2]]
    with subprocess.Popen(table, stderr=subprocess.DEVNULL) as camera:
        try:
            yield nodes, time.monotonic()
        finally:
            camera.terminate()
            faults = nodes.stop()
            print("".join(line for line in nodes.log().splitlines(keepends=True) if "[INFO]" not in line), end="")
    assert not faults, faults


def spread(waits: list[float]) -> str:
    p99 = statistics.quantiles(waits, n=100, method="inclusive")[98]
    return f"median {statistics.median(waits):.2f} s, p99 {p99:.2f} s, most {max(waits):.2f} s, of {len(waits)}"


def run(client: Client, folder: Path, turns: int, piper: list[str] | None) -> bool:
    texts = {sentence.format(color=color, name=name) for sentence in SENTENCES for color, name, *_ in THINGS}
    clips = {text: spoken(text, piper) for text in texts}
    commands: list[tuple[float, Command]] = []
    responses: list[tuple[float, Response]] = []
    client.node.create_subscription(Command, "command", lambda it: commands.append((time.monotonic(), it)), RELIABLE)
    client.node.create_subscription(Response, "response", lambda it: responses.append((time.monotonic(), it)), RELIABLE)
    to_command, to_response, outcomes = list[float](), list[float](), Counter[str]()
    with everything(folder) as (nodes, began):
        # The first turns pass while the models load and the things get their names.
        script = itertools.islice(enumerate(zip(itertools.cycle(THINGS), itertools.cycle(SENTENCES))), 2, turns + 2)
        client.pause(2 * TURN)
        warm, used, since = nodes.megabytes(), nodes.cpu_seconds(), time.monotonic()
        for turn, ((color, name, *place), sentence) in script:
            client.pause(began + turn * TURN + SPEAKS_AT - time.monotonic())
            commands.clear()
            responses.clear()
            text = sentence.format(color=color, name=name)
            (folder / "next").write_bytes(clips[text])
            (folder / "next").rename(folder / "next.raw")
            last_word = time.monotonic() + len(clips[text]) / 2 / microphone.RATE
            client.pause(TURN - 1)
            moves = [(at, command.targets[0].pose.position) for at, command in commands if command.targets]
            is_wrong = any(math.dist(place, (position.x, position.y)) > 0.05 for _, position in moves)
            outcome = "wrong" if is_wrong else "served" if moves else "asked" if responses else "unanswered"
            outcomes[outcome] += 1
            if outcome != "served":
                print(f"turn {turn}: {text!r} was {outcome}: {[response.text for _, response in responses]}")
            to_command += [at - last_word for at, _ in moves[:1]]
            to_response += [at - last_word for at, _ in responses[-1:]]
            if turn == round(turns * WARM_UP_SHARE):
                warm = nodes.megabytes()
            if turn % 15 == 0:
                print(f"minute {turn * TURN / 60:.0f}: {sum(nodes.megabytes().values()):.1f} MB", flush=True)
        final, share = nodes.megabytes(), (nodes.cpu_seconds() - used) / (time.monotonic() - since)
    print(f"{turns} requests: {dict(outcomes)}")
    print(f"last word to /command: {spread(to_command)}\nlast word to /response: {spread(to_response)}")
    print(f"CPU of Ostend's nodes: {share:.0%} of a core")
    for stage in final:
        print(f"{stage}: {warm[stage]:.1f} MB when warm, {final[stage]:.1f} MB at the end")
    return not outcomes["wrong"] and all(final[stage] - warm[stage] <= MOST_GROWTH_MEGABYTES for stage in final)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument(
        "--piper", nargs=2, metavar=("PROGRAM", "VOICE"), help="speak in this 22 kHz voice, not espeak-ng's"
    )
    options = parser.parse_args()
    stay_on_this_machine()
    rclpy.init()
    with tempfile.TemporaryDirectory() as scratch, closing(Client(NAMESPACE, topics=[])) as listener:
        passed = run(listener, Path(scratch), round(options.minutes * 60 / TURN), options.piper)
    sys.exit(0 if passed else "the run failed")
