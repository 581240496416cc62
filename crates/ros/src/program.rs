//! What every program here does around its node: starts ROS, spins until Ctrl-C, and reports an error.

use std::panic::PanicHookInfo;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use ostend_core::Seconds;
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::JoinError;

/// `ros2 launch` waits five seconds for a node to end before it complains.
const TIME_TO_END: Duration = Duration::from_secs(4);

/// Makes the ROS node `name` and hands it to `start`. What that returns is called over and over, and must not block
/// for long, until it returns false or the program is interrupted.
pub fn run<Spin: FnMut() -> Result<bool>>(
    name: &str,
    start: impl FnOnce(r2r::Node) -> Result<Spin> + Send + 'static,
) -> ExitCode {
    std::panic::set_hook(Box::new(report_panic));
    match run_until_stopped(name.to_owned(), start) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// A message that was put together as the program ran may quote speech, as that of a bad slice of a string does.
fn report_panic(panic: &PanicHookInfo) {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    let cause = panic.payload().downcast_ref::<&str>().unwrap_or(&"its message is left out, as it may quote speech");
    eprintln!("panicked at {place}: {cause}");
}

#[tokio::main(flavor = "current_thread")]
async fn run_until_stopped<Spin: FnMut() -> Result<bool>>(
    name: String,
    start: impl FnOnce(r2r::Node) -> Result<Spin> + Send + 'static,
) -> Result<()> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let context = ros_context()?;
    let stop = Arc::new(AtomicBool::new(false));
    let stopped = Arc::clone(&stop);
    // Waiting on ROS blocks, so it gets a thread of its own.
    let mut spinning = tokio::task::spawn_blocking(move || {
        let mut spin = start(r2r::Node::create(context, &name, "")?)?;
        while !stopped.load(Ordering::Relaxed) && spin()? {}
        end_soon();
        Ok(())
    });
    tokio::select! {
        outcome = &mut spinning => return outcome.map_err(crashed)?,
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }
    stop.store(true, Ordering::Relaxed);
    end_soon();
    spinning.await.map_err(crashed)?
}

/// tokio's error would repeat the panic's message.
fn crashed(_: JoinError) -> anyhow::Error {
    anyhow!("the node has crashed, which is a bug")
}

/// Fast DDS 2.14 can deadlock as it is shut down, if another node leaves at that moment. Its exit handlers would
/// wait for the same lock, so they are skipped.
fn end_soon() {
    std::thread::spawn(|| {
        std::thread::sleep(TIME_TO_END);
        signal_hook::low_level::exit(0);
    });
}

/// r2r panics on bad ROS arguments, such as a parameter file that is missing. This makes that an error.
fn ros_context() -> Result<r2r::Context> {
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let context = std::panic::catch_unwind(r2r::Context::create);
    std::panic::set_hook(hook);
    match context {
        Ok(context) => Ok(context?),
        Err(cause) => bail!("cannot start ROS: {}", cause.downcast_ref::<String>().map_or("", String::as_str)),
    }
}

/// The time on the node's clock, which may be simulated.
pub fn now(ros: &r2r::Node) -> Result<Seconds> {
    let clock = ros.get_ros_clock();
    let now = clock.lock().unwrap_or_else(PoisonError::into_inner).get_now()?;
    Ok(now.as_secs_f64())
}
