"""The example executor, and the robot's side of the dialogue."""

import signal
import sys

import pytest
from nodes import COMPOSED, CONSUMER, PATIENCE_SECONDS, SEPARATE
from ostend_msgs.msg import Command, CommandResult, Target
from rclpy.duration import Duration
from room import IDS, detections, object_array

SPEAKER = ("-p", "scene.speaker_pose:=[0.0, 0.0, 1.6, 0.0]")


@pytest.fixture
def begin(client, run):
    """Starts the executor, and waits until it and the nodes hear each other."""

    def begin(*parameters):
        client.subscribe("command_result", CommandResult)
        consumer = run(sys.executable, CONSUMER, "--ros-args", *parameters, "--")
        client.greet()
        client.advertise("command", Command)
        wave = Command(action="wave")
        client.repeat_until(
            "the executor", lambda: client.publish("command", wave), lambda: client.heard["command_result"]
        )
        client.repeat_until(
            "an excuse",
            lambda: client.ask("look at the green ball"),
            lambda: any("couldn't" in said.text for said in client.heard["response"]),
        )
        return consumer

    return begin


def failure(client, command_id):
    def own():
        return [result for result in client.heard["command_result"] if result.command_id == command_id]

    client.wait_for("a report", own)
    (result,) = own()
    assert result.done != bool(result.reason)
    return result.reason


def moves(consumer):
    consumer.send_signal(signal.SIGINT)
    return [line.split(" at ")[0] for line in consumer.communicate(timeout=PATIENCE_SECONDS)[0].splitlines()]


def test_it_picks_places_and_brings_and_goes_on_after_a_stop(start, client, begin):
    start(COMPOSED, *SPEAKER)
    client.show(object_array(), IDS)
    consumer = begin()
    assert "only pick" in failure(client, client.heard["command"][-1].command_id)
    assert not failure(client, client.ask("pick up the blue ball").command_id)
    assert client.ask("what are you holding").status == "no_reference"
    assert client.heard["response"][-1].text == "I'm holding a ball."
    assert not failure(client, client.ask("put it next to the green ball").command_id)

    stopped = client.ask("give me the green ball")
    client.pause(0.3)
    client.ask("stop")
    assert failure(client, stopped.command_id)
    assert not failure(client, client.ask("continue").command_id)
    assert client.heard["command"][-1].destination.relation == "speaker"
    blue, green = ([f"grasping {id}", f"putting {id}"] for id in ("room/2", "room/3"))
    assert moves(consumer) == [*blue, green[0], "stopping", *green]


def test_a_failure_is_spoken_and_tried_again_and_the_command_is_whole(start, client, begin):
    start(SEPARATE, *SPEAKER)
    client.show(detections(), IDS)
    begin("-p", "reach:=1.0")
    referent = client.ask("pick up the green ball")
    excuse = "Sorry, I couldn't pick up the green ball. It is out of my reach."
    client.wait_for("the excuse", lambda: excuse in [said.text for said in client.heard["response"]])
    (command,) = [each for each in client.heard["command"] if each.command_id == referent.command_id]
    assert (command.text, command.confidence) == (referent.text, referent.confidence)
    assert (command.targets[0].name, command.targets[0].size.z) == ("ball", pytest.approx(0.1))

    again = client.ask("try again")
    assert (again.action, again.object_id) == ("pick", "room/3")
    assert failure(client, again.command_id) == "it is out of my reach"


def test_it_honours_expiry_and_cancellation(start, client, begin):
    start(COMPOSED)
    client.show(object_array(), IDS)
    consumer = begin()

    def place(name, seconds=60):
        valid_until = (client.node.get_clock().now() + Duration(seconds=seconds)).to_msg()
        command = Command(command_id=name, action="place", targets=[Target(id=name)], valid_until=valid_until)
        command.destination.given = True
        client.publish("command", command)

    # The second expires while the first is carried out, and the fourth is withdrawn while the third is.
    for arguments in (["first"], ["expired", 1], ["begun"], ["waiting"]):
        place(*arguments)
    assert not failure(client, "first") and failure(client, "expired")
    client.pause(0.3)
    client.publish("command", Command(action="cancel", cancels=["begun", "waiting"]))
    assert failure(client, "begun") and failure(client, "waiting")

    # A resolver that has restarted knows no ids, and its "stop" names none.
    place("unnamed")
    place("queued")
    client.pause(0.3)
    client.publish("command", Command(action="cancel"))
    assert failure(client, "unnamed") and failure(client, "queued")
    assert moves(consumer) == [
        "grasping first",
        "putting first",
        "grasping begun",
        "stopping",
        "grasping unnamed",
        "stopping",
    ]
