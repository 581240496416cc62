#!/usr/bin/env python3
"""A robot's side of Ostend: it picks, places, brings and hands over, stops when told to, and reports back.

The parameter `arm` is `printing`, which moves nothing, or `moveit`. For another arm, write a class like those.
"""

import math
import time
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple, Protocol

import rclpy
from geometry_msgs.msg import Point
from ostend_msgs.msg import Command, CommandResult, Target
from rclpy.duration import Duration
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.time import Time


class Arm(Protocol):
    """Each deed returns at once. `outcome` is None while it lasts, then empty, or else why it failed."""

    outcome: str | None
    # The id of what is in the gripper. Only the arm knows, since a deed may end half done.
    held: str
    # From the end of `hold_out` until the arm lets go or moves.
    is_holding_out: bool

    def grasp(self, target: Target, frame: str) -> None: ...
    def put(self, target: Target, place: Point, frame: str) -> None: ...
    def hold_out(self, target: Target, place: Point, frame: str) -> None: ...
    def let_go(self) -> None: ...
    def work(self) -> None: ...
    def stop(self) -> None: ...


class PrintingArm:
    """Stands in for a motion planner: a move takes two seconds."""

    def __init__(self, reach: float) -> None:
        self.outcome: str | None = ""
        self.held, self.is_holding_out = "", False
        self._reach = reach
        self._done_at = 0.0
        self._afterwards = (self.held, self.is_holding_out)

    def grasp(self, target: Target, frame: str) -> None:
        self._move(f"grasping {target.id}", target.pose.position, frame, (target.id, False))

    def put(self, target: Target, place: Point, frame: str) -> None:
        self._move(f"putting {target.id}", place, frame, ("", False))

    def hold_out(self, target: Target, place: Point, frame: str) -> None:
        self._move(f"holding out {target.id}", place, frame, (target.id, True))

    def let_go(self) -> None:
        print(f"letting go of {self.held}", flush=True)
        self.outcome, self.held, self.is_holding_out = "", "", False

    def _move(self, deed: str, place: Point, frame: str, afterwards: tuple[str, bool]) -> None:
        if math.hypot(place.x, place.y) > self._reach:
            self.outcome = "it is out of my reach"
            return
        print(f"{deed} at ({place.x:.2f}, {place.y:.2f}, {place.z:.2f}) in {frame}", flush=True)
        self.outcome, self.is_holding_out = None, False
        self._done_at, self._afterwards = time.monotonic() + 2.0, afterwards

    def work(self) -> None:
        if self.outcome is None and time.monotonic() >= self._done_at:
            self.outcome = ""
            self.held, self.is_holding_out = self._afterwards

    def stop(self) -> None:
        print("stopping", flush=True)
        self.outcome = "I was stopped"


class Deed(Enum):
    GRASP = auto()
    PUT = auto()
    PUT_BACK = auto()
    HOLD_OUT = auto()
    AWAIT_RELEASE = auto()


class Step(NamedTuple):
    deed: Deed
    target: Target


def withdraws(command: Command, earlier: Command) -> bool:
    """A cancellation that names no command means all of them: Ostend may have restarted since it sent yours."""
    return command.action == "cancel" and (not command.cancels or earlier.command_id in command.cancels)


def is_about(command: Command, id: str) -> bool:
    return any(target.id == id for target in command.targets)


def plan(command: Command, held: str) -> list[Step] | str:
    """The steps of a command, or why there are none."""
    # The action matters: "look at the knife" has a target too.
    if command.action not in ("pick", "place", "bring", "release") or not command.targets:
        return "I can only pick, place and bring"
    targets = sorted(command.targets, key=lambda target: target.id != held)
    has_place = command.destination.given and not math.isnan(command.destination.position.x)
    if command.action == "release":
        if targets[0].id != held:
            return "I am not holding it"
        return [Step(Deed.PUT, targets[0])] if has_place else "I don't know where to put it down"
    if held not in ("", targets[0].id):
        return "my gripper is full"
    if command.action == "pick":
        if len(targets) > 1:
            return "I can hold only one thing"
        deeds = [Deed.GRASP]
    elif not has_place:
        return "I don't know where to take it"
    elif command.destination.relation == "hand":
        deeds = [Deed.GRASP, Deed.HOLD_OUT, Deed.AWAIT_RELEASE]
    else:
        deeds = [Deed.GRASP, Deed.PUT]
    steps = [Step(deed, target) for target in targets for deed in deeds]
    return steps[1:] if held else steps


class Consumer(Node):
    def __init__(self) -> None:
        super().__init__("consumer")
        self._arm = self._chosen_arm()
        self._patience = Duration(seconds=self.declare_parameter("patience", 30.0).value)
        self._waiting: list[Command] = []
        self._current: Command | None = None
        # Those of the current command. The arm is at the first.
        self._steps: list[Step] = []
        self._step_began = self.get_clock().now()
        # The commands for which the gripper is opening. People say "let go" twice.
        self._releases: list[Command] = []
        # The thing that was last grasped, as it lay, and the utterance that last withdrew a command.
        self._grasped = Target()
        self._withdrawn_by = ""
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
        if command.action == "cancel":
            self._cancel(command)
        elif command.action == "release" and command.destination.relation == "hand":
            self._release(command)
        else:
            self._waiting.append(command)

    def _cancel(self, command: Command) -> None:
        self._withdrawn_by = command.utterance_id
        for withdrawn in [each for each in self._waiting if withdraws(command, each)]:
            self._waiting.remove(withdrawn)
            self._report(withdrawn, "I was stopped")
        if not self._current or not withdraws(command, self._current):
            return
        # A gripper that was stopped half open might or might not be holding the thing.
        if not self._releases:
            self._arm.stop()
        elif len(self._steps) == 1:
            return
        self._report(self._current, "I was stopped")
        self._current = None

    def _release(self, command: Command) -> None:
        """It never waits its turn: by then the hand may be gone, and the thing would fall."""
        if self._has_expired(command):
            self._report(command, "too much time has passed")
        elif self._releases:
            self._releases.append(command)
        elif not self._arm.is_holding_out:
            self._report(command, "I am not holding it out to you")
        elif self._arm.outcome is None or (self._current and self._steps[0].deed is not Deed.AWAIT_RELEASE):
            self._report(command, "I am about to move")
        elif not is_about(command, self._arm.held):
            self._report(command, "I am holding something else")
        else:
            self._releases.append(command)
            self._arm.let_go()

    def _work(self) -> None:
        self._arm.work()
        outcome = self._arm.outcome
        if outcome is None:
            return
        for release in self._releases:
            self._report(release, outcome)
        self._releases.clear()
        if not self._current:
            if self._waiting:
                self._begin(self._waiting.pop(0))
        elif self._steps[0].deed is Deed.AWAIT_RELEASE:
            self._await_release(self._current)
        elif outcome:
            self._fail(self._current, outcome)
        else:
            self._go_on(self._current, self._steps[1:])

    def _await_release(self, bring: Command) -> None:
        held = self._arm.held
        put = next((it for it in self._waiting if it.action in ("release", "place") and is_about(it, held)), None)
        if not held:
            self._go_on(bring, self._steps[1:])
        elif put:
            self._waiting.remove(put)
            if not isinstance(self._steps_now(put), str):
                self._fail(bring, "I was asked to put it down")
            self._begin(put)
        elif self.get_clock().now() > self._step_began + self._patience:
            self._fail(bring, "nobody took it")

    def _has_expired(self, command: Command) -> bool:
        return self.get_clock().now() > Time.from_msg(command.valid_until)

    def _steps_now(self, command: Command) -> list[Step] | str:
        # Expiry is checked on starting and not on arrival, since the command may have waited.
        if self._has_expired(command):
            return "too much time has passed"
        # After "no, the other one", the wrong thing goes back first.
        is_correction = command.utterance_id == self._withdrawn_by != ""
        if is_correction and self._grasped.id == self._arm.held != "" and not is_about(command, self._arm.held):
            steps = plan(command, "")
            return steps if isinstance(steps, str) else [Step(Deed.PUT_BACK, self._grasped), *steps]
        return plan(command, self._arm.held)

    def _begin(self, command: Command) -> None:
        steps = self._steps_now(command)
        if isinstance(steps, str):
            self._fail(command, steps)
        else:
            self._go_on(command, steps)

    def _go_on(self, command: Command, steps: list[Step]) -> None:
        self._current, self._steps, self._step_began = command, steps, self.get_clock().now()
        place, frame = command.destination.position, command.header.frame_id
        match steps:
            case []:
                self._report(command, "")
                self._current = None
            case [Step(Deed.GRASP, target), *_]:
                self._grasped = target
                self._arm.grasp(target, frame)
            case [Step(Deed.PUT_BACK, target), *_]:
                self._arm.put(target, target.pose.position, frame)
            case [Step(Deed.PUT, target), *_]:
                self._arm.put(target, place, frame)
            case [Step(Deed.HOLD_OUT, target), *_]:
                self._arm.hold_out(target, place, frame)

    def _fail(self, command: Command, reason: str) -> None:
        """The rest of its sentence may depend on it, and so fails too. "Try again" and "continue" bring that back."""
        if command is self._current:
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
