"""Lessons in which label a name or a use means, and when it means none."""

import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from ..programs import UsageError
from .network import Network, mean_of, padded
from .vocabulary import END, START, Vocabulary

# The written phrases of one lesson, and how many of them there are for each of WordNet's.
LESSON, WRITTEN_TO_WORDNET = 36, 3
# One thing in this many, and one phrase of the rest, is kept for calibration.
HELD_OUT = 12
# How often a thing is labelled by its first name, and not by another.
USUAL_LABEL = 0.6
# WordNet's files of artifacts and of food.
LEXICAL_FILES = {"06", "13"}
LONGEST_GLOSS = 14
# What it counts for to stay near the pretrained model, which knows the things that no line has.
ANCHOR_WEIGHT = 2.0
ABSENT_WEIGHT = 0.5
# The odds while the encoder is trained, as `Network.naming` has them.
FIRST_ODDS = torch.tensor([20.0, 0.6])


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


def split(things: list[Thing]) -> tuple[list[Thing], list[Thing], list[Thing]]:
    """What is trained on; the things that are not; and the other things with just their phrases that are not."""

    def is_held(text: str) -> bool:
        return zlib.crc32(text.encode()) % HELD_OUT == 0

    def keeping(thing: Thing, held: bool) -> Thing:
        label, *others = thing.labels
        labels = [label, *(other for other in others if held or not is_held(other))]
        return Thing(labels, [phrase for phrase in thing.phrases if is_held(phrase) == held], thing.rivals)

    known = [thing for thing in things if not is_held(thing.labels[0])]
    trained, reworded = ([own for thing in known if (own := keeping(thing, held)).phrases] for held in [False, True])
    return trained, [thing for thing in things if is_held(thing.labels[0])], reworded


def lessons(things: list[Thing], wordnet: list[Thing], passes: int, size: int = LESSON) -> Iterator[Lesson]:
    """Each written phrase comes once in a pass, `size` to a lesson."""
    pairs = [(thing, phrase) for thing in things for phrase in thing.phrases]
    pairs = [pair for _ in range(passes) for pair in random.sample(pairs, len(pairs))]
    for start in range(0, len(pairs), size):
        others = random.sample(wordnet, min(size // WRITTEN_TO_WORDNET, len(wordnet)))
        chosen = pairs[start : start + size] + [(thing, random.choice(thing.phrases)) for thing in others]
        labels = [label_for(thing, phrase) for thing, phrase in chosen]
        labels += [random.choice(thing.rivals) for thing, _ in chosen]
        columns = defaultdict(list)
        for column, label in enumerate(labels):
            columns[label].append(column)
        right = [(row, at) for row, (thing, _) in enumerate(chosen) for own in thing.labels for at in columns[own]]
        also_right = torch.zeros(len(chosen), len(labels), dtype=torch.bool)
        also_right[tuple(torch.tensor(right).T)] = True
        yield Lesson([phrase for _, phrase in chosen], labels, also_right.fill_diagonal_(False))


def label_for(thing: Thing, phrase: str) -> str:
    others = [label for label in thing.labels if label != phrase] or thing.labels
    return others[0] if random.random() < USUAL_LABEL else random.choice(others)


def means(network: Network, vocabulary: Vocabulary, texts: list[str], parts: int) -> Tensor:
    """The encoder's mean state for each text. Short ones go apart from long ones, so that they need little padding."""
    ids = [[START, *(id for word in words_of(text) for id in vocabulary.cut(word)), END] for text in texts]
    order = torch.tensor([len(own) for own in ids]).argsort()
    return torch.cat([network.means(*padded([ids[at] for at in part])) for part in order.chunk(parts)])[order.argsort()]


def odds(cosines: Tensor, naming: Tensor) -> Tensor:
    """The log odds of each label, and last of none."""
    scale, bar = naming
    return scale * torch.cat([cosines, bar.expand(len(cosines), 1)], 1)


def loss_of(lesson: Lesson, vectors: Tensor, naming: Tensor) -> Tensor:
    """Each phrase should choose its label, and with that taken away, none. `vectors` has the phrases first."""
    count = len(lesson.phrases)
    cosines = (vectors[:count] @ vectors[count:].T).masked_fill(lesson.also_right, -1)
    without = cosines.masked_fill(torch.eye(*cosines.shape, dtype=torch.bool), -1)
    present = functional.cross_entropy(odds(cosines, naming), torch.arange(count))
    return present - ABSENT_WEIGHT * odds(without, naming).log_softmax(1)[:, -1].mean()


class Naming:
    """The lessons that the encoder itself is given, while it learns to read."""

    def __init__(self, folder: Path, vocabulary: Vocabulary, lessons: list[Lesson]) -> None:
        self.vocabulary, self.lessons = vocabulary, lessons
        texts = sorted({text for lesson in lessons for text in lesson.phrases + lesson.labels}, key=len)
        tokenizer, model = AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder)
        self.anchors: dict[str, Tensor] = {}
        with torch.no_grad():
            for start in range(0, len(texts), 128):
                inputs = tokenizer(texts[start : start + 128], padding=True, return_tensors="pt")
                own = mean_of(model(**inputs).last_hidden_state, inputs["attention_mask"])
                self.anchors.update(zip(texts[start:], functional.normalize(own), strict=False))

    def loss(self, network: Network, lesson: Lesson) -> Tensor:
        texts = lesson.phrases + lesson.labels
        vectors = functional.normalize(means(network, self.vocabulary, texts, parts=3))
        drift = 1 - (vectors * torch.stack([self.anchors[text] for text in texts])).sum(1).mean()
        return loss_of(lesson, vectors, FIRST_ODDS) + ANCHOR_WEIGHT * drift
