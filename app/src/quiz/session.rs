//! Runs the game: commands and time go in; cues, saves and the ending come out.

use super::cast::CAST;
use super::end::Outcome;
use crate::feedback::Cue;
use crate::field::{Change, Pick, Stage};
use crate::frame::Clock;
use crate::platform::Haptic;
use crate::presence::Presence;
use crate::saves::Saves;
use crate::screens::Screen;
use crate::ui::{Actions, Canvas};
use bevy::prelude::*;
use molehill_files::locale::Language;
use molehill_files::save::QuizProgress;
use molehill_files::sound::Sound;
use molehill_files::tables::QUIZ;
use molehill_rules::battle;
use molehill_rules::quiz::{Command, Deck, Event, Phase};
use std::collections::VecDeque;
use std::time::Duration;

pub const TIP_SECONDS: f32 = 4.0;

/// What is shown of a game but is no part of it. The game itself lives in the save.
#[derive(Resource, Default)]
pub struct Session {
    pub stage: Stage,
    pub picked_at: Duration,
    pub boss_came_at: Option<Duration>,
    pub outcome: Option<Outcome>,
    deck: Option<(Language, Deck)>,
    /// The kinds of enemy whose tips wait their turn, and since when the first has shown.
    newcomers: VecDeque<usize>,
    tip_since: Duration,
}

#[expect(clippy::too_many_arguments, reason = "a system's parameters")]
pub fn step(
    actions: Res<Actions>,
    presence: Res<Presence>,
    canvas: Res<Canvas>,
    mut session: ResMut<Session>,
    mut saves: ResMut<Saves>,
    mut screen: ResMut<Screen>,
    mut clock: ResMut<Clock>,
    mut cues: MessageWriter<Cue>,
) {
    if *screen != Screen::QuizPlay {
        return;
    }
    let progress = &mut saves.child_mut().quiz;
    let deck = session.deck(progress, canvas.language()).clone();
    let Some(game) = &mut progress.game else { return };
    for pick in actions.of::<Pick>() {
        session.picked_at = clock.now;
        cues.write_batch(session.stage.pick(
            pick,
            game.battle(),
            &QUIZ.towers,
            game.gold(),
            clock.now,
        ));
    }
    let leaving = presence.interrupts().then_some(Command::Pause).filter(|_| !game.is_paused());
    let commands: Vec<Command> = actions.of().chain(leaving).collect();
    let mut events: Vec<Event> =
        commands.iter().flat_map(|&command| game.apply(&QUIZ, command)).collect();
    if !game.is_paused() {
        for _ in 0..session.stage.ticker.advance(clock.delta) {
            events.extend(game.tick(&QUIZ, &deck));
        }
        clock.run_game();
    }
    session.turn_tips(&clock);
    for &event in &events {
        cues.write_batch(session.show(event, clock.now));
    }
    session.stage.follow(game.battle(), &clock);

    // The finished game leaves the save in the same write that records its score.
    if let Some(game) = progress.game.take_if(|game| game.is_over()) {
        *screen = if game.phase() == Phase::Won { Screen::QuizWon } else { Screen::QuizLost };
        let standing = progress.records.add(&game);
        session.outcome = Some(Outcome { game, standing, since: clock.now, reviewed: 0 });
    }
    if !commands.is_empty() || events.iter().any(|event| !matches!(event, Event::Battle(_))) {
        saves.commit();
    } else {
        saves.commit_now_and_then(&clock);
    }
}

impl Session {
    /// The questions of the chosen topics, which follow a change of language.
    pub fn deck(&mut self, progress: &QuizProgress, language: Language) -> &Deck {
        self.deck.take_if(|(dealt_in, _)| *dealt_in != language);
        &self.deck.get_or_insert_with(|| (language, progress.deck(language))).1
    }

    pub fn deck_size(&self) -> u32 {
        self.deck.as_ref().map_or(0, |(_, deck)| deck.questions().len() as u32)
    }

    /// The kind of enemy whose tip is showing.
    pub fn introduced(&self) -> Option<usize> {
        self.newcomers.front().copied()
    }

    fn turn_tips(&mut self, clock: &Clock) {
        if self.newcomers.is_empty() || clock.seconds_since(self.tip_since) >= TIP_SECONDS {
            self.newcomers.pop_front();
            self.tip_since = clock.now;
        }
    }

    fn show(&mut self, event: Event, now: Duration) -> Vec<Cue> {
        let stage = &mut self.stage;
        match event {
            Event::Answered(verdict) if verdict.is_right => {
                let mut cues = Cue::both(Sound::Right, Haptic::Light);
                cues.extend((verdict.gold_change > 0).then_some(Cue::Sound(Sound::Coins)));
                cues
            }
            Event::Answered(_) => Cue::both(Sound::Wrong, Haptic::Double),
            Event::Asked => Vec::new(),
            Event::Built(cell) => stage.show(Change::Built(cell), &CAST, now),
            Event::UpgradeAsked => {
                stage.selection = default();
                vec![Cue::Sound(Sound::Level)]
            }
            // The other thumb may be in the middle of something.
            Event::Upgraded(cell) => {
                let selection = stage.selection;
                let cues = stage.show(Change::Upgraded(cell), &CAST, now);
                stage.selection = selection;
                cues
            }
            Event::Removed(cell) => stage.show(Change::Removed(cell), &CAST, now),
            Event::Refused(refusal) => stage.refuse(refusal, now),
            Event::Countdown => vec![Cue::Sound(Sound::Count)],
            Event::WaveBegan => Cue::both(Sound::Wave, Haptic::Medium),
            Event::Met { kind } => {
                self.newcomers.push_back(kind);
                Vec::new()
            }
            Event::Battle(battle::Event::Spawned { kind })
                if QUIZ.enemies[kind].stats.lives > 1 =>
            {
                self.boss_came_at = Some(now);
                Cue::both(Sound::Boss, Haptic::Medium)
            }
            Event::Battle(event) => stage.show(Change::Battle(event), &CAST, now),
            Event::WaveDone => Cue::both(Sound::Fanfare, Haptic::Medium),
            Event::Won => Cue::both(Sound::End, Haptic::Medium),
            Event::Lost => Cue::both(Sound::Lost, Haptic::Medium),
        }
    }
}
