//! `ostend see`: the scene in a depth camera's frame.

use std::path::PathBuf;

use anyhow::Result;
use ostend_cases::SceneObject;
use ostend_core::Vector;
use ostend_pipeline::{Answerer, Config, Models, StageKind, scene_of};

use crate::guard::Kind;
use crate::output::Output;
use crate::setting::see;

#[derive(clap::Args)]
pub struct Args {
    /// A folder with color.jpg or color.png, depth.png and camera.json
    folder: PathBuf,
    /// Also write the frame as a PNG, with what was found drawn on it
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
}

pub fn run(args: &Args, config: Config, output: Output) -> Result<()> {
    args.picture.iter().try_for_each(|path| Kind::Picture.check(path))?;
    let models = Models::load_for(&config, &[StageKind::Scene])?;
    let (frame, view) = see(&models.eyes, &args.folder)?;
    let scene = scene_of(&view);
    let graph = Answerer::new(config, models).scene_graph(0.0, scene.observations(0.0))?;
    let caption = |SceneObject { id, name, .. }: &SceneObject| {
        let color = graph.object(id).and_then(|object| object.colors.first()).map_or("", |color| &color.label);
        format!("{id}: {color} {}", if color == name { "" } else { name }).trim_end().to_owned()
    };
    if let Some(path) = &args.picture {
        let png = view.picture(&frame, &scene.objects.iter().map(caption).collect::<Vec<_>>());
        Kind::Picture.write(path, |file| file.write_all(&png))?;
    }
    output.print(&scene, || {
        let (height, tilt) =
            (view.viewpoint().position.z, -(view.table_from_camera * Vector::z()).z.asin().to_degrees());
        let things = scene.objects.iter().zip(&view.things).map(|(object, thing)| {
            let ([x, y, z], [length, width, tall]): ([f64; 3], [f64; 3]) =
                (thing.center.into(), (100.0 * thing.size).into());
            let hollow = if thing.is_hollow { ", hollow" } else { "" };
            format!("{:<28} at ({x:.2}, {y:.2}, {z:.2}), {length:.0}×{width:.0}×{tall:.0} cm{hollow}", caption(object))
        });
        let arm = view.forearm.map(|[_, tip]| format!("an arm points from ({:.2}, {:.2}, {:.2})", tip.x, tip.y, tip.z));
        let camera = format!("the camera is {height:.2} m above the table, and looks down by {tilt:.0}°");
        [camera].into_iter().chain(things).chain(arm).collect()
    })
}
