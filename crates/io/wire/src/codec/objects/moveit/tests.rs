use super::messages::{Mesh, ObjectColor, ObjectType, Pose, Quaternion, SolidPrimitive};
use super::*;
use crate::codec::standard::{ColorRGBA, Header, Point};

fn at(x: f64, y: f64, z: f64) -> Pose {
    Pose { position: Point { x, y, z }, ..Default::default() }
}

/// A cylinder 0.25 high and 0.125 across.
fn can(id: &str, frame: &str, operation: u8) -> CollisionObject {
    let cylinder =
        SolidPrimitive { kind: SolidPrimitive::CYLINDER, dimensions: vec![0.25, 0.0625], ..Default::default() };
    let header = Header { frame_id: frame.into(), ..Default::default() };
    let (id, pose, primitives) = (id.into(), at(1.0, 0.0, 0.5), vec![cylinder]);
    CollisionObject { header, id, pose, primitives, operation, ..Default::default() }
}

fn typed(key: &str, object: CollisionObject) -> CollisionObject {
    CollisionObject { kind: ObjectType { key: key.into(), db: String::new() }, ..object }
}

fn scene(is_diff: bool, objects: &[CollisionObject], attached: &[CollisionObject]) -> PlanningScene {
    let attach = |object: &CollisionObject| AttachedCollisionObject {
        link_name: object.header.frame_id.clone(),
        object: object.clone(),
        ..Default::default()
    };
    let mut scene = PlanningScene { is_diff, ..Default::default() };
    scene.world.collision_objects = objects.to_vec();
    scene.robot_state.attached_collision_objects = attached.iter().map(attach).collect();
    (scene.robot_state.is_diff, scene.robot_state.joint_state.name) = (is_diff, vec!["elbow".into()]);
    scene
}

fn send(world: &mut World, scene: &PlanningScene) -> Observations {
    world.read_scene(&cdr::encode(scene), 1.0).unwrap()
}

/// Each object's id, frame and whether it is held.
fn listed(report: &Observations) -> Vec<(&str, &str, bool)> {
    report.objects.iter().map(|object| (&*object.id, &*object.frame, object.held)).collect()
}

fn bounds(world: &mut World, object: &CollisionObject) -> ([f64; 3], [f64; 3]) {
    let object = world.read_object(&cdr::encode(object), 1.0).unwrap().objects.remove(0);
    let round = |value: f64| (value * 1e6).round() / 1e6;
    (object.pose.position.map(round).into(), object.size.unwrap().map(round).into())
}

#[test]
fn a_whole_scene_replaces_all_and_a_change_only_what_it_names() {
    let mut world = World::default();
    let whole = send(&mut world, &scene(false, &[can("a", "map", ADD), can("b", "map", ADD)], &[]));
    assert_eq!((whole.clear, whole.kind, whole.objects.len()), (true, SourceKind::WorldModel, 2));
    let change = send(&mut world, &scene(true, &[can("a", "", REMOVE), can("c", "map", ADD)], &[]));
    assert_eq!(
        (change.clear, listed(&change), &change.removed[..]),
        (false, vec![("c", "map", false)], &["a".into()][..])
    );
    assert_eq!(send(&mut world, &scene(true, &[can("", "", REMOVE)], &[])).removed, ["b", "c"]);
}

#[test]
fn an_attached_object_is_held_until_it_is_back_in_the_world() {
    let (mut world, held) = (World::default(), [("a", "hand", true)]);
    send(&mut world, &scene(false, &[can("a", "map", ADD)], &[]));
    let taken = send(&mut world, &scene(true, &[can("a", "map", REMOVE)], &[can("a", "hand", ADD)]));
    assert_eq!((listed(&taken), taken.removed.len()), (held.into(), 0));
    // While the arm moves, MoveIt sends its joints alone.
    assert_eq!(listed(&send(&mut world, &scene(true, &[], &[]))), held);
    let put = send(&mut world, &scene(true, &[can("a", "map", ADD)], &[can("a", "", REMOVE)]));
    assert_eq!(listed(&put), [("a", "map", false)]);
    assert_eq!(listed(&send(&mut world, &scene(true, &[], &[]))), []);
}

#[test]
fn a_whole_robot_state_drops_what_it_does_not_list() {
    let (mut world, mut change) = (World::default(), scene(true, &[], &[]));
    send(&mut world, &scene(false, &[can("a", "map", ADD)], &[can("b", "hand", ADD)]));
    change.robot_state.is_diff = false;
    assert_eq!(send(&mut world, &change).removed, ["b"]);
}

#[test]
fn the_name_is_the_type_or_else_the_id_and_lasts_while_it_is_held() {
    let name = |report: Observations| report.objects[0].names[0].label.clone();
    for (key, id, expected) in
        [("", "cup2", "cup_2"), ("bed", "o1", "bed"), ("18744", "mug", "mug"), ("7f3a-c1", "mug", "mug")]
    {
        let mut world = World::default();
        assert_eq!(name(send(&mut world, &scene(false, &[typed(key, can(id, "map", ADD))], &[]))), expected);
        for is_diff in [true, false] {
            assert_eq!(name(send(&mut world, &scene(is_diff, &[], &[can(id, "hand", ADD)]))), expected);
        }
    }
}

#[test]
fn a_colour_that_comes_later_is_reported_with_its_object() {
    let (mut world, mut change) = (World::default(), scene(true, &[], &[]));
    send(&mut world, &scene(false, &[can("a", "map", ADD)], &[]));
    let color = ColorRGBA { r: 1.0, a: 1.0, ..Default::default() };
    change.object_colors = ["a", "unknown"].map(|id| ObjectColor { id: id.into(), color: color.clone() }).into();
    let colors: Vec<_> = send(&mut world, &change).objects.into_iter().map(|object| object.color).collect();
    assert_eq!(colors, [Some(ObservedColor::Rgb([1.0, 0.0, 0.0]))]);
}

#[test]
fn the_box_is_around_all_shapes_as_they_are_added_and_moved() {
    let mut world = World::default();
    // A quarter turn about z, so that the shape's offset along x lies along y.
    let turned = Pose { orientation: Quaternion { z: 1.0, w: 1.0, ..Default::default() }, ..at(1.0, 0.0, 0.5) };
    let offset = CollisionObject { pose: turned, primitive_poses: vec![at(0.5, 0.0, 0.0)], ..can("a", "map", ADD) };
    assert_eq!(bounds(&mut world, &offset), ([1.0, 0.5, 0.5], [0.125, 0.125, 0.25]));
    bounds(&mut world, &can("a", "map", ADD));
    let above = CollisionObject { pose: at(1.0, 0.0, 0.75), ..can("a", "map", APPEND) };
    assert_eq!(bounds(&mut world, &above), ([1.0, 0.0, 0.625], [0.125, 0.125, 0.5]));
    let moved = CollisionObject { pose: at(2.0, 0.0, 0.5), primitives: Vec::new(), ..can("a", "map", MOVE) };
    assert_eq!(bounds(&mut world, &moved), ([2.0, 0.0, 0.625], [0.125, 0.125, 0.5]));

    let vertices = vec![Point::default(), Point { x: 0.5, y: 0.25, z: 1.0 }];
    let meshes = vec![Mesh { vertices, ..Default::default() }];
    let mesh = CollisionObject { primitives: Vec::new(), meshes, ..can("b", "map", ADD) };
    assert_eq!(bounds(&mut world, &mesh), ([1.25, 0.125, 1.0], [0.5, 0.25, 1.0]));
}

#[test]
fn what_has_no_extent_or_was_never_added_is_no_object() {
    let mut short = can("a", "map", ADD);
    short.primitives[0].dimensions.pop();
    let objects = [short, can("", "map", ADD), can("b", "map", MOVE), can("c", "map", 9)];
    assert_eq!(listed(&send(&mut World::default(), &scene(true, &objects, &[]))), []);
}

#[test]
fn the_services_reply_reads_as_the_topic_does() {
    let mut whole = scene(false, &[can("a", "map", ADD)], &[can("b", "hand", ADD)]);
    whole.robot_state.joint_state.effort = vec![f64::NAN];
    let replied = World::default().read_reply(&serde_json::json!({"scene": whole}), 1.0);
    assert_eq!(replied, Ok(send(&mut World::default(), &whole)));
    assert!(World::default().read_reply(&Value::Null, 1.0).is_err());
}
