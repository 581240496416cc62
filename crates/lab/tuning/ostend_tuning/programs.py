"""Other programs, and the files that pass between them and us."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class UsageError(Exception):
    """Something that the user can put right."""


def locate(program: str) -> str:
    found = shutil.which(program)
    if found is None:
        raise UsageError(f"{program} was not found; docs/tuning.md says how to install it")
    return found


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, encoding="utf-8").stdout


class Ostend:
    """Runs the `ostend` command, and gives the JSON lines that it prints."""

    def __init__(self, program: str) -> None:
        self.program = locate(program)

    def __call__(self, *arguments: object) -> list[Json]:
        return [json.loads(line) for line in output_of(self.program, "--json", *arguments).split("\n") if line]


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """Gives a path to write to. The file is moved to `path` only if all goes well, and is otherwise removed."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        yield Path(folder, path.name)
        Path(folder, path.name).replace(path)


def write_lines(path: Path, lines: Iterable[Json]) -> Path:
    with whole(path) as draft:
        draft.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    return path


def markdown(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def percent(part: float, whole: float) -> str:
    return f"{100 * part / whole:.1f}" if whole else ""
