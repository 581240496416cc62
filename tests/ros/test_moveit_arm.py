"""The example's MoveIt arm, against a mock of move_group."""

import sys

import pytest
from client import LATCHED
from commander import Commander
from control_msgs.action import GripperCommand, ParallelGripperCommand
from geometry_msgs.msg import Point
from move_group import MockMoveGroup
from moveit_msgs.msg import CollisionObject, MoveItErrorCodes
from nodes import CONSUMER
from ostend_msgs.msg import SceneGraph, Surface
from room import WORLD

GRASP = ["open", "swing 0.15", "line 0.05", "close", "line 0.15"]
PUT = ["swing 0.15", "line 0.05", "open", "line 0.15"]
ON_TABLE = (0.4, -0.3, 0.05)


@pytest.fixture
def begin(client, run):
    mocks = []

    def begin(*parameters, gripper=GripperCommand):
        mocks.append(MockMoveGroup(client, gripper))
        client.advertise("scene_graph", SceneGraph, LATCHED)
        table = Surface(center=Point(x=0.5), size=[0.8, 1.2])
        client.publish("scene_graph", SceneGraph(header=WORLD, surface=[table]))
        run(sys.executable, CONSUMER, "--ros-args", "-p", "arm:=moveit", *parameters, "--")
        return Commander(client), mocks[0]

    yield begin
    for server in mocks[0].servers:
        server.destroy()


@pytest.mark.parametrize(("gripper", "known"), [(GripperCommand, set()), (ParallelGripperCommand, {"cup"})])
def test_it_goes_straight_down_and_up_and_keeps_the_planning_scene(begin, gripper, known):
    person, moveit = begin(gripper=gripper)
    moveit.world = {id: CollisionObject(id=id) for id in known}
    usual = moveit.matrix
    assert not person.result(person.send("pick", "cup"))
    assert (set(moveit.attached), set(moveit.world), moveit.matrix) == ({"cup"}, {"table"}, usual)
    assert bool(moveit.attached["cup"].object.primitives) != bool(known)
    table = moveit.world["table"]
    length, width, thickness = table.primitives[0].dimensions
    assert (length, width) == (0.8, 1.2) and -0.01 < table.pose.position.z + thickness / 2 < 0.0

    assert not person.result(person.send("place", "cup", relation="on", place=ON_TABLE))
    assert moveit.moves == GRASP + PUT
    assert (moveit.attached, set(moveit.world), moveit.matrix) == ({}, {"table", *known}, usual)
    for end in moveit.lines:
        assert (end.time_from_start.sec, *end.velocities, *end.accelerations) == pytest.approx((5, 0.2, 0.04))


@pytest.mark.parametrize("gripper", [GripperCommand, ParallelGripperCommand])
def test_closing_on_air_is_a_failure(begin, gripper):
    person, moveit = begin(gripper=gripper)
    moveit.thickness = 0.0
    assert person.result(person.send("bring", "cup", relation="hand")) == "I could not get hold of it"
    assert (moveit.moves[3:], moveit.attached) == (["close", "open", "line 0.15"], {})


def test_a_gripper_with_nothing_to_feel_can_be_trusted(begin):
    person, moveit = begin("-p", "check_grasp:=false")
    moveit.thickness = 0.0
    assert not person.result(person.send("pick", "cup"))


def test_the_planners_failures_have_reasons_and_move_nothing(begin):
    person, moveit = begin()
    for code, words in [
        (MoveItErrorCodes.GOAL_STATE_INVALID, "out of my reach"),
        (MoveItErrorCodes.TIMED_OUT, "in time"),
        (MoveItErrorCodes.PLANNING_FAILED, "no way"),
        (MoveItErrorCodes.FAILURE, "no way"),
    ]:
        moveit.plan_code = code
        assert words in person.result(person.send("pick", "cup"))
    assert set(moveit.moves) == {"open"}
    moveit.plan_code, moveit.fraction = MoveItErrorCodes.SUCCESS, 0.6
    assert "straight" in person.result(person.send("pick", "cup"))
    assert not moveit.lines


def test_stopped_in_the_lift_it_keeps_hold_and_rises_before_it_swings(begin, client):
    person, moveit = begin()
    moveit.pauses_at = "line 0.15"
    pick = person.send("pick", "cup")
    client.wait_for("the lift", lambda: moveit.moves == GRASP)
    person.cancel()
    assert person.result(pick) == "I was stopped"
    assert person.result(person.send("pick", "pen")) == "my gripper is full"
    assert not person.result(person.send("release", "cup", relation="down", place=ON_TABLE))
    assert moveit.moves == [*GRASP, "line 0.15", *PUT]


def test_a_handover_opens_once_and_stays_still_whatever_is_said_meanwhile(begin, client):
    person, moveit = begin()
    moveit.world = {"cup": CollisionObject(id="cup")}
    bring = person.send("bring", "cup", relation="hand")
    client.wait_for("the offer", lambda: moveit.moves == [*GRASP, "swing 0.30"])
    client.pause(1.0)
    moveit.pauses_at = "open"
    releases = [person.send("release", "cup", relation="hand") for _ in range(2)]
    client.wait_for("the gripper", lambda: not moveit.pauses_at)
    person.cancel()
    client.pause(0.3)
    assert not person.has_result(bring)
    moveit.resume()
    assert [person.result(id) for id in [*releases, bring]] == ["", "", ""]
    assert (moveit.moves[len(GRASP) :], moveit.attached, set(moveit.world)) == (["swing 0.30", "open"], {}, {"table"})
