#!/usr/bin/env python3
"""Writes docs/settings.md from the values and comments of config/ostend.yaml, which Rust tests tie to the code."""

import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCE, PAGE = ROOT / "config/ostend.yaml", ROOT / "docs/settings.md"
# A list is commented out. Its value is an example if its comment ends in UNSET, and is otherwise the default.
SETTING = re.compile(r"(?:# )?(\w+): (.+?)  # (.+)")
UNSET = " Unset by default."
INTRODUCTION = """\
<!-- Written by scripts/settings.py. Edit the comments in config/ostend.yaml, and run that script. -->
# Settings

This page lists every setting with its default. To change some, put only those in a file, and pass it as
`ostend --config FILE` or as the launch argument `config:=FILE`:

```yaml
/**:
  ros__parameters:
    world_frame: map
    resolver:
      act_threshold: 0.9
```

Units are metres, seconds and radians. Relative paths start at the working directory. For ROS, write every number in a
list with a decimal point. A misspelt or out-of-range setting is refused with a message.
[ROS 2](ros.md#parameters) explains how to change settings while the nodes run.
"""


def rows(block: str) -> Iterator[str]:
    yield from ["| setting | default | meaning |", "| --- | --- | --- |"]
    for line in block.splitlines():
        setting = SETTING.fullmatch(line.strip())
        if not setting:
            raise ValueError(f"{SOURCE}: expected `name: value  # Meaning.`, and found {line!r}")
        name, value, meaning = setting.groups()
        if meaning.endswith(UNSET):
            yield f"| `{name}` | unset | {meaning.removesuffix(UNSET)} Example: `{value}` |"
        else:
            yield f"| `{name}` | `{value}` | {meaning} |"


def page() -> str:
    """Blank lines part the file into the general settings and the sections, each of which has a comment above it."""
    general, *sections = SOURCE.read_text(encoding="utf-8").partition("ros__parameters:\n")[2].split("\n\n")
    lines = [INTRODUCTION, *rows(general)]
    for section in sections:
        summary, name, settings = section.split("\n", 2)
        lines += ["", f"## {name.strip(' :')}", "", summary.strip(" #"), "", *rows(settings)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
