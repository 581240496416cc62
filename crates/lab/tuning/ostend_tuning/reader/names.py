"""Teaches the encoder which label a name or a use means, and when it means none."""

import random
import re
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from ..programs import UsageError
from .network import Network, mean_of, padded
from .vocabulary import END, START, Vocabulary

# The things of one step: those that were written for it, and those of WordNet.
WRITTEN, FROM_WORDNET = 36, 12
# One thing in this many is kept for calibration.
HELD_OUT = 12
# How often a thing is labelled by its first name, and not by another.
USUAL_LABEL = 0.6
# WordNet's files of artifacts and of food.
LEXICAL_FILES = {"06", "13"}
LONGEST_GLOSS = 14
# What it counts for to stay near the pretrained model, which knows the things that no line has.
ANCHOR_WEIGHT = 2.0
# A scene for calibration has this many things that are not near the one asked for, beside a rival half of the time.
BYSTANDERS = 12
SURE, LIKELY = 0.9, 0.4


@dataclass
class Thing:
    """What one kind of object is labelled, what else people say for it, and what it is not."""

    labels: list[str] = field(default_factory=list)
    phrases: list[str] = field(default_factory=list)
    rivals: list[str] = field(default_factory=list)


@dataclass
class Lesson:
    """Each phrase means the label of its index. The labels after those are rivals."""

    phrases: list[str]
    labels: list[str]
    # Pairs that are also right, and so are not counted as wrong.
    also_right: Tensor


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|'", text.lower())


def read_things(paths: list[Path], language: str) -> list[Thing]:
    """As models/names/README.md has them."""
    things: dict[str, Thing] = defaultdict(Thing)
    for path in paths:
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
            columns = [[item.strip() for item in column.split("|") if item.strip()] for column in line.split("\t")]
            if len(columns) != 6 or not columns[0]:
                raise UsageError(f"{path}:{number}: a line needs a label and five more columns")
            [label, *_], names, uses, own_names, own_uses, rivals = columns
            if language != "en":
                names, uses = own_names, own_uses
            thing = things[label]
            thing.labels += [name for name in [label, *names] if name not in thing.labels]
            thing.phrases += names + uses
            thing.rivals += rivals
    return [thing for thing in things.values() if thing.phrases and thing.rivals]


def read_wordnet(folder: Path) -> list[Thing]:
    """Artifacts and foods by their synonyms and definitions, with their siblings as rivals."""
    siblings = defaultdict(list)
    for line in (folder / "data.noun").read_text(encoding="utf-8").splitlines():
        head, _, gloss = line.partition(" | ")
        fields = head.split()
        if line.startswith(" ") or fields[1] not in LEXICAL_FILES or "@" not in fields:
            continue
        lemmas = [word.replace("_", " ").lower() for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        definition = re.sub(r"\(.*?\)|^an? ", "", gloss.split(";")[0]).split()[:LONGEST_GLOSS]
        siblings[fields[fields.index("@") + 1]].append(Thing(lemmas, [*lemmas[1:], " ".join(definition)]))
    for family in siblings.values():
        for thing in family:
            thing.rivals = [other.labels[0] for other in family if other is not thing][:5]
    return [thing for family in siblings.values() for thing in family if thing.rivals]


def is_held_out(thing: Thing) -> bool:
    return zlib.crc32(thing.labels[0].encode()) % HELD_OUT == 0


def lessons(things: list[Thing], wordnet: list[Thing], passes: int) -> list[Lesson]:
    """Each written phrase comes once in a pass."""
    pairs = [(thing, phrase) for thing in things for phrase in thing.phrases]
    pairs = [pair for _ in range(passes) for pair in random.sample(pairs, len(pairs))]
    made = []
    for start in range(0, len(pairs), WRITTEN):
        others = random.sample(wordnet, min(FROM_WORDNET, len(wordnet)))
        chosen = pairs[start : start + WRITTEN] + [(thing, random.choice(thing.phrases)) for thing in others]
        labels = [label_for(thing, phrase) for thing, phrase in chosen]
        labels += [random.choice(thing.rivals) for thing, _ in chosen]
        also_right = [
            [column != row and label in thing.labels for column, label in enumerate(labels)]
            for row, (thing, _) in enumerate(chosen)
        ]
        made.append(Lesson([phrase for _, phrase in chosen], labels, torch.tensor(also_right)))
    return made


def label_for(thing: Thing, phrase: str) -> str:
    others = [label for label in thing.labels if label != phrase] or thing.labels
    return others[0] if random.random() < USUAL_LABEL else random.choice(others)


class Naming:
    """The loss of a lesson, and the calibration."""

    def __init__(self, folder: Path, vocabulary: Vocabulary, all_lessons: list[Lesson]) -> None:
        self.vocabulary = vocabulary
        texts = sorted({text for lesson in all_lessons for text in lesson.phrases + lesson.labels}, key=len)
        tokenizer, model = AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder)
        self.anchors: dict[str, Tensor] = {}
        with torch.no_grad():
            for start in range(0, len(texts), 128):
                inputs = tokenizer(texts[start : start + 128], padding=True, return_tensors="pt")
                means = mean_of(model(**inputs).last_hidden_state, inputs["attention_mask"])
                self.anchors.update(zip(texts[start:], functional.normalize(means), strict=False))

    def vectors(self, network: Network, texts: list[str]) -> Tensor:
        """Short texts go apart from long ones, so that they need little padding."""
        ids = [[START, *(id for word in words_of(text) for id in self.vocabulary.cut(word)), END] for text in texts]
        order = torch.tensor([len(own) for own in ids]).argsort()
        parts = [network.meanings(*padded([ids[at] for at in part])) for part in order.chunk(3)]
        return torch.cat(parts)[order.argsort()]

    def loss(self, network: Network, lesson: Lesson) -> Tensor:
        texts, count = lesson.phrases + lesson.labels, len(lesson.phrases)
        vectors = self.vectors(network, texts)
        drift = 1 - (vectors * torch.stack([self.anchors[text] for text in texts])).sum(1).mean()
        cosines = (vectors[:count] @ vectors[count:].T).masked_fill(lesson.also_right, -1)
        without = cosines.masked_fill(torch.eye(*cosines.shape, dtype=torch.bool), -1)
        present = functional.cross_entropy(odds(cosines, network.naming), torch.arange(count))
        absent = -odds(without, network.naming).log_softmax(1)[:, -1].mean()
        return present + 0.5 * absent + ANCHOR_WEIGHT * drift

    @torch.no_grad()
    def calibrate(self, network: Network, held: list[Thing], others: list[Thing]) -> list[float]:
        """Fits the odds to scenes that have the thing half of the time, among things that were not trained on.

        Returns the shares that are ranked first, sure and right, and offered and right where the thing is there; and
        those that are sure, and offered, where it is not.
        """
        network.eval()
        rows = []
        for thing in held:
            pool = [other.labels[0] for other in others if other.labels[0] not in thing.labels + thing.rivals]
            labels = [thing.labels[0], *thing.rivals, *random.sample(pool, min(len(pool), 4 * BYSTANDERS))]
            vectors = self.vectors(network, thing.phrases + labels)
            for cosines in vectors[: len(thing.phrases)] @ vectors[len(thing.phrases) :].T:
                rival = random.randint(1, len(thing.rivals)) if random.random() < 0.5 else -1
                scene = random.choices(range(1 + len(thing.rivals), len(labels)), k=BYSTANDERS)
                rows.append(cosines[[0, rival, *scene]])
        present = torch.stack(rows)
        absent = present[:, 1:]

        def loss(naming: Tensor) -> Tensor:
            return (
                -odds(present, naming).log_softmax(1)[:, 0].mean() - odds(absent, naming).log_softmax(1)[:, -1].mean()
            )

        grid = torch.cartesian_prod(torch.arange(6.0, 40.0), torch.arange(0.2, 0.9, 0.01))
        network.naming.copy_(min(grid, key=lambda naming: loss(naming).item()))
        right = odds(present, network.naming).softmax(1)[:, 0]
        wrong = odds(absent, network.naming).softmax(1)[:, :-1].amax(1)
        shares = [present.argmax(1) == 0, right >= SURE, right >= LIKELY, wrong >= SURE, wrong >= LIKELY]
        return [share.float().mean().item() for share in shares]


def odds(cosines: Tensor, naming: Tensor) -> Tensor:
    """The log odds of each label, and last of none."""
    scale, bar = naming
    return scale * torch.cat([cosines, bar.expand(len(cosines), 1)], 1)
