#!/usr/bin/env python3
"""Times Ostend, whisper.cpp and faster-whisper on the clips that speak_cases.py wrote, with one model and two threads.

Each runs as one process over all clips, so loading counts. The peers decode greedily, with no prompt. whisper.cpp is
given the shortest context that holds the longest clip; faster-whisper has no such option, and pads each to 30 s.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
import wave
from pathlib import Path

FASTER_WHISPER = """
import sys
from faster_whisper import WhisperModel
model = WhisperModel(sys.argv[1], compute_type="int8", cpu_threads=2)
for clip in sys.argv[2:]:
    parts, _ = model.transcribe(clip, language="en", beam_size=1, temperature=0, word_timestamps=True)
    print("".join(part.text for part in parts))
"""


def measure(name: str, command: list[str], clips: int) -> None:
    began = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    output = process.stdout.read() if process.stdout else ""
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{name} failed")
    wall, cpu = (time.monotonic() - began) / clips, (usage.ru_utime + usage.ru_stime) / clips
    print(f"{name}: {wall:.2f} s a clip, {cpu:.2f} s of CPU, {usage.ru_maxrss // 1024} MB; {output.strip()[:90]!r}")


def frames(clip: str) -> int:
    """Whisper's encoder has fifty a second."""
    with wave.open(clip) as sound:
        return math.ceil(50 * sound.getnframes() / sound.getframerate())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="spoken.jsonl")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--ostend", default="target/release/ostend")
    parser.add_argument("--whisper-cpp", nargs=2, metavar=("PROGRAM", "MODEL"), required=True)
    parser.add_argument("--faster-whisper", metavar="MODEL", help="a folder in CTranslate2's format")
    args = parser.parse_args()

    cases = [json.loads(line) for line in args.cases.read_text().splitlines()[: args.count]]
    turns = [turn for case in cases for turn in case["turns"]]
    for turn in turns:
        turn["audio"] = str(args.cases.resolve().parent / turn["audio"])
    clips, (program, model) = [turn["audio"] for turn in turns], args.whisper_cpp
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as chosen:
        print(*map(json.dumps, cases), sep="\n", file=chosen, flush=True)
        measure("Ostend", [args.ostend, "replay", chosen.name], len(clips))
    if args.faster_whisper:
        measure("faster-whisper", [sys.executable, "-c", FASTER_WHISPER, args.faster_whisper, *clips], len(clips))
    context = str(max(map(frames, clips)))
    options = ["-t", "2", "-bs", "1", "-bo", "1", "-nf", "-np", "-nt", "--audio-ctx", context]
    measure(f"whisper.cpp, {context} frames", [program, "-m", model, *options, *clips], len(clips))


if __name__ == "__main__":
    main()
