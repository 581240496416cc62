//! Section 4.3: a raised arm, eye-wrist rays, and the peak of their kernel density on the ground.

use ostend_core::{Body, DirectionDensity, Object, Point, Seconds, Vector};

/// A straight, raised arm holds the hand at least this many metres out from the head, and at most this far below it.
const MIN_REACH: f64 = 0.3;
const MAX_DROP: f64 = 0.65;
/// An arm raised for fewer poses than this only swung.
const FEWEST_RAYS: usize = 5;
/// The density needs no more than the latest few seconds of a long hold.
const MOST_RAYS: usize = 500;
/// A gesture that ended this long before the text arrived is not part of the instruction.
const MAX_AGE: Seconds = 10.0;
/// The kernels' deviation, as a share of the distance from the eyes.
const BANDWIDTH: f64 = 0.04;
/// How fast an object's score falls off around the peak, in the same unit. Chosen by validation accuracy.
const SPREAD: f64 = 0.5;
/// The same in metres, around a place that is given outright.
const PLACE_SPREAD: f64 = 0.06;
/// Objects whose centres differ in height by no more than this many metres stand on one ground.
const ONE_LEVEL: f64 = 0.5;
/// So many degrees of freedom make a Student-t kernel a Gaussian one.
const GAUSSIAN: f64 = 100.0;

/// The eyes, and the unit direction from them through the wrist.
type Ray = (Point, Vector);

/// The latest time that each arm was raised.
#[derive(Default)]
pub(crate) struct Arms([Raise; 2]);

#[derive(Default)]
struct Raise {
    rays: Vec<Ray>,
    end: Seconds,
    is_over: bool,
}

impl Arms {
    pub fn see(&mut self, body: &Body) {
        let Some(head) = body.head else { return };
        for (raise, hand) in self.0.iter_mut().zip([body.left_hand, body.right_hand]) {
            let Some(arm) = hand.map(|hand| hand.position - head.position) else { continue };
            let is_raised = arm.xy().norm() >= MIN_REACH && arm.z >= -MAX_DROP;
            if is_raised {
                let stale = if raise.is_over { raise.rays.len() } else { raise.rays.len() / MOST_RAYS };
                raise.rays.drain(..stale);
                raise.rays.push((head.position, arm.normalize()));
                raise.end = body.stamp;
            }
            raise.is_over = !is_raised;
        }
    }

    /// The rays of the arm that was raised for longer. They count for one instruction only.
    pub fn take(&mut self, now: Seconds) -> Vec<Ray> {
        let recent = std::mem::take(&mut self.0).into_iter().filter(|raise| now - raise.end < MAX_AGE);
        recent.map(|raise| raise.rays).filter(|rays| rays.len() >= FEWEST_RAYS).max_by_key(Vec::len).unwrap_or_default()
    }
}

struct Plane {
    point: Point,
    normal: Vector,
}

impl Plane {
    /// The ground. The paper has nothing for objects in the air, where its rays would seldom land near them, so those
    /// get an upright plane through their middle.
    fn for_objects(objects: &[Object], eyes: Point) -> Option<Self> {
        let point = Point::from(objects.iter().map(|each| each.position.coords).sum::<Vector>() / objects.len() as f64);
        let heights = || objects.iter().map(|object| object.position.z);
        let is_level = heights().reduce(f64::max)? - heights().reduce(f64::min)? <= ONE_LEVEL;
        Some(Self { point, normal: if is_level { Vector::z() } else { (point - eyes).xy().push(0.0) } })
    }

    fn meet(&self, (origin, direction): &Ray) -> Option<Point> {
        let range = (self.point - origin).dot(&self.normal) / direction.dot(&self.normal);
        (range.is_finite() && range > 0.0).then(|| origin + direction * range)
    }
}

/// Where a gesture points.
pub(crate) struct Estimate {
    /// Each object's probability of being the one pointed at.
    pub scores: Vec<f64>,
    /// The density as the eyes see it, for showing.
    pub density: DirectionDensity,
}

/// `None` if no ray comes down.
pub(crate) fn estimate(rays: &[Ray], objects: &[Object]) -> Option<Estimate> {
    let eyes = rays.last()?.0;
    let plane = Plane::for_objects(objects, eyes)?;
    let hits: Vec<Point> = rays.iter().filter_map(|ray| plane.meet(ray)).collect();
    let mut ranges: Vec<f64> = hits.iter().map(|hit| (hit - eyes).norm()).collect();
    ranges.sort_by(f64::total_cmp);
    let bandwidth = BANDWIDTH * ranges.get(ranges.len() / 2)?;
    let density = |at: &Point| hits.iter().map(|hit| log_gaussian((hit - at).norm(), bandwidth).exp()).sum::<f64>();
    let (_, peak) = hits.iter().map(|hit| (density(hit), hit)).max_by(|a, b| a.0.total_cmp(&b.0))?;

    let (mode, range) = ((peak - eyes).normalize(), (peak - eyes).norm());
    let places = objects.iter().map(|object| plane.meet(&(eyes, object.position - eyes)).unwrap_or(object.position));
    let kernels = hits.iter().map(|hit| ((hit - eyes).normalize(), 1.0 / hits.len() as f64)).collect();
    let foreshortening = mode.dot(&plane.normal.normalize()).abs();
    // A ray that slants onto the plane is less sure along its length than across it.
    let along = (mode - plane.normal * mode.dot(&plane.normal) / plane.normal.norm_squared())
        .try_normalize(f64::EPSILON)
        .unwrap_or_default();
    let shortened = |offset: Vector| offset - along * along.dot(&offset) * (1.0 - foreshortening);
    let scale = [bandwidth / range, foreshortening * bandwidth / range];
    Some(Estimate {
        scores: scores(places.map(|place| shortened(place - peak).norm()), SPREAD * range),
        density: DirectionDensity { origin: eyes, mode, kernels, scale, degrees_of_freedom: GAUSSIAN },
    })
}

/// The scores for a place that is given outright.
pub(crate) fn scores_around(place: &Point, objects: &[Object]) -> Vec<f64> {
    scores(objects.iter().map(|object| (object.position - place).norm()), PLACE_SPREAD)
}

fn scores(distances: impl Iterator<Item = f64>, spread: f64) -> Vec<f64> {
    let logs: Vec<f64> = distances.map(|distance| log_gaussian(distance, spread)).collect();
    let best = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let total: f64 = logs.iter().map(|log| (log - best).exp()).sum();
    logs.iter().map(|log| (log - best).exp() / total).collect()
}

fn log_gaussian(distance: f64, deviation: f64) -> f64 {
    -0.5 * (distance / deviation).powi(2)
}
