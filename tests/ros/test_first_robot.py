"""The nodes and settings of first_robot.launch.xml, with a simulated camera, microphone and loudspeaker."""

import json
import math
import subprocess
import sys
from pathlib import Path

import microphone
from client import LATCHED
from depth_camera import SPEAKER, ZED, SeenPerson
from nodes import CONFIG, CONSUMER, PREFIX, SIM, preset
from ostend_msgs.msg import CommandResult
from person import TRIES, edge
from room import THINGS
from std_msgs.msg import Header
from test_speech import command_for, say_into
from tf2_msgs.msg import TFMessage
from zed_msgs.msg import Object, ObjectsStamped

HEIGHT = 1.5
# A ZED's own model knows no mug, so fruit lies in the room's places.
ZED_LABELS = {"mug": ("Fruit-Vegetable", "Apple"), "ball": ("Fruit-Vegetable", "Banana")}


def switch_on_camera(client):
    """Returns the person who stands before it."""
    tracked = {"tracking_available": True, "tracking_state": 1, "confidence": 90.0, "dimensions_3d": [0.1] * 3}
    places = [(*ZED_LABELS[thing.name], *thing.position) for thing in THINGS.values()]
    things = [
        Object(label=label, sublabel=sublabel, label_id=id, position=[x, y, z - HEIGHT], **tracked)
        for id, (label, sublabel, x, y, z) in enumerate(places)
    ]
    client.advertise("/zed/zed_node/obj_det/objects", ObjectsStamped)
    picture = ObjectsStamped(header=Header(frame_id="map"), objects=things)
    client.node.create_timer(0.2, lambda: client.publish("/zed/zed_node/obj_det/objects", picture))
    client.wait_for("the objects", lambda: len(client.scene() or ()) == len(THINGS))
    return SeenPerson(client, ZED, "map", HEIGHT)


def assert_served(client, folder):
    results = client.subscribe("command_result", CommandResult)
    switch_on_camera(client).point_at("room/1")
    assert command_for(client, folder, "Pick up this apple")
    command = client.heard["command"][0]
    assert (round(command.targets[0].pose.position.y, 1), command.person_id) == (THINGS["room/1"].position[1], SPEAKER)
    client.wait_for("the report", lambda: results)
    assert (results[0].command_id, results[0].done) == (command.command_id, True)
    assert (folder / "answer.wav").read_bytes().startswith(b"RIFF")


def devices(folder):
    recorder = [sys.executable, microphone.__file__, str(folder)]
    return {"rate": microphone.RATE, "microphone": recorder, "player": ["tee", str(folder / "answer.wav")]}


def test_images_an_arm_and_sound_become_a_command(start, client, run, tmp_path):
    for model in ("speech", "sight"):
        subprocess.run([PREFIX / "bin/ostend", "download", model], check=True)
    own = tmp_path / "devices.yaml"
    settings = {"speech": devices(tmp_path), "sight": {"table_is_world": True}}
    own.write_text(json.dumps({"/**": {"ros__parameters": settings}}))
    files = [preset("realsense"), Path(CONFIG).with_name("first_robot.yaml"), own]
    arguments = (part for file in files for part in ("--params-file", str(file)))
    nodes = start(["all", "sight", "recogniser", "voice"], *arguments)
    run(SIM, "table", "--speaks", "false", config=preset("realsense"))
    client.wait_for("the model", lambda: "model is loaded" in nodes.log())
    graphs, reports = client.heard["scene_graph"], client.heard["pointing"]
    client.wait_for("names", lambda: graphs and sum(bool(thing.names) for thing in graphs[-1].objects) >= 3)
    # Where the simulated person points, in turn.
    places = [(0.9, -0.24), (0.55, 0.17), (0.52, -0.1), (0.85, 0.3)]
    for _ in range(TRIES):
        client.wait_for("the arm to go", lambda: reports and not reports[-1].gestures)
        client.wait_for("the arm to point", lambda: reports[-1].gestures)
        say_into(tmp_path, "Pick up that thing")
        if client.holds_within(10, lambda: client.heard["command"]):
            break
    position = client.heard["command"][0].targets[0].pose.position
    assert min(math.dist(place, (position.x, position.y)) for place in places) < 0.02
    assert len(graphs[-1].objects) == 6


def test_with_a_zed_a_spoken_and_pointed_request_is_served(start, client, run, tmp_path):
    subprocess.run([PREFIX / "bin/ostend", "download", "speech"], check=True)
    own = tmp_path / "devices.yaml"
    own.write_text(json.dumps({"/**": {"ros__parameters": {"speech": devices(tmp_path)}}}))
    files = [preset("zed_skeletons"), preset("zed"), Path(CONFIG).with_name("first_robot.yaml"), own]
    nodes = start(["all", "recogniser", "voice"], *(part for file in files for part in ("--params-file", str(file))))
    run(sys.executable, CONSUMER)
    client.advertise("/tf_static", TFMessage, LATCHED)
    client.publish("/tf_static", TFMessage(transforms=[edge("world", "map", (0.0, 0.0, HEIGHT))]))
    client.wait_for("the model", lambda: "model is loaded" in nodes.log())
    assert_served(client, tmp_path)
