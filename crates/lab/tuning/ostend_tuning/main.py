"""The `ostend-tuning` command."""

import argparse
import subprocess
import sys

from .grut import compare
from .programs import UsageError
from .reader import train
from .speaker import measure, tune
from .spotter import train as spotter


def main() -> None:
    parser = argparse.ArgumentParser(description="Research tools that tune language models")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    tools = {"reader": train, "spotter": spotter, "tune-speaker": tune, "measure-speaker": measure, "grut": compare}
    for name, tool in tools.items():
        command = commands.add_parser(name, help=tool.__doc__, description=tool.__doc__)
        command.add_argument("--ostend", default="ostend", metavar="FILE", help="the ostend command, if not on PATH")
        tool.add_arguments(command)
        command.set_defaults(run=tool.run)
    arguments = parser.parse_args()
    try:
        arguments.run(arguments)
    except (UsageError, OSError) as error:
        sys.exit(f"error: {error}")
    except subprocess.CalledProcessError as error:
        sys.exit(f"error: {error.cmd[0]} failed\n{error.stderr}".strip())
