//! What the app asks of Android. All of it runs on Java's main thread.

use super::java::{self, call, call_static, field, field_static, set_field};
use crate::base::cues::Haptic;
use crate::platform::SystemInfo;
use bevy::android::android_activity::AndroidApp;
use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;
use molehill_content::locale::Language;
use molehill_ui::Insets;

/// These are API levels. A call that is newer than Android 8 stands behind one of these.
const ANDROID_9: i32 = 28;
const ANDROID_11: i32 = 30;

fn is_at_least(level: i32) -> bool {
    AndroidApp::sdk_version() >= level
}

fn window<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    call!(env, activity, "android/app/Activity", "getWindow", "()Landroid/view/Window;").l()
}

pub fn root_view<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let window = window(env, activity)?;
    call!(env, &window, "android/view/Window", "getDecorView", "()Landroid/view/View;").l()
}

pub fn system_info(env: &mut Env, activity: &JObject) -> Result<SystemInfo> {
    let resources = call!(
        env,
        activity,
        "android/content/Context",
        "getResources",
        "()Landroid/content/res/Resources;"
    )
    .l()?;
    let metrics = call!(
        env,
        &resources,
        "android/content/res/Resources",
        "getDisplayMetrics",
        "()Landroid/util/DisplayMetrics;"
    )
    .l()?;
    let density = field!(env, &metrics, "android/util/DisplayMetrics", "density", "F").f()?;
    let [top, right, bottom, left] =
        covered_pixels(env, activity)?.map(|pixels| pixels as f32 / density);
    let configuration = call!(
        env,
        &resources,
        "android/content/res/Resources",
        "getConfiguration",
        "()Landroid/content/res/Configuration;"
    )
    .l()?;
    Ok(SystemInfo {
        language: language(env, &configuration)?,
        insets: Insets { top, right, bottom, left },
        prefers_reduced_motion: animation_scale(env, activity)? == 0.0,
        text_scale: field!(
            env,
            &configuration,
            "android/content/res/Configuration",
            "fontScale",
            "F"
        )
        .f()?,
        has_motor: has_motor(env, activity)?,
        may_lose_storage: false,
    })
}

fn language(env: &mut Env, configuration: &JObject) -> Result<Language> {
    let locales = call!(
        env,
        configuration,
        "android/content/res/Configuration",
        "getLocales",
        "()Landroid/os/LocaleList;"
    )
    .l()?;
    let tags =
        call!(env, &locales, "android/os/LocaleList", "toLanguageTags", "()Ljava/lang/String;")
            .l()?;
    let tags = java::text_of(env, &tags)?;
    Ok(Language::best_for(&tags.split(',').collect::<Vec<_>>()))
}

/// The setting "Remove animations" makes it 0.
fn animation_scale(env: &mut Env, activity: &JObject) -> Result<f32> {
    let resolver = java::content_resolver(env, activity)?;
    let name = field_static!(
        env,
        "android/provider/Settings$Global",
        "ANIMATOR_DURATION_SCALE",
        "Ljava/lang/String;"
    )
    .l()?;
    call_static!(
        env,
        "android/provider/Settings$Global",
        "getFloat",
        "(Landroid/content/ContentResolver;Ljava/lang/String;F)F",
        &resolver,
        &name,
        1.0f32
    )
    .f()
}

fn has_motor(env: &mut Env, activity: &JObject) -> Result<bool> {
    let name =
        field_static!(env, "android/content/Context", "VIBRATOR_SERVICE", "Ljava/lang/String;")
            .l()?;
    let vibrator = java::system_service(env, activity, &name)?;
    Ok(!vibrator.is_null()
        && call!(env, &vibrator, "android/os/Vibrator", "hasVibrator", "()Z").z()?)
}

/// Returns what the cutout and the visible bars cover at the top, right, bottom and left.
fn covered_pixels(env: &mut Env, activity: &JObject) -> Result<[i32; 4]> {
    let view = root_view(env, activity)?;
    let all = call!(
        env,
        &view,
        "android/view/View",
        "getRootWindowInsets",
        "()Landroid/view/WindowInsets;"
    )
    .l()?;
    if all.is_null() {
        return Ok([0; 4]);
    }
    if is_at_least(ANDROID_11) {
        let kinds = call_static!(env, "android/view/WindowInsets$Type", "systemBars", "()I").i()?
            | call_static!(env, "android/view/WindowInsets$Type", "displayCutout", "()I").i()?;
        let insets = call!(
            env,
            &all,
            "android/view/WindowInsets",
            "getInsets",
            "(I)Landroid/graphics/Insets;",
            kinds
        )
        .l()?;
        return Ok([
            field!(env, &insets, "android/graphics/Insets", "top", "I").i()?,
            field!(env, &insets, "android/graphics/Insets", "right", "I").i()?,
            field!(env, &insets, "android/graphics/Insets", "bottom", "I").i()?,
            field!(env, &insets, "android/graphics/Insets", "left", "I").i()?,
        ]);
    }
    let bars = [
        call!(env, &all, "android/view/WindowInsets", "getSystemWindowInsetTop", "()I").i()?,
        call!(env, &all, "android/view/WindowInsets", "getSystemWindowInsetRight", "()I").i()?,
        call!(env, &all, "android/view/WindowInsets", "getSystemWindowInsetBottom", "()I").i()?,
        call!(env, &all, "android/view/WindowInsets", "getSystemWindowInsetLeft", "()I").i()?,
    ];
    let cutout = if is_at_least(ANDROID_9) { cutout_pixels(env, &all)? } else { [0; 4] };
    Ok(std::array::from_fn(|edge| bars[edge].max(cutout[edge])))
}

fn cutout_pixels(env: &mut Env, insets: &JObject) -> Result<[i32; 4]> {
    let cutout = call!(
        env,
        insets,
        "android/view/WindowInsets",
        "getDisplayCutout",
        "()Landroid/view/DisplayCutout;"
    )
    .l()?;
    if cutout.is_null() {
        return Ok([0; 4]);
    }
    Ok([
        call!(env, &cutout, "android/view/DisplayCutout", "getSafeInsetTop", "()I").i()?,
        call!(env, &cutout, "android/view/DisplayCutout", "getSafeInsetRight", "()I").i()?,
        call!(env, &cutout, "android/view/DisplayCutout", "getSafeInsetBottom", "()I").i()?,
        call!(env, &cutout, "android/view/DisplayCutout", "getSafeInsetLeft", "()I").i()?,
    ])
}

/// Hides the system's bars until they are swiped in, and gives the volume keys to the game's sound.
pub fn take_over_screen(env: &mut Env, activity: &JObject) -> Result<()> {
    let music = field_static!(env, "android/media/AudioManager", "STREAM_MUSIC", "I").i()?;
    call!(env, activity, "android/app/Activity", "setVolumeControlStream", "(I)V", music).v()?;

    let view = root_view(env, activity)?;
    if !is_at_least(ANDROID_11) {
        let flags = field_static!(env, "android/view/View", "SYSTEM_UI_FLAG_IMMERSIVE_STICKY", "I")
            .i()?
            | field_static!(env, "android/view/View", "SYSTEM_UI_FLAG_FULLSCREEN", "I").i()?
            | field_static!(env, "android/view/View", "SYSTEM_UI_FLAG_HIDE_NAVIGATION", "I").i()?
            | field_static!(env, "android/view/View", "SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN", "I")
                .i()?
            | field_static!(env, "android/view/View", "SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION", "I")
                .i()?;
        return call!(env, &view, "android/view/View", "setSystemUiVisibility", "(I)V", flags).v();
    }
    let window = window(env, activity)?;
    call!(env, &window, "android/view/Window", "setDecorFitsSystemWindows", "(Z)V", false).v()?;
    let controller = call!(
        env,
        &view,
        "android/view/View",
        "getWindowInsetsController",
        "()Landroid/view/WindowInsetsController;"
    )
    .l()?;
    if controller.is_null() {
        return Ok(());
    }
    let by_swipe = field_static!(
        env,
        "android/view/WindowInsetsController",
        "BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE",
        "I"
    )
    .i()?;
    call!(
        env,
        &controller,
        "android/view/WindowInsetsController",
        "setSystemBarsBehavior",
        "(I)V",
        by_swipe
    )
    .v()?;
    let bars = call_static!(env, "android/view/WindowInsets$Type", "systemBars", "()I").i()?;
    call!(env, &controller, "android/view/WindowInsetsController", "hide", "(I)V", bars).v()
}

/// A faster screen would double the work of drawing, for games that move 50 times a second.
pub fn ask_for_sixty_hertz(env: &mut Env, activity: &JObject) -> Result<()> {
    let window = window(env, activity)?;
    let attributes = call!(
        env,
        &window,
        "android/view/Window",
        "getAttributes",
        "()Landroid/view/WindowManager$LayoutParams;"
    )
    .l()?;
    set_field!(
        env,
        &attributes,
        "android/view/WindowManager$LayoutParams",
        "preferredRefreshRate",
        "F",
        60.0f32
    );
    call!(
        env,
        &window,
        "android/view/Window",
        "setAttributes",
        "(Landroid/view/WindowManager$LayoutParams;)V",
        &attributes
    )
    .v()
}

/// A view's haptics need no permission, and follow the system's own switch for touch feedback.
pub fn vibrate(env: &mut Env, activity: &JObject, haptic: Haptic) -> Result<()> {
    let effect = match haptic {
        Haptic::Light => {
            field_static!(env, "android/view/HapticFeedbackConstants", "VIRTUAL_KEY", "I")
        }
        Haptic::Double if is_at_least(ANDROID_11) => {
            field_static!(env, "android/view/HapticFeedbackConstants", "REJECT", "I")
        }
        // Earlier versions have no double tap without the permission to vibrate.
        Haptic::Medium | Haptic::Double => {
            field_static!(env, "android/view/HapticFeedbackConstants", "LONG_PRESS", "I")
        }
    };
    let (effect, view) = (effect.i()?, root_view(env, activity)?);
    call!(env, &view, "android/view/View", "performHapticFeedback", "(I)Z", effect).z().map(drop)
}

pub fn keep_screen_on(env: &mut Env, activity: &JObject, is_on: bool) -> Result<()> {
    let view = root_view(env, activity)?;
    call!(env, &view, "android/view/View", "setKeepScreenOn", "(Z)V", is_on).v()
}

pub fn go_to_background(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "android/app/Activity", "moveTaskToBack", "(Z)Z", true).z().map(drop)
}
