//! Calls into Java. Each names its class, member and signature as literals, so that
//! `gen/android/check_jni.py` can hold it against the real API.

use bevy::android::android_activity::AndroidApp;
use bevy::log::warn_once;
use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, JavaVM};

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

pub(super) use {call, call_static, field, field_static};

/// Runs `work` with the activity, soon, on Java's main thread. It never waits for that thread,
/// which may itself be waiting for this one. A failure is logged, and play goes on.
pub fn post(
    app: &AndroidApp,
    work: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static,
) {
    let owner = app.clone();
    app.run_on_java_main_thread(Box::new(move || {
        // SAFETY: the pointer is the process's one VM.
        let vm = unsafe { JavaVM::from_raw(owner.vm_as_ptr().cast()) };
        let outcome = vm.attach_current_thread(|env| {
            let raw: jni::sys::jobject = owner.activity_as_ptr().cast();
            // SAFETY: it is a global reference that lives as long as `owner`, and is only borrowed.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            work(env, &activity)
        });
        if let Err(fault) = outcome {
            warn_once!("a call to Android failed: {fault}");
        }
    }));
}
