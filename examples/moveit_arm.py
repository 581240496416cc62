"""An arm for consumer.py that moves through MoveIt 2's `move_group` and a gripper's controller.

It grasps from straight above, at an object's centre. The defaults are those of MoveIt's Panda tutorial.
It has not been run against MoveIt itself: try it in simulation first.
"""

from collections.abc import Generator
from typing import Any

from control_msgs.action import GripperCommand
from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from moveit_msgs.action import MoveGroup
from moveit_msgs.msg import Constraints, MoveItErrorCodes, OrientationConstraint, PositionConstraint
from ostend_msgs.msg import Target
from rclpy.action import ActionClient
from rclpy.node import Node
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header, String

# Half a turn about x, so that the tool's z points down.
DOWNWARD = Quaternion(x=1.0, w=0.0)
# In metres and radians.
CLEARANCE = 0.1
POSITION_TOLERANCE = 0.005
ANGLE_TOLERANCE = 0.05
# People stand near this arm.
SPEED_SHARE = 0.2

FAILURES = {
    MoveItErrorCodes.NO_IK_SOLUTION: "it is out of my reach",
    MoveItErrorCodes.GOAL_IN_COLLISION: "something is in the way",
    MoveItErrorCodes.CONTROL_FAILED: "my arm did not follow",
}

# It yields while it waits.
Motion = Generator[None, None, Any]


class MotionError(Exception):
    """Its text is for the robot to say."""


class MoveItArm:
    def __init__(self, node: Node) -> None:
        self.outcome: str | None = ""
        self._group = node.declare_parameter("group", "panda_arm").value
        self._link = node.declare_parameter("link", "panda_hand").value
        self._fingers = node.declare_parameter("finger_length", 0.1).value
        self._opening = node.declare_parameter("opening", 0.04).value
        self._effort = node.declare_parameter("effort", 20.0).value
        gripper = node.declare_parameter("gripper_action", "panda_hand_controller/gripper_cmd").value
        self._planner = ActionClient(node, MoveGroup, "move_action")
        self._gripper = ActionClient(node, GripperCommand, gripper)
        self._events = node.create_publisher(String, "trajectory_execution_event", 1)
        self._motion: Motion | None = None
        self._is_stopping = False

    def grasp(self, target: Target, frame: str) -> None:
        def motion() -> Motion:
            yield from self._grip(self._opening)
            yield from self._visit(target.pose.position, frame, closing=True)

        self._begin(motion())

    def put(self, target: Target, place: Point, frame: str) -> None:
        self._begin(self._visit(place, frame, closing=False))

    def _begin(self, motion: Motion) -> None:
        self.outcome, self._motion, self._is_stopping = None, motion, False

    def work(self) -> None:
        if not self._motion:
            return
        try:
            next(self._motion)
        except StopIteration:
            self.outcome, self._motion = "", None
        except MotionError as error:
            self.outcome, self._motion = str(error), None

    def stop(self) -> None:
        """The outcome stays open until the goal has ended, so that no other is sent meanwhile."""
        self._is_stopping = True
        self._events.publish(String(data="stop"))

    def _visit(self, place: Point, frame: str, closing: bool) -> Motion:
        yield from self._move(place, CLEARANCE, frame)
        yield from self._move(place, 0.0, frame)
        yield from self._grip(0.0 if closing else self._opening)
        yield from self._move(place, CLEARANCE, frame)

    def _move(self, place: Point, above: float, frame: str) -> Motion:
        header = Header(frame_id=frame)
        position = PositionConstraint(header=header, link_name=self._link, weight=1.0)
        position.target_point_offset = Vector3(z=self._fingers)
        ball = SolidPrimitive(type=SolidPrimitive.SPHERE, dimensions=[POSITION_TOLERANCE])
        position.constraint_region.primitives = [ball]
        position.constraint_region.primitive_poses = [Pose(position=Point(x=place.x, y=place.y, z=place.z + above))]
        tolerances = {f"absolute_{axis}_axis_tolerance": ANGLE_TOLERANCE for axis in "xyz"}
        upright = OrientationConstraint(
            header=header, link_name=self._link, orientation=DOWNWARD, weight=1.0, **tolerances
        )

        goal = MoveGroup.Goal()
        request = goal.request
        request.group_name, request.allowed_planning_time = self._group, 5.0
        request.max_velocity_scaling_factor = request.max_acceleration_scaling_factor = SPEED_SHARE
        request.goal_constraints = [Constraints(position_constraints=[position], orientation_constraints=[upright])]
        request.start_state.is_diff = True
        scene = goal.planning_options.planning_scene_diff
        scene.is_diff = scene.robot_state.is_diff = True
        result = yield from self._call(self._planner, goal, "my planner")
        if result.error_code.val != MoveItErrorCodes.SUCCESS:
            raise MotionError(FAILURES.get(result.error_code.val, "I found no way to get there"))

    def _grip(self, opening: float) -> Motion:
        goal = GripperCommand.Goal()
        goal.command.position, goal.command.max_effort = opening, self._effort
        result = yield from self._call(self._gripper, goal, "my gripper")
        # Fingers that have closed on something stall.
        if not (result.reached_goal or result.stalled):
            raise MotionError("my gripper did not move")

    def _call(self, client: ActionClient, goal: Any, name: str) -> Motion:
        if self._is_stopping or not client.server_is_ready():
            raise MotionError("I was stopped" if self._is_stopping else f"{name} is not running")
        handle = yield from self._wait(client.send_goal_async(goal), client, name)
        if not handle.accepted:
            raise MotionError(f"{name} refused")
        ending = handle.get_result_async()
        while not (ending.done() or self._is_stopping) and client.server_is_ready():
            yield
        if self._is_stopping:
            handle.cancel_goal_async()
        return (yield from self._wait(ending, client, name)).result

    def _wait(self, future: Any, client: ActionClient, name: str) -> Motion:
        while not future.done():
            if not client.server_is_ready():
                raise MotionError(f"{name} has stopped")
            yield
        return future.result()
