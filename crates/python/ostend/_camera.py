"""A depth camera's frames."""

from os import PathLike
from typing import Any

from . import _native


class CameraFrame:
    """A picture in colour, with the depth of each pixel."""

    def __init__(
        self, color: Any, depth: Any, *, fx: float, fy: float, cx: float, cy: float, depth_scale: float | None = None
    ) -> None:
        """`color` is a NumPy array of height, width and red, green and blue in bytes. OpenCV's needs `[..., ::-1]`.

        `depth` is an array of the same height and width. `depth_scale` is the metres of one of its units: by default
        whole numbers are millimetres, and floats are metres. Zero and NaN are holes.
        """
        if not all(hasattr(array, "dtype") for array in (color, depth)):
            raise _native.InputError("the colour and the depth must be NumPy arrays")
        if color.ndim != 3 or color.shape[2] != 3 or color.dtype != "uint8":
            raise _native.InputError(
                f"the colour is {color.shape} of {color.dtype}, and not (height, width, 3) of uint8"
            )
        if depth.shape not in (color.shape[:2], (*color.shape[:2], 1)) or depth.dtype.kind not in "uif":
            raise _native.InputError(
                f"the depth is {depth.shape} of {depth.dtype}, and the colour {color.shape[:2]}; "
                "the depth must be numbers, aligned to the colour"
            )
        scale = depth_scale if depth_scale is not None else 1.0 if depth.dtype.kind == "f" else 0.001
        metres = (depth.astype("float64") * scale).astype("float32")
        height, width, _ = color.shape
        self._native = _native.CameraFrame(width, height, color.tobytes(), metres.tobytes(), (fx, fy, cx, cy))

    @classmethod
    def read(cls, folder: str | PathLike[str]) -> "CameraFrame":
        """Reads `color.jpg` or `color.png`, `depth.png` and `camera.json` from a folder."""
        frame = cls.__new__(cls)
        frame._native = _native.CameraFrame.read(folder)
        return frame
