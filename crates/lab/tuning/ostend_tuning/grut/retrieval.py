"""Picks the entities that a command may speak of, by the paper's policy of neural semantic similarity."""

from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from ..programs import Json
from .corpus import Command
from .textify import names_of

# An entity that is missed cannot be grounded, while one too many only lengthens the input.
MISSED = 0.01
BATCH = 256


def phrases_of(command: Command) -> list[str]:
    words = command.text.lower().split()
    return words + [" ".join(words[start : start + 2]) for start in range(len(words) - 1)]


class Retrieval:
    def __init__(self, encoder: Path, commands: Sequence[Command]) -> None:
        names = {name for command in commands for entity in command.objects for name in names_of(entity)}
        texts = sorted(names.union(*map(phrases_of, commands)))
        tokenizer, model = AutoTokenizer.from_pretrained(encoder), AutoModel.from_pretrained(encoder)
        self.vectors: dict[str, torch.Tensor] = {}
        for start in range(0, len(texts), BATCH):
            batch = texts[start : start + BATCH]
            tokens = tokenizer(batch, padding=True, return_tensors="pt")
            with torch.inference_mode():
                sums = (model(**tokens).last_hidden_state * tokens["attention_mask"][..., None]).sum(1)
            self.vectors.update(zip(batch, torch.nn.functional.normalize(sums, dim=1), strict=True))
        self.threshold = self.fitted_threshold([command for command in commands if command.part == "train"])

    def likeness(self, command: Command, entity: Json) -> float:
        said, names = (
            torch.stack([self.vectors[text] for text in texts]) for texts in (phrases_of(command), names_of(entity))
        )
        return float((said @ names.T).max())

    def entities(self, command: Command) -> list[Json]:
        return [entity for entity in command.objects if self.likeness(command, entity) >= self.threshold]

    def fitted_threshold(self, commands: Sequence[Command]) -> float:
        """The highest that retrieves nearly all of these commands' fillers."""
        fillers = sorted(
            self.likeness(command, entity)
            for command in commands
            for entity in command.objects
            if any(element["entity"] == entity["id"] for element in command.elements)
        )
        return fillers[int(MISSED * len(fillers))] if fillers else 1.0
