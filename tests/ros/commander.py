"""Sends commands straight to an executor, in the resolver's place."""

from client import Client
from ostend_msgs.msg import Command, CommandResult, Destination, Target
from rclpy.duration import Duration
from room import SIZE, WORLD, Position, pose

# Where every target lies, and the usual destination.
SOURCE, PLACE = (0.5, 0.2, 0.05), (0.4, -0.3, 0.3)


class Commander:
    def __init__(self, client: Client) -> None:
        self.client = client
        self._sent = 0
        self._results = client.subscribe("command_result", CommandResult)
        client.advertise("command", Command)
        client.repeat_until("the executor", lambda: self.send("wave"), lambda: self._results)

    def send(self, action: str, *ids: str, relation: str = "", place: Position = PLACE, seconds: int = 60) -> str:
        self._sent += 1
        command = Command(header=WORLD, command_id=str(self._sent), action=action)
        command.targets = [Target(id=id, pose=pose(SOURCE), size=SIZE) for id in ids]
        command.destination = Destination(given=bool(relation), relation=relation, position=pose(place).position)
        command.valid_until = (self.client.node.get_clock().now() + Duration(seconds=seconds)).to_msg()
        self.client.publish("command", command)
        return command.command_id

    def cancel(self) -> None:
        self.send("cancel")

    def has_result(self, id: str) -> bool:
        return any(result.command_id == id for result in self._results)

    def result(self, id: str) -> str:
        """Waits for the one report on a command, and gives the reason that it failed."""
        self.client.wait_for(f"a report on command {id}", lambda: self.has_result(id))
        (result,) = [result for result in self._results if result.command_id == id]
        assert result.done != bool(result.reason)
        return result.reason
