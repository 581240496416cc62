#!/usr/bin/env python3
"""Ostend as the grounding tool of a language-model planner.

The model plans in words, and never sees a coordinate or guesses an id. Give it `TOOL`, in the form that chat APIs with
function calling take, and hand each of its calls to `find_object`. Here the calls come from standard input:

    echo '{"description": "the can next to the hammer"}' | examples/planner_tool.py examples/workbench.yaml
"""

import json
import sys
from typing import Any

import ostend

TOOL = {
    "name": "find_object",
    "description": "Finds the object that a description means. If it returns `ask`, put that question to the person.",
    "parameters": {
        "type": "object",
        "properties": {"description": {"type": "string", "description": "Such as: the red cup left of the plate"}},
        "required": ["description"],
    },
}


def find_object(grounder: ostend.Ostend, scene: ostend.Scene, description: str) -> dict[str, Any]:
    """The tool's result. Only a sure answer has an id, so the planner cannot act on a guess."""
    answer = grounder.resolve(scene, f"select {description}")
    if answer.status == "resolved":
        return {"ids": answer.commands[0].referents, "confidence": round(answer.confidence, 2)}
    if answer.status == "ambiguous":
        likely = [guess.id for guess in answer.candidates if guess.p > 0.1]
        return {"ask": answer.say, "options": [grounder.describe(scene, id, modality="speech").text for id in likely]}
    return {"error": answer.reason}


def main() -> None:
    grounder, scene = ostend.Ostend(), ostend.read_scene(sys.argv[1])
    for call in sys.stdin:
        print(json.dumps(find_object(grounder, scene, json.loads(call)["description"])))


if __name__ == "__main__":
    main()
