#!/usr/bin/env python3
"""Has Piper's voices speak some cases over noise, and writes them as spoken.jsonl and typed.jsonl.

Needs `pip install piper-tts scipy soundfile`.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from piper import PiperVoice
from scipy.signal import resample_poly

RATE = 16_000
# The noise alone is heard for this long on either side, in seconds.
MARGIN = 0.5

Samples = NDArray[np.float64]


def spoken(voice: PiperVoice, text: str) -> Samples:
    samples = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text)])
    return np.asarray(resample_poly(samples, RATE, voice.config.sample_rate), dtype=np.float64)


def over_noise(speech: Samples, noise: Samples, decibels: float, rng: random.Random) -> Samples:
    padded = np.pad(speech, int(MARGIN * RATE))
    start = rng.randrange(len(noise) - len(padded))
    part = noise[start : start + len(padded)]
    mixed = padded + part * speech.std() / part.std() / 10 ** (decibels / 20)
    return np.asarray(0.7 * mixed / np.abs(mixed).max())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("out", type=Path, help="a folder")
    parser.add_argument("--voices", type=Path, nargs="+", required=True, help="Piper's .onnx files, which take turns")
    parser.add_argument("--noise", type=Path, required=True, help="a WAV file of one channel at 16 kHz")
    parser.add_argument("--decibels", type=float, default=15, help="how far the speech is above the noise")
    parser.add_argument("--count", type=int, default=120)
    parser.add_argument("--skip", type=int, default=0, help="how many of the shuffled cases to pass over")
    args = parser.parse_args()

    rng = random.Random(0)
    lines = args.cases.read_text().splitlines()
    rng.shuffle(lines)
    lines = lines[args.skip : args.skip + args.count]
    voices, noise = [PiperVoice.load(path) for path in args.voices], soundfile.read(args.noise)[0]
    args.out.mkdir(parents=True, exist_ok=True)
    cases = [json.loads(line) for line in lines]
    for index, case in enumerate(cases):
        for number, turn in enumerate(case["turns"]):
            turn["audio"] = f"{index}-{number}.wav"
            speech = spoken(voices[index % len(voices)], turn.pop("text"))
            soundfile.write(args.out / turn["audio"], over_noise(speech, noise, args.decibels, rng), RATE)
    (args.out / "typed.jsonl").write_text("".join(line + "\n" for line in lines))
    (args.out / "spoken.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))


if __name__ == "__main__":
    main()
