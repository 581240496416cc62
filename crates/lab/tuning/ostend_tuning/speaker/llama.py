"""llama.cpp's converter and server."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path

from ..programs import UsageError, locate, output_of

CONVERTER = "convert_hf_to_gguf.py"
SERVER = "llama-server"
HOST = "127.0.0.1"
# In tokens: twice the longest prompt.
CONTEXT = 2048
POLL_SECONDS = 0.2


def convert(model: Path, gguf: Path) -> Path:
    """To 8 bits, as in the dissertation."""
    output_of(sys.executable, locate(CONVERTER), model, "--outtype", "q8_0", "--outfile", gguf)
    return gguf


@contextmanager
def serving(gguf: Path) -> Iterator[str]:
    """Gives the address of a server that has loaded this model."""
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    options = ["--model", gguf, "--host", HOST, "--port", port, "--ctx-size", CONTEXT, "--parallel", 1]
    with (
        tempfile.TemporaryFile("w+", errors="replace") as log,
        subprocess.Popen([locate(SERVER), *map(str, options)], stdout=log, stderr=log) as server,
    ):
        try:
            while not is_ready(port):
                if server.poll() is not None:
                    log.seek(0)
                    raise UsageError(f"{SERVER} could not serve {gguf}:\n{''.join(log.readlines()[-5:])}")
                time.sleep(POLL_SECONDS)
            yield f"http://{HOST}:{port}"
        finally:
            server.terminate()


def is_ready(port: int) -> bool:
    with suppress(ConnectionError):
        connection = HTTPConnection(HOST, port)
        connection.request("GET", "/health")
        return connection.getresponse().status == HTTPStatus.OK
    return False
