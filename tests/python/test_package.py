"""The installed wheel, run from a folder that has copies of these tests and of examples/, and nothing else."""

import dataclasses
import doctest
import json
import re
import subprocess
import sys
import threading
from importlib.metadata import distribution
from urllib.request import urlopen

import numpy as np
import ostend
import pytest

RED, BLUE = [1.5, 0.9, 0.8], [1.5, -0.9, 0.8]
SCENE = {
    "objects": [
        {"id": "red", "name": "cup", "color": "red", "position": RED},
        {"id": "blue", "name": "cup", "color": "blue", "position": np.array(BLUE, dtype=np.float32)},
        {"id": "tray", "name": "tray", "position": (2.2, 0, np.float32(0.76)), "size": [0.3, 0.3, 0.02]},
    ]
}


@pytest.fixture(scope="module")
def grounder():
    return ostend.Ostend()


def pointing_at(place):
    times, eye, rest = np.linspace(0, 2, 101), np.array([0, 0, 1.6]), np.array([0, -0.2, 0.8])
    aimed = eye + 0.65 * (place - eye) / np.linalg.norm(place - eye)
    hand = rest + np.clip((times - 0.3) / 0.5, 0, 1)[:, None] * (aimed - rest)
    return {"head": np.column_stack([times, np.tile(eye, (101, 1))]), "right_hand": np.column_stack([times, hand])}


def test_the_example_in_its_help():
    assert doctest.testmod(ostend) == (0, 2)


def test_the_examples_in_the_manual():
    """pip notes the file: URL of the checkout that it installed from."""
    checkout = json.loads(distribution("ostend").read_text("direct_url.json"))["url"]
    with urlopen(f"{checkout}/docs/library.md") as page:
        examples = "".join(re.findall(r"(?s)```pycon\n(.*?)```", page.read().decode()))
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "manual", None, 0))
    assert tried and not failed


def test_an_answer_has_the_fields_of_the_json(grounder):
    answer = grounder.resolve(SCENE, "put this cup on the tray", points=np.array([BLUE]))
    assert (answer.status, answer.action, answer.referent) == ("resolved", "place", "blue")
    assert (answer.destination.object, answer.destination.relation) == ("tray", "on")
    assert answer.commands[0].destination == answer.destination
    assert answer.candidates[0].id == "blue"
    assert answer.frames[0].name == "Placing"
    assert "cup" in [step.word for step in answer.steps]
    assert json.loads(json.dumps(dataclasses.asdict(answer)))["commands"][0]["referents"] == ["blue"]


@pytest.mark.parametrize(("place", "meant"), [(RED, "red"), (BLUE, "blue")])
def test_tracks_are_arrays(grounder, place, meant):
    assert grounder.resolve(SCENE, "pick up that cup", tracking=pointing_at(place)).referent == meant
    session = grounder.session()
    session.see(0, SCENE)
    session.track(**pointing_at(place))
    answers = session.hear(2.1, "pick up that cup", spoken=(0.5, 1.8))
    while not answers:
        answers = session.advance(session.deadline)
    assert answers[0].referent == meant


def test_a_session_asks_and_remembers(grounder):
    session = grounder.session()
    session.see(0, SCENE)
    assert session.say("pick up the cup")[0].status == "ambiguous"
    [answer] = session.say("the blue one")
    assert answer.referent == "blue"
    session.report(answer.stamp + 1, answer.commands[0].id)
    assert session.say("put it on the tray")[0].referent == "blue"
    session.point(100.5, RED)
    answers = session.hear(101.3, "pick up that one", spoken=(100, 101)) + session.wait()
    assert (answers[0].referent, session.take_warnings()) == ("red", [])


def test_a_failure_gets_a_remark_with_its_reason(grounder):
    session = grounder.session()
    session.see(0, SCENE)
    [answer] = session.say("pick up the red cup")
    session.report_failure(answer.stamp + 1, answer.commands[0].id, "it is too far away")
    session.wait()
    [remark] = session.take_remarks()
    assert "red cup" in remark and "too far away" in remark
    assert session.take_remarks() == []


def test_settings_come_from_a_mapping_or_a_file(tmp_path):
    (tmp_path / "strict.yaml").write_text("resolver: {act_threshold: 1.0}")
    for config in [{"resolver": {"act_threshold": 1.0}}, tmp_path / "strict.yaml"]:
        assert ostend.Ostend(config).resolve(SCENE, "pick up the red cup").status == "ambiguous"
    assert ostend.Ostend(language="it").describe(SCENE, "red", modality="speech").text == "la tazza rossa"
    for config, cause in [({"resolver": {"treshold": 1}}, "treshold"), (tmp_path / "none.yaml", "none.yaml")]:
        with pytest.raises(ostend.SettingsError, match=cause):
            ostend.Ostend(config)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"scene": {"objects": [{"id": "a", "name": "cup", "position": [1, 2]}]}}, r"objects\[0\].position"),
        ({"scene": {"objects": SCENE["objects"] * 2}}, "duplicate id"),
        ({"scene": {"objects": {1, 2}}}, "a set"),
        ({"scene": None}, "a list of `objects`"),
        ({"text": None}, "text"),
        ({"text": "cup " * 200}, "150"),
        ({"points": [[0, 0, float("nan")]]}, "float"),
        ({"points": RED}, r"points\[0\]"),
        ({"language": "xx"}, "xx"),
        ({"tracking": {"head": np.zeros((3, 5))}}, r"head\[0\]: 5 numbers"),
        ({"tracking": {"nose": []}}, "nose"),
    ],
)
def test_bad_input_raises_and_names_the_cause(grounder, arguments, cause):
    with pytest.raises(ostend.InputError, match=cause):
        grounder.resolve(**{"scene": SCENE, "text": "a cup"} | arguments)


def test_other_threads_run_while_it_works(grounder):
    """With no forced switches, the other thread can only go on if the call lets go of the interpreter."""
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        assert any(grounder.resolve(SCENE, "take the red cup") and ran.is_set() for _ in range(2000))
    finally:
        sys.setswitchinterval(usual)
        other.join()


def test_the_planners_tool():
    said = ["the can between the hammer and the sponge", "the apple", "the wrench"]
    calls = "".join(json.dumps({"description": each}) + "\n" for each in said)
    command = [sys.executable, "examples/planner_tool.py", "examples/workbench.yaml"]
    printed = subprocess.run(command, input=calls, capture_output=True, text=True, check=True).stdout
    found, unsure, missing = map(json.loads, printed.splitlines())
    assert found["ids"] == ["can_between"]
    assert ("ids" in unsure, len(unsure["options"])) == (False, 2)
    assert missing["error"].startswith("not_found")


def table_with_block():
    """Seen from straight above."""
    color, depth = np.full((240, 320, 3), 200, np.uint8), np.full((240, 320), 800, np.uint16)
    color[100:140, 60:100], depth[100:140, 60:100] = (200, 30, 30), 750
    return color, depth


LENS = {"fx": 300.0, "fy": 300.0, "cx": 160.0, "cy": 120.0}


def test_a_frame_of_arrays_is_a_scene_whether_its_depth_is_in_millimetres_or_metres():
    eyes, (color, depth) = ostend.Ostend({"sight": {"model": "none"}}), table_with_block()
    scene = eyes.see(ostend.CameraFrame(color, depth, **LENS))
    (block,) = scene["objects"]
    assert (block["pixels"], block["size"][2]) == ([60, 100, 100, 140], 0.05)
    assert eyes.resolve(scene, "pick up the red one").referent == block["id"]
    reversed_twice = color[..., ::-1].copy()[..., ::-1]
    assert eyes.see(ostend.CameraFrame(reversed_twice, np.asfortranarray(depth / 1000), **LENS)) == scene


def test_a_session_watches_frames_and_their_arm():
    session, frame = ostend.Ostend({"sight": {"model": "none"}}).session(), ostend.CameraFrame.read("examples/frame")
    for tenths in range(10):
        session.watch(tenths / 10, frame)
    (answer,) = session.hear(1.0, "pick up that thing", spoken=(0.3, 0.9)) + session.wait()
    assert "orange" in answer.say and answer.status == "resolved"


def test_arrays_that_are_no_frame_are_refused():
    color, depth = table_with_block()
    for arrays, cause in [((color, depth[::2]), "aligned"), ((color / 255, depth), "uint8"), (([], []), "NumPy")]:
        with pytest.raises(ostend.InputError, match=cause):
            ostend.CameraFrame(*arrays, **LENS)
    with pytest.raises(ostend.InputError, match="no points"):
        ostend.Ostend().see(ostend.CameraFrame(color, 0 * depth, **LENS))
