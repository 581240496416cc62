"""A mock of MoveIt's move_group and of a gripper's controller, with the rules in their source that trip a client."""

from typing import Any

from client import Client
from control_msgs.action import GripperCommand
from moveit_msgs.action import ExecuteTrajectory, MoveGroup
from moveit_msgs.msg import AllowedCollisionEntry, AllowedCollisionMatrix, CollisionObject, RobotTrajectory
from moveit_msgs.msg import MoveItErrorCodes as Codes
from moveit_msgs.srv import ApplyPlanningScene, GetCartesianPath, GetPlanningScene
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.duration import Duration
from rclpy.task import Future
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

LINKS = ["panda_hand", "panda_leftfinger", "panda_rightfinger"]
FINGER_LENGTH = 0.1
# Below this height the fingers, and what they hold, touch things.
LOW = 0.1


def trajectory(kind: str, place: Any, lift: float = 0.0) -> RobotTrajectory:
    """Its joints are the fingertips' coordinates, and it takes a second."""
    positions, second = [place.x, place.y, place.z + lift], Duration(seconds=1).to_msg()
    end = JointTrajectoryPoint(positions=positions, velocities=[1.0], accelerations=[1.0], time_from_start=second)
    return RobotTrajectory(joint_trajectory=JointTrajectory(joint_names=[kind], points=[end]))


class MockMoveGroup:
    def __init__(self, client: Client, gripper: Any = GripperCommand) -> None:
        # What has moved: "open", "close", or a kind of path and the height at which it ends.
        self.moves: list[str] = []
        self.lines: list[JointTrajectoryPoint] = []
        self.world: dict[str, CollisionObject] = {}
        self.attached: dict[str, Any] = {}
        rows = [AllowedCollisionEntry(enabled=[False] * len(LINKS)) for _ in LINKS]
        self.matrix = AllowedCollisionMatrix(entry_names=LINKS, entry_values=rows)
        self.plan_code, self.fraction, self.thickness = Codes.SUCCESS, 1.0, 0.02
        # The move that goes on until `resume`, or until it is told to stop.
        self.pauses_at = ""
        self._pause: Future | None = None
        self._height, self._gripper = 0.5, gripper
        node = client.node
        node.create_service(GetPlanningScene, "get_planning_scene", self._get)
        node.create_service(ApplyPlanningScene, "apply_planning_scene", self._apply)
        node.create_service(GetCartesianPath, "compute_cartesian_path", self._line)
        node.create_subscription(String, "trajectory_execution_event", self._event, 10)
        # A cancellation is accepted, and changes nothing.
        options = {"callback_group": ReentrantCallbackGroup(), "cancel_callback": lambda _: CancelResponse.ACCEPT}
        self.servers = [
            ActionServer(node, MoveGroup, "move_action", self._plan, **options),
            ActionServer(node, ExecuteTrajectory, "execute_trajectory", self._execute, **options),
            ActionServer(node, gripper, "panda_hand_controller/gripper_cmd", self._grip, **options),
        ]

    def resume(self, code: int = Codes.SUCCESS) -> None:
        if self._pause and not self._pause.done():
            self._pause.set_result(code)

    def _event(self, event: String) -> None:
        if event.data == "stop" and self.moves[-1] not in ("open", "close"):
            self.resume(Codes.PREEMPTED)

    async def _move(self, name: str) -> int:
        self.moves.append(name)
        if name != self.pauses_at:
            return Codes.SUCCESS
        self.pauses_at, self._pause = "", Future()
        return await self._pause

    def _collides(self, height: float) -> bool:
        defaults = zip(self.matrix.default_entry_names, self.matrix.default_entry_values, strict=True)
        allowed = {name for name, value in defaults if value}
        touched = {*self.world, *self.attached} - {"table"} if height < LOW else set()
        rubbing = {id for id, held in self.attached.items() if not set(LINKS) <= set(held.touch_links)}
        return bool((touched | rubbing) - allowed)

    def _get(self, request: Any, response: Any) -> Any:
        if request.components.components & 128:
            response.scene.allowed_collision_matrix = self.matrix
        if request.components.components & 8:
            response.scene.world.collision_objects = [CollisionObject(id=id) for id in self.world]
        return response

    def _apply(self, request: Any, response: Any) -> Any:
        change = request.scene
        assert change.is_diff and change.robot_state.is_diff
        for held in change.robot_state.attached_collision_objects:
            id = held.object.id
            if held.object.operation == CollisionObject.REMOVE:
                self.world[id] = self.attached.pop(id).object
            else:
                assert self.world.pop(id, None) or held.object.primitives
                self.attached[id] = held
        if change.allowed_collision_matrix.entry_names:
            self.matrix = change.allowed_collision_matrix
        for thing in change.world.collision_objects:
            if thing.operation == CollisionObject.REMOVE:
                del self.world[thing.id]
            else:
                self.world[thing.id] = thing
        response.success = True
        return response

    def _plan(self, goal: Any) -> Any:
        assert goal.request.planning_options.plan_only
        region = goal.request.request.goal_constraints[0].position_constraints[0].constraint_region
        code = Codes.START_STATE_IN_COLLISION if self._collides(self._height) else self.plan_code
        goal.succeed() if code == Codes.SUCCESS else goal.abort()
        planned = trajectory("swing", region.primitive_poses[0].position)
        return MoveGroup.Result(error_code=Codes(val=code), planned_trajectory=planned)

    def _line(self, request: Any, response: Any) -> Any:
        assert request.avoid_collisions and request.max_step > 0.0
        end = request.waypoints[-1].position
        response.solution, response.error_code.val = trajectory("line", end, -FINGER_LENGTH), Codes.SUCCESS
        response.fraction = 0.0 if self._collides(min(self._height, end.z - FINGER_LENGTH)) else self.fraction
        return response

    async def _execute(self, goal: Any) -> Any:
        path = goal.request.trajectory.joint_trajectory
        (kind,), (end,) = path.joint_names, path.points
        self._height = end.positions[2]
        self.lines += [end] if kind == "line" else []
        code = await self._move(f"{kind} {self._height:.2f}")
        goal.succeed() if code == Codes.SUCCESS else goal.abort()
        return ExecuteTrajectory.Result(error_code=Codes(val=code))

    async def _grip(self, goal: Any) -> Any:
        is_old, command = self._gripper is GripperCommand, goal.request.command
        wanted = command.position if is_old else command.position[0]
        await self._move("open" if wanted else "close")
        stalled = wanted < self.thickness
        result = self._gripper.Result(stalled=stalled, reached_goal=not stalled)
        # On air, the controller reports as soon as it is within its tolerance of a centimetre.
        ended = self.thickness if stalled else max(wanted, 0.009)
        if is_old:
            result.position = ended
        else:
            result.state.position = [ended]
        # Unless allow_stalling is set.
        goal.abort() if stalled else goal.succeed()
        return result
