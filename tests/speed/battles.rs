//! The heaviest scenes, beside both baselines.

use crate::baseline::Baseline;
use crate::frame_log::Frame;
use crate::harness::display::Display;
use crate::harness::family::copy_of;
use crate::live::{Live, places, update_ms, whole_ms};
use crate::{percentile, row, saves};
use std::thread::sleep;
use std::time::Duration;

const WATCHED: Duration = Duration::from_secs(12);

pub fn measure(display: &Display) {
    let watch = |live: &Live| live.frames_during(|| sleep(WATCHED));
    let [empty, picture] =
        [Baseline::Empty, Baseline::Picture].map(|it| watch(&Live::baseline(display, it)));
    for (name, saves) in [("Wave 9", &saves::IN_WAVE_NINE), ("Boss", &saves::BEFORE_BOSS)] {
        let saves = copy_of(saves.path());
        let way = places(saves.path(), "play.quiz continue resume");
        let live = Live::molehill(display, saves.path(), "");
        way.into_iter().for_each(|place| live.click(place));
        let ours = watch(&live);

        for share in [50, 99] {
            let [ours, empty] =
                [&ours, &empty].map(|it| percentile(it.iter().map(update_ms), share));
            row(&format!("{name}: update, percentile {share}, ms"), ours, Some(empty));
        }
        let [ours_99, picture_99] =
            [&ours, &picture].map(|it| percentile(it.iter().map(update_ms), 99));
        row(&format!("{name}: the same, beside one picture, ms"), ours_99, Some(picture_99));
        let [ours_99, picture_99] =
            [&ours, &picture].map(|it| percentile(it.iter().map(whole_ms), 99));
        row(&format!("{name}: whole frame, percentile 99, ms"), ours_99, Some(picture_99));
        let rate = |frames: &[Frame]| frames.len() as f64 / WATCHED.as_secs_f64();
        row(
            &format!("{name}: frames a second, beside one picture"),
            rate(&ours),
            Some(rate(&picture)),
        );
        row(
            &format!("{name}: frames a second, beside the empty app"),
            rate(&ours),
            Some(rate(&empty)),
        );
        let most = |figure: fn(&Frame) -> f64| percentile(ours.iter().map(figure), 100);
        row(&format!("{name}: most sprites"), most(|frame| frame.sprites as f64), None);
        row(&format!("{name}: most draw calls"), most(|frame| frame.draw_calls as f64), None);
        row(&format!("{name}: most overdraw"), most(|frame| frame.overdraw.into()), None);
    }
}
