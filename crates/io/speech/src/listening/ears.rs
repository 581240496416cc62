//! Listens to live sound, and drops what it is too late for. The sentry has a thread of its own, so that no "stop"
//! waits for a long sentence to be worked out.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use ostend_core::{Seconds, Utterance};

use super::cutter::Cutter;
use super::sentry::{Finding, Sentry};
use crate::{Listener, News, Steering};

/// Sound that has waited this long is dropped.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// If sound comes this much later than its length accounts for, some is missing.
const LONGEST_GAP: Duration = Duration::from_millis(700);

/// A handle to the threads, which end with the last of them.
#[derive(Clone)]
pub struct Ears {
    orders: Sender<Order>,
    latest_sound: Arc<Mutex<Instant>>,
}

enum Order {
    Hear(Instant, Vec<f32>),
    Echo(Vec<f32>),
    RobotSpeaks(bool),
    Steer(Arc<Steering>),
    Cutter(Work),
}

/// What the sentry's thread passes to the cutter's.
enum Work {
    Take(Arrival, Vec<Finding>),
    Steer(Arc<Steering>),
    RobotSpeaks(bool),
    LoseTrack,
    Warn(String),
}

/// When some sound arrived, and how much there had been by then.
type Arrival = (Instant, Seconds);

/// News that has yet to be put on a clock.
pub struct Heard(News, Arrival);

impl Heard {
    /// The news, on a clock that shows `now`.
    pub fn at(self, now: Seconds) -> News {
        match self {
            Self(News::Words(utterance, loudness), (arrived, time)) => {
                let delay = now - arrived.elapsed().as_secs_f64() - time;
                News::Words(Utterance { stamp: now, ..utterance.delayed(delay) }, loudness)
            }
            Self(other, _) => other,
        }
    }
}

/// Where both threads report.
struct Outlet {
    sender: Sender<Heard>,
    /// When in the sound the latest "stop" was spotted.
    stopped: Seconds,
}

fn report(outlet: &Mutex<Outlet>, news: News, arrival: Arrival) {
    let outlet = outlet.lock().unwrap_or_else(PoisonError::into_inner);
    // A "stop" may overtake the sentence before it, which must then not be obeyed.
    let is_overtaken = matches!(&news, News::Words(words, _) if words.stamp < outlet.stopped);
    if !is_overtaken {
        let _is_unheard = outlet.sender.send(Heard(news, arrival));
    }
}

fn warn(outlet: &Mutex<Outlet>, warning: String) {
    report(outlet, News::Warning(warning), (Instant::now(), 0.0));
}

/// Notices that a thread has fallen behind. It then catches up wholly, or it would stay at the edge of too late.
#[derive(Default)]
struct Lag {
    is_behind: bool,
}

impl Lag {
    fn is_too_late(&mut self, arrived: Instant, outlet: &Mutex<Outlet>) -> bool {
        let is_behind = arrived.elapsed() > if self.is_behind { LONGEST_GAP } else { LONGEST_WAIT };
        if is_behind && !self.is_behind {
            warn(outlet, "recognition fell behind, so some sound was dropped".into());
        }
        self.is_behind = is_behind;
        is_behind
    }
}

fn watch(mut sentry: Sentry, orders: Receiver<Order>, cutter: Sender<Work>, outlet: &Mutex<Outlet>) {
    let (mut previous, mut lag) = (None::<Instant>, Lag::default());
    let pass_on = |work| cutter.send(work).expect("the cutter's thread outlives this one");
    for order in orders {
        match order {
            Order::Cutter(work) => pass_on(work),
            Order::Echo(voice) => sentry.expect_echo(&voice),
            Order::RobotSpeaks(is_speaking) => {
                sentry.set_robot_speaking(is_speaking);
                pass_on(Work::RobotSpeaks(is_speaking));
            }
            Order::Steer(steering) => {
                sentry.steering = steering.clone();
                pass_on(Work::Steer(steering));
            }
            Order::Hear(arrived, _) if lag.is_too_late(arrived, outlet) => pass_on(Work::LoseTrack),
            Order::Hear(arrived, samples) => {
                let length = Duration::from_secs_f64(crate::seconds(samples.len()));
                if previous.replace(arrived).is_some_and(|previous| arrived > previous + length + LONGEST_GAP) {
                    pass_on(Work::LoseTrack);
                }
                let findings = sentry.hear(&samples).map_err(|error| warn(outlet, format!("{error:#}")));
                let (findings, arrival) = (findings.unwrap_or_default(), (arrived, sentry.time()));
                for finding in &findings {
                    let Finding::Stop(stop) = finding else { continue };
                    outlet.lock().unwrap_or_else(PoisonError::into_inner).stopped = stop.stamp;
                    report(outlet, News::TurnOpen(true), arrival);
                    report(outlet, News::Words(stop.clone(), f32::INFINITY), arrival);
                }
                pass_on(Work::Take(arrival, findings));
            }
        }
    }
}

fn cut(mut cutter: Cutter, queue: Receiver<Work>, outlet: &Mutex<Outlet>) {
    let mut lag = Lag::default();
    for work in queue {
        match work {
            Work::Steer(steering) => cutter.steering = steering,
            Work::RobotSpeaks(is_speaking) => cutter.set_robot_speaking(is_speaking),
            Work::LoseTrack => cutter.lose_track(),
            Work::Warn(warning) => warn(outlet, warning),
            Work::Take(arrival, findings) => {
                let (is_too_late, mut news) = (lag.is_too_late(arrival.0, outlet), Vec::new());
                for finding in findings {
                    match finding {
                        Finding::Stop(_) => cutter.take_stop(),
                        Finding::Frame(frame) if is_too_late => cutter.skip(*frame),
                        Finding::Frame(frame) => {
                            cutter.take(*frame, &mut news).unwrap_or_else(|error| warn(outlet, format!("{error:#}")))
                        }
                    }
                }
                news.into_iter().for_each(|news| report(outlet, news, arrival));
            }
        }
    }
}

impl Ears {
    /// Also returns where the news comes out.
    pub fn start(Listener { sentry, cutter }: Listener) -> (Self, Receiver<Heard>) {
        let ((orders, for_sentry), (work, for_cutter), (sender, news)) = (channel(), channel(), channel());
        let outlet = Arc::new(Mutex::new(Outlet { sender, stopped: 0.0 }));
        let shared = outlet.clone();
        std::thread::spawn(move || watch(sentry, for_sentry, work, &shared));
        std::thread::spawn(move || cut(cutter, for_cutter, &outlet));
        (Self { orders, latest_sound: Arc::new(Mutex::new(Instant::now())) }, news)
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
        self.order(Order::Steer(steering.into()));
    }

    /// While it does, and until the next lull, only "stop" is heard.
    pub fn set_robot_speaking(&self, is_speaking: bool) {
        self.order(Order::RobotSpeaks(is_speaking));
    }

    /// Converted sound that the robot is about to play, to be taken out of what is heard. None ends a sentence.
    pub fn expect_echo(&self, voice: Vec<f32>) {
        self.order(Order::Echo(voice));
    }

    /// Some sound is missing here. The sentence that it was part of is dropped, as it may have had a "don't".
    pub fn lose_track(&self) {
        self.order(Order::Cutter(Work::LoseTrack));
    }

    pub(crate) fn warn(&self, warning: String) {
        self.order(Order::Cutter(Work::Warn(warning)));
    }

    fn order(&self, order: Order) {
        self.orders.send(order).expect("the thread outlives its handles");
    }
}
