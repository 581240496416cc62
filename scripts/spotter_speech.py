#!/usr/bin/env python3
"""Has Piper and espeak-ng say "stop", words like it, and commands, for `ostend-tuning spotter` to train on.

Needs espeak-ng and `pip install piper-tts scipy soundfile`.
"""

import argparse
import io
import random
import re
import subprocess
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly

RATE = 16_000
STOPS = ["Stop.", "Stop!", "Stop", "Please stop.", "No, stop!", "Robot, stop.", "Hey, stop!", "Just stop.", "OK stop"]
# These are cut after about their first word.
RUNNING_ON, FIRST_WORD = ["Stop it!", "Stop that.", "Stop now.", "Stop moving.", "Stop right there!"], 0.42
ALIKE = """top, on top, its top, drop, spot, start, step, stack, stick, stuff, still, stand, store, stove, stool,
    shop, soap, soup, sock, sauce, pot, mop, cup, this cup, box, block, this block, tap,
    that's hot, it's not, swap, slot, straw"""
ACCENTS, VARIANTS = ["en-us", "en-gb", "en-gb-scotland", "en-029", "it"], ["", "+m3", "+m7", "+f2", "+f4", "+klatt"]


def spoken(text: str, voice: PiperVoice | None, rng: random.Random) -> NDArray[np.float64]:
    if voice:
        manner = SynthesisConfig(length_scale=rng.uniform(0.85, 1.25), noise_scale=rng.uniform(0.5, 0.9))
        samples = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text, manner)])
        rate = voice.config.sample_rate
    else:
        name, speed = rng.choice(ACCENTS) + rng.choice(VARIANTS), str(rng.randint(130, 190))
        wav = subprocess.run(["espeak-ng", "--stdout", "-v", name, "-s", speed, text], capture_output=True, check=True)
        samples, rate = soundfile.read(io.BytesIO(wav.stdout))
    start = max(int(np.argmax(np.abs(samples) > 0.01)) - rate // 50, 0)
    return np.asarray(0.7 * resample_poly(samples[start:], RATE, rate), dtype=np.float64)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="gets words/stop, words/other and talk")
    parser.add_argument("--voices", type=Path, nargs="+", required=True, help="Piper's .onnx files")
    args = parser.parse_args()

    rng, voices = random.Random(0), [None, *map(PiperVoice.load, args.voices)]
    lines = [line for file in sorted(Path("models/talk/en").glob("*.tsv")) for line in file.read_text().splitlines()]
    plain = [re.sub(r"\[\w+ |[\]<>]", "", line.split("\t")[-1]) for line in lines if "{" not in line]
    sentences = rng.sample([text for text in plain if "stop" not in text.lower() and 20 < len(text) < 60], 240)
    wanted = {"words/stop": (STOPS * 2 + RUNNING_ON) * 8, "words/other": ALIKE.split(",") * 6, "talk": sentences}
    for folder, texts in wanted.items():
        (args.out / folder).mkdir(parents=True, exist_ok=True)
        for index, text in enumerate(texts):
            samples = spoken(text.strip(), rng.choice(voices), rng)
            end = int(FIRST_WORD * RATE) if text in RUNNING_ON else None
            soundfile.write(args.out / folder / f"{index}.wav", samples[:end], RATE)


if __name__ == "__main__":
    main()
