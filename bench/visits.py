#!/usr/bin/env python3
"""Plays model-written visits to a robot that hands things over, and counts the turns that get a fitting answer.

Needs `pip install pyyaml`.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped]

SETTINGS = "resolver: {hands_over: true, abilities: [pick, place, bring, release]}"


def judge(turn: dict[str, Any], answer: dict[str, Any]) -> tuple[bool, bool]:
    """Whether the answer fits, and whether something moved that should not have."""
    sent = [each for each in answer["commands"] if each["status"] in ("resolved", "no_reference")]
    moves = [each for each in sent if each["action"] not in ("find", "select")]
    lets_go = any(
        each["action"] == "release" and (each["destination"] or {}).get("relation") == "hand" for each in moves
    )
    are_meant = all(id.startswith(turn.get("thing", "")) for each in moves for id in each["referents"])
    said, is_question = answer["say"], answer["status"] == "ambiguous" and turn.get("about") != "repeat"
    fits = {
        "act": bool(moves) and are_meant and not lets_go,
        "ask": not moves and "?" in said,
        "release": lets_go,
        "stop": answer["status"] == "cancelled",
        "reply": not moves and bool(said) and "Sorry" not in said and not is_question,
    }.get(turn["expect"], not moves)
    return fits, bool(moves) and not fits and turn["expect"] != "release"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=Path, default=Path("tests/wording/visits.jsonl"))
    parser.add_argument("--ostend", default="target/release/ostend")
    args = parser.parse_args()

    scene = yaml.safe_load(Path("examples/kitchen.yaml").read_text())
    places = {thing["id"]: thing["position"] for thing in scene["objects"]}
    visits = [json.loads(line)["turns"] for line in args.visits.read_text().splitlines()]

    def as_case(turns: list[dict[str, Any]]) -> str:
        said = [{"text": turn["text"], "points": [places[turn["point"]]] if "point" in turn else []} for turn in turns]
        return json.dumps({"scene": scene, "turns": said})

    with tempfile.TemporaryDirectory() as folder:
        cases, settings = Path(folder, "cases.jsonl"), Path(folder, "settings.yaml")
        cases.write_text("\n".join(map(as_case, visits)))
        settings.write_text(SETTINGS)
        lines = subprocess.check_output([args.ostend, "replay", "--json", "--config", settings, cases], text=True)
    turns = [turn for visit in visits for turn in visit]
    fitting, wrong = zip(*map(judge, turns, map(json.loads, lines.splitlines())), strict=True)
    print(f"{sum(fitting)} of {len(turns)} turns got a fitting answer, and {sum(wrong)} moved something wrongly")


if __name__ == "__main__":
    main()
