"""What goes in. Lists, tuples and NumPy's arrays and numbers will all do."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from typing import Any, Protocol

from . import _native


class Array(Protocol):
    """Such as NumPy's, which is not needed otherwise."""

    def tolist(self) -> Any: ...


Scene = Mapping[str, Any]
Point = Sequence[float] | Array
Points = Sequence[Point] | Array
# A row is t x y z, optionally followed by a quaternion x y z w.
Track = Sequence[Sequence[float]] | Array


def read_scene(path: str | PathLike[str]) -> dict[str, Any]:
    """Reads and checks a scene file, in YAML or JSON."""
    scene: dict[str, Any] = json.loads(_native.read_scene(path))
    return scene


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, PathLike):
        return fspath(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} is no number, text, list or mapping")


def encoded(what: str, value: object, error: type[ValueError] = _native.InputError) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as cause:
        raise error(f"{what}: {cause}") from None


def encoded_request(
    text: str,
    points: Points,
    language: str | None,
    tracking: Mapping[str, Track] | None,
    spoken: tuple[float, float] | None,
) -> str:
    start, end = (None, None) if spoken is None else spoken
    fields = {"text": text, "points": points, "language": language, "start": start, "end": end}
    return encoded("request", fields | {"tracking": tracking or {}})
