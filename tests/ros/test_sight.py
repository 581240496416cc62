"""The sight node, on images of a block that is seen from straight above."""

import math
import subprocess

import numpy as np
import pytest
from client import BEST_EFFORT, JUNK
from diagnostic_msgs.msg import DiagnosticArray
from nodes import NODE, PATIENCE_SECONDS, replay
from ostend_msgs.msg import Utterance
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header
from vision_msgs.msg import Detection2D, Detection2DArray, ObjectHypothesis, ObjectHypothesisWithPose

WIDTH, HEIGHT, FOCUS, SIDE = 320, 240, 300.0, 30
# The camera's height over the table and over the block.
TABLE, TOP = 0.8, 0.75
SETTINGS = ["-p", "sight.model:=none", "-p", "sight.table_is_world:=true"]


class Camera:
    """It sends bgr8 and 32FC1 with padded rows, as depthai's and ZED's drivers may."""

    def __init__(self, client, depth_frame="optical", blocks=None):
        """`blocks` has the colour of each block by its pixel, in place of the one red block."""
        self.blocks = blocks
        self.client, self.depth_frame, self.pixel = client, depth_frame, (80, 120)
        for topic, kind in [("color", Image), ("depth", Image), ("camera_info", CameraInfo)]:
            client.advertise(topic, kind, BEST_EFFORT if topic == "camera_info" else 10)

    def place(self):
        column, row = self.pixel
        return (HEIGHT / 2 - row) * TOP / FOCUS, (WIDTH / 2 - column) * TOP / FOCUS

    def send(self):
        color, depth = np.full((HEIGHT, WIDTH + 4, 3), 200, np.uint8), np.full((HEIGHT, WIDTH + 4), TABLE, np.float32)
        for pixel, paint in (self.blocks or {self.pixel: (30, 30, 200)}).items():
            block = tuple(slice(middle - SIDE // 2, middle + SIDE // 2) for middle in reversed(pixel))
            color[block], depth[block], depth[:9, :9] = paint, TOP, math.nan
        stamp, size = self.client.node.get_clock().now().to_msg(), {"width": WIDTH, "height": HEIGHT}
        lens = [FOCUS, 0.0, WIDTH / 2, 0.0, FOCUS, HEIGHT / 2, 0.0, 0.0, 1.0]
        self.client.publish("camera_info", CameraInfo(k=lens, d=[0.0] * 5, **size))
        images: list[tuple[str, str, str, np.ndarray]] = [
            ("color", "optical", "bgr8", color),
            ("depth", self.depth_frame, "32FC1", depth),
        ]
        for topic, frame, encoding, array in images:
            header, data = Header(stamp=stamp, frame_id=frame), array.tobytes()
            self.client.publish(
                topic, Image(header=header, encoding=encoding, step=array.strides[0], data=data, **size)
            )

    def run(self, frames=8):
        for _ in range(frames):
            self.send()
            self.client.pause(0.1)


@pytest.mark.parametrize("stages", [["all", "sight"], ["scene", "language", "resolver", "response", "sight"]])
def test_a_thing_is_seen_and_named_by_a_detector_and_a_recording_of_the_images_agrees(start, client, tmp_path, stages):
    start(stages, *SETTINGS)
    camera = Camera(client)
    client.publish("depth", JUNK)
    client.advertise("boxes_2d", Detection2DArray)
    brick = ObjectHypothesisWithPose(hypothesis=ObjectHypothesis(class_id="brick", score=0.7))
    boxes = Detection2DArray(detections=[Detection2D(results=[brick], bbox=[*camera.pixel, 0.0, SIDE, SIDE])])
    client.node.create_timer(0.1, lambda: (client.publish("boxes_2d", boxes), camera.send()))
    graphs = client.heard["scene_graph"]
    client.wait_for("the brick", lambda: graphs and any(thing.names for thing in graphs[-1].objects))
    client.greet(Utterance(text="hello"))
    referent = client.ask(Utterance(text="pick up the red brick"))
    assert math.dist((referent.pose.position.x, referent.pose.position.y), camera.place()) < 0.01

    client.save_recording(tmp_path / "images.db3")
    (tmp_path / "own.yaml").write_text("sight: {model: none, table_is_world: true}")
    assert replay(tmp_path / "images.db3", str(tmp_path / "own.yaml"))[-1]["referent"].startswith("brick")


def test_the_diagnostics_name_a_missing_camera_and_depth_that_is_not_aligned(start, client):
    reports = client.subscribe("/diagnostics", DiagnosticArray)
    start(["sight"], *SETTINGS)

    def tells(cause):
        return any(cause in status.message for report in reports for status in report.status)

    client.wait_for("the missing camera", lambda: tells("no picture on color"))
    client.repeat_until("the cause", Camera(client, "depth_optical").send, lambda: tells("must be aligned"))


def test_the_guided_command_finds_the_tables_pose(client, namespace):
    command = [NODE, "calibrate", "--ros-args", "-r", f"__ns:={namespace}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as guide:
        assert guide.stdin
        camera = Camera(client)
        for camera.pixel in [(80, 60), (240, 60), (240, 180), (80, 180)]:
            camera.run(15)
            x, y = camera.place()
            # The arm's frame is turned by a quarter, and has the table 0.1 m up.
            print(f"\nhere\n{0.5 - y}, {x - 0.2}, {0.1 + TABLE - TOP}", file=guide.stdin, flush=True)
            camera.run(5)
        printed, _ = guide.communicate(timeout=PATIENCE_SECONDS)
    pose = [float(number) for number in printed.split("[")[1].split("]")[0].split(",")]
    assert pose == pytest.approx([0.5, -0.2, 0.1, math.pi / 2], abs=0.01)
