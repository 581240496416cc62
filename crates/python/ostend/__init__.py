"""Tells a robot which object a person means, from their words and their pointing.

>>> scene = {"objects": [{"id": "a", "name": "cup", "position": [0.6, 0.2, 0.8]}]}
>>> Ostend().resolve(scene, "pick up the cup").referent
'a'
"""

from ._answers import Answer, Command, Description, Destination, Element, Frame, Guess, Step
from ._camera import CameraFrame
from ._inputs import Scene, read_scene
from ._native import InputError, SettingsError
from ._ostend import Ostend
from ._session import Session

__all__ = [
    "Answer",
    "CameraFrame",
    "Command",
    "Description",
    "Destination",
    "Element",
    "Frame",
    "Guess",
    "InputError",
    "Ostend",
    "Scene",
    "Session",
    "SettingsError",
    "Step",
    "read_scene",
]
