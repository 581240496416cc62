"""The nodes and settings of first_robot.launch.xml, with a simulated ZED, microphone and loudspeaker."""

import json
import subprocess
import sys
from pathlib import Path

import microphone
from client import LATCHED
from depth_camera import SPEAKER, ZED, SeenPerson
from nodes import CONFIG, CONSUMER, PREFIX, preset
from ostend_msgs.msg import CommandResult
from person import edge
from room import THINGS
from std_msgs.msg import Header
from test_speech import command_for
from tf2_msgs.msg import TFMessage
from zed_msgs.msg import Object, ObjectsStamped

HEIGHT = 1.5


def switch_on_camera(client):
    """Returns the person who stands before it."""
    tracked = {"tracking_available": True, "tracking_state": 1, "confidence": 90.0, "dimensions_3d": [0.1] * 3}
    places = [(thing.name, *thing.position) for thing in THINGS.values()]
    things = [
        Object(label=name, label_id=id, position=[x, y, z - HEIGHT], **tracked)
        for id, (name, x, y, z) in enumerate(places)
    ]
    client.advertise("/zed/zed_node/obj_det/objects", ObjectsStamped)
    picture = ObjectsStamped(header=Header(frame_id="map"), objects=things)
    client.node.create_timer(0.2, lambda: client.publish("/zed/zed_node/obj_det/objects", picture))
    client.wait_for("the objects", lambda: len(client.scene() or ()) == len(THINGS))
    return SeenPerson(client, ZED, "map", HEIGHT)


def assert_served(client, folder):
    results = client.subscribe("command_result", CommandResult)
    switch_on_camera(client).point_at("room/1")
    assert command_for(client, folder, "Bring me this mug")
    command = client.heard["command"][0]
    assert (round(command.targets[0].pose.position.y, 1), command.person_id) == (THINGS["room/1"].position[1], SPEAKER)
    client.wait_for("the report", lambda: results)
    assert (results[0].command_id, results[0].done) == (command.command_id, True)
    assert (folder / "answer.wav").read_bytes().startswith(b"RIFF")


def devices(folder):
    recorder = [sys.executable, microphone.__file__, str(folder)]
    return {"rate": microphone.RATE, "microphone": recorder, "player": ["tee", str(folder / "answer.wav")]}


def test_a_spoken_and_pointed_request_is_served(start, client, run, tmp_path):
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
