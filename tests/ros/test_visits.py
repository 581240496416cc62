"""Two simulated visitors, one after the other, who are heard as sound and whose table is seen as images."""

import json
import subprocess
import sys
from pathlib import Path

from nodes import CONFIG, CONSUMER, PREFIX
from ostend_msgs.msg import CommandResult
from person import TRIES
from std_msgs.msg import Bool
from test_first_robot import devices
from test_sight import SIDE, Camera
from test_speech import say_into
from vision_msgs.msg import Detection2D, Detection2DArray, ObjectHypothesis, ObjectHypothesisWithPose

# From left to right: green, blue and yellow. A detector calls them bottles.
BLOCKS = {(80, 120): (60, 160, 40), (160, 120): (200, 60, 30), (240, 120): (30, 210, 240)}


class Visitor:
    def __init__(self, client, folder):
        self.client, self.folder = client, folder

    def says(self, text, answer):
        """Says it again if it is not understood, as a person would. Returns the commands that it led to."""
        heard = self.client.heard
        for _ in range(TRIES):
            self.client.pause(2)
            self.client.wait_for("the robot's silence", lambda: not heard["speaking"] or not heard["speaking"][-1].data)
            heard["response"].clear()
            heard["command"].clear()
            say_into(self.folder, text)
            if self.client.holds_within(10, lambda: any(answer in said.text for said in heard["response"])):
                self.client.pause(0.3)
                return list(heard["command"])
        raise AssertionError(f"{text!r} was heard as {heard['referent'][-1].text!r} and got {heard['response']}")


def side(command):
    return round(command.targets[0].pose.position.y, 1)


def test_two_visitors_are_served_from_hello_to_goodbye(start, client, run, tmp_path):
    subprocess.run([PREFIX / "bin/ostend", "download", "speech"], check=True)
    own, sight = tmp_path / "devices.yaml", {"model": "none", "table_is_world": True}
    settings = {"speech": devices(tmp_path), "sight": sight, "scene": {"speaker_pose": [-0.7, 0.0, 0.8, 0.0]}}
    # Whisper half doubts much of what espeak-ng says, and these visitors do not answer "Shall I ...?".
    settings["resolver"] = {"act_threshold": 0.5}
    own.write_text(json.dumps({"/**": {"ros__parameters": settings}}))
    files = [Path(CONFIG).with_name("first_robot.yaml"), own]
    arguments = (part for file in files for part in ("--params-file", str(file)))
    nodes = start(["all", "sight", "recogniser", "voice"], *arguments)
    run(sys.executable, CONSUMER)
    client.subscribe("speaking", Bool)
    results, camera = client.subscribe("command_result", CommandResult), Camera(client, blocks=BLOCKS)
    client.advertise("boxes_2d", Detection2DArray)
    bottle = ObjectHypothesisWithPose(hypothesis=ObjectHypothesis(class_id="bottle", score=0.9))
    boxes = [Detection2D(results=[bottle], bbox=[*pixel, 0.0, SIDE, SIDE]) for pixel in BLOCKS]
    client.node.create_timer(
        0.2, lambda: (client.publish("boxes_2d", Detection2DArray(detections=boxes)), camera.send())
    )
    client.wait_for("the blocks and the model", lambda: len(client.scene() or ()) == 3 and "is loaded" in nodes.log())

    for visitor in (Visitor(client, tmp_path), Visitor(client, tmp_path)):
        assert not visitor.says("Hello, good morning", "I can pick things up")
        assert not visitor.says("Please bring me that bottle", "?")
        assert side(visitor.says("The green bottle, please", "Tell me when")[-1]) == 0.2
        cancel, bring = visitor.says("No, I meant the yellow bottle", "Tell me when")
        assert (cancel.action, bring.destination.relation, side(bring)) == ("cancel", "hand", -0.2)
        client.pause(9)
        assert bring.command_id not in [result.command_id for result in results]
        [release] = visitor.says("You can let go now", "OK")
        assert (release.action, release.targets[0].id) == ("release", bring.targets[0].id)
        assert client.holds_within(
            10, lambda id=bring.command_id: any(result.command_id == id and result.done for result in results)
        )
        assert not visitor.says("Goodbye, see you later", "Goodbye")
