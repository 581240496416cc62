"""Set tuned speakers beside the untuned model and the built-in speaker, on the layouts left out"""

import argparse
import json
import math
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from statistics import fmean, median

from .. import pretrained
from ..programs import Json, Ostend, UsageError, locate, markdown, percent, write_lines
from . import layouts, llama
from .overlap import Overlap, plain
from .tune import CONFIG, GGUF, RECORD, write_config

# The most that Ostend allows, so that a slow answer is timed and not lost.
TIMEOUT = 60
# A place that was copied rightly is off by its rounding, in metres.
SAME_PLACE = 0.01


@dataclass(frozen=True)
class Speaker:
    """What `ostend lab speak` printed when held to words alone, and when free to point."""

    name: str
    in_words: list[Json]
    free: list[Json]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cases", type=Path, help="the case file that they were tuned from")
    parser.add_argument("tuned", type=Path, nargs="+", help="folders that tune-speaker wrote")
    parser.add_argument("--show", action="store_true", help="also print every description")


def run(arguments: argparse.Namespace) -> None:
    ostend = Ostend(arguments.ostend)
    locate(llama.SERVER)
    records = {folder: json.loads((folder / RECORD).read_text(encoding="utf-8")) for folder in arguments.tuned}
    left_out = set.intersection(*(set(record["left_out"]) for record in records.values()))
    if not left_out:
        raise UsageError("no layout was left out of all of these tunings, so there is nothing to measure on")
    _, held = layouts.split(layouts.read_cases(ostend, arguments.cases), sorted(left_out))
    scenes = {str(case["notes"]["layout"]): case["scene"] for case in held}

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        speakers = list(listen(ostend, records, scenes, scratch))
        rows = [usability(speaker, found(ostend, speaker, scenes, scratch)) for speaker in speakers]
    for speaker in speakers if arguments.show else []:
        print(*(json.dumps({"speaker": speaker.name, **line}) for line in speaker.in_words + speaker.free), sep="\n")
    print(f"{len(speakers[0].free)} objects in {len(scenes)} layouts\n")
    print(markdown(["in words alone", "usable", "best guess right", "words", "median ms"], rows))
    header = ["free to point", "usable", "speech", "pointing", "both", "place right", "median ms"]
    print(markdown(header, [choices(speaker, scenes) for speaker in speakers]))
    print(likeness(speakers, held))


def listen(ostend: Ostend, records: dict[Path, Json], scenes: dict[str, Json], scratch: Path) -> Iterator[Speaker]:
    cases = ({"id": name, "scene": layouts.in_writers_place(scene), "turns": []} for name, scene in scenes.items())
    speak = ["lab", "speak", write_lines(scratch / "scenes.jsonl", cases)]

    def speaker(name: str, *options: object) -> Speaker:
        return Speaker(name, ostend(*options, *speak, "--modality", "speech"), ostend(*options, *speak))

    def served(name: str, gguf: Path, prompt: str) -> Speaker:
        with llama.serving(gguf) as url:
            config = write_config(scratch / CONFIG, model_url=url, model_prompt=prompt, model_timeout=TIMEOUT)
            return speaker(name, "--config", config)

    for model in sorted({record["model"] for record in records.values()}):
        untuned = llama.convert(pretrained.fetch(model), scratch / GGUF)
        yield served(f"{Path(model).name}, untuned", untuned, "positions")
    for folder, record in records.items():
        yield served(f"{folder.resolve().name}, tuned on {record['prompt']}", folder / GGUF, record["prompt"])
    yield speaker("built-in")


def words(line: Json) -> str:
    return line["answer"]["utterance"] if line["answer"] else ""


def found(ostend: Ostend, speaker: Speaker, scenes: dict[str, Json], scratch: Path) -> int:
    """How often the target is the best guess of the whole pipeline, however unsure."""
    said = [line for line in speaker.in_words if plain(words(line))]
    cases = [{"scene": scenes[line["case"]], "turns": [{"text": words(line)}]} for line in said]
    answers = ostend("replay", write_lines(scratch / "said.jsonl", cases)) if cases else []
    guesses = [[guess["id"] for guess in answer["candidates"][:1]] for answer in answers]
    return sum(guess == [line["target"]] for guess, line in zip(guesses, said, strict=True))


def usable(lines: Sequence[Json]) -> str:
    return percent(sum(line["refused"] is None for line in lines), len(lines))


def milliseconds(lines: Sequence[Json]) -> str:
    middle = 1000 * median(line["seconds"] for line in lines)
    return f"{middle:,.0f}" if middle >= 10 else f"{middle:.1f}"


def usability(speaker: Speaker, right: int) -> list[str]:
    lines = speaker.in_words
    length = fmean(len(words(line).split()) for line in lines)
    return [speaker.name, usable(lines), percent(right, len(lines)), f"{length:.1f}", milliseconds(lines)]


def choices(speaker: Speaker, scenes: dict[str, Json]) -> list[str]:
    def is_at_target(line: Json) -> bool:
        target = next(thing for thing in scenes[line["case"]]["objects"] if thing["id"] == line["target"])
        place = line["answer"]["location"]
        return place is not None and math.dist(place, target["position"]) < SAME_PLACE

    lines = speaker.free
    modalities = [line["answer"] and line["answer"]["modality"] for line in lines]
    shares = [percent(modalities.count(modality), len(lines)) for modality in ["speech", "pointing", "both"]]
    pointed = [line for line, modality in zip(lines, modalities, strict=True) if modality in ["pointing", "both"]]
    right = percent(sum(map(is_at_target, pointed)), len(pointed))
    return [speaker.name, usable(lines), *shares, right, milliseconds(lines)]


def likeness(speakers: Sequence[Speaker], cases: Sequence[Json]) -> str:
    """Each description against each person's of the same object, and people against each other."""
    by_people: dict[tuple[str, str], list[str]] = defaultdict(list)
    for case in cases:
        for turn in case["turns"]:
            if target := turn.get("expect", {}).get("referent"):
                by_people[str(case["notes"]["layout"]), target].append(turn["text"])
    pairs = {
        speaker.name: [
            (words(line), text)
            for line in speaker.in_words
            for text in by_people.get((line["case"], line["target"]), [])
        ]
        for speaker in speakers
    }
    pairs["another person"] = [pair for texts in by_people.values() for pair in permutations(texts, 2)]
    overlap = Overlap()
    rows = [[name, *(percent(mean, 1) for mean in overlap.means(each))] for name, each in pairs.items() if each]
    header = [f"against people, on {len(by_people)} objects", "BERT precision", "BERT recall", "BERT F1", "IoU"]
    return markdown(header, rows)
