"""What the scripts that are run by hand share: they are too long for CI, measure time, or need root."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from client import BEST_EFFORT, LATCHED, Client
from geometry_msgs.msg import PoseStamped
from nodes import Nodes
from ostend_msgs.msg import ObjectArray, Utterance
from person import Person, Sample, serialised, trembling
from room import IDS, object_array

NAMESPACE = "/by_hand"
# All but the poses, which Python could not read as fast.
TOPICS = ["pointing", "scene_graph", "readings", "referent", "command", "dialogue_act", "response"]
TRACKING_RATE = 250
LEFT_HAND = (0.0, 0.2, 0.85)


@contextmanager
def running(stages: list[str], prefix: Iterable[str] = ()) -> Iterator[tuple[Nodes, Client]]:
    """Nodes that know the room and have answered a greeting. They must end cleanly."""
    with tempfile.TemporaryDirectory() as folder, closing(Client(NAMESPACE, topics=TOPICS)) as client:
        nodes = Nodes(stages, NAMESPACE, Path(folder) / "log", prefix=prefix)
        try:
            client.advertise("objects", ObjectArray, LATCHED)
            client.publish("objects", object_array())
            client.wait_for("the scene", lambda: client.scene() == IDS)
            client.greet(Utterance(text="hello"))
            yield nodes, client
        finally:
            faults = nodes.stop()
            print("".join(line for line in nodes.log().splitlines(keepends=True) if "[INFO]" not in line), end="")
        assert not faults, faults


def tracked_at_full_rate(client: Client) -> Person:
    """A person whose head and both hands are each reported at TRACKING_RATE."""
    person = Person(client)
    person.fault = trembling
    person.timer.cancel()
    client.advertise("vive/left_hand", PoseStamped, BEST_EFFORT)
    began = person.now() - person.samples / TRACKING_RATE

    # Samples that a busy machine has held up are sent late, as by a real driver, so that the rate stays true.
    def send_due() -> None:
        now = person.now()
        while (stamp := began + person.samples / TRACKING_RATE) <= now:
            person.send(stamp)
            client.publish("vive/left_hand", serialised(trembling(Sample("left_hand", stamp, LEFT_HAND))))

    client.node.create_timer(1 / TRACKING_RATE, send_due)
    return person
