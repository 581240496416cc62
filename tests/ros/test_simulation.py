"""The simulated person and robot, and the study's node."""

import json
import subprocess

from client import RELIABLE
from nodes import COMPOSED, PATIENCE_SECONDS, PREFIX, SIM
from ostend_msgs.msg import CommandResult
from std_msgs.msg import String
from visualization_msgs.msg import MarkerArray


def test_the_simulated_person_has_the_simulated_robot_move_a_thing(start, client, run):
    start(COMPOSED, "-p", "resolver.await_results:=true")
    results = client.subscribe("command_result", CommandResult)
    run(SIM, "--seed", "1", "--radius", "5", "robot")
    client.wait_for("the room", client.scene)
    before = {item.id: item.pose.position for item in client.heard["scene_graph"][-1].objects}
    run(SIM, "--seed", "1", "--radius", "5", "person")

    def placed():
        done = {result.command_id for result in results if result.done}
        return [item for item in client.heard["command"] if item.action == "place" and item.command_id in done]

    assert client.holds_within(4 * PATIENCE_SECONDS, placed)
    (target,), place = placed()[0].targets, placed()[0].destination.position

    def is_there():
        (thing,) = [item for item in client.heard["scene_graph"][-1].objects if item.id == target.id]
        return (thing.pose.position.x, thing.pose.position.y) == (place.x, place.y) and not thing.held

    client.wait_for("the thing in its new place", is_there)
    assert before[target.id].x != place.x


def test_a_study_records_its_trials_with_labels_and_the_live_answers(start, client, run, tmp_path, capfd):
    start(COMPOSED)
    captions = client.subscribe("study/captions", MarkerArray)
    study = run(SIM, "--seed", "4", "study", "--trials", "2", str(tmp_path / "p01"))
    client.advertise("speech", String, RELIABLE, subscribers=2)
    client.wait_for("the study's ear", lambda: client.node.count_subscribers("referent") == 2)

    def prompted(trial):
        """The name under the prompt, once Ostend has the same room."""
        markers = captions[-1].markers if captions else []
        places = [marker.pose.position.x for marker in markers if marker.text.startswith(f"Trial {trial} ")]
        known = [item.pose.position.x for graph in client.heard["scene_graph"][-1:] for item in graph.objects]
        return next((item.text for item in markers if item.pose.position.x in set(places) & set(known)), None)

    answers = []
    for trial in (1, 2):
        client.wait_for("a prompt", lambda trial=trial: prompted(trial))
        if trial == 2:
            first = json.loads((tmp_path / "p01.labels.jsonl").read_text())
            (tmp_path / "p01.labels.jsonl").write_text(json.dumps({**first, "notes": "hesitated"}))
        answers.append(client.ask(f"pick up the {prompted(trial)}"))
    assert study.wait(PATIENCE_SECONDS) == 0
    assert f"trial 2 of 2: the target is the {answers[1].targets[0].name} [" in capfd.readouterr().err

    labels = [json.loads(line) for line in (tmp_path / "p01.labels.jsonl").read_text().splitlines()]
    assert labels[0]["notes"] == "hesitated"
    assert [(label["text"], label["expect"]["referent"]) for label in labels] == [
        (answer.text, answer.object_id) for answer in answers
    ]
    for options in ([], ["--recorded"]):
        command = [str(PREFIX / "bin/ostend"), "eval", "--json", str(tmp_path / "p01"), *options]
        scores = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        assert (scores["n"], scores["referent"], scores["acted"]) == (2, 100, 100)


def test_a_study_at_a_table_prompts_the_live_scene_and_keeps_its_settings(start, client, run, tmp_path):
    start(COMPOSED)
    captions = client.subscribe("study/captions", MarkerArray)
    out = tmp_path / "p02"
    study = run(SIM, "table-study", "--trials", "1", "--person=ann", str(out))
    run(SIM, "--seed", "4", "--radius", "5", "robot")
    client.advertise("speech", String, RELIABLE, subscribers=2)
    client.wait_for("the study's ear", lambda: client.node.count_subscribers("referent") == 2)

    def prompted():
        """The name of the thing under the prompt."""
        places = {marker.pose.position.x for marker in (captions[-1].markers if captions else []) if marker.text}
        things = [item for graph in client.heard["scene_graph"][-1:] for item in graph.objects]
        return next((item.names[0].label for item in things if item.pose.position.x in places), None)

    client.wait_for("a prompt", prompted)
    name = prompted()
    client.ask("um, sorry, what do I do?")
    client.ask(f"pick up the {name}")
    assert study.wait(2 * PATIENCE_SECONDS) == 0

    talk, request = map(json.loads, (tmp_path / "p02.labels.jsonl").read_text().splitlines())
    assert (talk["expect"], talk["notes"]["passed_over"]) == ({}, request["expect"])
    assert (request["notes"]["person"], request["notes"]["target"]) == ("ann", name)
    assert "resolver.act_threshold: 0.8" in (out / "ostend_settings.yaml").read_text()
    for options in ([], ["--recorded"]):
        command = [str(PREFIX / "bin/ostend"), "eval", "--json", str(out), *options]
        assert json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["n"] == 1
