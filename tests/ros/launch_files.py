"""Reads the installed launch files, for want of a launcher to run them."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from nodes import PREFIX

SHARE = PREFIX / "share/ostend"
FILES = sorted(path.name for path in (SHARE / "launch").iterdir())
VARIABLE = re.compile(r"\$\(var (\w+)\)")


def read(name: str) -> Element:
    return ElementTree.parse(SHARE / "launch" / name).getroot()


def arguments(element: Element) -> dict[str, dict[str, str]]:
    """The attributes of each argument that a file declares, or that an include sets."""
    return {argument.attrib["name"]: argument.attrib for argument in element.findall("arg")}


def included(element: Element) -> Element | None:
    """The file of Ostend's that an element includes, if it does."""
    file = element.get("file", "")
    return read(Path(file).name) if element.tag == "include" and "$(find-pkg-share ostend)" in file else None


def includes(launch: Element) -> Iterator[tuple[Element, Element, Element]]:
    """For each include of one of Ostend's files: what holds it, itself, and that file."""
    for holder in launch.iter():
        for element in holder:
            if (inner := included(element)) is not None:
                yield holder, element, inner


def accepted(launch: Element) -> set[str]:
    """The arguments that the command line can set."""
    passed = (accepted(inner) - set(arguments(include)) for _, include, inner in includes(launch))
    return set(arguments(launch)).union(*passed)


def with_paths(text: str) -> str:
    return text.replace("$(find-pkg-share ostend)", str(SHARE)).replace("$(find-pkg-prefix ostend)", str(PREFIX))
