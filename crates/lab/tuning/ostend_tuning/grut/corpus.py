"""HuRIC, in one fixed split."""

import hashlib
import shutil
from dataclasses import dataclass
from pathlib import Path

from ..programs import Json, Ostend, UsageError

# A tenth each. The paper tests on one of ten in turn; a single split needs two to show anything.
PARTS = ["test", "test", "validation", *["train"] * 7]


@dataclass(frozen=True)
class Command:
    # Its file, within the corpus and without the extension.
    id: str
    language: str
    text: str
    objects: list[Json]
    frames: list[Json]

    @property
    def elements(self) -> list[Json]:
        return [element for frame in self.frames for element in frame["elements"]]

    @property
    def part(self) -> str:
        """By its words alone, so that a sentence said twice is never both trained and tested on."""
        return PARTS[int.from_bytes(hashlib.sha256(self.text.lower().encode()).digest()) % len(PARTS)]


def read(ostend: Ostend, corpus: Path) -> list[Command]:
    commands = [Command(**line) for line in ostend("lab", "huric", corpus)]
    if any(command.language is None for command in commands):
        raise UsageError(f"{corpus}: every .hrc file must be under a folder named en or it")
    for language in sorted({command.language for command in commands}):
        if {command.part for command in commands if command.language == language} != set(PARTS):
            raise UsageError(f"{corpus}: too few commands in {language} to train, validate and test on")
    return commands


def copy_files(commands: list[Command], corpus: Path, folder: Path) -> None:
    """Into `PART/LANGUAGE/`, for the `ostend` command to read, under names that sort in the commands' order."""
    files = {str(path.relative_to(corpus).with_suffix("")): path for path in corpus.rglob("*.[hH][rR][cC]")}
    for number, command in enumerate(commands):
        copy = folder / command.part / command.language / f"{number:06}.hrc"
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(files[command.id], copy)
