"""Train a reader from a pretrained encoder, and keep the training that does best on the validation lines."""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

import torch
from transformers import get_linear_schedule_with_warmup, set_seed

from .. import pretrained
from ..programs import Json, Ostend, UsageError, markdown
from ..training import WARM_UP, count
from . import name_head, names
from .network import Batch, Network, Sizes, batch_of, encode, losses
from .vocabulary import pretrained_rows, prune

BATCH = 32
# Batches are cut from so many examples at a time, sorted by length, so that they need little padding.
POOL = 16 * BATCH
HEAD_RATE = 3e-3
WEIGHT_DECAY = 0.01
NAME_WEIGHT = 0.4
TEMPERATURES = [step / 10 for step in range(7, 31)]
COLUMNS = ["rate", "validation loss", "kinds right", "words' parts right"]
# The model to start from and the size of the vocabulary. Both readers must fit in the repository.
ENGLISH = (pretrained.ENGLISH_MINI_LM, 21_000)
OTHERS = (pretrained.MINI_LM, 13_000)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="a new file for the reader")
    parser.add_argument("--language", default="en", metavar="CODE", help="[%(default)s]")
    for name, what in [
        ("marked", "marked-up talk, beside any that is built in"),
        ("requests", "cases whose first turns are requests"),
        ("talk", "talk that is not for the robot: a line each, or CoNLL-U"),
        ("names", "what things are called and used for, as in models/names"),
    ]:
        parser.add_argument(f"--{name}", type=Path, nargs="+", default=[], metavar="FILE", help=what)
    parser.add_argument("--wordnet", type=Path, metavar="FOLDER", help="WordNet 3.0, for more names")
    parser.add_argument("--name-passes", type=count, default=1, help="of the encoder over the names [%(default)s]")
    parser.add_argument("--model", help="a BERT to start from: a folder, or a name on the Hugging Face hub")
    parser.add_argument("--start", type=Path, metavar="FILE", help="a reader made from that model, to go on from")
    parser.add_argument("--layers", type=count, default=6, help="how many of its layers to keep [%(default)s]")
    parser.add_argument("--passes", type=count, default=6, help="over the marked lines [%(default)s]")
    parser.add_argument("--share", type=float, default=1.0, help="of those passes, for a short training [%(default)s]")
    parser.add_argument(
        "--learning-rates", type=float, nargs="+", default=[2e-4], metavar="RATE", help="a training each [%(default)s]"
    )
    parser.add_argument("--seed", type=int, default=1, help="[%(default)s]")


def run(arguments: argparse.Namespace) -> None:
    if arguments.out.exists() or not arguments.out.parent.is_dir():
        raise UsageError(f"{arguments.out} must be a new file in a folder that exists")
    sources = [
        word
        for name in ["marked", "requests", "talk"]
        for path in getattr(arguments, name)
        for word in [f"--{name}", path]
    ]
    options = ["--language", arguments.language, "--passes", arguments.passes, "--seed", arguments.seed]
    header, *examples = Ostend(arguments.ostend)("lab", "talk", *options, *sources)
    model, size = ENGLISH if arguments.language == "en" else OTHERS
    folder, sizes = pretrained.fetch(arguments.model or model), Sizes(**header["sizes"])
    rows = pretrained_rows(folder)
    set_seed(arguments.seed)
    things = names.read_things(arguments.names, arguments.language)
    wordnet, parts = names.read_wordnet(arguments.wordnet) if arguments.wordnet else [], names.split(things)
    said = [word for thing in things for text in thing.labels + thing.phrases for word in names.words_of(text)]
    said += [word for example in examples for word in example["words"]]
    vocabulary = prune(rows, Counter(header["words"]) + Counter(said), size)
    lessons = list(names.lessons(parts[0], wordnet, arguments.name_passes))
    lessons = lessons[: round(arguments.share * len(lessons))]
    naming = names.Naming(folder, vocabulary, lessons) if lessons else None
    examples = [encode(example, vocabulary) for example in examples]
    held = batches([example for example in examples if example["pass"] is None], sizes)
    trained = [example for example in examples if example["pass"] is not None]
    trained = trained[: max(0, round(arguments.share * len(trained)))]
    if not held or not trained or (things and not all(parts)):
        raise UsageError("there are too few lines to train on and to validate with")
    results = []
    for rate in arguments.learning_rates:
        set_seed(arguments.seed)
        network = Network(folder, [rows[piece] for piece in vocabulary.pieces], arguments.layers, sizes)
        if arguments.start:
            network.restore(arguments.start)
        fit(network, batches(trained, sizes), rate, naming)
        loss, *right = calibrate(network, held)
        results.append((loss, network, [f"{rate:g}", f"{loss:.4f}", *(f"{share:.1%}" for share in right)]))
    print(markdown(COLUMNS, [row for *_, row in results]), end="", flush=True)
    _, best, _ = min(results, key=lambda result: result[0])
    if things:
        figures = name_head.Head(best, vocabulary, things, wordnet).fit()
        table = [[name, *(f"{share:.1%}" for share in own)] for name, own in figures.items()]
        print("\n" + markdown(["names", *name_head.COLUMNS], table), end="")
    best.save(vocabulary, arguments.out)


def batches(examples: list[Json], sizes: Sizes) -> list[Batch]:
    """In the examples' order, roughly."""
    cut = []
    for start in range(0, len(examples), POOL):
        pool = sorted(examples[start : start + POOL], key=lambda example: len(example["ids"]))
        own = [batch_of(pool[at : at + BATCH], sizes) for at in range(0, len(pool), BATCH)]
        cut += random.sample(own, len(own))
    return cut


def fit(network: Network, steps: list[Batch], rate: float, naming: names.Naming | None) -> None:
    """The lessons in names are spread evenly over the steps."""
    heads, lessons = [*network.kinds.parameters(), *network.words.parameters()], naming.lessons if naming else []
    groups = [{"params": network.bert.parameters(), "lr": rate}, {"params": heads, "lr": HEAD_RATE}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, int(WARM_UP * len(steps)), len(steps))
    network.train()
    recent = []
    for step, batch in enumerate(steps, 1):
        loss = losses(network(batch), batch) / BATCH
        loss.sum().backward()
        for lesson in lessons[(step - 1) * len(lessons) // len(steps) : step * len(lessons) // len(steps)]:
            assert naming
            (NAME_WEIGHT * naming.loss(network, lesson)).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent.append(loss.sum().item())
        if len(recent) > len(steps) // 20:
            print(f"step {step} of {len(steps)}: loss {sum(recent) / len(recent):.3f}", file=sys.stderr)
            recent.clear()


@torch.no_grad()
def calibrate(network: Network, held: list[Batch]) -> tuple[float, float, float]:
    """Gives each output the temperature that suits these lines. Returns their loss, and the shares that are right."""
    network.eval()
    outputs = [(network(batch), batch) for batch in held]
    by_temperature = torch.stack(
        [
            torch.stack([losses([output / temperature for output in own], batch) for own, batch in outputs]).sum(0)
            for temperature in TEMPERATURES
        ]
    )
    least, best = by_temperature.min(0)
    network.cool([TEMPERATURES[index] for index in best])
    kinds = torch.cat([batch.allowed.gather(1, own[0].argmax(1, keepdim=True)) for own, batch in outputs])
    parts = torch.cat([own[1].argmax(1) == batch.labels[:, 0] for own, batch in outputs])
    return least.sum().item() / len(kinds), kinds.float().mean().item(), parts.float().mean().item()
