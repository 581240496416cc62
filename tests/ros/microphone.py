"""Stands in for a recorder: `microphone.py FOLDER` streams silence in real time, and each file `*.raw` put there.

It fails, as with a device that is pulled out, while the folder has a file `unplugged`.
"""

import sys
import time
from pathlib import Path

RATE = 22_050
CHUNK = RATE // 50 * 2


def main(folder: Path) -> None:
    waiting, due = b"", time.monotonic()
    while not (folder / "unplugged").exists():
        for path in folder.glob("*.raw"):
            waiting += path.read_bytes()
            path.unlink()
        sys.stdout.buffer.write(waiting[:CHUNK].ljust(CHUNK, b"\0"))
        sys.stdout.buffer.flush()
        waiting, due = waiting[CHUNK:], due + CHUNK / 2 / RATE
        time.sleep(max(0, due - time.monotonic()))
    sys.exit("No such device")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
