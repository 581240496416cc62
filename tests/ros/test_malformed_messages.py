"""A bad message is reported, and the next sentence is answered."""

import math
from functools import partial

from client import JUNK, LATCHED, OUTPUTS, RELIABLE
from geometry_msgs.msg import PoseStamped
from nodes import SEPARATE
from ostend_msgs.msg import CommandResult, JudgedReadings, Object, ObjectArray, SceneDetails
from room import IDS, object_array, pose
from std_msgs.msg import Int32
from tf2_msgs.msg import TFMessage

BETWEEN_NODES = ["body", "pointing", "scene_graph", "scene_details", "judged_readings", "dialogue_act"]


def test_every_node_reports_junk_and_carries_on(start, client):
    nodes = start(SEPARATE)
    client.show(object_array(), IDS)
    client.greet()
    kinds = {"/tf": TFMessage, "vive/head": PoseStamped, "command_result": CommandResult}
    between = OUTPUTS | {"scene_details": SceneDetails, "judged_readings": JudgedReadings}
    for topic, kind in (kinds | {topic: between[topic] for topic in BETWEEN_NODES}).items():
        client.advertise(topic, kind, LATCHED if topic.startswith("scene_") else RELIABLE)

    def reported(text):
        return lambda: text in nodes.log()

    for topic in ["objects", "speech", *kinds, *BETWEEN_NODES]:
        warning = f"on the {topic.split('/')[-1]} topic"
        client.repeat_until(warning, partial(client.publish, topic, JUNK), reported(warning))

    nowhere = Object(id="lost", name="cup", pose=pose((math.nan, 0.0, 0.0)))
    client.publish("objects", ObjectArray(objects=[nowhere]))
    client.wait_for("a warning about the NaN", reported("lost"))

    assert client.ask("pick up the green ball").object_id == "room/3"


def test_a_publisher_of_an_unknown_type_is_reported(start, client):
    nodes = start(["language"])
    client.advertise("speech", Int32, subscribers=0)
    client.wait_for("a warning", lambda: "ignoring a publisher of std_msgs/msg/Int32" in nodes.log())
