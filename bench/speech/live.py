#!/usr/bin/env python3
"""Plays the clips that speak_cases.py wrote to `ostend listen` in real time, and measures its delay, CPU and memory."""

import argparse
import os
import random
import statistics
import subprocess
import threading
import time
import wave
from array import array
from pathlib import Path
from typing import IO

RATE = 16_000
CHUNK = RATE // 50 * 2
# The noise after the speech in each clip, and the quiet that is measured, in seconds.
MARGIN = 0.5
IDLE = 20


def play(samples: bytes, into: IO[bytes]) -> None:
    began = time.monotonic()
    for at in range(0, len(samples), CHUNK):
        time.sleep(max(0, began + (at + CHUNK) / 2 / RATE - time.monotonic()))
        into.write(samples[at : at + CHUNK])


def hiss(seconds: int) -> bytes:
    return array("h", (random.randint(-100, 100) for _ in range(seconds * RATE))).tobytes()


def cpu_seconds(pid: int) -> float:
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path, nargs="+")
    parser.add_argument("--ostend", default="target/release/ostend")
    parser.add_argument("--scene", default="examples/blocks.yaml")
    args = parser.parse_args()

    command = [args.ostend, "listen", "--json", "--scene", args.scene, "-"]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    sound, output, answered, delays = process.stdin, process.stdout, list[float](), list[float]()
    assert sound and output
    threading.Thread(target=lambda: answered.extend(time.monotonic() for _ in output), daemon=True).start()
    pause = hiss(2)
    play(2 * pause, sound)
    before = cpu_seconds(process.pid)
    play(hiss(IDLE), sound)
    print(f"CPU while nobody speaks: {100 * (cpu_seconds(process.pid) - before) / IDLE:.1f}% of a core")
    for path in args.clips:
        with wave.open(str(path)) as clip:
            play(clip.readframes(clip.getnframes()), sound)
        ended = time.monotonic() - MARGIN
        play(pause, sound)
        delays += [at - ended for at in answered[-1:] if at > ended]
    median, most = statistics.median(delays), max(delays)
    print(f"end of speech to answer, for {len(delays)} of {len(args.clips)}: median {median:.2f} s, most {most:.2f} s")
    print("memory at most:", Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0], "kB")
    process.kill()


if __name__ == "__main__":
    main()
