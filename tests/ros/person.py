"""A simulated person with a headset and a controller, and the driver that reports them."""

import math
import struct
import time
from collections.abc import Callable
from typing import NamedTuple

from builtin_interfaces.msg import Time
from client import BEST_EFFORT, LATCHED, Client
from geometry_msgs.msg import PoseStamped, Quaternion, Transform, TransformStamped, Vector3
from ostend_msgs.msg import Referent, Utterance
from room import THINGS, Position
from rosgraph_msgs.msg import Clock
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

HEAD = (0.0, 0.0, 1.6)
LOWERED = (0.0, -0.2, 0.85)
ARM_LENGTH = 0.65
POSE_PERIOD = 0.02
ARM_TIME = 0.4
TRIES = 5
TF_FRAMES = {"head": "hmd", "right_hand": "controller_right"}
# Where a simulated clock starts.
BAG_TIME = 5000.0


class Sample(NamedTuple):
    part: str
    stamp: float
    position: Position
    # Of the quaternion, whose other parts are zero.
    w: float = 1.0


# What a driver makes of a sample. None loses it.
Fault = Callable[[Sample], Sample | None]


def trembling(sample: Sample) -> Sample:
    """A pose that stays the same to the last bit for seconds would be taken for a lost tracker."""
    x, y, z = sample.position
    return Sample(sample.part, sample.stamp, (x, y, z + 0.001 * math.sin(50 * sample.stamp)))


def stamp_of(seconds: float) -> Time:
    return Time(sec=int(seconds), nanosec=int(seconds % 1 * 1e9))


def edge(parent: str, child: str, position: Position, yaw: float = 0.0, stamp: float = 0.0) -> TransformStamped:
    x, y, z = position
    rotation = Quaternion(z=math.sin(yaw / 2), w=math.cos(yaw / 2))
    transform = Transform(translation=Vector3(x=x, y=y, z=z), rotation=rotation)
    header = Header(stamp=stamp_of(stamp), frame_id=parent)
    return TransformStamped(header=header, child_frame_id=child, transform=transform)


def between(start: Position, end: Position, share: float) -> Position:
    x, y, z = (a + share * (b - a) for a, b in zip(start, end, strict=True))
    return x, y, z


class Person:
    """Streams poses for as long as the client spins: as PoseStamped, or as tf under a turned frame, `tracker`.

    With `sim_time` it also publishes /clock, which then stands still whenever the test is held up.
    """

    def __init__(self, client: Client, over_tf: bool = False, sim_time: bool = False, parent: str = "world") -> None:
        self.client = client
        self.fault: Fault = lambda sample: sample
        # What else to send with each sample.
        self.also: Callable[[], None] = lambda: None
        self.clock = BAG_TIME if sim_time else None
        self.samples = 0
        self._over_tf = over_tf
        self._move = (LOWERED, LOWERED, 0.0)
        if sim_time:
            client.advertise("/clock", Clock)
        self.advertise(parent)
        self.timer = client.node.create_timer(POSE_PERIOD, self._tick)

    def advertise(self, parent: str) -> None:
        if self._over_tf:
            self.client.advertise("/tf_static", TFMessage, LATCHED)
            self.client.advertise("/tf", TFMessage)
            self.mount(parent)
        else:
            for part in TF_FRAMES:
                self.client.advertise(f"vive/{part}", PoseStamped, BEST_EFFORT)

    def mount(self, parent: str) -> None:
        self.client.publish("/tf_static", TFMessage(transforms=[edge(parent, "tracker", (1.0, 0.0, 0.0), math.pi)]))

    def now(self) -> float:
        return time.time() if self.clock is None else self.clock

    def wait(self, seconds: float) -> None:
        until = self.now() + seconds
        self.client.wait_for("time to pass", lambda: self.now() >= until)

    def move_arm(self, id: str | None) -> None:
        """Raises the arm toward an object, or lowers it."""
        goal = between(HEAD, THINGS[id].position, ARM_LENGTH / math.dist(HEAD, THINGS[id].position)) if id else LOWERED
        self._move = (self._move[1], goal, self.now())
        self.wait(ARM_TIME)

    def point_at(self, id: str) -> None:
        """Raises the arm from rest, and returns once the gesture is seen. The arm stays up."""
        reports = self.client.heard["pointing"]
        self.move_arm(None)
        earlier = len(reports)
        self.client.wait_for("a tracked person", lambda: any(not report.gestures for report in reports[earlier:]))
        self.move_arm(id)
        earlier = len(reports)

        def holds() -> int:
            return sum(gesture.in_progress for report in reports[earlier:] for gesture in report.gestures)

        self.client.wait_for("a gesture", lambda: holds() >= 3)

    def say(self, text: str, seconds: float = 0.2) -> Referent:
        """As from a recogniser that says when the words were spoken: in the last `seconds`."""
        return self.client.ask(Utterance(text=text, start=stamp_of(self.now() - seconds), end=stamp_of(self.now())))

    def point_and_say(self, id: str, text: str) -> Referent:
        """Tries again if asked which, as a person would: a busy machine may hold up the poses."""
        for _ in range(TRIES):
            self.point_at(id)
            referent = self.say(text)
            if referent.status != "ambiguous":
                break
            self.say("never mind")
        return referent

    def send(self, stamp: float) -> None:
        """Sends where the head and the hand were at that time."""
        self.samples += 1
        start, goal, since = self._move
        hand = between(start, goal, min(max((stamp - since) / ARM_TIME, 0.0), 1.0))
        reported = (self.fault(Sample("head", stamp, HEAD)), self.fault(Sample("right_hand", stamp, hand)))
        self.report([sample for sample in reported if sample])

    def report(self, samples: list[Sample]) -> None:
        if self._over_tf:
            self.client.publish("/tf", TFMessage(transforms=[in_tracker(sample) for sample in samples]))
            return
        for sample in samples:
            self.client.publish(f"vive/{sample.part}", serialised(sample))

    def _tick(self) -> None:
        if self.clock is not None:
            self.clock += POSE_PERIOD
            self.client.publish("/clock", Clock(clock=stamp_of(self.clock)))
        self.also()
        self.send(self.now())


def serialised(sample: Sample) -> bytes:
    """As a PoseStamped in the world. rclpy's own messages are too slow to make a thousand times a second."""
    header = (b"\0\1", int(sample.stamp), int(sample.stamp % 1 * 1e9), 6, b"world")
    return struct.pack("<4siII12s7d", *header, *sample.position, 0.0, 0.0, 0.0, sample.w)


def in_tracker(sample: Sample) -> TransformStamped:
    x, y, z = sample.position
    return edge("tracker", TF_FRAMES[sample.part], (1.0 - x, -y, z), math.pi, sample.stamp)
