"""Fetching and carrying under a faulty detector on a moving base, and a detector that dies."""

import math

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from nodes import COMPOSED, PATIENCE_SECONDS, SEPARATE, SIM
from rclpy.time import Time
from room import IDS, detections

TURNS = 20


def test_eighteen_turns_of_twenty_go_right_first_time(start, client, run):
    start(SEPARATE, "-p", "resolver.await_results:=true")
    world = run(SIM, "--seed", "3", "--radius", "5", "world", "--errands", str(TURNS))
    client.wait_for("a first command", lambda: client.heard["command"])
    assert client.holds_within(5 * PATIENCE_SECONDS, lambda: world.poll() is not None)
    *turns, total = world.communicate()[0].splitlines()
    print(*turns, total, sep="\n")
    assert len(turns) == TURNS and sum(turn.endswith(": right") for turn in turns) >= 18

    graphs = client.heard["scene_graph"]
    bases = [(robot.position.x, robot.position.y) for graph in graphs for robot in graph.robot]
    assert sum(map(math.dist, bases, bases[1:])) > 20
    assert len({item.id for graph in graphs for item in graph.objects if item.held}) >= 3
    # The room has ten things. A detector's first reports are shown unfiltered, and discovery decides which those are.
    begun = Time.from_msg(client.heard["command"][0].header.stamp)
    at_work = [graph for graph in graphs if Time.from_msg(graph.header.stamp) >= begun]
    assert 10 <= len({item.id for graph in at_work for item in graph.objects}) <= 12


def test_a_detector_that_dies_is_reported_and_the_robot_says_that_it_cannot_see(start, client, namespace):
    reports = client.subscribe("/diagnostics", DiagnosticArray)
    nodes = start(COMPOSED)
    client.show(detections(), IDS)
    client.greet()
    detector = client.node.create_timer(0.1, lambda: client.publish("objects", detections()))

    def is_blind() -> bool:
        own = [status for report in reports for status in report.status if namespace in status.name]
        return bool(own) and own[-1].level == DiagnosticStatus.ERROR and "cannot see" in own[-1].message

    client.pause(3)
    assert client.ask("look at the blue ball").object_id == "room/2" and not is_blind()

    detector.cancel()
    client.wait_for("the diagnostic", is_blind)
    assert "the source of objects has stopped" in nodes.log()
    assert client.ask("pick up the green ball").reason.startswith("cannot_see: ")
    assert client.heard["response"][-1].text == "Sorry, I can't see at the moment."

    detector.reset()
    client.wait_for("its return", lambda: not is_blind())
    assert client.ask("pick up the green ball").object_id == "room/3"
    assert [command.action for command in client.heard["command"]] == ["look", "pick"]
    detector.cancel()
