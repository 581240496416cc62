#!/usr/bin/env python3
"""Writes "put this on that", spoken by Piper with a pause in it, with a simulated arm that points at each word.

spoken.jsonl has the sound, and typed.jsonl only the text with its start and end. The files named stray-* have a third
gesture, at something else, in the pause.
"""

import argparse
import json
import random
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from piper import PiperVoice
from speak_cases import MARGIN, RATE, Samples, over_noise, spoken

HEAD, LOWERED = np.array([0.0, 0.0, 1.6]), np.array([0.05, -0.2, 0.8])
PLACES = {"a": [1.5, 1.3, 0.8], "b": [1.9, 0.0, 0.8], "c": [1.5, -1.3, 0.8]}
# In metres and seconds.
ARM, HOLD, MOVE, START = 0.7, 0.5, 0.3, 2.0


def tracking(holds: list[tuple[float, str]], rng: random.Random) -> dict[str, list[list[float]]]:
    keys: list[tuple[float, Samples]] = [(holds[0][0] - HOLD / 2 - MOVE, LOWERED)]
    for middle, id in holds:
        hand = HEAD + ARM * (PLACES[id] - HEAD) / np.linalg.norm(PLACES[id] - HEAD)
        keys += [(middle - HOLD / 2, hand), (middle + HOLD / 2, hand)]
    keys.append((keys[-1][0] + MOVE, LOWERED))
    times, hands = [time for time, _ in keys], np.array([hand for _, hand in keys])

    def row(time: float, place: list[float]) -> list[float]:
        return [time, *(along + rng.gauss(0, 0.001) for along in place)]

    ticks = [tick / 50 for tick in range(int(50 * (times[-1] + 2)))]
    path = [row(tick, [float(np.interp(tick, times, along)) for along in hands.T]) for tick in ticks]
    return {"head": [row(tick, list(HEAD)) for tick in ticks], "right_hand": path}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder")
    parser.add_argument("--voices", type=Path, nargs="+", required=True)
    parser.add_argument("--noise", type=Path, required=True)
    parser.add_argument("--count", type=int, default=24)
    args = parser.parse_args()

    rng, noise = random.Random(0), soundfile.read(args.noise)[0]
    voices = [PiperVoice.load(path) for path in args.voices]
    scene = {"objects": [{"id": id, "name": "box", "position": at, "size": [0.2] * 3} for id, at in PLACES.items()]}
    files: dict[str, list[dict[str, Any]]] = {}
    args.out.mkdir(parents=True, exist_ok=True)
    for index in range(args.count):
        first, second = (spoken(voices[index % len(voices)], words) for words in ("Put this,", "on that."))
        pause = np.zeros(int(rng.uniform(0.5, 0.7) * RATE))
        speech = np.concatenate([first, pause, second])
        soundfile.write(args.out / f"{index}.wav", over_noise(speech, noise, 15, rng), RATE)
        start, end = START + MARGIN, START + MARGIN + len(speech) / RATE
        this, that, other = rng.sample(sorted(PLACES), 3)
        holds = [(start + 0.6 * len(first) / RATE, this), (end - 0.4 * len(second) / RATE, that)]
        turns: dict[str, dict[str, Any]] = {
            "spoken": {"audio": f"{index}.wav", "start": START},
            "typed": {"text": "put this on that", "start": start, "end": end},
        }
        for prefix, more in [("", []), ("stray-", [((holds[0][0] + holds[1][0]) / 2, other)])]:
            shared = {"scene": scene, "tracking": tracking(sorted(holds + more), rng)}
            for name, turn in turns.items():
                labelled = turn | {"expect": {"referent": this, "destination_object": that}}
                files.setdefault(prefix + name, []).append(shared | {"turns": [labelled]})
    for name, cases in files.items():
        (args.out / f"{name}.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))


if __name__ == "__main__":
    main()
