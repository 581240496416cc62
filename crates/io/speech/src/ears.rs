//! Listens to live sound on a thread of its own, and drops what it is too late for.

use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use ostend_core::{Seconds, Utterance};

use crate::{Listener, Steering};

/// Sound that has waited this long is dropped.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// If sound comes this much later than its length accounts for, some is missing.
const LONGEST_GAP: Duration = Duration::from_millis(700);

/// A handle to the thread, which ends with the last of them.
#[derive(Clone)]
pub struct Ears {
    orders: Sender<Order>,
    latest_sound: Arc<Mutex<Instant>>,
}

enum Order {
    Hear(Instant, Vec<f32>),
    Steer(Steering),
    RobotSpeaks(bool),
    LoseTrack,
}

/// An utterance that has yet to be put on a clock.
pub struct Heard {
    utterance: Utterance,
    /// When the sound that completed it arrived, and how much there had been by then.
    arrival: (Instant, Seconds),
}

impl Heard {
    /// The utterance, on a clock that shows `now`.
    pub fn at(self, now: Seconds) -> Utterance {
        let delay = now - self.arrival.0.elapsed().as_secs_f64() - self.arrival.1;
        Utterance { stamp: now, ..self.utterance.delayed(delay) }
    }
}

impl Ears {
    /// `report` gets each utterance, and each problem.
    pub fn start(mut listener: Listener, mut report: impl FnMut(Result<Heard>) + Send + 'static) -> Self {
        let (orders, queue) = channel();
        std::thread::spawn(move || {
            let (mut previous, mut is_behind) = (None::<Instant>, false);
            for order in queue {
                match order {
                    Order::Steer(steering) => listener.steering = steering,
                    Order::RobotSpeaks(is_speaking) => listener.set_robot_speaking(is_speaking),
                    Order::LoseTrack => listener.lose_track(),
                    // It catches up wholly, or it would stay at the edge of too late.
                    Order::Hear(arrived, _)
                        if arrived.elapsed() > if is_behind { LONGEST_GAP } else { LONGEST_WAIT } =>
                    {
                        if !std::mem::replace(&mut is_behind, true) {
                            report(Err(anyhow!("recognition fell behind, so some sound was dropped")));
                        }
                        listener.lose_track();
                    }
                    Order::Hear(arrived, samples) => {
                        let length = Duration::from_secs_f64(crate::seconds(samples.len()));
                        if previous.replace(arrived).is_some_and(|previous| arrived > previous + length + LONGEST_GAP) {
                            listener.lose_track();
                        }
                        is_behind = false;
                        match listener.hear(&samples) {
                            Ok(all) => all.into_iter().for_each(|utterance| {
                                report(Ok(Heard { utterance, arrival: (arrived, listener.time()) }))
                            }),
                            Err(error) => report(Err(error)),
                        }
                    }
                }
            }
        });
        Self { orders, latest_sound: Arc::new(Mutex::new(Instant::now())) }
    }

    /// Converted sound that has just arrived.
    pub fn hear(&self, samples: Vec<f32>) {
        *self.latest_sound.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
        self.order(Order::Hear(Instant::now(), samples));
    }

    /// When sound last arrived, or else when it started.
    pub fn latest_sound(&self) -> Instant {
        *self.latest_sound.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For a scene that has changed.
    pub fn steer(&self, steering: Steering) {
        self.order(Order::Steer(steering));
    }

    /// See [`Listener::set_robot_speaking`].
    pub fn set_robot_speaking(&self, is_speaking: bool) {
        self.order(Order::RobotSpeaks(is_speaking));
    }

    /// See [`Listener::lose_track`].
    pub fn lose_track(&self) {
        self.order(Order::LoseTrack);
    }

    fn order(&self, order: Order) {
        self.orders.send(order).expect("the thread outlives its handles");
    }
}
