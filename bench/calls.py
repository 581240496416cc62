"""Inputs for timing each interface: unseen sentences in their own scenes, and among simulated clutter."""

import json
import math
import random
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
FRAME = ROOT / "examples/frame"
NOUNS = (ROOT / "models/words/en/sights.txt").read_text().splitlines()
COLORS = ["red", "green", "blue", "yellow", "black", "white", "orange", "grey"]
# The classes of a usual detector.
CLASSES = 80
SPACING = 0.3
LARGE = 1000
COUNT = 60


class Call(NamedTuple):
    scene: dict[str, Any]
    text: str
    language: str
    # An object to describe.
    id: str


def _cluttered(scene: dict[str, Any], count: int, chance: random.Random) -> dict[str, Any]:
    nouns = random.Random(0).sample([noun for noun in NOUNS if noun and not noun.startswith("#")], CLASSES)
    side = math.isqrt(count)
    clutter = [
        {
            "id": f"clutter{index}",
            "name": chance.choice(nouns),
            "color": chance.choice(COLORS),
            "position": [
                2 + SPACING * (index // side + chance.random() / 2),
                SPACING * (index % side - side / 2),
                0.05,
            ],
            "size": [0.1, 0.1, 0.1],
        }
        for index in range(count - len(scene["objects"]))
    ]
    return scene | {"objects": scene["objects"] + clutter}


def drawn(objects: int, language: str, seed: int) -> list[Call]:
    """Calls with at least so many objects each."""
    chance = random.Random(seed)
    cases = map(json.loads, (ROOT / "tests/wording/unseen.jsonl").read_text().splitlines())
    calls = []
    for case in chance.sample(
        [case for case in cases if case["language"] == language], COUNT // (1 + (language != "en"))
    ):
        scene = _cluttered(case["scene"], objects, chance) if objects else case["scene"]
        calls.append(Call(scene, case["turns"][0]["text"], language, chance.choice(scene["objects"])["id"]))
    return calls
