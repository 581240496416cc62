"""The loaded models, and single calls on them."""

import json
from collections.abc import Mapping
from os import PathLike
from typing import Any

from . import _native
from ._answers import Answer, Description, Modality, answer_of
from ._camera import CameraFrame
from ._inputs import Points, Scene, Track, encoded, encoded_request
from ._session import Session


class Ostend:
    """Build it once. Any number of threads may use it at once, and run side by side."""

    def __init__(
        self, config: str | PathLike[str] | Mapping[str, Any] | None = None, *, language: str | None = None
    ) -> None:
        """`config` is a settings file, or the same as a mapping: `{"resolver": {"act_threshold": 0.9}}`."""
        if isinstance(config, str | PathLike):
            self._native = _native.Ostend.with_file(config, language)
        else:
            settings = encoded("config", config or {}, _native.SettingsError)
            self._native = _native.Ostend.with_settings(settings, language)

    def see(self, frame: CameraFrame) -> dict[str, Any]:
        """The scene in one frame. Its origin is on the table beneath the camera, where the speaker is taken to be.

        Things have names if `ostend download sight` has been run.
        """
        scene: dict[str, Any] = json.loads(self._native.see(frame._native))
        return scene

    def resolve(
        self,
        scene: Scene,
        text: str,
        points: Points = (),
        *,
        language: str | None = None,
        tracking: Mapping[str, Track] | None = None,
        spoken: tuple[float, float] | None = None,
    ) -> Answer:
        """What one sentence means in a scene, which has the form of a scene file. Nothing is remembered.

        `points` are places pointed at deliberately, in order. `tracking` has any of `head`, `left_hand` and
        `right_hand`, and `spoken` is when the words began and ended on their clock.
        """
        request = encoded_request(text, points, language, tracking, spoken)
        return answer_of(json.loads(self._native.resolve(encoded("scene", scene), request)))

    def describe(
        self,
        scene: Scene,
        id: str,
        *,
        modality: Modality | None = None,
        language: str | None = None,
        listener: Mapping[str, Any] | None = None,
    ) -> Description:
        """Words, and a gesture if they need one, that single an object out. `listener` has a `position` and a `yaw`."""
        options = encoded("options", {"modality": modality, "language": language, "listener": listener})
        return Description(**json.loads(self._native.describe(encoded("scene", scene), id, options)))

    def session(self) -> Session:
        """A dialogue in which nothing has been seen or said yet."""
        return Session(self._native.session())
