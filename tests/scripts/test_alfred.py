"""The ALFRED converter, on a trial written for this test in ALFRED's form."""

import json
import math
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/alfred.py"
BASIN = "Sink|+02.00|+00.90|+00.50|SinkBasin"
GO_TO_MUG = {"action": "GotoLocation", "location": "loc|0|2|0|30"}
PICK = {"action": "PickupObject", "objectId": "Mug|+00.10|+00.90|+01.20"}
GO_TO_SINK = {"action": "GotoLocation", "location": "loc|5|2|1|30"}
PUT = {"action": "PutObject", "objectId": PICK["objectId"], "receptacleObjectId": BASIN}
WRITERS = [
    ["Walk on.", " Lift that beaker. ", "Turn.", "Lower it into the basin."],
    ["Walk on.", "Get hold of the mug.", "Turn.", "Leave the mug left of the tap."],
]


def run(folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, SCRIPT, folder, folder / "out.jsonl"], capture_output=True, text=True)


def convert(folder: Path, plan: list[dict[str, str]]) -> list[dict[str, Any]]:
    placed = [("Mug_a", -1.0, 1.2), ("Mug_b", 0.101, 1.198), ("Vase_c", 0.0, 9.0)]
    poses = [{"objectName": name, "position": {"x": x, "y": 0.9, "z": z}} for name, x, z in placed]
    trial = {
        "task_id": "trial_T1",
        "scene": {"floor_plan": "Plan1", "object_poses": poses},
        "plan": {"high_pddl": [{"planner_action": action} for action in plan]},
        "turk_annotations": {"anns": [{"high_descs": steps} for steps in WRITERS]},
    }
    files = {"data/json_2.1.0/train/task/trial/traj_data.json": trial, "gen/layouts/Plan1-openable.json": {BASIN: []}}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(json.dumps(content))
    assert run(folder).returncode == 0
    return [json.loads(line) for line in (folder / "out.jsonl").read_text().splitlines()]


def test_a_pick_is_seen_from_where_the_agent_stood_with_z_up(tmp_path: Path) -> None:
    pick = convert(tmp_path, [GO_TO_MUG, PICK, GO_TO_SINK, PUT])[0]
    assert pick["turns"] == [{"text": "Lift that beaker.", "expect": {"referent": "o1"}}]
    assert pick["notes"] == {"layout": "Plan1", "kind": "pick"}
    assert pick["scene"]["speaker"] == {"position": [0.5, 0.0, 1.57], "yaw": 0.0}
    assert pick["scene"]["objects"] == [
        {"id": "o0", "name": "Mug", "position": [1.2, 1.0, 0.9]},
        {"id": "o1", "name": "Mug", "position": [1.2, -0.1, 0.9]},
        {"id": "o3", "name": "SinkBasin", "position": [0.5, -2.0, 0.9]},
    ]


def test_a_put_holds_its_thing_and_is_labelled_with_the_holder_unless_it_is_relative(tmp_path: Path) -> None:
    plain, relative = convert(tmp_path, [GO_TO_MUG, PICK, GO_TO_SINK, PUT])[2:]
    assert plain["scene"]["speaker"]["yaw"] == pytest.approx(-math.pi / 2, abs=1e-3)
    assert plain["scene"]["objects"][-1] == {"id": "o1", "name": "Mug", "position": [0.5, -1.65, 1.2], "held": True}
    assert plain["turns"][0]["expect"] == {"referent": "o1", "destination_object": "o3"}
    assert relative["turns"][0]["expect"] == {"referent": "o1"}


def test_nothing_is_taken_after_an_action_that_changes_the_scene(tmp_path: Path) -> None:
    cases = convert(tmp_path, [GO_TO_MUG, PICK, {"action": "SliceObject"}, PUT])
    assert [case["notes"]["kind"] for case in cases] == ["pick", "pick"]


def test_a_folder_with_no_trials_is_refused(tmp_path: Path) -> None:
    done = run(tmp_path)
    assert done.returncode == 2
    assert "no usable trial" in done.stderr
    assert not (tmp_path / "out.jsonl").exists()


def test_a_file_that_exists_is_kept(tmp_path: Path) -> None:
    convert(tmp_path, [GO_TO_MUG, PICK])
    (tmp_path / "out.jsonl").write_text("corrected")
    assert "exists already" in run(tmp_path).stderr
    assert (tmp_path / "out.jsonl").read_text() == "corrected"
