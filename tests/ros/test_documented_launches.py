"""The build has every launch file, program, argument, preset and parameter file that the docs name."""

import re
import shlex
from pathlib import Path

import pytest
from launch_files import FILES, SHARE, accepted, arguments, read
from nodes import NODE, PREFIX, finish

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path.read_text() for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
MANUAL = "\n".join(PAGES.values())
CHOICES = ["preset", "objects", "speech"]
# Those of yolo_ros, whisper_ros and Orbbec's driver.
FOREIGN_ARGUMENTS = {"use_3d", "stream", "depth_registration"}


def commands(verb: str) -> list[str]:
    return sorted({command.strip() for command in re.findall(rf"ros2 {verb} ostend ([^`#\n]+)", MANUAL)})


@pytest.mark.parametrize("command", commands("launch"))
def test_a_launch_command_is_accepted(command: str) -> None:
    file, *pairs = shlex.split(command)
    given = dict(pair.split(":=") for pair in pairs)
    launch, main = read(file), arguments(read("ostend.launch.xml"))
    own = arguments(launch)
    assert {name for name in own if "default" not in own[name]} <= given.keys() <= accepted(launch)

    values = {name: argument.get("default") for name, argument in (main | own).items()} | given
    presets = [name for name in CHOICES if (main | own)[name]["description"] == main[name]["description"]]
    plain = [name for name in presets if "$(eval" not in str(values[name])]
    assert finish(NODE, "check", *(f"--{name}={values[name]}" for name in plain)).returncode == 0


@pytest.mark.parametrize("command", commands("run"))
def test_a_run_command_is_accepted(command: str) -> None:
    name, *options = shlex.split(command.partition("--ros-args")[0])
    program = PREFIX / "lib/ostend" / name
    assert program.is_file()
    if options:
        assert finish(program, *options, "--help").stderr == ""


def test_every_launch_file_is_shown_and_no_other_is_named() -> None:
    assert {command.split()[0] for command in commands("launch")} == set(FILES)
    assert set(re.findall(r"\w+\.launch\.xml", MANUAL)) == set(FILES)


@pytest.mark.parametrize(
    ("page", "file"),
    [
        ("ros.md", "ostend.launch.xml"),
        ("first-robot.md", "first_robot.launch.xml"),
        ("simulation.md", "sim.launch.xml"),
        ("recordings.md", "study.launch.xml"),
    ],
)
def test_a_table_has_the_arguments_that_its_file_declares(page: str, file: str) -> None:
    (table,) = re.findall(r"^\| (?:launch )?argument \|.*\n((?:\|.*\n)+)", PAGES[page], re.MULTILINE)
    names = {name for row in table.splitlines() for name in re.findall(r"`(\w+)`", row.split("|")[1])}
    assert names == arguments(read(file)).keys()


def test_an_argument_in_a_sentence_exists() -> None:
    declared = {name for file in FILES for name in arguments(read(file))}
    assert set(re.findall(r"`(\w+):=", MANUAL)) - declared == FOREIGN_ARGUMENTS


def test_a_parameter_file_is_installed() -> None:
    paths = set(re.findall(r"\bconfig/[\w/]+\.\w+", MANUAL))
    assert paths
    assert [path for path in paths if not (SHARE / path).is_file()] == []


@pytest.mark.parametrize("argument", CHOICES)
def test_the_presets_that_are_listed_are_those_that_the_node_has(argument: str) -> None:
    offered = finish(NODE, "check", f"--{argument}=?").stderr.partition("choose one of")[2]
    real = set(re.findall(r"\w+", offered)) - {"true", "false", "none"}
    (row,) = re.findall(rf"^\| `{argument}` \| none \|(.*)", PAGES["ros.md"], re.MULTILINE)
    description = arguments(read("ostend.launch.xml"))[argument]["description"]
    assert set(re.findall(r"`(\w+)`", row.rpartition(":")[2])) == real
    assert set(re.findall(r"\w+", description.rpartition(":")[2])) - {"or"} == real
