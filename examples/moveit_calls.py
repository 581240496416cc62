"""Calls to services and actions as generators, so that a motion reads in order and never blocks the node."""

import time
from collections.abc import Callable, Generator
from typing import Any

from rclpy.action import ActionClient
from rclpy.client import Client

# It yields while it waits.
Motion = Generator[None, None, Any]

# In seconds: for a running server to be discovered, and for it to reply or to accept a goal.
DISCOVERY_TIME = 2.0
REPLY_TIME = 10.0


class MotionError(Exception):
    """Its text is for the robot to say."""


def until(condition: Callable[[], Any], seconds: float, failure: str) -> Motion:
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise MotionError(failure)
        yield
    return value


def ask(client: Client, request: Any, name: str) -> Motion:
    yield from until(client.service_is_ready, DISCOVERY_TIME, f"{name} is not running")
    reply = client.call_async(request)
    yield from until(reply.done, REPLY_TIME, f"{name} does not answer")
    return reply.result()


def act(client: ActionClient, goal: Any, name: str, is_stopping: Callable[[], bool]) -> Motion:
    """Gives the goal's result. A goal that is cancelled is waited for too, so that no other is sent meanwhile."""
    yield from until(client.server_is_ready, DISCOVERY_TIME, f"{name} is not running")
    if is_stopping():
        raise MotionError("I was stopped")
    answer = client.send_goal_async(goal)
    yield from until(answer.done, REPLY_TIME, f"{name} does not answer")
    handle = answer.result()
    if not handle.accepted:
        raise MotionError(f"{name} refused")
    ending, is_cancelled = handle.get_result_async(), False
    while not ending.done():
        if not client.server_is_ready():
            raise MotionError(f"{name} has stopped")
        if is_stopping() and not is_cancelled:
            handle.cancel_goal_async()
            is_cancelled = True
        yield
    return ending.result().result
