"""How like people's wording a description is, by the dissertation's measures."""

import re
from collections.abc import Sequence
from functools import cache
from statistics import fmean

import torch
from transformers import AutoModel, AutoTokenizer

from .. import pretrained

# The layer that BERTScore's authors chose for roberta-base.
LAYERS = 10
# People were asked for a command, and the robot gives a noun phrase.
VERB = re.compile(r"^(please )?(pick up|pick|take|get|grab|choose|select) ")


def plain(text: str) -> str:
    return VERB.sub("", " ".join(re.findall(r"[\w']+", text.lower())))


def intersection_over_union(said: str, reference: str) -> float:
    first, second = (set(plain(text).split()) for text in (said, reference))
    return len(first & second) / max(len(first | second), 1)


class Overlap:
    def __init__(self) -> None:
        folder = pretrained.fetch(pretrained.ROBERTA)
        self.tokenizer = AutoTokenizer.from_pretrained(folder)
        self.model = AutoModel.from_pretrained(folder, num_hidden_layers=LAYERS, add_pooling_layer=False)
        self.vectors = cache(self._vectors)

    def _vectors(self, text: str) -> torch.Tensor:
        with torch.inference_mode():
            tokens = self.tokenizer(f" {plain(text)}", truncation=True, return_tensors="pt")
            return torch.nn.functional.normalize(self.model(**tokens).last_hidden_state[0], dim=1)

    def bert_score(self, said: str, reference: str) -> tuple[float, float, float]:
        """Precision, recall and F1, with no rescaling. The marks at a text's ends are not scored."""
        cosines = self.vectors(said) @ self.vectors(reference).T
        precision, recall = (float(cosines.amax(axis)[1:-1].mean()) for axis in (1, 0))
        return precision, recall, 2 * precision * recall / (precision + recall)

    def means(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """BERTScore's three figures and the words' intersection over union."""
        figures = [(*self.bert_score(*pair), intersection_over_union(*pair)) for pair in pairs]
        return [fmean(column) for column in zip(*figures, strict=True)]
