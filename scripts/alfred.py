#!/usr/bin/env python3
"""Converts ALFRED's trials into cases: each trial's first pick, and the put that follows it, in every writer's words.

The scene is what lay within 3 m of where the agent stood, as class names and positions.
"""

import argparse
import json
import math
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Position = tuple[float, float, float]

# All in metres.
GRID = 0.25
RANGE = 3.0
EYE_HEIGHT = 1.57
HAND_HEIGHT = 1.2
HAND_AHEAD = 0.4
# Ids give positions to the centimetre, and things settle a little after they are placed.
SAME_PLACE = 0.05
# After these words the last thing named may be a neighbour and not the holder, so the destination is left unlabelled.
RELATIVE = re.compile(
    r"\b(left|right|next|beside|behind|front|between|near|by|under|underneath|below|beneath|above|and|then)\b", re.I
)


@dataclass(frozen=True)
class Thing:
    id: str
    name: str
    position: Position


@dataclass(frozen=True)
class Pose:
    x: float
    y: float
    yaw: float

    def ahead(self, metres: float, height: float) -> Position:
        return (self.x + metres * math.cos(self.yaw), self.y + metres * math.sin(self.yaw), height)


def from_unity(x: float, y: float, z: float) -> Position:
    """Unity is left-handed, with y up and z ahead."""
    return (z, -x, y)


def parse_id(object_id: str) -> tuple[str, Position]:
    """`Sink|+01.10|+00.91|-01.60|SinkBasin` is the basin."""
    name, x, y, z, *part = object_id.split("|")
    return part[0] if part else name, from_unity(float(x), float(y), float(z))


def parse_location(location: str) -> Pose:
    """`loc|4|-3|2|45` is a grid cell, quarter turns clockwise, and the camera's tilt."""
    _, x, z, turns, _ = location.split("|")
    ahead, left, _ = from_unity(GRID * int(x), 0.0, GRID * int(z))
    return Pose(ahead, left, -int(turns) * math.pi / 2)


def things_of(trial: Json, furniture: list[str]) -> list[Thing]:
    poses = trial["scene"]["object_poses"]
    movable = [(pose["objectName"].split("_")[0], from_unity(**pose["position"])) for pose in poses]
    listed = movable + [parse_id(object_id) for object_id in furniture]
    return [Thing(f"o{index}", name, position) for index, (name, position) in enumerate(listed)]


def find(things: list[Thing], object_id: str) -> Thing | None:
    name, position = parse_id(object_id)
    alike = [thing for thing in things if thing.name == name and math.dist(thing.position, position) < SAME_PLACE]
    return min(alike, key=lambda thing: math.dist(thing.position, position), default=None)


def rounded(position: Position) -> list[float]:
    return [round(coordinate, 2) + 0.0 for coordinate in position]


def scene_of(things: list[Thing], pose: Pose, held: Thing | None) -> Json:
    near = [thing for thing in things if thing != held and math.dist(thing.position[:2], (pose.x, pose.y)) <= RANGE]
    objects: list[Json] = [{"id": thing.id, "name": thing.name, "position": rounded(thing.position)} for thing in near]
    if held:
        in_hand = rounded(pose.ahead(HAND_AHEAD, HAND_HEIGHT))
        objects.append({"id": held.id, "name": held.name, "position": in_hand, "held": True})
    # The writers watched through the agent's eyes, so speaker and robot are one.
    viewpoint = {"position": rounded(pose.ahead(0.0, EYE_HEIGHT)), "yaw": round(pose.yaw, 3)}
    return {"speaker": viewpoint, "robot": viewpoint, "objects": objects}


def step_cases(trial: Json, index: int, scene: Json, target: Thing, holder: Thing | None) -> Iterator[Json]:
    present = {each["id"] for each in scene["objects"]}
    kind = "put" if any(each.get("held") for each in scene["objects"]) else "pick"
    for writer, annotation in enumerate(trial["turk_annotations"]["anns"]):
        text = "".join(annotation["high_descs"][index : index + 1]).strip()
        if not text or target.id not in present:
            continue
        expect = {"referent": target.id}
        if holder and holder.id in present and not RELATIVE.search(text):
            expect["destination_object"] = holder.id
        yield {
            "id": f"homes-{trial['task_id'].removeprefix('trial_T')}-{index}-{writer}",
            "scene": scene,
            "turns": [{"text": text, "expect": expect}],
            "notes": {"layout": trial["scene"]["floor_plan"], "kind": kind},
        }


def cases_of(trial: Json, furniture: list[str]) -> Iterator[Json]:
    """Stops at any other action, after which things are no longer as the trial lists them."""
    things, pose, held = things_of(trial, furniture), None, None
    for index, step in enumerate(trial["plan"]["high_pddl"]):
        action = step["planner_action"]
        if action["action"] == "GotoLocation":
            pose = parse_location(action["location"])
        elif action["action"] == "PickupObject" and pose and not held:
            held = find(things, action["objectId"])
            if not held:
                return
            yield from step_cases(trial, index, scene_of(things, pose, None), held, None)
        else:
            if action["action"] == "PutObject" and pose and held:
                holder = find(things, action["receptacleObjectId"])
                yield from step_cases(trial, index, scene_of(things, pose, held), held, holder)
            return


def convert(root: Path, split: str) -> Iterator[Json]:
    for path in sorted((root / "data/json_2.1.0" / split).glob("*/*/traj_data.json")):
        try:
            trial = json.loads(path.read_text(encoding="utf-8"))
            layout = root / "gen/layouts" / f"{trial['scene']['floor_plan']}-openable.json"
            yield from cases_of(trial, list(json.loads(layout.read_text(encoding="utf-8"))))
        except (OSError, ValueError, KeyError, TypeError) as error:
            sys.exit(f"{path}: {error!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("alfred", type=Path, help="ALFRED's repository, with gen/layouts and data/json_2.1.0")
    parser.add_argument("out", type=Path, help="a new file for the cases")
    parser.add_argument("--split", default="train", help="the folder of data/json_2.1.0 to read (default: train)")
    arguments = parser.parse_args()
    if arguments.out.exists():
        parser.error(f"{arguments.out} exists already; name a new file")
    lines = [json.dumps(case, separators=(",", ":")) + "\n" for case in convert(arguments.alfred, arguments.split)]
    if not lines:
        parser.error(f"{arguments.alfred} has no usable trial in data/json_2.1.0/{arguments.split}")
    with tempfile.TemporaryDirectory(dir=arguments.out.parent) as folder:
        draft = Path(folder, arguments.out.name)
        draft.write_text("".join(lines), encoding="utf-8")
        draft.replace(arguments.out)
    print(f"wrote {len(lines)} cases to {arguments.out}", file=sys.stderr)


if __name__ == "__main__":
    main()
