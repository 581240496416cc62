#!/usr/bin/env python3
"""A robot's side of Ostend: it picks up what it is told to, and reports back. Put your own arm in place of `Arm`."""

import time
from contextlib import suppress

import rclpy
from ostend_msgs.msg import Command, CommandResult, Target
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.time import Time


class Arm:
    """Stands in for a motion planner: a grasp takes two seconds and moves nothing."""

    def __init__(self) -> None:
        self._done_at = 0.0

    def start_grasp(self, target: Target, frame: str) -> None:
        place = target.pose.position
        print(f"grasping {target.id} at ({place.x:.2f}, {place.y:.2f}, {place.z:.2f}) in {frame}", flush=True)
        self._done_at = time.monotonic() + 2.0

    def is_done(self) -> bool:
        return time.monotonic() >= self._done_at

    def stop(self) -> None:
        print("stopping", flush=True)


def withdraws(command: Command, earlier: Command) -> bool:
    """A cancellation that names no command means all of them: Ostend may have restarted since it sent yours."""
    return command.action == "cancel" and (not command.cancels or earlier.command_id in command.cancels)


class Consumer(Node):
    def __init__(self) -> None:
        super().__init__("consumer")
        self._arm = Arm()
        self._waiting: list[Command] = []
        self._current: Command | None = None
        self._results = self.create_publisher(CommandResult, "command_result", 100)
        self.create_subscription(Command, "command", self._take, 100)
        self.create_timer(0.05, self._work)

    def _take(self, command: Command) -> None:
        # Cancellations come first, for a correction withdraws one command and then gives another.
        if self._current and withdraws(command, self._current):
            self._arm.stop()
            self._report(self._current, done=False)
            self._current = None
        for withdrawn in [each for each in self._waiting if withdraws(command, each)]:
            self._waiting.remove(withdrawn)
            self._report(withdrawn, done=False)

        # The action matters: "look at the knife" has a target too.
        if command.action == "pick" and len(command.targets) == 1:
            self._waiting.append(command)
        elif command.action != "cancel":
            self._report(command, done=False)

    def _work(self) -> None:
        if self._current and self._arm.is_done():
            self._report(self._current, done=True)
            self._current = None
        if not self._current and self._waiting:
            command = self._waiting.pop(0)
            # Expiry is checked on starting and not on arrival, since the command may have waited.
            if self.get_clock().now() > Time.from_msg(command.valid_until):
                self._report(command, done=False)
            else:
                self._arm.start_grasp(command.targets[0], command.header.frame_id)
                self._current = command

    def _report(self, command: Command, done: bool) -> None:
        self._results.publish(CommandResult(command_id=command.command_id, done=done))


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Consumer())
