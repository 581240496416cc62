"""Ctrl-C ends a node, whatever it is waiting for."""

import os

from nodes import Nodes


def test_a_node_that_is_stuck_still_ends(namespace, tmp_path):
    pipe = tmp_path / "model.json"
    os.mkfifo(pipe)
    nodes = Nodes(["pointing"], namespace, tmp_path / "log", ["-p", f"pointing.model:={pipe}"])
    # This returns once the node has begun to read, which it then does for ever.
    with pipe.open("w"):
        assert nodes.stop() == []
