//! The two topics by which the voice and the recogniser keep out of each other's way.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::{FutureExt, Stream, StreamExt};
use r2r::std_msgs::msg::{Bool, Float32MultiArray};
use r2r::{Node, Publisher, QosProfile};

/// What the voice is about to play, as one channel at 16 kHz. An empty message ends a sentence.
const SOUND: &str = "voice_sound";
/// Whether someone whose words were passed on early may still be speaking.
const TURN_OPEN: &str = "turn_open";
/// A whole sentence's sound comes at once.
const DEPTH: usize = 500;
/// A flag that stays up for longer was left by a node that died.
const LONGEST_TURN: Duration = Duration::from_secs(12);

type Messages<T> = Box<dyn Stream<Item = T> + Unpin>;

fn qos() -> QosProfile {
    QosProfile::default().keep_last(DEPTH)
}

fn arrived<T>(messages: &mut Messages<T>) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| messages.next().now_or_never()?)
}

pub struct RecognisersEnd {
    sound: Messages<Float32MultiArray>,
    turn_open: Publisher<Bool>,
}

impl RecognisersEnd {
    pub fn new(ros: &mut Node) -> Result<Self> {
        Ok(Self { sound: Box::new(ros.subscribe(SOUND, qos())?), turn_open: ros.create_publisher(TURN_OPEN, qos())? })
    }

    pub fn voice(&mut self) -> impl Iterator<Item = Vec<f32>> {
        arrived(&mut self.sound).map(|sound| sound.data)
    }

    pub fn set_turn_open(&self, is_open: bool) -> Result<()> {
        Ok(self.turn_open.publish(&Bool { data: is_open })?)
    }
}

pub struct VoicesEnd {
    sound: Publisher<Float32MultiArray>,
    turn_open: Messages<Bool>,
    open_since: Option<Instant>,
}

impl VoicesEnd {
    pub fn new(ros: &mut Node) -> Result<Self> {
        let (sound, turn_open) = (ros.create_publisher(SOUND, qos())?, Box::new(ros.subscribe(TURN_OPEN, qos())?));
        Ok(Self { sound, turn_open, open_since: None })
    }

    /// Publishes sound from any thread. Without it the recogniser only hears less well, so a failure is let pass.
    pub fn overhearer(&self) -> impl FnMut(Vec<f32>) + Send + 'static {
        let sound = self.sound.clone();
        move |data| drop(sound.publish(&Float32MultiArray { data, ..Default::default() }))
    }

    pub fn is_turn_open(&mut self) -> bool {
        if let Some(flag) = arrived(&mut self.turn_open).last() {
            self.open_since = flag.data.then(Instant::now);
        }
        self.open_since.is_some_and(|since| since.elapsed() < LONGEST_TURN)
    }
}
