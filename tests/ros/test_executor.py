"""The example executor, and the robot's side of the dialogue."""

import math
import select
import signal
import sys
import time

import pytest
from commander import Commander
from nodes import COMPOSED, CONSUMER, PATIENCE_SECONDS, SEPARATE
from ostend_msgs.msg import Command, CommandResult, Target
from rclpy.duration import Duration
from room import IDS, detections, object_array

SPEAKER = ("-p", "scene.speaker_pose:=[0.0, 0.0, 1.6, 0.0]")
# A little longer than a move of the printing arm.
MOVE_SECONDS = 2.5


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
        # Tries that were lost on the way would stay unfinished, and "continue" would take them up.
        *lost, _ = [command for command in client.heard["command"] if command.action == "look"]
        client.advertise("command_result", CommandResult, subscribers=2)
        for command in lost:
            client.publish("command_result", CommandResult(command_id=command.command_id, done=True))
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


@pytest.fixture
def alone(client, run):
    """Starts the executor with no other node."""

    def alone(*parameters):
        consumer = run(sys.executable, CONSUMER, "--ros-args", *parameters, "--")
        return Commander(client), consumer

    return alone


def await_move(consumer, move):
    """Reads what the arm prints up to this move, and waits for it to end."""
    line = ""
    while not line.startswith(move):
        assert select.select([consumer.stdout], [], [], PATIENCE_SECONDS)[0], f"gave up waiting for {move}"
        # Unbuffered, so that the rest is left for `moves`.
        line = consumer.stdout.buffer.raw.readline().decode()
        assert line
    time.sleep(MOVE_SECONDS)


def test_a_plural_is_handed_over_one_by_one_and_only_on_the_word(alone):
    person, consumer = alone()
    bring = person.send("bring", "cup", "pen", relation="hand")
    assert person.result(person.send("release", "cup", relation="hand")) == "I am not holding it out to you"
    queued = person.send("pick", "box")
    await_move(consumer, "holding out cup")
    assert person.result(person.send("release", "pen", relation="hand")) == "I am holding something else"
    assert person.result(person.send("release", "cup", relation="hand", seconds=-1)) == "too much time has passed"
    assert not person.result(person.send("release", "pen", "cup", relation="hand"))
    assert person.result(person.send("release", "pen", "cup", relation="hand")) == "I am not holding it out to you"
    await_move(consumer, "holding out pen")
    assert not person.has_result(bring) and not person.has_result(queued)
    assert not person.result(person.send("release", "pen", "cup", relation="hand"))
    assert not person.result(bring) and not person.result(queued)
    assert moves(consumer) == ["letting go of pen", "grasping box"]


def test_what_nobody_takes_is_still_held_out_until_the_arm_moves(alone):
    person, consumer = alone("-p", "patience:=0.5", "-p", "reach:=2.0")
    assert person.result(person.send("bring", "cup", relation="hand")) == "nobody took it"
    assert person.result(person.send("release", "cup", relation="down", place=(3.0, 0.0, 0.0)))
    assert not person.result(person.send("release", "cup", relation="hand"))

    assert person.result(person.send("bring", "pen", relation="hand")) == "nobody took it"
    moving = person.send("place", "pen", relation="on")
    person.client.pause(0.3)
    person.cancel()
    assert person.result(moving) == "I was stopped"
    assert person.result(person.send("release", "pen", relation="hand")) == "I am not holding it out to you"
    cup, pen = ([f"grasping {id}", f"holding out {id}"] for id in ("cup", "pen"))
    assert moves(consumer) == [*cup, "letting go of cup", *pen, "putting pen", "stopping"]


def test_a_cancel_ends_the_wait_and_does_not_open_the_gripper(alone):
    person, consumer = alone()
    bring = person.send("bring", "cup", relation="hand")
    await_move(consumer, "holding out cup")
    person.cancel()
    assert person.result(bring) == "I was stopped"
    assert person.result(person.send("pick", "pen")) == "my gripper is full"
    assert not person.result(person.send("release", "cup", relation="hand"))
    assert moves(consumer) == ["stopping", "letting go of cup"]


def test_putting_it_down_ends_a_handover_if_the_place_is_known(alone):
    person, consumer = alone()
    assert person.result(person.send("release", "cup", relation="down")) == "I am not holding it"
    bring = person.send("bring", "cup", "pen", relation="hand")
    queued = person.send("pick", "box")
    nowhere = person.send("release", "cup", relation="down", place=(math.nan,) * 3)
    assert person.result(nowhere) == "I don't know where to put it down"
    assert not person.has_result(bring)
    assert not person.result(person.send("release", "cup", "pen", relation="down"))
    assert person.result(bring) == "I was asked to put it down"
    assert not person.result(queued)
    assert moves(consumer) == ["grasping cup", "holding out cup", "putting cup", "grasping box"]
