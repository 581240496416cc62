"""A dialogue over time."""

from collections.abc import Mapping

from . import _native
from ._answers import Answer, answers_of
from ._camera import CameraFrame
from ._inputs import Point, Points, Scene, Track, encoded, encoded_request


class Session:
    """One dialogue, from `Ostend.session`. It remembers objects, gestures, what was done and the open question.

    Times are seconds on any clock of yours. Each method returns the answers that are complete by then, which is often
    none: words may wait for a gesture to end. If no input comes by `deadline`, call `advance`. With no clock at all,
    `say` takes a whole turn.
    """

    def __init__(self, native: _native.Session) -> None:
        self._native = native

    def see(self, time: float, scene: Scene) -> list[Answer]:
        """The objects, all of them, as they are at `time`."""
        return answers_of(self._native.see(time, encoded("scene", scene)))

    def watch(self, time: float, frame: CameraFrame) -> list[Answer]:
        """The next frame of a depth camera, in place of `see`. Its things are tracked, and an arm in it may point."""
        return answers_of(self._native.watch(time, frame._native))

    def track(self, *, head: Track = (), left_hand: Track = (), right_hand: Track = ()) -> list[Answer]:
        """Rows of t x y z, optionally with a quaternion x y z w. Give the parts of one stretch of time together."""
        tracking = {"head": head, "left_hand": left_hand, "right_hand": right_hand}
        return answers_of(self._native.track(encoded("tracking", tracking)))

    def point(self, time: float, place: Point) -> list[Answer]:
        """A place pointed at deliberately, as by a click."""
        return answers_of(self._native.point(time, encoded("place", place)))

    def hear(
        self, time: float, text: str, *, spoken: tuple[float, float] | None = None, language: str | None = None
    ) -> list[Answer]:
        """Words that arrive from a recogniser at `time`. `spoken` is when they began and ended, if that is known."""
        speech = encoded("speech", {"text": text, "spoken": spoken, "language": language})
        return answers_of(self._native.hear(time, speech))

    def say(
        self,
        text: str,
        points: Points = (),
        *,
        language: str | None = None,
        tracking: Mapping[str, Track] | None = None,
        spoken: tuple[float, float] | None = None,
    ) -> list[Answer]:
        """A whole turn, as `Ostend.resolve` takes it, and the wait for its answer, which comes last."""
        return answers_of(self._native.say(encoded_request(text, points, language, tracking, spoken)))

    def report(self, time: float, command_id: str, done: bool = True) -> list[Answer]:
        """The robot has done the command with this id, or has failed to."""
        return answers_of(self._native.report(time, command_id, done))

    def report_failure(self, time: float, command_id: str, reason: str) -> list[Answer]:
        """The robot has failed at the command with this id, for a reason that it can say. See `take_remarks`."""
        return answers_of(self._native.report_failure(time, command_id, reason))

    def take_remarks(self) -> list[str]:
        """What the robot has had to say unasked since the last call, such as that a command failed."""
        return self._native.take_remarks()

    @property
    def deadline(self) -> float | None:
        """When to call `advance`, should no input come first."""
        return self._native.deadline()

    def advance(self, time: float) -> list[Answer]:
        """Lets time pass."""
        return answers_of(self._native.advance(time))

    def wait(self) -> list[Answer]:
        """Lets time pass until every utterance is answered, and no longer, so that a question stays open."""
        return answers_of(self._native.wait())

    def take_warnings(self) -> list[str]:
        """Input that could not be used since the last call, and why."""
        return self._native.take_warnings()
