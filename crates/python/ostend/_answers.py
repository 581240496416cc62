"""What comes back. The attributes are the fields of the command's JSON, and `dataclasses.asdict` gives that JSON."""

import json
from dataclasses import dataclass
from typing import Any, Literal

Status = Literal["resolved", "ambiguous", "not_found", "cancelled", "no_reference"]
Modality = Literal["speech", "pointing", "both"]


@dataclass(frozen=True)
class Guess:
    """An object's id, and the probability that it is the one."""

    id: str
    p: float


@dataclass(frozen=True)
class Destination:
    """Where a thing should go: by which object, in what relation, and where its centre should end up."""

    object: str | None
    relation: str
    position: list[float] | None


@dataclass(frozen=True)
class Command:
    """One thing asked of the robot. Do it if it is `resolved`, or is `no_reference` with no object."""

    id: str
    status: Status
    action: str
    referents: list[str]
    destination: Destination | None


@dataclass(frozen=True)
class Element:
    """A role in a frame, its words, and the id of the object that they name."""

    role: str
    text: str
    entity: str | None = None


@dataclass(frozen=True)
class Frame:
    """A command as a semantic frame."""

    name: str
    elements: list[Element]


@dataclass(frozen=True)
class Step:
    """One reasoning step: how well anything fits after it, and the likeliest objects."""

    word: str
    type: str
    fit: float
    top: list[Guess]


@dataclass(frozen=True)
class Answer:
    """All that came of one utterance. From `status` to `destination` it is about the first command with an object."""

    case: str
    turn: int
    stamp: float
    text: str
    status: Status
    reason: str | None
    ignored: list[str]
    action: str | None
    referent: str | None
    confidence: float
    candidates: list[Guess]
    destination: Destination | None
    commands: list[Command]
    cancels: list[str]
    frames: list[Frame]
    steps: list[Step]
    say: str
    point_at: str | None


@dataclass(frozen=True)
class Description:
    """Words and a place to point at. `is_clear` says whether a listener would find the object from them."""

    text: str
    modality: Modality
    point_at: list[float] | None
    is_clear: bool


def _destination(fields: dict[str, Any] | None) -> Destination | None:
    return Destination(**fields) if fields else None


def _guesses(guesses: list[dict[str, Any]]) -> list[Guess]:
    return [Guess(**guess) for guess in guesses]


def answer_of(fields: dict[str, Any]) -> Answer:
    nested: dict[str, Any] = {
        "candidates": _guesses(fields["candidates"]),
        "destination": _destination(fields["destination"]),
        "commands": [
            Command(**each | {"destination": _destination(each["destination"])}) for each in fields["commands"]
        ],
        "frames": [Frame(each["name"], [Element(**part) for part in each["elements"]]) for each in fields["frames"]],
        "steps": [Step(**each | {"top": _guesses(each["top"])}) for each in fields["steps"]],
    }
    return Answer(**fields | nested)


def answers_of(text: str) -> list[Answer]:
    return [answer_of(fields) for fields in json.loads(text)]
