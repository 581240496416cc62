//! A detector as Ultralytics exports it to ONNX, run by tract.

use std::collections::BTreeMap;
use std::path::Path;

use image::RgbImage;
use image::imageops::{FilterType, resize};
use ostend_core::files::from_yaml;
use ostend_core::{Hypothesis, NamedBox};
use tract_onnx::prelude::*;
use tract_onnx::tract_core::internal::{bail, ensure, format_err};

use super::LEAST_SCORE;

/// Ultralytics' defaults: the side of the input, and the grey that pads a picture to it.
const SIDE: usize = 640;
const PADDING: f32 = 114.0 / 255.0;

pub(super) struct Yolo {
    network: Arc<TypedRunnableModel>,
    /// Its input's height and width.
    size: [usize; 2],
    names: BTreeMap<usize, String>,
}

impl Yolo {
    pub fn load(path: &Path) -> TractResult<Self> {
        let file = tract_onnx::onnx().proto_model_for_path(path)?;
        let told = |key: &str| file.metadata_props.iter().find(|entry| entry.key == key).map(|entry| &entry.value);
        let names =
            from_yaml(told("names").ok_or_else(|| format_err!("it has no `names`; export it with Ultralytics"))?)?;
        let size: [usize; 2] = told("imgsz").map(|size| from_yaml(size)).transpose()?.unwrap_or([SIDE; 2]);
        ensure!(size.iter().all(|side| (1..=4 * SIDE).contains(side)), "its imgsz is {size:?}");
        let network = tract_onnx::onnx()
            .model_for_proto_model(&file)?
            .with_input_fact(0, f32::fact([1, 3, size[0], size[1]]).into())?;
        let yolo = Self { network: network.into_optimized()?.into_runnable()?, size, names };
        yolo.detect(&RgbImage::new(8, 8)).map(|_| yolo)
    }

    /// There are several boxes on one thing, of which the best is taken later.
    pub fn detect(&self, color: &RgbImage) -> TractResult<Vec<NamedBox>> {
        let [height, width] = self.size;
        let scale = (width as f32 / color.width() as f32).min(height as f32 / color.height() as f32);
        let [across, down] = [color.width(), color.height()].map(|side| (side as f32 * scale) as u32);
        let small = resize(color, across, down, FilterType::Triangle);
        let input = tract_ndarray::Array4::from_shape_fn([1, 3, height, width], |(_, channel, y, x)| {
            small.get_pixel_checked(x as u32, y as u32).map_or(PADDING, |pixel| f32::from(pixel[channel]) / 255.0)
        });
        let outputs = self.network.run(tvec![Tensor::from(input).into()])?;
        let output = outputs[0].to_plain_array_view::<f32>()?;
        let named = |pixels: [f32; 4], scores: &mut dyn Iterator<Item = (usize, f32)>| {
            let likely = scores.filter(|(_, score)| f64::from(*score) >= LEAST_SCORE);
            let names = likely.filter_map(|(class, score)| {
                Some(Hypothesis { label: self.names.get(&class)?.clone(), p: score.into() })
            });
            NamedBox { pixels: pixels.map(|pixel| pixel / scale), names: names.collect() }
        };
        let mut boxes: Vec<NamedBox> = match *output.shape() {
            // Versions 8 to 12 give each box's middle and size, and a score for every class.
            [1, rows, count] if rows == 4 + self.names.len() => (0..count)
                .map(|at| {
                    let [x, y, width, height] = [0, 1, 2, 3].map(|row| output[[0, row, at]]);
                    let pixels = [x - width / 2.0, y - height / 2.0, x + width / 2.0, y + height / 2.0];
                    named(pixels, &mut (4..rows).map(|row| (row - 4, output[[0, row, at]])))
                })
                .collect(),
            // Those that choose among their boxes give the corners, the score and the class.
            [1, count, 6] => (0..count)
                .map(|at| {
                    let [left, top, right, bottom, score, class] =
                        std::array::from_fn(|column| output[[0, at, column]]);
                    named([left, top, right, bottom], &mut [(class as usize, score)].into_iter())
                })
                .collect(),
            _ => bail!("its output has the shape {:?}, which is not that of a YOLO detector", output.shape()),
        };
        boxes.retain(|found| !found.names.is_empty());
        Ok(boxes)
    }
}
