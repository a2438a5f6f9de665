use super::begin;
use bevy::prelude::*;
use molehill_ui::{Canvas, Surroundings};

fn follow(surroundings: Surroundings, frames: [(u64, f32); 4]) -> [f32; 4] {
    let mut canvas = Canvas::default();
    frames.map(|(ms, target)| {
        begin(&mut canvas, ms, surroundings);
        canvas.animate("knob", target)
    })
}

#[test]
fn a_value_starts_at_its_target_and_glides_to_the_next_within_250_ms() {
    let [first, changed, midway, last] =
        follow(default(), [(0, 1.0), (1000, 3.0), (1060, 3.0), (1250, 3.0)]);
    assert_eq!([first, changed, last], [1.0, 1.0, 3.0]);
    assert!(midway > 1.0 && midway < 3.0, "{midway}");
}

#[test]
fn with_reduced_motion_everything_is_over_at_once() {
    let still = Surroundings { reduces_motion: true, ..default() };
    assert_eq!(
        follow(still, [(0, 1.0), (1000, 3.0), (1060, 3.0), (1070, 0.0)]),
        [1.0, 3.0, 3.0, 0.0]
    );
    let mut canvas = Canvas::default();
    begin(&mut canvas, 500, still);
    assert_eq!([canvas.since_changed("gold", 5), canvas.appearance("tip")], [f32::INFINITY, 1.0]);
}

#[test]
fn the_time_since_a_change_starts_again_with_each_new_value() {
    let mut canvas = Canvas::default();
    let seconds = [(0, 5), (500, 5), (1000, 6), (1250, 6)].map(|(ms, gold)| {
        begin(&mut canvas, ms, default());
        canvas.since_changed("gold", gold)
    });
    assert_eq!(seconds, [0.0, 0.5, 0.0, 0.25]);
}

#[test]
fn the_screen_that_was_left_fades_away_within_250_ms() {
    let mut canvas = Canvas::default();
    canvas.rounded(canvas.safe(), 0.0, Color::WHITE);
    canvas.change_screen();
    let [start, midway, end] = [0, 60, 250].map(|ms| {
        begin(&mut canvas, ms, default());
        canvas.finish();
        canvas.marks().last().map_or(0.0, |mark| mark.opacity)
    });
    assert_eq!([start, end], [1.0, 0.0]);
    assert!(midway > 0.0 && midway < 1.0, "{midway}");
}
