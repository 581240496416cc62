"""A map in words, and frames as a logical form: the model's input and output."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from ..programs import Json
from .corpus import Command

# In the map's units.
NEAR = 1.9
WORDING = {
    "en": {
        "exists": "{label}, also known as {names}, is an instance of the class {kind}",
        "or": " or ",
        "near": "{0} is near {1}",
        "far": "{0} is far from {1}",
        "contains": "{0} can contain other objects",
    },
    "it": {
        "exists": "{label}, conosciuto anche come {names}, è un'istanza della classe {kind}",
        "or": " o ",
        "near": "{0} è vicino a {1}",
        "far": "{0} è lontano da {1}",
        "contains": "{0} può contenere altri oggetti",
    },
}
# A role with its filler, or the start of a frame.
PIECE = re.compile(r'(?P<role>\w+)\(\s*(?:"(?P<text>[^"]*)"|(?P<label>\w+))\s*\)|(?P<frame>\w+)\(')


def names_of(entity: Json) -> list[str]:
    return [name.lower() for name in entity.get("aliases") or [entity["name"]]]


class Textified:
    """A command with the entities that were retrieved for it, each under a short label such as `b1`."""

    def __init__(self, command: Command, entities: Sequence[Json]) -> None:
        self.command = command
        self.entities: dict[str, Json] = {}
        initials: Counter[str] = Counter()
        for entity in entities:
            initial = next(iter(re.findall("[a-z]", entity["name"].lower())), "e")
            initials[initial] += 1
            self.entities[f"{initial}{initials[initial]}"] = entity

    def input(self) -> str:
        """The paper's constraints of existence, proximity and containability, and then the command."""
        wording, entities = WORDING[self.command.language], self.entities.items()
        parts = [
            wording["exists"].format(label=label, names=wording["or"].join(names_of(entity)), kind=entity["name"])
            for label, entity in entities
        ]
        for (first, one), (second, other) in combinations(entities, 2):
            is_near = math.dist(one["position"], other["position"]) <= NEAR
            parts.append(wording["near" if is_near else "far"].format(first, second))
        parts += [wording["contains"].format(label) for label, entity in entities if entity.get("container")]
        return " # ".join([*parts, self.command.text])

    def output(self) -> str:
        """The labelled frames. A filler that was not retrieved keeps its text."""
        labels = {entity["id"]: label for label, entity in self.entities.items()}

        def role(element: Json) -> str:
            quoted = '"' + element["text"].replace('"', "") + '"'
            return f"{element['role']}({labels.get(element['entity'], quoted)})"

        return " & ".join(
            f"{frame['name']}({', '.join(map(role, frame['elements']))})" for frame in self.command.frames
        )

    def frames(self, output: str) -> list[Json]:
        """As much as can be read of what a model wrote. A label that stands for nothing counts as text."""
        frames: list[Json] = []
        for piece in PIECE.finditer(output):
            if piece["frame"]:
                frames.append({"name": piece["frame"], "elements": []})
            elif frames:
                entity = self.entities.get(piece["label"], {}).get("id")
                text = "" if entity else (piece["text"] or piece["label"] or "").strip()
                frames[-1]["elements"].append({"role": piece["role"], "text": text, "entity": entity})
        return frames
