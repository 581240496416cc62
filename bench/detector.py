#!/usr/bin/env python3
"""Writes a labelled recording of a simulated detector over a table, with a request every six seconds.

Usage: bench/detector.py OUT.db3 [--fault flicker|new-ids|in-gripper] [--turns 30] [--seed 0]
"""

import argparse
import itertools
import json
import random
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

FAULTS = ("flicker", "new-ids", "in-gripper")
# What is moved and what it is put on, each with what a detector mistakes it for.
MOVABLE = {"mug": "jar", "can": "mug", "lemon": "ball", "sponge": "soap", "banana": "carrot", "jar": "can"}
FLAT = {"book": "tablet", "tablet": "book", "magazine": "book", "laptop": "keyboard"}
START, RATE, TURN = 1_700_000_000, 10, 6
TABLE_TOP, SPACING = 0.75, 0.3
JITTER, MISSES, WRONG_LABELS, ID_CHANGES = 0.01, 0.08, 0.12, 0.1
# How many pictures after "pick up" the gripper hides a thing.
GRASP = 10


@dataclass
class Thing:
    name: str
    x: float
    y: float
    width: float
    height: float
    track: str = ""


class Cdr:
    """A ROS 2 message in little-endian CDR."""

    def __init__(self) -> None:
        self.body = b""

    def put(self, code: str, *values: float) -> None:
        self.body += bytes(-len(self.body) % struct.calcsize(code)) + struct.pack(f"<{len(values)}{code}", *values)

    def text(self, text: str) -> None:
        self.put("I", len(text) + 1)
        self.body += text.encode() + b"\0"

    def header(self, nanoseconds: int) -> None:
        self.put("I", *divmod(nanoseconds, 10**9))
        self.text("world")

    def message(self) -> bytes:
        return b"\0\1\0\0" + self.body


def picture(chance: random.Random, nanoseconds: int, things: list[Thing]) -> bytes:
    """A vision_msgs/Detection3DArray."""
    seen, out = [thing for thing in things if chance.random() >= MISSES], Cdr()
    out.header(nanoseconds)
    out.put("I", len(seen))
    for thing in seen:
        out.header(nanoseconds)
        out.put("I", 1)
        out.text((MOVABLE | FLAT)[thing.name] if chance.random() < WRONG_LABELS else thing.name)
        # The score, then a pose and covariance that are left unset.
        out.put("d", chance.uniform(0.5, 0.9), *[0.0] * (7 + 36))
        centre = [chance.gauss(part, JITTER) for part in (thing.x, thing.y, TABLE_TOP + thing.height / 2)]
        out.put("d", *centre, 0, 0, 0, 1, thing.width, thing.width, thing.height)
        out.text(thing.track)
    return out.message()


def rows(fault: str, turns: int, seed: int, labels: list[dict]) -> Iterator[tuple[int, int, bytes]]:
    """Each message's topic, time and bytes. The turns' labels are added to `labels`."""
    chance, tracks = random.Random(seed), itertools.count()
    places = chance.sample([(1 + SPACING * row, SPACING * column) for row in range(3) for column in range(3)], 6)
    movable = [Thing(name, *places.pop(), 0.08, chance.uniform(0.04, 0.25)) for name in chance.sample(list(MOVABLE), 4)]
    flat = [Thing(name, *places.pop(), 0.2, chance.uniform(0.01, 0.04)) for name in chance.sample(list(FLAT), 2)]
    held = None
    for turn in range(turns):
        for count in range(TURN * RATE):
            now = (START + turn * TURN) * 10**9 + count * 10**9 // RATE
            for thing in movable + flat:
                if fault == "new-ids" and (not thing.track or chance.random() < ID_CHANGES):
                    thing.track = str(next(tracks))
            yield (
                0,
                now,
                picture(chance, now, [thing for thing in movable + flat if thing is not held or count < GRASP]),
            )
        thing, base = held or chance.choice(movable), chance.choice(flat)
        place = [base.x, base.y, TABLE_TOP + base.height + thing.height / 2]
        expect: dict = {"status": "resolved", "destination": place}
        text = f"put {'it' if held else f'the {thing.name}'} on the {base.name}"
        if fault == "in-gripper" and not held:
            text, expect, held = f"pick up the {thing.name}", {"status": "resolved"}, thing
        else:
            held = None
        speech, said = Cdr(), now + 10**9 // RATE // 2
        speech.text(text)
        labels.append({"stamp": said / 1e9, "text": text, "expect": expect})
        yield 1, said, speech.message()


def write(path: Path, fault: str, turns: int, seed: int) -> Path:
    topics = [(0, "/objects", "vision_msgs/msg/Detection3DArray"), (1, "/speech", "std_msgs/msg/String")]
    labels: list[dict] = []
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT, type TEXT)")
        database.execute("CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id, timestamp, data)")
        database.execute("CREATE INDEX timestamp_idx ON messages (timestamp ASC)")
        database.executemany("INSERT INTO topics VALUES (?, ?, ?)", topics)
        database.executemany("INSERT INTO messages VALUES (NULL, ?, ?, ?)", rows(fault, turns, seed, labels))
    path.with_suffix(".labels.jsonl").write_text("".join(json.dumps(label) + "\n" for label in labels))
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--fault", choices=FAULTS, default=FAULTS[0])
    parser.add_argument("--turns", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.path.exists():
        parser.error(f"{options.path} exists")
    write(options.path, options.fault, options.turns, options.seed)
