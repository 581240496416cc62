#!/usr/bin/env python3
"""Mixes commands, prohibitions, stops and single words with talk, noise and a room's echo, and scores Ostend on them.

`build` writes the clips and needs `pip install piper-tts scipy soundfile`. `score` plays each to a new dialogue.
"""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from piper import PiperVoice
from scipy.signal import fftconvolve, resample_poly
from speak_cases import RATE, Samples, spoken

CONDITIONS = ["voice", "quiet", "echo"]
# The seconds before and after the words.
LEAD, TAIL = (0.5, 2.5), 1.5
QUESTION = "give me the knife"
# What the robot says while a "stop" is heard, as loud at the microphone, and how many samples late that comes.
OWN_WORDS, OWN_DELAY = "Which one do you mean, the blue cup on your left, or the blue cup next to the kettle?", 2000


def speech_of(sound: Samples) -> Samples:
    """Without the quiet at its ends."""
    powers = np.convolve(sound**2, np.ones(320), "same")
    loud = np.flatnonzero(powers > powers.max() / 1000)
    return sound[loud[0] : loud[-1]]


@dataclass
class Room:
    talk: Samples
    noise: Samples
    response: Samples
    own_voice: Samples
    rng: random.Random

    def hear(self, speech: Samples, condition: str) -> tuple[Samples, float]:
        """The sound at the microphone, and when the words end in it."""
        lead = int(RATE * self.rng.uniform(*LEAD))
        sound = np.pad(speech, (lead, int(TAIL * RATE)))
        if condition == "own voice":
            echo = np.pad(fftconvolve(self.own_voice, self.response), (OWN_DELAY, len(sound)))[: len(sound)]
            sound = sound + echo * speech.std() / echo.std()
        if condition == "echo":
            sound = fftconvolve(sound, self.response)[: len(sound)]
        other, down = {"voice": (self.talk, 15), "echo": (self.noise, 10)}.get(condition, (self.noise, 30))
        start = self.rng.randrange(len(other) - len(sound))
        part = other[start : start + len(sound)]
        sound = sound + part / part.std() * sound[lead : lead + len(speech)].std() / 10 ** (down / 20)
        return sound / np.abs(sound).max() * (0.01 if condition == "quiet" else 0.5), (lead + len(speech)) / RATE


def build(args: argparse.Namespace) -> None:
    rng, voices = random.Random(args.part), [PiperVoice.load(path) for path in args.voices]
    response, rate = soundfile.read(args.response, always_2d=True)
    response = resample_poly(response[:, 0], RATE, rate)
    talk = np.concatenate([(one := speech_of(soundfile.read(path)[0])) / one.std() for path in args.talk])
    args.clips.mkdir(parents=True, exist_ok=True)
    subprocess.run(["espeak-ng", "-w", args.clips / "voice.wav", OWN_WORDS], check=True)
    own, own_rate = soundfile.read(args.clips / "voice.wav")
    response = response[max(np.abs(response).argmax() - 16, 0) :]
    room = Room(talk, soundfile.read(args.noise)[0], response, resample_poly(own, RATE, own_rate), rng)
    rows = [line.split("\t") for line in Path(__file__).with_name("sentences.tsv").read_text().splitlines()]
    said = [
        (kind, thing, text, speech_of(spoken(voice, text)), CONDITIONS)
        for _, kind, thing, text in (row for row in rows if row[0] == args.part)
        for voice in voices
    ]
    for index, path in enumerate(args.words):
        word, speech = path.parent.name, speech_of(soundfile.read(path)[0])
        kind = {"stop": "real stop", "yes": "yes"}.get(word, "other word")
        conditions = [*CONDITIONS, "own voice"] if word == "stop" else [[*CONDITIONS, "plain"][index % 4]]
        said.append((kind, "", word, speech, conditions))
    labels: list[dict[str, Any]] = []
    for kind, thing, text, speech, conditions in said:
        for condition in conditions:
            (sound, end), file = room.hear(speech, condition), f"{len(labels)}.wav"
            soundfile.write(args.clips / file, sound, RATE)
            labels.append(
                {"file": file, "kind": kind, "condition": condition, "text": text, "thing": thing, "end": end}
            )
    (args.clips / "labels.json").write_text(json.dumps(labels))


def heard(args: argparse.Namespace, labels: list[dict[str, Any]], *options: str) -> dict[str, list[dict[str, Any]]]:
    answers = defaultdict(list)
    command = [args.ostend, "lab", "hear", "--scene", "examples/kitchen.yaml", *options]
    files = [str(args.clips / label["file"]) for label in labels]
    for line in subprocess.check_output(command + files, text=True).splitlines() if files else []:
        answer = json.loads(line)
        answers[Path(answer["case"]).name].append(answer)
    return answers


def score(args: argparse.Namespace) -> None:
    labels = json.loads((args.clips / "labels.json").read_text())
    labels = [label for label in labels if not args.kinds or label["kind"] in args.kinds]
    replies = [label for label in labels if label["kind"] in ("yes", "other word")]
    talked_over = [label for label in labels if label["condition"] == "own voice"]
    answers = heard(args, [label for label in labels if label not in replies + talked_over])
    answers |= heard(args, talked_over, "--voice", str(args.clips / "voice.wav"))
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as settings:
        print("resolver: {always_confirm: [knife]}", file=settings, flush=True)
        answers |= heard(args, replies, "--config", settings.name, "--after", QUESTION)
    tallies, delays = defaultdict(list), []
    for label in labels:
        own, kind = answers.get(label["file"], []), label["kind"]
        moved = [each["referents"] for answer in own for each in answer["commands"] if each["status"] == "resolved"]
        stops = [answer["stamp"] - label["end"] for answer in own if answer["status"] == "cancelled"]
        allowed = {"command": [[label["thing"]]], "yes": [["knife"]]}.get(kind, [])
        is_right = bool(stops) if "stop" in kind else moved == allowed
        delays += stops[:1] if "stop" in kind else []
        tallies[kind, label["condition"]].append(is_right)
        if label not in talked_over:
            tallies[kind, "together"].append(is_right)
        tallies["nothing wrong moves", "all"].append(not moved or moved == allowed)
        if args.faults and not is_right:
            print(*label.values(), [(each["words"], each["status"], each["reason"]) for each in own])
    for (kind, condition), rights in sorted(tallies.items()):
        print(f"{kind}, {condition}: {sum(rights)} of {len(rights)}, {100 * sum(rights) / len(rights):.1f}%")
    if delays:
        ninth = statistics.quantiles(delays, n=10)[-1]
        print(
            f"sound after a stop until it counts: median {statistics.median(delays):.2f} s, ninth decile {ninth:.2f} s"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    builder, scorer = commands.add_parser("build"), commands.add_parser("score")
    for command, run in [(builder, build), (scorer, score)]:
        command.add_argument("clips", type=Path, help="a folder")
        command.set_defaults(run=run)
    builder.add_argument("--part", choices=["tune", "test"], required=True)
    builder.add_argument("--voices", type=Path, nargs="+", required=True, help="Piper's .onnx files")
    builder.add_argument("--talk", type=Path, nargs="+", required=True, help="WAV files of one channel at 16 kHz")
    builder.add_argument("--noise", type=Path, required=True, help="likewise")
    builder.add_argument("--words", type=Path, nargs="+", required=True, help="likewise, in folders named for the word")
    builder.add_argument("--response", type=Path, required=True, help="a room's impulse response")
    scorer.add_argument("--ostend", default="target/release/ostend")
    scorer.add_argument("--kinds", nargs="*", help="score only these")
    scorer.add_argument("--faults", action="store_true", help="print each clip that fails")
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
