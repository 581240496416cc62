"""Train GrUT and Ostend's role models on one split of HuRIC, and set them side by side"""

import argparse
import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from .. import pretrained, training
from ..programs import Json, Ostend, markdown, write_lines
from . import corpus, model, scores
from .corpus import Command
from .kinds import kinds
from .retrieval import Retrieval
from .textify import Textified

MODEL = "model"


@dataclass(frozen=True)
class System:
    """One system on one language's test commands."""

    frames: list[list[Json]]
    weights: Sequence[Path]
    milliseconds: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("huric", type=Path, help="the folder that has HuRIC's en and it")
    training.add_arguments(parser, pretrained.FLAN_T5, learning_rate=1e-3)
    parser.add_argument("--epochs", type=training.count, default=30, metavar="N", help="[%(default)s]")
    parser.add_argument("--encoder", default=pretrained.MINI_LM, help="for retrieving entities [%(default)s]")


def run(arguments: argparse.Namespace) -> None:
    training.check(arguments)
    ostend = Ostend(arguments.ostend)
    commands = corpus.read(ostend, arguments.huric)
    out = arguments.out.resolve()
    retrieval = Retrieval(pretrained.fetch(arguments.encoder), commands)
    examples = [Textified(command, retrieval.entities(command)) for command in commands]
    if not (out / MODEL).exists():
        model.train(pretrained.fetch(arguments.model), examples, arguments, out / MODEL)

    rows, answers, rights = [], [], []
    for language in sorted({command.language for command in commands}):
        tested = [each for each in examples if (each.command.part, each.command.language) == ("test", language)]
        labels = [each.command.frames for each in tested]
        ours, theirs = by_ostend(ostend, commands, language, arguments.huric, out), by_grut(tested, out / MODEL)
        as_forms = [scores.as_logical_form(frames) for frames in ours.frames]
        ceiling = [each.frames(each.output()) for each in tested]
        for name, frames, costs in [
            ("GrUT", theirs.frames, cost(theirs)),
            ("GrUT, if its model were faultless", ceiling, ["", ""]),
            ("Ostend", ours.frames, cost(ours)),
            ("Ostend's logical form alone", as_forms, ["", ""]),
        ]:
            rows.append(
                [language, name, str(len(tested)), *scores.figures(list(zip(labels, frames, strict=True))), *costs]
            )
        for each, grut, own in zip(tested, theirs.frames, ours.frames, strict=True):
            label = each.command.frames
            answers.append({"id": each.command.id, "input": each.input(), "label": label, "grut": grut, "ostend": own})
            rights.append((each.command, scores.is_right((label, grut)), scores.is_right((label, own))))
    write_lines(out / "answers.jsonl", answers)
    print(f"entities are retrieved from a cosine of {retrieval.threshold:.2f}\n")
    print(markdown(["language", "system", "commands", *scores.HEADER, "MB", "median ms"], rows))
    print(by_kind(rights, [command for command in commands if command.part == "train"]))


def by_grut(tested: Sequence[Textified], folder: Path) -> System:
    outputs, seconds = zip(*model.answer(folder, tested), strict=True)
    frames = [each.frames(output) for each, output in zip(tested, outputs, strict=True)]
    return System(frames, list(folder.glob("*.safetensors")), 1000 * median(seconds))


def by_ostend(ostend: Ostend, commands: list[Command], language: str, huric: Path, out: Path) -> System:
    with tempfile.TemporaryDirectory() as scratch:
        corpus.copy_files(commands, huric, Path(scratch))
        train, test = (Path(scratch, part, language) for part in ["train", "test"])
        roles, config = out / f"roles-{language}.bin", Path(scratch, "roles.yaml")
        ostend("train", "roles", train, "--hold-out", test, "--out", roles)
        config.write_text(json.dumps({"language": language, "parsing": {"roles": str(roles)}}), encoding="utf-8")
        answers = ostend("--config", config, "replay", test)
        times = {line["part"]: line["median_ms"] for line in ostend("--config", config, "lab", "bench", test)}
    return System([answer["frames"] for answer in answers], [roles], times["sentence to answer"])


def cost(system: System) -> list[str]:
    return [f"{sum(path.stat().st_size for path in system.weights) / 1e6:.1f}", f"{system.milliseconds:.1f}"]


def by_kind(rights: Sequence[tuple[Command, bool, bool]], trained: Sequence[Command]) -> str:
    rows = []
    for name, is_of_kind in kinds(trained).items():
        outcomes = [(grut, ostend) for command, grut, ostend in rights if is_of_kind(command)]
        cells = [(True, True), (True, False), (False, True), (False, False)]
        rows.append([name, *(str(outcomes.count(cell)) for cell in cells)])
    return markdown(["commands with", "both right", "only GrUT", "only Ostend", "neither"], rows)
