"""The cases that a speaker is tuned and measured on, and simulated scenes made from theirs."""

import copy
import json
import math
import random
from collections.abc import Sequence
from pathlib import Path

from ..programs import Json, Ostend, UsageError

COLORS = ["red", "green", "blue", "yellow", "orange", "white", "black", "purple", "pink", "brown"]
# So that the model learns to copy a name, and does not call everything a block.
THINGS = ["ball", "book", "bottle", "box", "can", "candle", "cup", "jar", "marker", "phone", "plate", "sponge", "toy"]
# The share of simulated scenes that have a few of those, in place of the layout's own objects.
OTHER_THINGS = 0.3
FEW = (3, 9)
# Objects are put down in a patch of at least this share of the table's length and width.
TIGHTEST_PATCH = 0.3
# The width of an object of no stated size, in metres.
USUAL_WIDTH = 0.05
TRIES = 100


def read_cases(ostend: Ostend, path: Path) -> list[Json]:
    # Its messages name the line and the cause.
    ostend("replay", path)
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8-sig").split("\n") if line.strip()]
    for number, case in enumerate(cases, 1):
        if not isinstance(case.get("notes"), dict) or "layout" not in case["notes"]:
            raise UsageError(f"{path}: case {number} has no `notes.layout` to leave out by")
        if not all(case["scene"].get(part) for part in ["speaker", "robot", "surface"]):
            raise UsageError(f"{path}: the scene of case {number} needs a `speaker`, a `robot` and a `surface`")
    return cases


def split(cases: Sequence[Json], left_out: Sequence[str]) -> tuple[list[Json], list[Json]]:
    """The cases to tune on, and those of the layouts left out."""
    layouts = {str(case["notes"]["layout"]) for case in cases}
    if not set(left_out) < layouts:
        raise UsageError(f"--leave-out must name some but not all of the layouts {', '.join(sorted(layouts))}")
    held = [case for case in cases if str(case["notes"]["layout"]) in left_out]
    return [case for case in cases if str(case["notes"]["layout"]) not in left_out], held


def in_writers_place(scene: Json) -> Json:
    """The scene with the robot where the person stood, so that "your left" is the same for both."""
    return {**scene, "speaker": scene["robot"], "robot": scene["speaker"]}


def simulated(cases: Sequence[Json], objects: int, rng: random.Random) -> list[Json]:
    """Cases with no words, whose scenes have about this many objects in all."""
    made: list[Json] = []
    while objects > 0:
        scene = rearranged(rng.choice(cases)["scene"], rng)
        made.append({"scene": in_writers_place(scene), "turns": []})
        objects -= max(len(scene["objects"]), 1)
    return made


def rearranged(scene: Json, rng: random.Random) -> Json:
    objects = copy.deepcopy(scene["objects"])
    palette = rng.sample(COLORS, 4)
    for thing in objects:
        thing["color"] = rng.choice(palette)
    if rng.random() < OTHER_THINGS:
        objects = objects[: rng.randint(*FEW)]
        names = rng.sample(THINGS, 4)
        colors = {name: rng.choice([None, *palette]) for name in names}
        for thing in objects:
            thing["name"] = rng.choice(names)
            thing["color"] = colors[thing["name"]] and rng.choice([colors[thing["name"]], *palette[:1]])

    center, size, patch = scene["surface"]["center"], scene["surface"]["size"], rng.uniform(TIGHTEST_PATCH, 0.9)
    placed: list[Json] = []
    for thing in objects:
        width = max((thing.get("size") or [USUAL_WIDTH])[:2])
        for _ in range(TRIES):
            spot = [round(center[axis] + rng.uniform(-0.5, 0.5) * patch * size[axis], 3) for axis in (0, 1)]
            if all(math.dist(spot, other["position"][:2]) > width for other in placed):
                placed.append({**thing, "position": [*spot, thing["position"][2]]})
                break
    return {**scene, "objects": placed}
