//! The audio session, which a call or an alarm ends.

use crate::base::cues::SoundInterrupted;
use crate::platform::inbox::wake;
use bevy::prelude::*;
use bevy::window::AppLifecycle;
use block2::RcBlock;
use objc2_avf_audio::{
    AVAudioSession, AVAudioSessionCategoryAmbient, AVAudioSessionInterruptionNotification,
};
use objc2_foundation::{NSNotification, NSNotificationCenter};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering};

static WAS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The session starts before the first stream opens, which a later change of category would restart.
pub fn plugin(app: &mut App) {
    start();
    let note = RcBlock::new(|_: NonNull<NSNotification>| {
        WAS_INTERRUPTED.store(true, Ordering::Relaxed);
        wake();
    });
    // SAFETY: the name is Apple's constant, and the block captures nothing.
    let observer = unsafe {
        NSNotificationCenter::defaultCenter().addObserverForName_object_queue_usingBlock(
            AVAudioSessionInterruptionNotification,
            None,
            None,
            &note,
        )
    };
    std::mem::forget(observer);
    app.add_systems(PreUpdate, restart);
}

/// Ambient sound mixes with a parent's own music, and obeys the silent switch.
fn start() {
    // SAFETY: the shared session may be used from any thread, and the category is Apple's constant.
    let started = unsafe {
        let session = AVAudioSession::sharedInstance();
        let ambient =
            AVAudioSessionCategoryAmbient.map_or(Ok(()), |it| session.setCategory_error(it));
        ambient.and_then(|()| session.setActive_error(true))
    };
    if let Err(fault) = started {
        warn!("the audio session did not start: {fault}");
    }
}

fn restart(
    mut lifecycle: MessageReader<AppLifecycle>,
    mut speaker: MessageWriter<SoundInterrupted>,
) {
    let has_returned = lifecycle.read().last() == Some(&AppLifecycle::Running);
    if WAS_INTERRUPTED.swap(false, Ordering::Relaxed) {
        speaker.write(SoundInterrupted);
    } else if !has_returned {
        return;
    }
    start();
}
