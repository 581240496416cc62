"""Times the calls that bench/interfaces.py gives it on standard input over ROS 2, and prints their milliseconds."""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import rclpy
from by_hand import running
from client import RELIABLE, Client
from geometry_msgs.msg import Pose
from nodes import COMPOSED, stay_on_this_machine
from ostend_msgs.msg import Object, ObjectArray, Response, SceneGraph, Utterance
from ostend_msgs.srv import Describe, Resolve
from rclpy.serialization import serialize_message
from room import SIZE, pose


def placed(x: float, y: float, z: float) -> Pose:
    return pose((float(x), float(y), float(z)))


def scene_message(scene: dict[str, Any]) -> bytes:
    objects = [
        Object(id=it["id"], name=it["name"], color=it.get("color", ""), pose=placed(*it["position"]), size=SIZE)
        for it in scene["objects"]
    ]
    return serialize_message(ObjectArray(objects=objects, clear=True))


def time_calls(client: Client, calls: list[dict[str, Any]]) -> dict[str, list[float]]:
    # Python takes longer to read a large scene than the nodes do to answer, so messages are only counted.
    for subscription in list(client.node.subscriptions):
        client.node.destroy_subscription(subscription)
    arrived: dict[str, list[bytes]] = {"scene_graph": [], "response": []}
    for topic, kind in [("scene_graph", SceneGraph), ("response", Response)]:
        client.node.create_subscription(kind, topic, arrived[topic].append, RELIABLE, raw=True)

    def send(topic: str, message: Any, answer: str) -> None:
        arrived[answer].clear()
        client.publish(topic, message)
        client.wait_for(answer, lambda: arrived[answer])

    client.call("resolve", Resolve, utterance=Utterance(text="hello"))
    client.call("describe", Describe, object_id="room/0")
    times: dict[str, list[float]] = {}
    for call in calls:
        utterance = Utterance(text=call["text"], language=call["language"])
        works: dict[str, Callable[[], Any]] = {
            "update a session's scene": partial(send, "objects", scene_message(call["scene"]), "scene_graph"),
            "resolve": partial(client.call, "resolve", Resolve, utterance=utterance),
            "describe": partial(client.call, "describe", Describe, object_id=call["id"], language=call["language"]),
            "a turn of a session": partial(send, "speech", utterance, "response"),
        }
        for feature, work in works.items():
            # The node publishes only so many scenes a second.
            client.pause(0.1)
            began = time.perf_counter()
            work()
            times.setdefault(feature, []).append(1e3 * (time.perf_counter() - began))
    return times


if __name__ == "__main__":
    task = json.load(sys.stdin)
    stay_on_this_machine()
    rclpy.init()
    with running(COMPOSED) as (_, caller):
        measured = time_calls(caller, task["calls"])
    print(json.dumps(measured))
