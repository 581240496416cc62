//! The simulated task, and the simulated person and robot at work with Ostend's stages.

use ostend_core::{
    ActKind, BodyPart, Candidate, Command, Destination, DialogueAct, Event, Point, Pose, Referent, Stage, Status,
    Target,
};
use ostend_pipeline::{Config, Models, Pipeline};
use ostend_sim::{ObjectSet, Person, Robot, Task, cases};

const SMALL: Task = Task { objects: ObjectSet::Household, radius: 5.0 };

#[test]
fn a_seed_settles_the_cases_and_they_follow_the_papers_layout() {
    let draw = |seed| cases(&SMALL, seed).take(12).collect::<Vec<_>>();
    let drawn = draw(1);
    assert!(drawn == draw(1) && drawn[0].scene != draw(2)[0].scene);
    assert_ne!(drawn[9].notes["person"], drawn[10].notes["person"]);
    for case in &drawn {
        let places: Vec<_> = case.scene.objects.iter().map(|object| object.position.xy()).collect();
        assert_eq!(places.len(), 10);
        for (index, place) in places.iter().enumerate() {
            assert!(place.coords.norm() <= 5.0 && places[..index].iter().all(|other| (other - place).norm() >= 1.5));
        }
    }
    let lines: Vec<_> = drawn.iter().map(|case| serde_json::to_string(case).unwrap()).collect();
    assert!(ostend_cases::parse_cases(&lines.join("\n")).unwrap() == drawn);
}

#[test]
fn the_line_from_head_to_hand_misses_about_as_far_as_real_peoples_does() {
    let mut errors = Vec::new();
    for case in cases(&Task::default(), 3).take(100) {
        let Some(pointed) = case.notes["pointed_at"].as_str().and_then(|id| case.scene.object(id)) else { continue };
        let poses = case.tracking.poses();
        let hands = poses.iter().filter(|pose| pose.part != BodyPart::Head);
        let hand = hands.max_by(|a, b| a.pose.position.z.total_cmp(&b.pose.position.z)).unwrap();
        let head = poses.iter().find(|pose| pose.part == BodyPart::Head && pose.stamp == hand.stamp).unwrap();
        let head = head.pose.position;
        errors.push((hand.pose.position - head).angle(&(pointed.position - head)).to_degrees());
    }
    errors.sort_by(f64::total_cmp);
    // The median in Dalsgaard's recordings is 10.1°.
    assert!((7.0..13.0).contains(&errors[errors.len() / 2]), "{errors:?}");
}

#[test]
fn the_person_gets_the_robot_to_move_things_through_ostend() {
    let mut config = Config::default();
    config.resolver.await_results = true;
    let mut pipeline =
        Pipeline::new(&config, &Models::load(&config).unwrap()).with_stage(Robot::new(&SMALL, 1, "world"));
    let mut person = Person::new(&SMALL, 1);
    let (mut picked, mut done) = (0, 0);
    for tick in 0..1800 {
        let (now, mut said, mut out) = (100.0 + 0.021 * f64::from(tick), Vec::new(), Vec::new());
        person.handle(now, &Event::Timeout, &mut said);
        said.iter().for_each(|event| pipeline.handle(now, event, &mut out));
        for event in &out {
            match event {
                Event::Command(command) if command.action == "pick" => {
                    assert_eq!(Some(command.targets[0].id.as_str()), person.wanted());
                    picked += 1;
                }
                Event::CommandResult(result) => done += usize::from(result.done),
                Event::Problem(problem) => panic!("{problem}"),
                _ => {}
            }
            person.handle(now, event, &mut said);
        }
    }
    assert!(picked >= 2 && done >= 3, "{picked} picked, {done} done");
}

#[test]
fn the_person_answers_questions_and_stops_a_wrong_choice() {
    let (mut robot, mut person, mut room) = (Robot::new(&SMALL, 1, "world"), Person::new(&SMALL, 1), Vec::new());
    robot.handle(0.0, &Event::Timeout, &mut room);
    let mut now = 0.0;
    let mut reply_to = |event: &dyn Fn(&str) -> Event| {
        let mut out = Vec::new();
        person.handle(now, &event(person.wanted().unwrap_or_default()), &mut out);
        loop {
            now += 0.05;
            person.handle(now, &Event::Timeout, &mut out);
            if let Some(Event::Speech(said)) = out.drain(..).next() {
                return said.text;
            }
        }
    };
    let ask = |kind, id: &str| {
        let candidates = vec![Candidate { id: id.into(), p: 0.6 }];
        Event::DialogueAct(DialogueAct { kind, candidates, ..DialogueAct::default() })
    };
    reply_to(&|_| room[1].clone());
    assert_eq!(reply_to(&|wanted| ask(ActKind::AskWhether, wanted)), "yes");
    assert_eq!(reply_to(&|_| ask(ActKind::AskWhether, "shelf/0")), "this one");
    assert_eq!(reply_to(&|wanted| ask(ActKind::AskWhich, wanted)), "never mind");
    let targets = command("a", "pick", "shelf/0").targets;
    let wrong = Event::Referent(Box::new(Referent { status: Status::Resolved, targets, ..Referent::default() }));
    assert_eq!(reply_to(&|_| wrong.clone()), "stop");
}

fn command(id: &str, action: &str, target: &str) -> Command {
    let targets = vec![Target {
        id: target.into(),
        pose: Pose { position: Point::origin(), orientation: None },
        ..Target::default()
    }];
    Command { command_id: id.into(), action: action.into(), targets, valid_until: 100.0, ..Command::default() }
}

/// The results of these commands, each given at its tenth of a second, and where `floor/0` ends up.
fn carry_out(commands: &[(u32, Command)]) -> (Vec<String>, Point, bool) {
    let (mut robot, mut out) = (Robot::new(&SMALL, 1, "world"), Vec::new());
    for tick in 0..200 {
        let given = commands.iter().filter(|(at, _)| *at == tick).map(|(_, command)| Event::Command(command.clone()));
        given.chain([Event::Timeout]).for_each(|event| robot.handle(0.11 * f64::from(tick), &event, &mut out));
    }
    let (mut results, mut last) = (Vec::new(), None);
    for event in out {
        match event {
            Event::CommandResult(result) => results.push(format!("{} {}", result.command_id, result.done)),
            Event::Objects(mut seen) => last = Some(seen.objects.remove(0)),
            _ => {}
        }
    }
    last.map(|object| (results, object.pose.position, object.held)).expect("the room is reported")
}

#[test]
fn the_robot_moves_what_it_is_told_to_and_reports_on_every_command() {
    let (_, start, _) = carry_out(&[]);
    let pick = command("a", "pick", "floor/0");
    let (results, _, held) = carry_out(&[(0, pick.clone())]);
    assert!(results == ["a true"] && held);

    let place = Point::new(1.0, 2.0, 0.0);
    let destination = Some(Destination { position: Some(place), ..Destination::default() });
    let put = Command { destination, ..command("b", "place", "floor/0") };
    let (results, end, held) = carry_out(&[(0, pick.clone()), (0, put.clone())]);
    assert!(results == ["a true", "b true"] && end == Point::new(1.0, 2.0, start.z) && !held);

    let cancel = Command { cancels: vec!["a".into(), "b".into()], ..command("c", "cancel", "") };
    let expired = Command { valid_until: 0.5, ..command("d", "pick", "floor/0") };
    let (unknown, absent) = (command("e", "open", "floor/0"), command("f", "pick", "shelf/0"));
    let (results, end, held) = carry_out(&[(0, pick), (0, put), (2, cancel), (9, expired), (9, unknown), (9, absent)]);
    assert_eq!(results, ["a false", "b false", "d false", "e false", "f false"]);
    assert!(end == start && !held);
}
