"""What colcon and r2r make of the repository in a lab's workspace. Nothing is compiled."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from ament_index_python import get_resource, get_resources

ROOT = Path(__file__).parents[2]
FILTER = set(
    re.findall(r'IDL_PACKAGE_FILTER = "(.*)"', (ROOT / "crates/ros/.cargo/config.toml").read_text())[0].split(";")
)
# r2r binds these whatever the filter.
ALWAYS = {"action_msgs", "builtin_interfaces", "rcl_interfaces", "unique_identifier_msgs"}
# The packages whose topics and actions the nodes use if they are there.
OPTIONAL = {
    *("audio_common_msgs", "communication_skills", "depthai_ros_msgs", "hri_actions_msgs", "hri_msgs", "moveit_msgs"),
    *("whisper_msgs", "yolo_msgs", "yolov8_msgs", "zed_interfaces", "zed_msgs"),
}
COLCON_CARGO = "colcon_core.package_identification.cargo:colcon_core.package_identification.cargo_workspace"


def listed(workspace: Path, *options: str, blocked: str = "") -> list[str]:
    command = ["colcon", "--log-base", os.devnull, "list", "--topological-order", "--names-only", *options]
    environment = os.environ | {"COLCON_EXTENSION_BLOCKLIST": blocked}
    return subprocess.check_output(command, cwd=workspace, env=environment, text=True).split()


@pytest.mark.parametrize("blocked", ["", COLCON_CARGO], ids=["with colcon-cargo", "without"])
def test_colcon_finds_the_two_packages_and_no_crate(blocked: str) -> None:
    pytest.importorskip("colcon_cargo")
    assert listed(ROOT, blocked=blocked) == ["ostend_msgs", "ostend"]


def test_optional_packages_in_the_workspace_are_built_first(tmp_path: Path) -> None:
    for name in OPTIONAL:
        (tmp_path / name).mkdir()
        (tmp_path / name / "CMakeLists.txt").write_text(f"project({name})")
    (tmp_path / "ostend").symlink_to(ROOT)
    assert set(listed(tmp_path, "--packages-up-to", "ostend")) == OPTIONAL | {"ostend_msgs", "ostend"}
    assert OPTIONAL <= FILTER


def test_r2r_binds_every_package_that_a_bound_one_nests() -> None:
    nested = set()
    for package in FILTER & get_resources("rosidl_interfaces").keys():
        files, prefix = get_resource("rosidl_interfaces", package)
        for file in (file for file in files.split() if file.endswith(".idl")):
            nested |= set(re.findall(r'#include "(\w+)/', Path(prefix, "share", package, file).read_text()))
    assert "std_msgs" in nested and nested - FILTER - ALWAYS == set()
