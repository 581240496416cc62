"""A gripper's controller, which serves `GripperCommand` or, in newer ros2_controllers, `ParallelGripperCommand`."""

from collections.abc import Callable

import control_msgs.action
from rclpy.action import ActionClient
from rclpy.node import Node

from moveit_calls import DISCOVERY_TIME, Motion, MotionError, act, until

# Positions that differ by less than this share of the stroke are the same.
SLACK = 0.05


class Gripper:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._action = node.declare_parameter("gripper_action", "panda_hand_controller/gripper_cmd").value
        self._opening = node.declare_parameter("opening", 0.04).value
        self._closed = node.declare_parameter("closed", 0.0).value
        self._effort = node.declare_parameter("effort", 20.0).value
        self._checks_grasp = node.declare_parameter("check_grasp", True).value
        self._clients: dict[str, ActionClient] = {}
        # The share of the stroke at which the fingers last closed.
        self._grip = 0.0

    def open(self) -> Motion:
        """It cannot be stopped: half open, nobody could tell whether it still held the thing."""
        share, result = yield from self._send(self._opening, lambda: False)
        if not (result.reached_goal or (result.stalled and share > self._grip + SLACK)):
            raise MotionError("my gripper did not open")
        self._grip = 0.0

    def close(self, is_stopping: Callable[[], bool]) -> Motion:
        """Gives whether it holds something. Fingers stall on a thing, and reach their goal on air."""
        share, result = yield from self._send(self._closed, is_stopping)
        if not (result.reached_goal or result.stalled):
            raise MotionError("my gripper did not close")
        is_holding = result.stalled and SLACK < share < 1.0 - SLACK
        self._grip = share if is_holding else 0.0
        return is_holding or not self._checks_grasp

    def _send(self, position: float, is_stopping: Callable[[], bool]) -> Motion:
        """Gives the share of the stroke at which the fingers ended, and the result."""
        name = yield from until(self._served_type, DISCOVERY_TIME, "my gripper is not running")
        if name not in ("GripperCommand", "ParallelGripperCommand"):
            raise MotionError("I don't know how to work my gripper")
        kind = getattr(control_msgs.action, name)
        if name not in self._clients:
            self._clients[name] = ActionClient(self._node, kind, self._action)
        goal, is_parallel = kind.Goal(), name == "ParallelGripperCommand"
        if is_parallel:
            goal.command.position, goal.command.effort = [position], [self._effort]
        else:
            goal.command.position, goal.command.max_effort = position, self._effort
        result = yield from act(self._clients[name], goal, "my gripper", is_stopping)
        # The result of a cancelled goal has no position.
        ended = next(iter(result.state.position), position) if is_parallel else result.position
        return (ended - self._closed) / (self._opening - self._closed), result

    def _served_type(self) -> str:
        topic = self._node.resolve_topic_name(self._action) + "/_action/feedback"
        servers = self._node.get_publishers_info_by_topic(topic)
        return servers[0].topic_type.split("/")[-1].removesuffix("_FeedbackMessage") if servers else ""
