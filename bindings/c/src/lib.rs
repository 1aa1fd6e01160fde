//! The engine behind four C functions. `include/batamo.h` is their contract.

use std::ffi::{CStr, CString, c_char};
use std::panic::catch_unwind;
use std::ptr;
use std::sync::{Mutex, PoisonError};

use batamo_engine::{Engine, Error};

/// The lock lets several threads call one engine.
pub struct BatamoEngine(Mutex<Engine>);

/// Makes an engine over the bundled dictionaries; null only after a bug.
#[unsafe(no_mangle)]
pub extern "C" fn batamo_engine_new() -> *mut BatamoEngine {
    catch_unwind(|| Box::into_raw(Box::new(BatamoEngine(Mutex::new(Engine::new()))))).unwrap_or(ptr::null_mut())
}

/// Answers a request. The reply is never null, and is empty for a notification.
///
/// # Safety
/// `engine` is null or live. `request` is null, or ends in a zero byte and does not change during the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn batamo_call(engine: *const BatamoEngine, request: *const c_char) -> *mut c_char {
    // SAFETY: by the caller's promise, each is valid unless it is null.
    let (engine, request) = unsafe { (engine.as_ref(), (!request.is_null()).then(|| CStr::from_ptr(request))) };
    let reply = catch_unwind(|| respond(engine, request)).unwrap_or_else(|_| Err(Error::internal()));
    // JSON escapes a zero byte, so a reply has none.
    CString::new(reply.unwrap_or_else(|error| error.to_reply())).unwrap_or_default().into_raw()
}

fn respond(engine: Option<&BatamoEngine>, request: Option<&CStr>) -> Result<String, Error> {
    let BatamoEngine(engine) = engine.ok_or_else(|| Error::invalid_argument("the engine is a null pointer"))?;
    let request = request.ok_or_else(|| Error::invalid_argument("the request is a null pointer"))?;
    Ok(engine.lock().unwrap_or_else(PoisonError::into_inner).respond_to_bytes(request.to_bytes()).unwrap_or_default())
}

/// Frees a reply.
///
/// # Safety
/// `reply` is null, or came from [`batamo_call`], is as long as it was, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn batamo_string_free(reply: *mut c_char) {
    if !reply.is_null() {
        // SAFETY: it came from `CString::into_raw`, and the caller gives it up.
        drop(unsafe { CString::from_raw(reply) });
    }
}

/// Frees an engine, and all that it keeps.
///
/// # Safety
/// `engine` is null, or came from [`batamo_engine_new`], is in no call, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn batamo_engine_free(engine: *mut BatamoEngine) {
    if !engine.is_null() {
        // SAFETY: it came from `Box::into_raw`, and the caller gives it up.
        let engine = unsafe { Box::from_raw(engine) };
        let _ = catch_unwind(move || drop(engine));
    }
}
