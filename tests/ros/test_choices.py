"""The options by which a launch file chooses presets, a parameter file and a language."""

import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from client import Client
from nodes import CONFIG, NODE, finish
from rcl_interfaces.srv import GetParameters
from rclpy.parameter import parameter_value_to_python

PRESETS = {
    "preset": [
        "azure_kinect",
        "hri_body_detect",
        "libsurvive",
        "ros4hri",
        "vive_ros",
        "vive_ros2",
        "yolo_ros_skeletons",
        "zed_skeletons",
    ],
    "objects": ["depthai", "moveit", "oak", "orbbec", "realsense", "yolo_ros", "zed"],
    "speech": ["ros4hri_voices", "whisper_ros"],
}


def test_presets_are_overruled_by_the_file_and_that_by_ros_arguments(
    run: Callable[..., subprocess.Popen], client: Client, tmp_path: Path
) -> None:
    file = tmp_path / "my lab.yaml"
    file.write_text(
        "/**: {ros__parameters: {language: en, pointing: {dwell_time: 0.5, max_gap: 0.6, along_controller: yes}}}\n"
        "/**/pointing: {ros__parameters: {pointing.dwell_radius: 0.09}}\n"
        "/**/resolver: {ros__parameters: {pointing.tracking_error: 0.09}}\n"
    )
    choices = ["--preset=ros4hri", "--objects=yolo_ros", "--speech=whisper_ros", f"--config={file}", "--language=it"]
    run(NODE, "pointing", *choices, "--ros-args", "-p", "pointing.max_gap:=0.7", config=None)
    expected = {
        "pointing.tracking_error": 0.03,
        "topics.objects": "/yolo/detections_3d",
        "topics.speech": "/whisper/transcription",
        "pointing.dwell_time": 0.5,
        "pointing.along_controller": True,
        "pointing.dwell_radius": 0.09,
        "pointing.max_gap": 0.7,
        "language": "it",
    }
    values = client.call("pointing/get_parameters", GetParameters, names=list(expected)).values
    assert dict(zip(expected, map(parameter_value_to_python, values), strict=True)) == expected


def test_every_preset_passes_the_check() -> None:
    installed = {path.stem for path in Path(CONFIG).with_name("presets").iterdir()}
    assert installed == {name for names in PRESETS.values() for name in names}
    for option in (f"--{argument}={name}" for argument, names in PRESETS.items() for name in names):
        assert finish(NODE, "check", option).returncode == 0, option


@pytest.mark.parametrize(
    "options",
    [
        "--preset= --objects= --speech= --config= --language=",
        "--preset=none --objects=none --speech=none",
        "--speech=True",
        "--speech=false",
    ],
)
def test_a_choice_may_name_no_preset(options: str) -> None:
    assert finish(NODE, "check", *options.split()).returncode == 0


@pytest.mark.parametrize(("argument", "name"), [("preset", "zed"), ("objects", "household"), ("speech", "../sim")])
def test_an_unknown_preset_gets_one_message_with_the_real_ones(argument: str, name: str) -> None:
    result = finish(NODE, "check", f"--{argument}={name}")
    (message,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert message.startswith(f'error: {argument} cannot be "{name}": choose one of {", ".join(PRESETS[argument])}, ')


@pytest.mark.parametrize(("option", "value"), [("--config", "missing.yaml"), ("--language", "tlh")])
def test_a_bad_choice_is_named(option: str, value: str) -> None:
    result = finish(NODE, "check", option, value)
    assert result.returncode == 1 and value in result.stderr


@pytest.mark.parametrize("section", ["/**", "/robot1/resolver"])
def test_a_typo_in_the_chosen_file_is_named(tmp_path: Path, section: str) -> None:
    file = tmp_path / "own.yaml"
    file.write_text(f"{section}: {{ros__parameters: {{resolver.refsue: [knife]}}}}")
    result = finish(NODE, "check", f"--config={file}")
    assert result.returncode == 1 and "refsue" in result.stderr
