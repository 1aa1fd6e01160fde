//! Long work runs without the GIL, on threads that belong to this process.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// Runs `work`, and whatever it spreads over the cores, while other Python threads go on.
pub fn in_parallel<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let pool = pool(py)?;
    Ok(py.detach(|| pool.install(work)))
}

/// As `in_parallel`, for work that stops early once its flag is set, which happens when a signal handler raises.
pub fn interruptibly<T: Send>(py: Python<'_>, work: impl FnOnce(&AtomicBool) -> T + Send) -> PyResult<T> {
    let (pool, interrupted) = (pool(py)?, &AtomicBool::new(false));
    py.detach(|| {
        let (sender, receiver) = mpsc::channel();
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| _ = sender.send(work(interrupted)));
            // Python runs signal handlers on its main thread alone, so the caller watches while the pool works.
            loop {
                match receiver.recv_timeout(SIGNAL_INTERVAL) {
                    Ok(result) => return Ok(result),
                    Err(RecvTimeoutError::Disconnected) => return Err(PyRuntimeError::new_err("a worker failed")),
                    Err(RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals()).inspect_err(|_| interrupted.store(true, Relaxed))?
                    }
                }
            }
        })
    })
}

/// A forked child inherits a pool without its threads, and would wait on rayon's global one for ever.
///
/// The caller holds the GIL, so no fork can happen while the lock is taken.
pub fn pool(_attached: Python<'_>) -> PyResult<&'static ThreadPool> {
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let mut current = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    match *current {
        Some((owner, pool)) if owner == std::process::id() => Ok(pool),
        _ => {
            let pool = ThreadPoolBuilder::new().build().map_err(|error| PyOSError::new_err(error.to_string()))?;
            Ok(current.insert((std::process::id(), Box::leak(Box::new(pool)))).1)
        }
    }
}
