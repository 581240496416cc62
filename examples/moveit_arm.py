"""An arm for consumer.py that moves through MoveIt 2's `move_group` and a gripper's controller.

It grasps from straight above, at an object's centre. The defaults are those of MoveIt's Panda tutorial.
It has not been run against MoveIt itself: try it in simulation first.
"""

from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from moveit_msgs.action import ExecuteTrajectory, MoveGroup
from moveit_msgs.msg import Constraints, MoveItErrorCodes, OrientationConstraint, PositionConstraint, RobotTrajectory
from moveit_msgs.srv import GetCartesianPath
from ostend_msgs.msg import Target
from rclpy.action import ActionClient
from rclpy.duration import Duration
from rclpy.node import Node
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header, String

from moveit_calls import Motion, MotionError, act, ask
from moveit_gripper import Gripper
from moveit_scene import Scene

# Half a turn about x, so that the tool's z points down.
DOWNWARD = Quaternion(x=1.0, w=0.0)
# In metres and radians.
CLEARANCE = 0.1
POSITION_TOLERANCE = 0.005
ANGLE_TOLERANCE = 0.05
# A straight line ends where the joints move this many times as far in one step as they do on average.
JUMP_FACTOR = 5.0
# People stand near this arm.
SPEED_SHARE = 0.2

FAILURES = {
    MoveItErrorCodes.NO_IK_SOLUTION: "it is out of my reach",
    MoveItErrorCodes.GOAL_IN_COLLISION: "something is in the way",
    # OMPL does not tell those two apart.
    MoveItErrorCodes.GOAL_STATE_INVALID: "it is out of my reach, or something is in the way",
    MoveItErrorCodes.TIMED_OUT: "I found no way to get there in time",
    MoveItErrorCodes.PLANNING_FAILED: "I found no way to get there",
    MoveItErrorCodes.INVALID_MOTION_PLAN: "I found no safe way to get there",
    MoveItErrorCodes.START_STATE_IN_COLLISION: "my arm is too close to something",
    MoveItErrorCodes.START_STATE_INVALID: "my arm cannot start from where it is",
    MoveItErrorCodes.FRAME_TRANSFORM_FAILURE: "I can't tell where that is from my arm",
    MoveItErrorCodes.CONTROL_FAILED: "my arm did not follow",
    MoveItErrorCodes.PREEMPTED: "I was stopped",
}


def check(code: MoveItErrorCodes, otherwise: str) -> None:
    if code.val != MoveItErrorCodes.SUCCESS:
        raise MotionError(FAILURES.get(code.val, otherwise))


def above(place: Point, height: float) -> Point:
    return Point(x=place.x, y=place.y, z=place.z + height)


def slow_down(trajectory: RobotTrajectory) -> None:
    """Humble times every Cartesian path at full speed, and its request has no field to say otherwise."""
    for point in trajectory.joint_trajectory.points:
        nanoseconds = Duration.from_msg(point.time_from_start).nanoseconds
        point.time_from_start = Duration(nanoseconds=round(nanoseconds / SPEED_SHARE)).to_msg()
        point.velocities = [each * SPEED_SHARE for each in point.velocities]
        point.accelerations = [each * SPEED_SHARE**2 for each in point.accelerations]


class MoveItArm:
    def __init__(self, node: Node) -> None:
        self.outcome: str | None = ""
        self.held, self.is_holding_out = "", False
        self._group = node.declare_parameter("group", "panda_arm").value
        self._link = node.declare_parameter("link", "panda_hand").value
        self._fingers = node.declare_parameter("finger_length", 0.1).value
        self._gripper = Gripper(node)
        self._scene = Scene(node, self._link)
        self._planner = ActionClient(node, MoveGroup, "move_action")
        self._lines = node.create_client(GetCartesianPath, "compute_cartesian_path")
        self._executor = ActionClient(node, ExecuteTrajectory, "execute_trajectory")
        self._events = node.create_publisher(String, "trajectory_execution_event", 1)
        self._motion: Motion | None = None
        self._is_stopping = False
        # Where to rise to, and its frame, while the fingers are down among things.
        self._way_out: tuple[Point, str] | None = None

    def grasp(self, target: Target, frame: str) -> None:
        def motion() -> Motion:
            yield from self._open(is_taken=False)
            yield from self._travel(above(target.pose.position, CLEARANCE), frame)
            yield from self._descend(target, target.pose.position, frame)
            if (yield from self._gripper.close(lambda: self._is_stopping)):
                self.held = target.id
                yield from self._scene.attach(target, frame)
            else:
                yield from self._open(is_taken=False)
            yield from self._rise()
            if not self.held:
                raise MotionError("I could not get hold of it")

        self._begin(motion())

    def put(self, target: Target, place: Point, frame: str) -> None:
        def motion() -> Motion:
            yield from self._travel(above(place, CLEARANCE), frame)
            yield from self._descend(target, place, frame)
            yield from self._open(is_taken=False)
            yield from self._rise()

        self._begin(motion())

    def hold_out(self, target: Target, place: Point, frame: str) -> None:
        def motion() -> Motion:
            yield from self._travel(place, frame)
            self.is_holding_out = True

        self._begin(motion())

    def let_go(self) -> None:
        """The arm stays where it is, since a hand is near it."""
        self._begin(self._open(is_taken=True))

    def _begin(self, motion: Motion) -> None:
        self.outcome, self._motion, self._is_stopping = None, motion, False

    def work(self) -> None:
        if not self._motion:
            return
        if self._is_stopping:
            self._halt()
        try:
            next(self._motion)
        except StopIteration:
            self.outcome, self._motion = "", None
        except MotionError as error:
            self.outcome, self._motion = str(error), None

    def stop(self) -> None:
        """The outcome stays open until the goal has ended, so that no other is sent meanwhile."""
        self._is_stopping = True
        self._halt()

    def _halt(self) -> None:
        """`move_group` goes on with a cancelled trajectory, and misses this if it has yet to begin one."""
        self._events.publish(String(data="stop"))

    def _open(self, is_taken: bool) -> Motion:
        if self._is_stopping:
            raise MotionError("I was stopped")
        yield from self._gripper.open()
        self.held, self.is_holding_out = "", False
        yield from self._scene.detach(is_taken)

    def _descend(self, target: Target, place: Point, frame: str) -> Motion:
        yield from self._scene.allow(target.id)
        line = yield from self._line_to(place, frame)
        self._way_out = (above(place, CLEARANCE), frame)
        yield from self._execute(line)

    def _rise(self) -> Motion:
        try:
            if self._way_out:
                yield from self._execute((yield from self._line_to(*self._way_out)))
        finally:
            # A way that has failed is left to the planner next time, or no command could ever succeed.
            if not self._is_stopping:
                self._way_out = None
        yield from self._scene.restore()

    def _travel(self, place: Point, frame: str) -> Motion:
        """By any way that the planner finds. That may swing, so an arm that was left low rises first."""
        yield from self._rise()
        yield from self._scene.add_table()
        header = Header(frame_id=frame)
        position = PositionConstraint(header=header, link_name=self._link, weight=1.0)
        position.target_point_offset = Vector3(z=self._fingers)
        ball = SolidPrimitive(type=SolidPrimitive.SPHERE, dimensions=[POSITION_TOLERANCE])
        position.constraint_region.primitives = [ball]
        position.constraint_region.primitive_poses = [Pose(position=place)]
        tolerances = {f"absolute_{axis}_axis_tolerance": ANGLE_TOLERANCE for axis in "xyz"}
        upright = OrientationConstraint(
            header=header, link_name=self._link, orientation=DOWNWARD, weight=1.0, **tolerances
        )

        goal = MoveGroup.Goal()
        request = goal.request
        request.group_name, request.allowed_planning_time = self._group, 5.0
        request.max_velocity_scaling_factor = request.max_acceleration_scaling_factor = SPEED_SHARE
        request.goal_constraints = [Constraints(position_constraints=[position], orientation_constraints=[upright])]
        request.start_state.is_diff = goal.planning_options.plan_only = True
        scene = goal.planning_options.planning_scene_diff
        scene.is_diff = scene.robot_state.is_diff = True
        result = yield from act(self._planner, goal, "my planner", lambda: self._is_stopping)
        check(result.error_code, "I found no way to get there")
        yield from self._execute(result.planned_trajectory)

    def _line_to(self, place: Point, frame: str) -> Motion:
        request = GetCartesianPath.Request(header=Header(frame_id=frame), group_name=self._group, link_name=self._link)
        request.waypoints = [Pose(position=above(place, self._fingers), orientation=DOWNWARD)]
        request.max_step, request.jump_threshold = POSITION_TOLERANCE, JUMP_FACTOR
        request.start_state.is_diff = request.avoid_collisions = True
        reply = yield from ask(self._lines, request, "my planner")
        check(reply.error_code, "I found no way to get there")
        # A line that is cut short counts as a success too.
        if (1.0 - reply.fraction) * CLEARANCE > POSITION_TOLERANCE / 2:
            raise MotionError("I cannot move straight up and down there")
        slow_down(reply.solution)
        return reply.solution

    def _execute(self, trajectory: RobotTrajectory) -> Motion:
        if self._is_stopping:
            raise MotionError("I was stopped")
        self.is_holding_out = False
        goal = ExecuteTrajectory.Goal(trajectory=trajectory)
        result = yield from act(self._executor, goal, "my arm", lambda: self._is_stopping)
        check(result.error_code, "my arm did not follow")
