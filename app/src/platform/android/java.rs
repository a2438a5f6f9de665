//! Calls into Java. Each names its class, member and signature as literals, so that
//! `gen/android/check_jni.py` can hold it against the real API.

use bevy::android::android_activity::AndroidApp;
use bevy::log::warn;
use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::{Env, JavaVM};
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

macro_rules! call {
    ($env:expr, $object:expr, $class:literal, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method($object, jni::jni_str!($name), jni::jni_sig!($signature), &[$($argument.into()),*])?
    };
}

macro_rules! call_static {
    ($env:expr, $class:literal, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_static_method(jni::jni_str!($class), jni::jni_str!($name), jni::jni_sig!($signature), &[$($argument.into()),*])?
    };
}

macro_rules! field {
    ($env:expr, $object:expr, $class:literal, $name:literal, $signature:literal) => {
        $env.get_field($object, jni::jni_str!($name), jni::jni_sig!($signature))?
    };
}

macro_rules! field_static {
    ($env:expr, $class:literal, $name:literal, $signature:literal) => {
        $env.get_static_field(
            jni::jni_str!($class),
            jni::jni_str!($name),
            jni::jni_sig!($signature),
        )?
    };
}

macro_rules! new {
    ($env:expr, $class:literal, $signature:literal $(, $argument:expr)*) => {
        $env.new_object(jni::jni_str!($class), jni::jni_sig!($signature), &[$($argument.into()),*])?
    };
}

macro_rules! set_field {
    ($env:expr, $object:expr, $class:literal, $name:literal, $signature:literal, $value:expr) => {
        $env.set_field($object, jni::jni_str!($name), jni::jni_sig!($signature), $value.into())?
    };
}

pub(super) use {call, call_static, field, field_static, new, set_field};

/// Returns the characters of a `CharSequence`.
pub fn text_of(env: &mut Env, sequence: &JObject) -> Result<String> {
    let text =
        call!(env, sequence, "java/lang/CharSequence", "toString", "()Ljava/lang/String;").l()?;
    env.cast_local::<JString>(text)?.try_to_string(env)
}

pub fn system_service<'local>(
    env: &mut Env<'local>,
    activity: &JObject,
    name: &JObject,
) -> Result<JObject<'local>> {
    call!(
        env,
        activity,
        "android/content/Context",
        "getSystemService",
        "(Ljava/lang/String;)Ljava/lang/Object;",
        name
    )
    .l()
}

pub fn content_resolver<'local>(
    env: &mut Env<'local>,
    activity: &JObject,
) -> Result<JObject<'local>> {
    call!(
        env,
        activity,
        "android/content/Context",
        "getContentResolver",
        "()Landroid/content/ContentResolver;"
    )
    .l()
}

/// Runs `work` with the activity, now, on this thread. A Java exception becomes the error.
pub fn with_activity<T>(
    work: impl FnOnce(&mut Env, &JObject) -> Result<T>,
) -> std::result::Result<T, String> {
    // A result can come back to a new process before `android_main` has begun.
    let app = bevy::android::ANDROID_APP.wait();
    // SAFETY: the pointer is the process's one VM.
    let vm = unsafe { JavaVM::from_raw(app.vm_as_ptr().cast()) };
    let outcome = vm.attach_current_thread(|env| {
        let raw: jni::sys::jobject = app.activity_as_ptr().cast();
        // SAFETY: it is a global reference that lives as long as `app`, and is only borrowed.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
        work(env, &activity)
    });
    outcome.map_err(|fault| match fault {
        // A parent may read it, so the stack trace is left out.
        jni::errors::Error::CaughtJavaException { name, msg, .. } => format!("{name}: {msg}"),
        other => other.to_string(),
    })
}

/// Runs `work` with the activity, soon, on Java's main thread. It never waits for that thread,
/// which may itself be waiting for this one. A failure is logged, and play goes on.
pub fn post(
    app: &AndroidApp,
    work: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static,
) {
    app.run_on_java_main_thread(Box::new(move || {
        if let Err(fault) = with_activity(work) {
            log_once(&fault);
        }
    }));
}

/// Some calls are made four times a second, so each kind of failure is logged only once.
pub fn log_once(fault: &str) {
    static LOGGED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if LOGGED.lock().unwrap_or_else(PoisonError::into_inner).insert(fault.into()) {
        warn!("a call to Android failed: {fault}");
    }
}
