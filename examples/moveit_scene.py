"""Tells MoveIt's planning scene of the table, of what the gripper may touch, and of what it holds."""

from copy import deepcopy

from geometry_msgs.msg import Point, Pose
from moveit_msgs.msg import (
    AllowedCollisionMatrix,
    AttachedCollisionObject,
    CollisionObject,
    PlanningScene,
    PlanningSceneComponents,
)
from moveit_msgs.srv import ApplyPlanningScene, GetPlanningScene
from ostend_msgs.msg import SceneGraph, Target
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header

from moveit_calls import Motion, MotionError, ask

TABLE = "table"
# In metres. The table is sunk a little, or an arm that stands on it would start in collision.
TABLE_THICKNESS = 0.05
TABLE_SUNK = 0.005


def box(id: str, frame: str, pose: Pose, size: list[float]) -> CollisionObject:
    shapes = [SolidPrimitive(type=SolidPrimitive.BOX, dimensions=size)]
    return CollisionObject(header=Header(frame_id=frame), id=id, pose=pose, primitives=shapes, primitive_poses=[Pose()])


class Scene:
    def __init__(self, node: Node, link: str) -> None:
        self._link = link
        self._logger = node.get_logger()
        self._reader = node.create_client(GetPlanningScene, "get_planning_scene")
        self._writer = node.create_client(ApplyPlanningScene, "apply_planning_scene")
        self._graph = SceneGraph()
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        node.create_subscription(SceneGraph, "scene_graph", self._see, latched)
        # What was allowed before `allow`.
        self._usual: AllowedCollisionMatrix | None = None
        self._attached = ""
        # Whether MoveIt knew of the attached thing before it was grasped.
        self._was_known = False

    def _see(self, graph: SceneGraph) -> None:
        self._graph = graph

    def add_table(self) -> Motion:
        """Ostend's surface, unless MoveIt has a table of its own."""
        _, things = yield from self._read()
        if TABLE in things:
            return
        if not self._graph.surface:
            self._logger.warning("MoveIt knows of no table: set scene.surface_center and surface_size", once=True)
            return
        top, (length, width) = self._graph.surface[0].center, self._graph.surface[0].size
        middle = Pose(position=Point(x=top.x, y=top.y, z=top.z - TABLE_SUNK - TABLE_THICKNESS / 2))
        change = PlanningScene()
        change.world.collision_objects = [
            box(TABLE, self._graph.header.frame_id, middle, [length, width, TABLE_THICKNESS])
        ]
        yield from self._apply(change)

    def allow(self, id: str) -> Motion:
        """Lets a thing touch the fingers and what it stands on, until `restore`."""
        self._usual, _ = yield from self._read()
        matrix = deepcopy(self._usual)
        defaults = dict(zip(matrix.default_entry_names, matrix.default_entry_values, strict=True)) | {id: True}
        matrix.default_entry_names, matrix.default_entry_values = list(defaults), list(defaults.values())
        # An entry for a pair overrules the defaults.
        for one, row in zip(matrix.entry_names, matrix.entry_values, strict=True):
            row.enabled = [
                was or id in (one, other) for other, was in zip(matrix.entry_names, row.enabled, strict=True)
            ]
        yield from self._apply(PlanningScene(allowed_collision_matrix=matrix))

    def restore(self) -> Motion:
        if self._usual:
            yield from self._apply(PlanningScene(allowed_collision_matrix=self._usual))
            self._usual = None

    def attach(self, target: Target, frame: str) -> Motion:
        matrix, things = yield from self._read()
        self._was_known, size = target.id in things, [target.size.x, target.size.y, target.size.z]
        if not self._was_known and min(size) <= 0.0:
            return
        # With only an id, MoveIt takes the shape that it has.
        thing = CollisionObject(id=target.id) if self._was_known else box(target.id, frame, target.pose, size)
        change = PlanningScene()
        # Nothing says which links are fingers, so it may touch any.
        change.robot_state.attached_collision_objects = [
            AttachedCollisionObject(link_name=self._link, object=thing, touch_links=matrix.entry_names)
        ]
        yield from self._apply(change)
        self._attached = target.id

    def detach(self, is_taken: bool) -> Motion:
        """MoveIt leaves a detached thing where it is. That is right only for one of its own that was set down."""
        if not self._attached:
            return
        removal = CollisionObject(id=self._attached, operation=CollisionObject.REMOVE)
        change = PlanningScene()
        change.robot_state.attached_collision_objects = [AttachedCollisionObject(link_name=self._link, object=removal)]
        change.world.collision_objects = [removal] if is_taken or not self._was_known else []
        self._attached = ""
        yield from self._apply(change)

    def _read(self) -> Motion:
        """Gives the allowed collisions, and the ids of the things in the world."""
        parts = PlanningSceneComponents.ALLOWED_COLLISION_MATRIX | PlanningSceneComponents.WORLD_OBJECT_NAMES
        request = GetPlanningScene.Request(components=PlanningSceneComponents(components=parts))
        scene = (yield from ask(self._reader, request, "my planner")).scene
        return scene.allowed_collision_matrix, {thing.id for thing in scene.world.collision_objects}

    def _apply(self, change: PlanningScene) -> Motion:
        change.is_diff = change.robot_state.is_diff = True
        if not (yield from ask(self._writer, ApplyPlanningScene.Request(scene=change), "my planner")).success:
            raise MotionError("my planner refused the scene")
