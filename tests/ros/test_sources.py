"""Each source of objects and speech with its preset, live and from a recording. The sources are simulated."""

from pathlib import Path
from typing import Any

import pytest
from client import LATCHED, Client
from geometry_msgs.msg import Quaternion, Transform, TransformStamped, Vector3
from nodes import COMPOSED, SEPARATE, preset, replay
from room import IDS, SIZE, WORLD, Position, object_array, pose
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header, String
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import BoundingBox3D, Detection3D, Detection3DArray, ObjectHypothesis, ObjectHypothesisWithPose

# In the world. The camera is a metre above its origin and looks along x.
PLACES = {"bottle": (1.5, 0.4, 0.8), "chair": (2.0, -0.5, 0.4)}
REQUEST = "put the bottle on the chair"
ADD, REMOVE = b"\x00", b"\x01"


def show_frames(client: Client) -> None:
    def frame(name: str, turn: Quaternion) -> TransformStamped:
        raised = Transform(translation=Vector3(z=1.0), rotation=turn)
        return TransformStamped(header=WORLD, child_frame_id=name, transform=raised)

    optical = frame("camera_optical", Quaternion(x=-0.5, y=0.5, z=-0.5, w=0.5))
    client.advertise("/tf_static", TFMessage, LATCHED)
    client.publish(
        "/tf_static", TFMessage(transforms=[optical, frame("camera", Quaternion()), frame("hand", Quaternion())])
    )


def depthai() -> Any:
    def detection(number: str, place: Position) -> Detection3D:
        result = ObjectHypothesisWithPose(hypothesis=ObjectHypothesis(class_id=number, score=0.9))
        result.pose.pose = pose((-place[1], place[2] - 1.0, place[0]))
        pixels = BoundingBox3D(center=pose((120.0, 180.0, 0.0)), size=Vector3(x=30.0, y=55.0, z=0.01))
        return Detection3D(results=[result], bbox=pixels)

    detections = [detection("5", PLACES["bottle"]), detection("9", PLACES["chair"])]
    return Detection3DArray(header=Header(frame_id="camera_optical"), detections=detections)


def yolo_ros() -> Any:
    yolo = pytest.importorskip("yolo_msgs.msg")
    extras = {"mask": [yolo.Point2D(x=1.0)] * 3, "keypoints": [yolo.KeyPoint2D()], "keypoints3d": [yolo.KeyPoint3D()]}
    detections = [
        yolo.Detection(class_name=name, score=0.9, center=pose((x, y, z - 1.0)), size=SIZE, frame_id="camera", **extras)
        for name, (x, y, z) in PLACES.items()
    ]
    return yolo.DetectionArray(header=Header(frame_id="camera_optical"), detections=detections)


def zed() -> Any:
    zed = pytest.importorskip("zed_msgs.msg")
    tracked = {"confidence": 90.0, "tracking_available": True, "tracking_state": 1, "dimensions_3d": [0.1] * 3}
    # As from a custom model, since the ZED's own knows neither thing.
    objects = [
        zed.Object(label=name, sublabel="3", label_id=number, position=[x, y, z - 1.0], **tracked)
        for number, (name, (x, y, z)) in enumerate(PLACES.items())
    ]
    return zed.ObjectsStamped(header=Header(frame_id="camera"), objects=objects)


def collision_object(id: str, frame: str, place: Position) -> Any:
    shapes = [SolidPrimitive(type=SolidPrimitive.CYLINDER, dimensions=[0.2, 0.04])]
    kind = pytest.importorskip("moveit_msgs.msg").CollisionObject
    return kind(header=Header(frame_id=frame), id=id, pose=pose(place), primitives=shapes, operation=ADD)


def moveit() -> Any:
    scene = pytest.importorskip("moveit_msgs.msg").PlanningScene()
    scene.robot_state.joint_state.name, scene.robot_state.joint_state.effort = ["elbow"], [float("nan")]
    scene.world.collision_objects = [collision_object(name, "world", place) for name, place in PLACES.items()]
    return scene


def xyz(point: Any) -> Position:
    return (point.x, point.y, point.z)


@pytest.mark.parametrize(
    ("source", "topic"),
    [
        (depthai, "/oak/nn/spatial_detections"),
        (yolo_ros, "/yolo/detections_3d"),
        (zed, "/zed/zed_node/obj_det/objects"),
        (moveit, "/monitored_planning_scene"),
    ],
)
def test_a_source_of_objects_needs_only_its_preset(start, client, tmp_path: Path, source, topic):
    message = source()
    start(COMPOSED, "--params-file", preset(source.__name__))
    show_frames(client)
    client.advertise(topic, type(message))
    timer = client.node.create_timer(0.2, lambda: client.publish(topic, message))
    client.wait_for("both objects", lambda: len(client.scene() or ()) == len(PLACES))
    client.advertise("speech", String)
    client.repeat_until(
        "an answer", lambda: client.publish("speech", String(data="hello")), lambda: client.heard["response"]
    )
    referent = client.ask(REQUEST)
    timer.cancel()
    assert (referent.status, xyz(referent.pose.position)) == ("resolved", pytest.approx(PLACES["bottle"], abs=1e-3))

    client.save_recording(tmp_path / "source.db3")
    replayed = replay(tmp_path / "source.db3", preset(source.__name__))[-1]
    assert replayed["status"] == "resolved"
    assert replayed["destination"]["position"][:2] == pytest.approx(PLACES["chair"][:2], abs=0.05)


def test_a_planning_scene_is_asked_for_and_what_is_attached_is_held(start, client):
    messages, topic = pytest.importorskip("moveit_msgs.msg"), "/monitored_planning_scene"
    service, asked = pytest.importorskip("moveit_msgs.srv").GetPlanningScene, []

    def reply(request: Any, response: Any) -> Any:
        asked.append(request.components.components)
        response.scene = moveit()
        return response

    client.node.create_service(service, "/get_planning_scene", reply)
    start(SEPARATE, "--params-file", preset("moveit"))
    show_frames(client)
    client.advertise(topic, messages.PlanningScene)
    client.wait_for("the scene from before the start", lambda: client.scene() == set(PLACES))
    # Attached objects, geometry and colours, but no octomap.
    assert set(asked) == {4 | 16 | 512}

    def change(attached: Any, world: list[Any], held: bool, place: Position) -> None:
        scene = messages.PlanningScene(is_diff=True)
        scene.robot_state.is_diff, scene.world.collision_objects = True, world
        scene.robot_state.attached_collision_objects = [
            messages.AttachedCollisionObject(link_name="hand", object=attached)
        ]
        client.publish(topic, scene)

        def bottles() -> list[tuple[bool, Position]]:
            return [
                (it.held, xyz(it.pose.position)) for it in client.heard["scene_graph"][-1].objects if it.id == "bottle"
            ]

        client.wait_for(f"the bottle at {place}", lambda: bottles() == [(held, pytest.approx(place))])
        assert client.scene() == set(PLACES)

    change(collision_object("bottle", "hand", (0.1, 0.0, 0.0)), [], True, (0.1, 0.0, 1.0))
    client.greet()
    assert client.ask("put it on the chair").candidates[0].id == "bottle"
    put = collision_object("bottle", "world", (2.0, -0.5, 0.6))
    change(messages.CollisionObject(id="bottle", operation=REMOVE), [put], False, (2.0, -0.5, 0.6))


def test_voices_are_heard_as_they_come(start, client):
    live = pytest.importorskip("hri_msgs.msg").LiveSpeech
    start(COMPOSED, "--params-file", preset("ros4hri_voices"))
    client.show(object_array(), IDS)
    for voice, text, expected in [
        ("abcde", "pick up the green ball", "room/3"),
        ("fghij", "pick up the blue ball", "room/2"),
    ]:
        topic = f"/humans/voices/{voice}/speech"
        client.greet(live(final="hello"), topic)
        assert client.ask(live(final=text), topic, text).object_id == expected
