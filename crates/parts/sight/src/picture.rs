//! Draws what was found onto the frame that it was found in.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyleBuilder;
use embedded_graphics::mono_font::iso_8859_1::FONT_7X13;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle, Rectangle};
use embedded_graphics::text::Text;
use image::RgbImage;
use ostend_core::Vector;

use crate::geometry::cloud::project;
use crate::{Frame, View};

/// In a picture's header, it tells the picture from a frame's own.
pub const PICTURE_MARK: &str = "Drawn by Ostend";
const TABLE: Rgb888 = Rgb888::new(0, 170, 255);
const THING: Rgb888 = Rgb888::new(255, 230, 0);
const RAY: Rgb888 = Rgb888::new(255, 0, 200);

struct Canvas(RgbImage);

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.0.dimensions().into()
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            if let Some(pixel) = self.0.get_pixel_mut_checked(at.x as u32, at.y as u32) {
                pixel.0 = [color.r(), color.g(), color.b()];
            }
        }
        Ok(())
    }
}

impl View {
    /// A PNG of the frame with the table's outline, a pointing arm's ray, and each thing's box under its caption.
    pub fn picture(&self, frame: &Frame, captions: &[String]) -> Vec<u8> {
        let (mut canvas, camera) = (Canvas(frame.color.clone()), self.table_from_camera.cast());
        let mut line = |ends: [ostend_core::Point; 2], color| {
            if let [Some(from), Some(to)] = ends.map(|end| project(frame.camera, &camera, end.coords.cast())) {
                let [from, to] =
                    [from, to].map(|(pixel, _)| Point::from(pixel.map(|pixel| pixel.clamp(-1e4, 1e4) as i32)));
                let Ok(()) = Line::new(from, to).into_styled(PrimitiveStyle::with_stroke(color, 2)).draw(&mut canvas);
            }
        };
        let corners = self.outline.0.iter().map(|corner| ostend_core::Point::from(corner.push(0.0).cast()));
        corners.clone().zip(corners.cycle().skip(1)).for_each(|(from, to)| line([from, to], TABLE));
        for thing in &self.things {
            let corner = |bits: usize| Vector::from_fn(|axis, _| ((bits >> axis & 1) as f64 - 0.5) * thing.size[axis]);
            let edges = (0..8).flat_map(|bits| [1, 2, 4].map(|bit| [bits, bits | bit])).filter(|[from, to]| from != to);
            edges.for_each(|ends| line(ends.map(|bits| thing.pose() * ostend_core::Point::from(corner(bits))), THING));
        }
        if let Some([forearm, tip]) = self.forearm {
            line([forearm, tip + (tip - forearm)], RAY);
        }
        let style =
            MonoTextStyleBuilder::new().font(&FONT_7X13).text_color(Rgb888::BLACK).background_color(THING).build();
        let mut taken: Vec<Rectangle> = Vec::new();
        for (thing, caption) in self.things.iter().zip(captions) {
            let corner = Point::new(thing.pixels[0] as i32, (thing.pixels[1] as i32 - 6).max(10));
            let mut text = Text::new(caption, corner, style);
            while taken.iter().any(|other| !other.intersection(&text.bounding_box()).is_zero_sized()) {
                text.position.y += 1;
            }
            taken.push(text.bounding_box());
            let Ok(_) = text.draw(&mut canvas);
        }
        marked(&canvas.0).expect("the sizes agree, and it goes to memory")
    }
}

fn marked(picture: &RgbImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Comment".into(), PICTURE_MARK.into())?;
    encoder.write_header()?.write_image_data(picture)?;
    Ok(bytes)
}
