"""Kinds of command, to tell where each system is the better."""

from collections.abc import Callable, Sequence

from .corpus import Command
from .textify import names_of

LONG = 10


def has_other_name(command: Command) -> bool:
    """Whether an entity is called by none of the map's names for it."""
    names = {entity["id"]: names_of(entity) for entity in command.objects}
    grounded = (element for element in command.elements if element["entity"])
    return any(all(name not in each["text"].lower() for name in names[each["entity"]]) for each in grounded)


def kinds(trained: Sequence[Command]) -> dict[str, Callable[[Command], bool]]:
    known = {word for command in trained for word in command.text.lower().split()}
    return {
        "all": lambda _: True,
        "several frames": lambda command: len(command.frames) > 1,
        f"over {LONG} words": lambda command: len(command.text.split()) > LONG,
        "a word that was not trained on": lambda command: not known.issuperset(command.text.lower().split()),
        "a name that the map lacks": has_other_name,
        "a filler that is no entity": lambda command: any(not element["entity"] for element in command.elements),
        "a statement": lambda command: any(frame["name"].startswith("Being_") for frame in command.frames),
    }
