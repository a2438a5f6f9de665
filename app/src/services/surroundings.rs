//! Begins and ends each frame's drawing, and tells the canvas what the system and the settings say.

use super::saves::{Saves, save_error_words};
use crate::base::clock::Clock;
use crate::base::frame::{Draw, Drawing};
use crate::base::router::Router;
use crate::platform::{Device, Leave};
use bevy::prelude::*;
use molehill_content::dates;
use molehill_ui::{Canvas, Input, Surroundings, Viewport, Words};

const LARGEST_TEXT_SCALE: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Words>()
        .init_resource::<Surroundings>()
        .add_systems(Draw, (survey, begin).chain().in_set(Drawing::Begin))
        .add_systems(Draw, finish.after(Drawing::Overlay).before(Drawing::Tell));
}

fn survey(
    mut surroundings: ResMut<Surroundings>,
    mut words: ResMut<Words>,
    window: Single<&Window>,
    device: Res<Device>,
    saves: Res<Saves>,
    clock: Res<Clock>,
    router: Res<Router>,
) {
    let (settings, system) = (saves.child().settings, device.system_info());
    let language = settings.language.unwrap_or(system.language);
    if language != words.language() {
        *words = Words::new(language);
    }
    let text_scale = if settings.large_text { LARGEST_TEXT_SCALE } else { system.text_scale };
    *surroundings = Surroundings {
        viewport: Viewport::new(window.size(), system.insets),
        now: clock.now,
        entered_at: router.entered_at(),
        reduces_motion: settings.reduced_motion.unwrap_or(system.prefers_reduced_motion),
        text_scale: text_scale.clamp(1.0, LARGEST_TEXT_SCALE),
        keeps_text_size: settings.large_text,
        is_touch_to_hear: settings.touch_to_hear,
        allows_shortcuts: settings.shortcuts,
        season: dates::season(clock.today()).filter(|_| settings.seasons),
        notice: saves.save_error().as_ref().map(save_error_words),
    };
}

fn begin(
    mut canvas: ResMut<Canvas>,
    surroundings: Res<Surroundings>,
    words: Res<Words>,
    router: Res<Router>,
) {
    canvas.begin(*surroundings, words.clone());
    match router.screen().parent() {
        Some(parent) => canvas.on_back(parent),
        None => canvas.on_back(Leave),
    }
}

fn finish(mut canvas: ResMut<Canvas>, input: Res<Input>) {
    input.draw_focus(&mut canvas);
    canvas.finish();
}
