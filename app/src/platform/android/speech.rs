//! The system's text-to-speech. Its calls wait on another process, so they get a thread of their
//! own: Java's main thread also carries the touches.

use super::java::{self, call, call_static, field_static, new};
use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;
use molehill_content::locale::Language;
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

/// An engine that has not answered by then has died or been updated, and is made anew.
const LONGEST_START: Duration = Duration::from_secs(10);

/// What to say next, or `None` to fall silent. Either stops what is being said.
pub type Utterance = Option<(String, Language)>;

struct Engine {
    object: Global<JObject<'static>>,
    made: Instant,
    language: Option<Language>,
}

pub fn start() -> Sender<Utterance> {
    let (sender, utterances) = channel();
    std::thread::spawn(move || {
        let mut engine = None;
        for next in [None].into_iter().chain(&utterances) {
            let latest = utterances.try_iter().last().unwrap_or(next);
            if let Err(fault) =
                java::with_activity(|env, activity| utter(env, activity, &mut engine, latest))
            {
                java::log_once(&fault);
            }
        }
    });
    sender
}

fn utter(
    env: &mut Env,
    activity: &JObject,
    slot: &mut Option<Engine>,
    utterance: Utterance,
) -> Result<()> {
    if let Some(engine) = slot
        && call!(env, &engine.object, "android/speech/tts/TextToSpeech", "stop", "()I").i()? < 0
        && engine.made.elapsed() > LONGEST_START
    {
        call!(env, &engine.object, "android/speech/tts/TextToSpeech", "shutdown", "()V").v()?;
        *slot = None;
    }
    let Some(engine) = slot else {
        *slot = Some(connect(env, activity)?);
        return Ok(());
    };
    let Some((text, language)) = utterance else { return Ok(()) };
    if engine.language != Some(language) {
        engine.language = choose_voice(env, &engine.object, language)?.then_some(language);
    }
    if engine.language.is_some() { speak(env, &engine.object, &text) } else { Ok(()) }
}

/// It needs no listener, because until the engine is ready, it refuses every language.
fn connect(env: &mut Env, activity: &JObject) -> Result<Engine> {
    let listener = JObject::null();
    let engine = new!(
        env,
        "android/speech/tts/TextToSpeech",
        "(Landroid/content/Context;Landroid/speech/tts/TextToSpeech$OnInitListener;)V",
        activity,
        &listener
    );
    Ok(Engine { object: env.new_global_ref(engine)?, made: Instant::now(), language: None })
}

/// Returns whether the language has a voice that keeps the text on the device.
fn choose_voice(env: &mut Env, engine: &JObject, language: Language) -> Result<bool> {
    let tag = env.new_string(language.tag())?;
    let locale = call_static!(
        env,
        "java/util/Locale",
        "forLanguageTag",
        "(Ljava/lang/String;)Ljava/util/Locale;",
        &tag
    )
    .l()?;
    let support = call!(
        env,
        engine,
        "android/speech/tts/TextToSpeech",
        "setLanguage",
        "(Ljava/util/Locale;)I",
        &locale
    );
    if support.i()? < 0 {
        return Ok(false);
    }
    let voice = call!(
        env,
        engine,
        "android/speech/tts/TextToSpeech",
        "getVoice",
        "()Landroid/speech/tts/Voice;"
    )
    .l()?;
    Ok(voice.is_null()
        || !call!(env, &voice, "android/speech/tts/Voice", "isNetworkConnectionRequired", "()Z")
            .z()?)
}

fn speak(env: &mut Env, engine: &JObject, text: &str) -> Result<()> {
    let at_once = field_static!(env, "android/speech/tts/TextToSpeech", "QUEUE_FLUSH", "I").i()?;
    let (text, usual, id) = (env.new_string(text)?, JObject::null(), env.new_string("prompt")?);
    call!(
        env,
        engine,
        "android/speech/tts/TextToSpeech",
        "speak",
        "(Ljava/lang/CharSequence;ILandroid/os/Bundle;Ljava/lang/String;)I",
        &text,
        at_once,
        &usual,
        &id
    )
    .i()
    .map(drop)
}
