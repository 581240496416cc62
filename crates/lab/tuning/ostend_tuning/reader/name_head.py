"""Fits the head for names on top of a trained encoder, and calibrates it."""

import random

import torch
from torch import Tensor
from torch.nn import functional

from . import names
from .names import Thing
from .network import Network
from .vocabulary import Vocabulary

# The encoder is not run again, so lessons can be large and many.
LESSON, PASSES, LAST_PASSES = 256, 14, 4
RATE, LAST_RATE = 2e-3, 5e-4
DROPOUT = 0.15
# A scene for calibration has this many things that are not near the one asked for, and at times a rival.
BYSTANDERS, RIVAL_SHARE = 12, 0.5
# As crates/stages/language has them.
SURE, LIKELY = 0.9, 0.5
COLUMNS = ["first", "sure", "offered", "absent but sure", "absent but offered"]


class Head:
    def __init__(self, network: Network, vocabulary: Vocabulary, things: list[Thing], wordnet: list[Thing]) -> None:
        self.network, self.things, self.wordnet = network.eval(), things, wordnet
        texts = sorted({text for thing in things + wordnet for text in thing.labels + thing.phrases + thing.rivals})
        self.rows = {text: row for row, text in enumerate(texts)}
        with torch.no_grad():
            self.means = names.means(network, vocabulary, texts, parts=len(texts) // 256 + 1)

    def fit(self) -> dict[str, list[float]]:
        """Returns the shares of `COLUMNS` for what was held out. In the end it is trained on that too."""
        trained, unknown, reworded = names.split(self.things)
        self.network.naming.copy_(names.FIRST_ODDS)
        self.train(trained, PASSES, RATE)
        scenes = {"new things": self.scenes(unknown), "new words for known things": self.scenes(reworded)}
        naming = best_odds(list(scenes.values()))
        self.train(self.things, LAST_PASSES, LAST_RATE)
        self.network.naming.copy_(naming)
        self.network.knows_names = True
        return {name: shares(cosines, naming) for name, cosines in scenes.items()}

    def vectors(self, texts: list[str], dropout: float = 0.0) -> Tensor:
        return self.network.names(functional.dropout(self.means[[self.rows[text] for text in texts]], dropout))

    def train(self, things: list[Thing], passes: int, rate: float) -> None:
        optimiser = torch.optim.AdamW(self.network.names.parameters(), rate, fused=True)
        steps = passes * sum(len(thing.phrases) for thing in things) // LESSON + 1
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, steps)
        for lesson in names.lessons(things, self.wordnet, passes, LESSON):
            names.loss_of(lesson, self.vectors(lesson.phrases + lesson.labels, DROPOUT), names.FIRST_ODDS).backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()

    @torch.no_grad()
    def scenes(self, held: list[Thing]) -> Tensor:
        """For each phrase, its cosines with its own label and then with the others of a scene."""
        rows = []
        for thing in held:
            pool = [other.labels[0] for other in self.things if other.labels[0] not in thing.labels + thing.rivals]
            for phrase in thing.phrases:
                rival = random.choice(thing.rivals if random.random() < RIVAL_SHARE else pool)
                vectors = self.vectors([phrase, thing.labels[0], rival, *random.choices(pool, k=BYSTANDERS)])
                rows.append(vectors[1:] @ vectors[0])
        return torch.stack(rows)


def best_odds(sets: list[Tensor]) -> Tensor:
    """Those that suit scenes which have the thing half of the time. Each set has the same say."""

    def loss(naming: Tensor) -> float:
        present = sum(names.odds(cosines, naming).log_softmax(1)[:, 0].mean().item() for cosines in sets)
        absent = sum(names.odds(cosines[:, 1:], naming).log_softmax(1)[:, -1].mean().item() for cosines in sets)
        return -present - absent

    return min(torch.cartesian_prod(torch.arange(6.0, 40.0), torch.arange(0.2, 0.9, 0.01)), key=loss)


def shares(cosines: Tensor, naming: Tensor) -> list[float]:
    right = names.odds(cosines, naming).softmax(1)[:, 0]
    wrong = names.odds(cosines[:, 1:], naming).softmax(1)[:, :-1].amax(1)
    counted = [cosines.argmax(1) == 0, right >= SURE, right >= LIKELY, wrong >= SURE, wrong >= LIKELY]
    return [share.float().mean().item() for share in counted]
