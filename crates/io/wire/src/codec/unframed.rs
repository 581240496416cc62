//! What a camera reports with no frame. It is seldom in the world's, and a robot would reach for the wrong place.

use ostend_core::Invalid;

/// Gives each of `frames` that is blank the one that the settings state. With none stated, that is an error.
pub fn fill<'a>(frames: impl Iterator<Item = &'a mut String>, stated: &str) -> Result<(), Invalid> {
    let is_blank = |frame: &str| frame.trim().trim_start_matches('/').is_empty();
    for frame in frames.filter(|frame| is_blank(frame)) {
        if is_blank(stated) {
            return Err("its frame_id is empty, so its places are unknown; have the publisher fill it in, \
                or set topics.detection_frame to the frame that they are in"
                .into());
        }
        stated.clone_into(frame);
    }
    Ok(())
}
