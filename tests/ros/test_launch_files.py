"""The launch files agree with each other and with the build."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

import pytest
from launch_files import FILES, VARIABLE, accepted, arguments, included, includes, read, with_paths
from nodes import PREFIX, finish


def clashes(launch: Element) -> Iterator[str]:
    """An include shares all its arguments with the file around it. Equal descriptions say that this is meant."""
    own = arguments(launch)
    for holder, include, inner in includes(launch):
        fixed, theirs = arguments(include), arguments(inner)
        for name in sorted(fixed.keys() | own.keys() & theirs.keys()):
            is_another = name in own and name in theirs and own[name]["description"] != theirs[name]["description"]
            if name not in fixed:
                if is_another:
                    yield f"{name} means two things"
            elif not is_another:
                yield f"{name}:= is ignored"
            elif holder.tag != "group" or len(holder) > 1 or holder.get("scoped") == "false":
                yield f"{name} is overwritten by an include that is not alone in a group"


def undeclared(scope: Element, known: set[str]) -> Iterator[str]:
    """The variables that are used where they have no value. What a group declares ends with it."""
    for element in scope:
        yield from (name for text in element.attrib.values() for name in VARIABLE.findall(text) if name not in known)
        yield from undeclared(element, set(known))
        if scope.tag != "include" and element.tag in ("arg", "let"):
            known.add(element.attrib["name"])
        elif (inner := included(element)) is not None and not {"if", "unless"} & element.attrib.keys():
            known |= accepted(inner)


@pytest.mark.parametrize("file", FILES)
def test_no_argument_means_two_things_or_is_ignored(file: str) -> None:
    assert list(clashes(read(file))) == []


@pytest.mark.parametrize("file", FILES)
def test_every_variable_has_a_value(file: str) -> None:
    assert list(undeclared(read(file), set())) == []


@pytest.mark.parametrize("file", FILES)
def test_every_path_is_installed(file: str) -> None:
    texts = " ".join(text for element in read(file).iter() for text in element.attrib.values())
    paths = re.findall(r"\$\(find-pkg-\w+ ostend\)[\w/.-]*", texts)
    assert paths
    assert [path for path in paths if not Path(with_paths(path)).is_file()] == []


@pytest.mark.parametrize("file", FILES)
def test_every_program_is_installed_and_takes_its_options(file: str) -> None:
    launch = read(file)
    defaults = {name: argument.get("default", name) for name, argument in arguments(launch).items()}
    nodes = launch.findall(".//node[@pkg='ostend']")
    assert nodes
    for node in nodes:
        program = PREFIX / "lib/ostend" / node.attrib["exec"]
        assert program.is_file()
        if "args" in node.attrib:
            options = VARIABLE.sub(lambda use: defaults[use[1]], node.attrib["args"])
            assert finish(program, *shlex.split(options), "--help").stderr == ""


def test_every_node_is_given_the_choices_that_were_checked() -> None:
    launch = read("ostend.launch.xml")
    choices = [f"--{name}=$(var {name})" for name in ("preset", "objects", "speech", "config", "language")]
    texts = [node.attrib["args"] for node in launch.findall(".//node[@exec='ostend-node']")]
    (check,) = launch.findall("let[@name='checked']")
    for text in [check.attrib["value"], *texts]:
        assert re.findall(r"--\w+=\$\(var \w+\)", text) == choices
