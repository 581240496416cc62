//! The module `ostend._native`. Values cross as JSON, which the Python half turns into typed objects, and all work is
//! done with the interpreter's lock released.
#![cfg(feature = "bindings")]

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use ostend::{Answer, Camera, Config, Error, Invalid, Point};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

pyo3::create_exception!(
    ostend,
    InputError,
    PyValueError,
    "A scene, a sentence, a track or another argument is unusable."
);
pyo3::create_exception!(ostend, SettingsError, PyValueError, "A setting, or a file that one names, is unusable.");

fn raised(error: impl Into<Error>) -> PyErr {
    match error.into() {
        error @ Error::Settings(_) => SettingsError::new_err(error.to_string()),
        error @ Error::Unanswered => PyRuntimeError::new_err(error.to_string()),
        error => InputError::new_err(error.to_string()),
    }
}

/// The error names the field. Its place in JSON that the caller never saw is left out.
fn parse<T: DeserializeOwned>(what: &str, json: &str) -> Result<T, Invalid> {
    // Keeping track of the field doubles the time, so it is done only to word an error.
    if let Ok(parsed) = serde_json::from_str(json) {
        return Ok(parsed);
    }
    let value: serde_json::Value = serde_json::from_str(json).map_err(|error| Invalid::new(error).at(what))?;
    serde_path_to_error::deserialize(value).map_err(|error| Invalid::new(error).at(what))
}

fn input<T: DeserializeOwned>(what: &str, json: &str) -> PyResult<T> {
    parse(what, json).map_err(|cause| InputError::new_err(cause.to_string()))
}

fn output(result: Result<impl Serialize, impl Into<Error>>) -> PyResult<String> {
    serde_json::to_string(&result.map_err(raised)?).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

#[pyfunction]
fn read_scene(py: Python, path: PathBuf) -> PyResult<String> {
    py.detach(|| output(ostend::read_scene(&path)))
}

#[pyclass(frozen, module = "ostend._native")]
struct CameraFrame(ostend::CameraFrame);

#[pymethods]
impl CameraFrame {
    /// `metres` are floats of 32 bits.
    #[new]
    fn new(width: u32, height: u32, rgb: &[u8], metres: &[u8], lens: [f64; 4]) -> PyResult<Self> {
        let (depth, [fx, fy, cx, cy]) = (metres.as_chunks().0.iter().map(|bytes| f32::from_ne_bytes(*bytes)), lens);
        let frame = ostend::CameraFrame::new(width, height, rgb.to_vec(), depth.collect(), Camera { fx, fy, cx, cy });
        frame.map(Self).map_err(|cause| InputError::new_err(cause.to_string()))
    }

    #[staticmethod]
    fn read(py: Python, folder: PathBuf) -> PyResult<Self> {
        py.detach(|| ostend::CameraFrame::read(&folder).map(Self).map_err(raised))
    }
}

#[pyclass(frozen, module = "ostend._native")]
struct Ostend(ostend::Ostend);

#[pymethods]
impl Ostend {
    #[staticmethod]
    fn with_settings(py: Python, settings: &str, language: Option<String>) -> PyResult<Self> {
        py.detach(|| {
            Self::load(parse("config", settings).map_err(|cause| SettingsError::new_err(cause.to_string()))?, language)
        })
    }

    #[staticmethod]
    fn with_file(py: Python, path: PathBuf, language: Option<String>) -> PyResult<Self> {
        py.detach(|| Self::load(Config::read(&path).map_err(ostend::LoadError::from).map_err(raised)?, language))
    }

    fn see(&self, py: Python, frame: &CameraFrame) -> PyResult<String> {
        py.detach(|| output(self.0.see(&frame.0)))
    }

    fn resolve(&self, py: Python, scene: &str, request: &str) -> PyResult<String> {
        py.detach(|| output(self.0.resolve(&input("scene", scene)?, input::<ostend::Request>("request", request)?)))
    }

    fn describe(&self, py: Python, scene: &str, id: &str, options: &str) -> PyResult<String> {
        py.detach(|| output(self.0.describe_with(&input("scene", scene)?, id, &input("options", options)?)))
    }

    fn session(&self) -> Session {
        Session(Mutex::new(self.0.session()))
    }
}

impl Ostend {
    fn load(mut config: Config, language: Option<String>) -> PyResult<Self> {
        config.language = language.map_or(config.language, |code| code.to_lowercase());
        ostend::Ostend::with_config(config).map(Self).map_err(raised)
    }
}

/// Callbacks on several threads may feed one session.
#[pyclass(frozen, module = "ostend._native")]
struct Session(Mutex<ostend::Session>);

impl Session {
    fn with<T: Send>(&self, py: Python, work: impl FnOnce(&mut ostend::Session) -> T + Send) -> T {
        py.detach(|| work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    fn feed<T: DeserializeOwned>(
        &self,
        py: Python,
        (what, json): (&str, &str),
        feed: impl FnOnce(&mut ostend::Session, T) -> Result<Vec<Answer>, Error> + Send,
    ) -> PyResult<String> {
        self.with(py, |session| output(feed(session, input(what, json)?)))
    }
}

#[pymethods]
impl Session {
    fn see(&self, py: Python, time: f64, scene: &str) -> PyResult<String> {
        self.feed(py, ("scene", scene), |session, scene| session.see(time, &scene))
    }

    fn watch(&self, py: Python, time: f64, frame: &CameraFrame) -> PyResult<String> {
        self.with(py, |session| output(session.watch(time, &frame.0)))
    }

    fn track(&self, py: Python, tracking: &str) -> PyResult<String> {
        self.feed(py, ("tracking", tracking), |session, tracking| session.track(&tracking))
    }

    fn point(&self, py: Python, time: f64, place: &str) -> PyResult<String> {
        self.feed::<Point>(py, ("place", place), |session, place| session.point(time, place))
    }

    fn hear(&self, py: Python, time: f64, speech: &str) -> PyResult<String> {
        self.feed::<ostend::Speech>(py, ("speech", speech), |session, speech| session.hear(time, speech))
    }

    fn say(&self, py: Python, request: &str) -> PyResult<String> {
        self.feed::<ostend::Request>(py, ("request", request), |session, request| session.say(request))
    }

    fn report(&self, py: Python, time: f64, command_id: &str, done: bool) -> PyResult<String> {
        self.with(py, |session| output(session.report(time, command_id, done)))
    }

    fn report_failure(&self, py: Python, time: f64, command_id: &str, reason: &str) -> PyResult<String> {
        self.with(py, |session| output(session.report_failure(time, command_id, reason)))
    }

    fn take_remarks(&self, py: Python) -> Vec<String> {
        self.with(py, ostend::Session::take_remarks)
    }

    fn advance(&self, py: Python, time: f64) -> PyResult<String> {
        self.with(py, |session| output(session.advance(time)))
    }

    fn wait(&self, py: Python) -> PyResult<String> {
        self.with(py, |session| output(session.wait()))
    }

    fn deadline(&self, py: Python) -> Option<f64> {
        self.with(py, |session| session.deadline())
    }

    fn take_warnings(&self, py: Python) -> Vec<String> {
        self.with(py, ostend::Session::take_warnings)
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{CameraFrame, InputError, Ostend, Session, SettingsError, read_scene};
}
