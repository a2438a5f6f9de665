//! Runs the round: commands and time go in; cues, saves and the results come out.

use super::results::Outcome;
use crate::feedback::Cue;
use crate::frame::Clock;
use crate::platform::Haptic;
use crate::presence::Presence;
use crate::saves::Saves;
use crate::screens::Screen;
use crate::ui::Actions;
use bevy::prelude::*;
use molehill_files::sound::Sound;
use molehill_rules::tick::Ticker;
use molehill_rules::whack::{Command, DOUBLE_FROM_STREAK, Event, Phase};
use std::time::Duration;

/// How long a right answer is celebrated, which is well into the next question.
pub const CHEER_SECONDS: f32 = 1.1;
pub const HURRY_FROM_SECONDS: u32 = 5;

pub struct Cheer {
    pub since: Duration,
    pub hole: usize,
    pub points: u32,
    pub streak: u32,
}

/// What is shown of a round but is no part of it. The round itself lives in the save.
#[derive(Resource, Default)]
pub struct Session {
    pub ticker: Ticker,
    pub cheers: Vec<Cheer>,
    pub outcome: Option<Outcome>,
}

pub fn step(
    actions: Res<Actions>,
    presence: Res<Presence>,
    mut session: ResMut<Session>,
    mut saves: ResMut<Saves>,
    mut screen: ResMut<Screen>,
    mut clock: ResMut<Clock>,
    mut cues: MessageWriter<Cue>,
) {
    let progress = &mut saves.child_mut().whack;
    let Some(round) = progress.round.as_mut().filter(|_| *screen == Screen::WhackPlay) else {
        return;
    };

    let leaving = presence.interrupts().then_some(Command::Pause);
    let was_paused = round.phase() == Phase::Paused;
    let commands = actions.of::<Command>().chain(leaving);
    let mut events: Vec<Event> = commands.filter_map(|command| round.apply(command)).collect();
    if round.phase() == Phase::Paused {
        if !was_paused {
            session.cheers.clear();
            saves.commit();
        }
        return;
    }
    clock.run_game();
    for _ in 0..session.ticker.advance(clock.delta) {
        events.extend(round.tick());
    }

    session.cheers.retain(|cheer| clock.seconds_since(cheer.since) < CHEER_SECONDS);
    for &event in &events {
        cues.write_batch(cues_for(event));
        if let Event::Right { hole, points, streak } = event {
            session.cheers.push(Cheer { since: clock.now, hole, points, streak });
        }
    }
    // The finished round leaves the save in the same write that records its score.
    if let Some(round) = progress.round.take_if(|round| round.phase() == Phase::Over) {
        let standing = progress.records.entry(round.difficulty()).or_default().add(round.tally());
        session.outcome = Some(Outcome::new(round.tally().clone(), standing, clock.now));
        *screen = Screen::WhackResults;
    }
    if events.iter().any(|event| {
        matches!(event, Event::Right { .. } | Event::Wrong | Event::NewLevel(_) | Event::Over)
    }) {
        saves.commit();
    }
}

fn cues_for(event: Event) -> Vec<Cue> {
    let (sounds, haptic): (&[Sound], _) = match event {
        Event::Countdown(_) => (&[Sound::Count], None),
        Event::Go => (&[Sound::Go, Sound::Pop], None),
        Event::MolesUp => (&[Sound::Pop], None),
        Event::Right { streak: DOUBLE_FROM_STREAK.., .. } => {
            (&[Sound::Right, Sound::Streak], Some(Haptic::Light))
        }
        Event::Right { .. } => (&[Sound::Right], Some(Haptic::Light)),
        Event::Wrong => (&[Sound::Wrong], Some(Haptic::Double)),
        Event::NewLevel(level) if level.opens_stage() => (&[Sound::Fanfare], Some(Haptic::Medium)),
        Event::NewLevel(_) => (&[Sound::Level], None),
        Event::SecondsLeft(..=HURRY_FROM_SECONDS) => (&[Sound::Tick], None),
        Event::SecondsLeft(_) => (&[], None),
        Event::Over => (&[Sound::End], Some(Haptic::Medium)),
    };
    sounds.iter().copied().map(Cue::Sound).chain(haptic.map(Cue::Haptic)).collect()
}
