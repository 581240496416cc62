#!/usr/bin/env python3
"""A robot's side of Ostend: it picks, places and brings what it is told to, stops when told to, and reports back.

The parameter `arm` is `printing`, which moves nothing, or `moveit`. For another arm, write a class like those.
"""

import math
import time
from contextlib import suppress
from typing import NamedTuple, Protocol

import rclpy
from geometry_msgs.msg import Point
from ostend_msgs.msg import Command, CommandResult, Target
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.time import Time


class Arm(Protocol):
    """Each deed returns at once. `outcome` is None while it lasts, then empty, or else why it failed."""

    outcome: str | None

    def grasp(self, target: Target, frame: str) -> None: ...
    def put(self, target: Target, place: Point, frame: str) -> None: ...
    def work(self) -> None: ...
    def stop(self) -> None: ...


class PrintingArm:
    """Stands in for a motion planner: a deed takes two seconds."""

    def __init__(self, reach: float) -> None:
        self.outcome: str | None = ""
        self._reach = reach
        self._done_at = 0.0

    def grasp(self, target: Target, frame: str) -> None:
        self._begin(f"grasping {target.id}", target.pose.position, frame)

    def put(self, target: Target, place: Point, frame: str) -> None:
        self._begin(f"putting {target.id}", place, frame)

    def _begin(self, deed: str, place: Point, frame: str) -> None:
        if math.hypot(place.x, place.y) > self._reach:
            self.outcome = "it is out of my reach"
            return
        print(f"{deed} at ({place.x:.2f}, {place.y:.2f}, {place.z:.2f}) in {frame}", flush=True)
        self.outcome, self._done_at = None, time.monotonic() + 2.0

    def work(self) -> None:
        if self.outcome is None and time.monotonic() >= self._done_at:
            self.outcome = ""

    def stop(self) -> None:
        print("stopping", flush=True)
        self.outcome = "I was stopped"


class Deed(NamedTuple):
    target: Target
    # None is a grasp.
    place: Point | None


def withdraws(command: Command, earlier: Command) -> bool:
    """A cancellation that names no command means all of them: Ostend may have restarted since it sent yours."""
    return command.action == "cancel" and (not command.cancels or earlier.command_id in command.cancels)


def plan(command: Command, held: str) -> list[Deed] | str:
    """The deeds of a command, or why there are none."""
    # The action matters: "look at the knife" has a target too.
    if command.action not in ("pick", "place", "bring") or not command.targets:
        return "I can only pick, place and bring"
    targets = sorted(command.targets, key=lambda target: target.id != held)
    if held not in ("", targets[0].id):
        return "my gripper is full"
    place = command.destination.position
    if command.action == "pick" and len(targets) > 1:
        return "I can hold only one thing"
    if command.action != "pick" and (not command.destination.given or math.isnan(place.x)):
        return "I don't know where to take it"
    places = [None] if command.action == "pick" else [None, place]
    deeds = [Deed(target, each) for target in targets for each in places]
    return deeds[1:] if held else deeds


class Consumer(Node):
    def __init__(self) -> None:
        super().__init__("consumer")
        self._arm = self._chosen_arm()
        self._waiting: list[Command] = []
        self._current: Command | None = None
        # Those of the current command. The arm is at the first.
        self._deeds: list[Deed] = []
        self._held = ""
        self._results = self.create_publisher(CommandResult, "command_result", 100)
        self.create_subscription(Command, "command", self._take, 100)
        self.create_timer(0.05, self._work)

    def _chosen_arm(self) -> Arm:
        match self.declare_parameter("arm", "printing").value:
            case "printing":
                return PrintingArm(self.declare_parameter("reach", 10.0).value)
            case "moveit":
                from moveit_arm import MoveItArm

                return MoveItArm(self)
            case other:
                raise SystemExit(f"the parameter arm must be printing or moveit, not {other!r}")

    def _take(self, command: Command) -> None:
        if command.action != "cancel":
            self._waiting.append(command)
            return
        for withdrawn in [each for each in self._waiting if withdraws(command, each)]:
            self._waiting.remove(withdrawn)
            self._report(withdrawn, "I was stopped")
        if self._current and withdraws(command, self._current):
            self._arm.stop()
            self._report(self._current, "I was stopped")
            self._current = None

    def _work(self) -> None:
        self._arm.work()
        if self._arm.outcome is None:
            return
        if self._current and self._arm.outcome:
            self._fail(self._current, self._arm.outcome)
        elif self._current:
            done = self._deeds.pop(0)
            self._held = done.target.id if done.place is None else ""
            self._go_on(self._current)
        elif self._waiting:
            self._begin(self._waiting.pop(0))

    def _begin(self, command: Command) -> None:
        deeds = plan(command, self._held)
        # Expiry is checked on starting and not on arrival, since the command may have waited.
        if self.get_clock().now() > Time.from_msg(command.valid_until):
            self._fail(command, "too much time has passed")
        elif isinstance(deeds, str):
            self._fail(command, deeds)
        else:
            self._current, self._deeds = command, deeds
            self._go_on(command)

    def _go_on(self, command: Command) -> None:
        if not self._deeds:
            self._report(command, "")
            self._current = None
        elif (place := self._deeds[0].place) is None:
            self._arm.grasp(self._deeds[0].target, command.header.frame_id)
        else:
            self._arm.put(self._deeds[0].target, place, command.header.frame_id)

    def _fail(self, command: Command, reason: str) -> None:
        """The rest of its sentence may depend on it, and so fails too. "Try again" and "continue" bring that back."""
        self._current = None
        self._report(command, reason)
        for later in [each for each in self._waiting if each.utterance_id == command.utterance_id != ""]:
            self._waiting.remove(later)
            self._report(later, "the step before it failed")

    def _report(self, command: Command, failure: str) -> None:
        self._results.publish(CommandResult(command_id=command.command_id, done=not failure, reason=failure))


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Consumer())
