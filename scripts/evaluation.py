#!/usr/bin/env python3
"""Measures Ostend and rewrites the tables of docs/evaluation.md. The prose around them is kept."""

import argparse
import csv
import json
import lzma
import math
import random
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/evaluation.md"
TABLE = re.compile(r"(?s)(<!-- table: (\w+) -->\n)(.*?)(<!-- end -->)")
# `ostend train paper` draws from seed 1, so these trials are new to it.
SIMULATION = ["--seed", "2", "--count", "1000"]
CONFIDENCE_EDGES = [0.0, 0.2, 0.4, 0.6, 0.8, 0.9, 1.0]
LOST_SHARE = 0.25
# How many cases of homes the learning curve trains on, before all of them.
CURVE = [0, 100, 1000]
PAPER, NO_POINTING = ("--method", "paper"), ("--no-pointing",)

Figures = dict[str, float]
Row = Sequence[str]


@dataclass(frozen=True)
class DataSet:
    name: str
    path: Path
    # The options that keep a set's own data out of the models that it is run with.
    validation: tuple[str, ...] = ()
    has_gestures: bool = True
    published: str = ""


@dataclass(frozen=True)
class Evaluation:
    figures: Figures
    turns: list[dict[str, str]]


class Measurer:
    """Runs the `ostend` binary, each different command once."""

    def __init__(self, ostend: Path, corpora: Path, scratch: Path, cross_validates: bool) -> None:
        self.ostend, self.corpora, self.scratch, self.cross_validates = ostend, corpora, scratch, cross_validates
        self.evaluate = cache(self._evaluate)
        pointing = self.cases("pointing")
        homes, tabletop = self.cases("homes"), self.cases("tabletop")
        both = ("--fit-on", str(homes), "--fit-on", str(tabletop))
        self.tabletop = DataSet("tabletop", tabletop, ("--leave-out", "layout", *both), False, "people: 74")
        self.homes = [
            DataSet(f"{name} left out", homes, ("--leave-out", group, "--parts", "3", *both), False)
            for name, group in [("rooms", "layout"), ("classes", "class")]
        ]
        self.fused = DataSet("fused", self.cases("fused"), ("--leave-out", "person", "--fit-on", str(pointing)))
        self.dialogue = DataSet("dialogue", self.cases("dialogue"))
        self.sets = [
            self.tabletop,
            DataSet("blocks", self.cases("blocks"), has_gestures=False),
            DataSet("pointing", pointing, ("--leave-out", "person")),
            self.fused,
            DataSet("MCAP bag", corpora / "bags/poses-mcap"),
            DataSet("sqlite3 bag", corpora / "bags/tf-sqlite"),
            self.dialogue,
            DataSet("household", self.simulated("household")),
            DataSet("toys", self.simulated("toys")),
        ]

    def cases(self, name: str) -> Path:
        path, unpacked = self.corpora / "cases" / f"{name}.jsonl", self.scratch / f"{name}.jsonl"
        if path.exists():
            return path
        unpacked.write_bytes(lzma.decompress(path.with_suffix(".jsonl.xz").read_bytes()))
        return unpacked

    def simulated(self, objects: str) -> Path:
        path = self.scratch / f"{objects}.jsonl"
        self.run("simulate", path, "--objects", objects, *SIMULATION)
        return path

    def lines(self, *arguments: str | Path) -> list[Figures]:
        print("ostend", shlex.join(map(str, arguments)), file=sys.stderr)
        done = subprocess.run([self.ostend, *arguments, "--json"], stdout=subprocess.PIPE, text=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def run(self, *arguments: str | Path) -> Figures:
        return self.lines(*arguments)[-1]

    def _evaluate(self, path: Path, *options: str) -> Evaluation:
        turns = self.scratch / "turns.csv"
        figures = self.run("eval", path, *options, "--csv", turns)
        with turns.open(newline="", encoding="utf-8") as file:
            return Evaluation(figures, list(csv.DictReader(file)))

    def ours(self, data: DataSet) -> Evaluation:
        return self.evaluate(data.path, *(data.validation if self.cross_validates else ()))


def markdown(header: Row, rows: Iterable[Row]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def cells(figures: Figures, *metrics: str) -> list[str]:
    return [f"{figures[metric]:.{2 if metric == 'safe' else 1}f}" if metric in figures else "" for metric in metrics]


def interval(right: int, total: int) -> str:
    """Wilson's, at 95%."""
    z = 1.96
    half = z * math.sqrt(right * (total - right) / total + z**2 / 4)
    low, high = (100 * (right + z**2 / 2 + side * half) / (total + z**2) for side in (-1, 1))
    return f"{abs(low):.0f} to {high:.0f}"


def targeted(evaluation: Evaluation) -> list[dict[str, str]]:
    return [turn for turn in evaluation.turns if turn["expected_referent"]]


def count_right(turns: list[dict[str, str]]) -> int:
    return sum(turn["best_guess"] == turn["expected_referent"] for turn in turns)


def referents(measurer: Measurer) -> str:
    def row(data: DataSet) -> Row:
        def accuracy(*options: str) -> str:
            if NO_POINTING[0] in options and not data.has_gestures:
                return "no gestures"
            return f"{measurer.evaluate(data.path, *options).figures['referent']:.1f}"

        ours = measurer.ours(data)
        turns = targeted(ours)
        own = f"**{ours.figures['referent']:.1f}** ({interval(count_right(turns), len(turns))})"
        others = [accuracy(*PAPER), accuracy(*NO_POINTING), accuracy(*PAPER, *NO_POINTING)]
        return [data.name, f"{len(turns):,}", own, *others, data.published]

    header = ["set", "turns", "Ostend", "the paper's method", "Ostend, no pointing", "the paper's, no pointing"]
    return markdown([*header, "published"], map(row, measurer.sets))


def acting(measurer: Measurer) -> str:
    def row(data: DataSet) -> Row:
        return [
            data.name,
            *cells(measurer.ours(data).figures, "acted", "right_when_acted", "destination", "whole_case"),
        ]

    return markdown(["set", "acted", "right when acted", "destination", "whole case"], map(row, measurer.sets))


def places(measurer: Measurer) -> str:
    metrics = ["referent", "acted", "destination", "placed_when_acted"]
    rows = [[name, *cells(measurer.evaluate(measurer.cases(name)).figures, *metrics)] for name in ["logos", "blocks"]]
    return markdown(["set", *(metric.replace("_", " ") for metric in metrics)], rows)


def homes(measurer: Measurer) -> str:
    metrics = ["referent", "acted", "right_when_acted", "destination"]
    rows = [[data.name, *cells(measurer.ours(data).figures, *metrics)] for data in measurer.homes]
    # The label is of the thing moved, and an answer's referent is of its first command.
    moving = [turn for turn in targeted(measurer.ours(measurer.homes[0])) if turn["action"] not in ("open", "close")]
    acted = [turn for turn in moving if turn["status"] == "resolved"]
    shares = [count_right(moving) / len(moving), len(acted) / len(moving), count_right(acted) / len(acted)]
    name = f"rooms left out, the {len(moving):,} that do not start by opening or closing"
    rows.append([name, *(f"{100 * share:.1f}" for share in shares), ""])
    return markdown(["homes", *(metric.replace("_", " ") for metric in metrics)], rows)


def learning(measurer: Measurer) -> str:
    lines = measurer.homes[0].path.read_text(encoding="utf-8").splitlines(keepends=True)
    rooms = [json.loads(line)["notes"]["layout"] for line in lines]
    unseen = set(list(dict.fromkeys(rooms))[::5])
    tested, taught, weights, config = (measurer.scratch / name for name in ["t.jsonl", "l.jsonl", "w.json", "w.yaml"])
    tested.write_text("".join(line for line, room in zip(lines, rooms, strict=True) if room in unseen), "utf-8")
    config.write_text(json.dumps({"resolver": {"model": str(weights)}}), "utf-8")
    others = [line for line, room in zip(lines, rooms, strict=True) if room not in unseen]
    random.Random(1).shuffle(others)
    metrics, rows = ["referent", "acted", "right_when_acted", "destination"], []
    for count in [*CURVE, len(others)] if measurer.cross_validates else []:
        taught.write_text("".join(others[:count]), "utf-8")
        sets = [taught, measurer.tabletop.path] if count else [measurer.tabletop.path]
        measurer.run("train", "machine", *sets, "--from-scratch", "--out", weights)
        rows.append([f"{count:,}", *cells(measurer.run("eval", tested, "--config", config), *metrics)])
    return markdown(["cases of homes trained on", *(metric.replace("_", " ") for metric in metrics)], rows)


def calibration(measurer: Measurer) -> str:
    turns, rows = targeted(measurer.ours(measurer.tabletop)), []
    for low, high in pairwise(CONFIDENCE_EDGES):
        within = [turn for turn in turns if low <= min(float(turn["confidence"]), math.nextafter(1, 0)) < high]
        if within:
            right, total = count_right(within), len(within)
            confidence = 100 * sum(float(turn["confidence"]) for turn in within) / total
            accuracy = f"{100 * right / total:.1f} ({interval(right, total)})"
            rows.append([f"{100 * low:.0f} to {100 * high:.0f}", str(total), f"{confidence:.1f}", accuracy])
    return markdown(["confidence", "turns", "mean confidence", "right"], rows)


def personal(measurer: Measurer) -> str:
    rows = [
        [str(line["method"]), f"{line['n']:,}", *cells(line, "referent", "acted", "right_when_acted")]
        for line in measurer.lines("calibrate", "gain", measurer.cases("pointing"))
    ]
    return markdown(["personal fit", "gestures", "referent", "acted", "right when acted"], rows)


def dropouts(measurer: Measurer) -> str:
    def row(name: str, stand_in: list[float] | None) -> Row:
        draw, path = random.Random(1), measurer.scratch / f"{name}.jsonl"
        with measurer.fused.path.open(encoding="utf-8") as whole, path.open("w", encoding="utf-8") as damaged:
            for case in map(json.loads, whole):
                for device, samples in case["tracking"].items():
                    drawn = [(sample, draw.random() < LOST_SHARE) for sample in samples]
                    case["tracking"][device] = [
                        [sample[0], *stand_in] if is_hit and stand_in else sample
                        for sample, is_hit in drawn
                        if stand_in or not is_hit
                    ]
                print(json.dumps(case), file=damaged)
        figures = measurer.ours(DataSet(name, path, measurer.fused.validation)).figures
        return [name, *cells(figures, "referent", "acted", "right_when_acted")]

    rows = [row("lost", None), row("zeroed", [0.0, 0.0, 0.0])]
    return markdown(["a quarter of the samples", "referent", "acted", "right when acted"], rows)


def frames(measurer: Measurer) -> str:
    def row(name: str, folder: str) -> Row:
        figures = measurer.ours(DataSet(name, measurer.corpora / "huric" / folder, ("--folds", "10"))).figures
        return [name, "Ostend", str(figures["n"]), *cells(figures, "frame_f1", "span_f1", "head_f1", "grounded_f1")]

    # Table 1 of Hromei, Croce and Basili's paper on GrUT in Italian.
    published = [
        ["Italian", "GrUT with BART-IT, published", "241", "96.9", "82.3", "85.2", ""],
        ["Italian", "LU4R, published", "241", "95.3", "77.7", "86.4", ""],
    ]
    header = ["language", "system", "commands", "frames", "exact match", "head match", "grounded"]
    return markdown(header, [row("English", "en"), row("Italian", "it"), *published])


def dialogue(measurer: Measurer) -> str:
    def row(name: str, *options: str) -> Row:
        figures = measurer.evaluate(measurer.dialogue.path, *options).figures
        return [name, str(figures["n"]), *cells(figures, "status", "whole_case", "mihc", "apsr", "mmrs")]

    rows = [row("Ostend"), row("Ostend, no pointing", *NO_POINTING), row("the paper's method", *PAPER)]
    return markdown(["method", "turns", "status", "whole dialogues", "MIHC", "APSR", "MMRS"], rows)


def requests(measurer: Measurer) -> str:
    metrics = ["safe", "served", "answered", "cancels", "silent"]
    sets = {name: ROOT / "tests/wording" / f"{name}.jsonl" for name in ["unseen", "studied"]}
    sets |= {name: measurer.cases(name) for name in ["wording", "requests", "overheard"]}
    rows = [[name, *cells(measurer.evaluate(path).figures, *metrics)] for name, path in sets.items()]
    return markdown(["set", *metrics], rows)


def transcripts(measurer: Measurer) -> str:
    figures = measurer.run(
        "lab", "transcripts", measurer.corpora / "transcripts.tsv", "--scene", ROOT / "examples/blocks.yaml"
    )
    row = [str(figures["n"]), *cells(figures, "same_words", "same_commands", "commands_kept")]
    return markdown(["scripts", "every word the same", "every command the same", "commands kept"], [row])


def descriptions(measurer: Measurer) -> str:
    def row(name: str, *inputs: str | Path) -> Row:
        figures = measurer.run("lab", "round-trip", *inputs)
        return [name, str(figures["objects"]), *cells(figures, "resolved", "wrong", "words")]

    rows = [row("the tabletop layouts", measurer.tabletop.path), row("40 simulated layouts", "--simulate", "40")]
    return markdown(["scenes", "objects", "resolved back", "to another object", "mean words"], rows)


def parsers(measurer: Measurer) -> str:
    def row(name: str, kind: str) -> Row:
        treebank = measurer.corpora / "treebanks" / f"{name}-test.conllu"
        figures = measurer.run("lab", "las", treebank, "--language", name[:2])
        return [f"`{name}`", kind, *cells(figures, "las", "uas", "tags")]

    rows = [
        row("en_ewt", "web text, of the kind trained on"),
        row("en_atis", "spoken requests for flights, of a kind never trained on"),
        row("it_markit", "students' essays, of a kind trained on"),
    ]
    return markdown(["test file of", "holds", "LAS", "UAS", "tags"], rows)


TABLES: dict[str, Callable[[Measurer], str]] = {
    table.__name__: table
    for table in [
        referents,
        acting,
        places,
        homes,
        learning,
        calibration,
        personal,
        dropouts,
        frames,
        dialogue,
        requests,
        transcripts,
        descriptions,
        parsers,
    ]
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of data sets, laid out as the page says")
    parser.add_argument("--ostend", type=Path, default=ROOT / "target/release/ostend", help="the binary to measure")
    parser.add_argument("--quick", action="store_true", help="skip the cross-validations, and only print the tables")
    parser.add_argument("--only", nargs="+", choices=TABLES, default=TABLES, help="the tables to measure")
    arguments = parser.parse_args()
    for needed in [arguments.ostend, arguments.corpora / "cases"]:
        if not needed.exists():
            parser.error(f"{needed} does not exist")

    with tempfile.TemporaryDirectory() as scratch:
        try:
            measurer = Measurer(arguments.ostend.resolve(), arguments.corpora, Path(scratch), not arguments.quick)
            tables = {name: TABLES[name](measurer) for name in arguments.only}
        except subprocess.CalledProcessError:
            sys.exit("that command failed, and the page is unchanged")
    if arguments.quick:
        print("Not cross-validated: the shipped models have seen some of this data.\n", *tables.values(), sep="\n")
    else:
        page = TABLE.sub(lambda found: found[1] + tables.get(found[2], found[3]) + found[4], PAGE.read_text("utf-8"))
        PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
