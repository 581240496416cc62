"""A simulated person before a depth camera, with a bystander who faces them and was seen first."""

import math
from typing import Any

from client import Client
from person import HEAD, LOWERED, Person, Sample, stamp_of
from room import Position, pose
from std_msgs.msg import Header
from visualization_msgs.msg import Marker, MarkerArray

KINECT, ZED = "/body_tracking_data", "/zed/zed_node/body_trk/skeletons"
BYSTANDER, SPEAKER = "1", "2"
# The numbers of the eyes, the wrists and the shoulders, left then right. The ZED's are those of 38 joints.
JOINTS = {KINECT: (28, 30, 7, 14, 5, 12), ZED: (6, 7, 16, 17, 12, 13)}
# A camera is slower than a headset.
SAMPLES_A_PICTURE = 3


def joints(hand: Position) -> list[Position]:
    x, _, z = HEAD
    return [(x, 0.03, z), (x, -0.03, z), (x, 0.2, LOWERED[2]), hand, (x, 0.2, z - 0.2), (x, -0.2, z - 0.2)]


class SeenPerson(Person):
    """`frame` is level, and `height` above the world's zero. A bystander who `mirrors` points at the other mug."""

    def __init__(self, client: Client, topic: str, frame: str = "world", height: float = 0.0) -> None:
        self.mirrors = False
        self._topic, self._frame, self._height = topic, frame, height
        super().__init__(client)

    def advertise(self, parent: str) -> None:
        self.client.advertise(self._topic, type(self._message(Header(), {})))

    def report(self, samples: list[Sample]) -> None:
        if self.samples % SAMPLES_A_PICTURE:
            return
        _, stamp, hand, _ = samples[-1]
        # A joint that stays the same to the last bit would be taken for a lost one.
        lift = 0.002 * math.sin(50 * stamp) - self._height
        opposite = [(4.0 - x, -y, z) for x, y, z in joints(hand if self.mirrors else LOWERED)]
        people = {BYSTANDER: opposite, SPEAKER: joints(hand)}
        numbered = {
            int(id): {number: (x, y, z + lift) for number, (x, y, z) in zip(JOINTS[self._topic], places, strict=True)}
            for id, places in people.items()
        }
        self.client.publish(self._topic, self._message(Header(stamp=stamp_of(stamp), frame_id=self._frame), numbered))

    def _message(self, header: Header, people: dict[int, dict[int, Position]]) -> Any:
        if self._topic == KINECT:
            places = {100 * id + number: at for id, own in people.items() for number, at in own.items()}
            return MarkerArray(markers=[Marker(header=header, id=id, pose=pose(at)) for id, at in places.items()])
        from zed_msgs.msg import Object, ObjectsStamped

        def body(id: int, own: dict[int, Position]) -> Object:
            places = [part for number in range(70) for part in own.get(number, (0.0, 0.0, 0.0))]
            tracked = {"tracking_available": True, "tracking_state": 1, "skeleton_available": True}
            return Object(label_id=id, body_format=2, skeleton_3d=places, **tracked)

        return ObjectsStamped(header=header, objects=[body(id, own) for id, own in people.items()])

    def point_at(self, id: str) -> None:
        """Waits for this person's own gesture."""
        super().point_at(id)
        reports = self.client.heard["pointing"]
        earlier = len(reports)
        self.client.wait_for(
            "a gesture", lambda: any(it.gestures and it.person_id == SPEAKER for it in reports[earlier:])
        )
