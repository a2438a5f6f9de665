//! Runs a stop: commands and time go in, and cues and the ending come out.

use super::looks::LOOKS;
use super::newcomer::Demo;
use crate::base::cues::{Cue, Haptic};
use crate::base::screens::Screen;
use crate::shared::dig;
use crate::shared::field::{BattleView, Change, Pick};
use crate::shared::moles::{self, BoardView};
use crate::shared::shell::{Session, Setup, Status, StepContext};
use bevy::prelude::*;
use molehill_content::balance::JOURNEY;
use molehill_content::sound::Sound;
use molehill_rules::id::Id;
use molehill_rules::journey::defence::{Command, Defence, Event, Phase};
use molehill_rules::journey::{Fit, Game, Play, ShieldKind};
use molehill_rules::learning::{Growth, Skill};
use molehill_rules::tick::{TICK_MS, Ticker};
use molehill_store::{Child, Extent, Save, Slot};
use molehill_ui::Actions;

/// After this much play, the guide offers a good place to stop.
const REST_AFTER_MS: u32 = 10 * 60_000;

#[derive(Clone, Copy)]
pub struct Start {
    pub stop: Id,
    pub is_helped: bool,
}

#[derive(Resource, Default)]
pub struct JourneySession {
    pub ticker: Ticker,
    pub view: BattleView,
    pub board: BoardView,
    pub demo: Option<Demo>,
    pub outcome: Option<Outcome>,
    /// This is how far each plant had grown when the stop was begun or continued.
    growth_before: Vec<Growth>,
}

pub struct Outcome {
    pub game: Game,
    /// This plant has grown during the stop.
    pub grown: Option<Skill>,
    pub offers_rest: bool,
}

fn defence_status(defence: &Defence) -> Status {
    let screen = match defence.phase() {
        Phase::Problems if dig::is_in_lesson(defence.dig()) => Screen::JourneyLesson,
        Phase::Problems => Screen::JourneyProblem,
        Phase::Build => Screen::JourneyBuild,
        _ => Screen::JourneyWave,
    };
    let is_between_waves =
        defence.phase() == Phase::Problems && defence.problems()[0] == 0 && defence.wave()[0] > 1;
    Status {
        screen,
        is_paused: defence.is_paused(),
        is_running: screen == Screen::JourneyWave,
        can_stop: is_between_waves,
        pauses_when_idle: defence.shield().is_some(),
    }
}

impl Session for JourneySession {
    const SLOT: Slot = Slot::Journey;
    type Options = Start;

    fn begin(self, start: Start, save: &mut Save, setup: Setup) {
        let Child { journey, learner, .. } = save.child_mut();
        let stops = journey.stops(&JOURNEY);
        let Some((land, stop)) = stops.iter().find(|(_, stop)| stop.id == start.stop) else {
            return;
        };
        let seed = setup.seeds.take();
        journey.game =
            Some(Game::new(&JOURNEY, (land, stop), journey, learner, start.is_helped, seed));
    }

    fn status(child: &Child) -> Option<Status> {
        Some(match &child.journey.game.as_ref()?.play {
            Play::Dig(dig) => dig::status(dig, Screen::JourneyLesson, Screen::JourneyDig),
            Play::Dash(round) => moles::status(round, Screen::JourneyDash),
            Play::Defence(defence) => defence_status(defence),
        })
    }

    fn set_paused(&mut self, is_paused: bool, save: &mut Save, step: &mut StepContext) {
        match play_of(save.child_mut()) {
            Some(Play::Dash(round)) => self.board.set_paused(round, is_paused, step),
            Some(Play::Defence(defence)) => drop(defence.apply(Command::SetPaused(is_paused))),
            Some(Play::Dig(_)) | None => {}
        }
    }

    fn act(&mut self, actions: &Actions, save: &mut Save, step: &mut StepContext) {
        let child = save.child_mut();
        if self.growth_before.is_empty() {
            self.growth_before = Skill::all().map(|skill| child.learner.growth(skill)).collect();
        }
        if !actions.is_empty() || step.picked.is_some() {
            step.save(Extent::GamesAndChildren);
        }
        let events = match play_of(child) {
            Some(Play::Dig(dig)) => {
                let commands = dig::commands(dig, actions, step).into_iter();
                commands.filter_map(|command| dig.apply(command)).map(Event::Question).collect()
            }
            Some(Play::Dash(round)) => {
                if let Some(answer) = self.board.apply(round, actions.of(), step) {
                    step.report(child, answer);
                }
                Vec::new()
            }
            Some(Play::Defence(defence)) => self.command(defence, actions, step),
            None => Vec::new(),
        };
        events.into_iter().for_each(|event| self.follow(event, child, step));
    }

    fn ticker(&mut self) -> &mut Ticker {
        &mut self.ticker
    }

    fn tick(&mut self, ticks: u32, save: &mut Save, step: &mut StepContext) {
        let child = save.child_mut();
        let Child { journey, learner, record, .. } = child;
        let Some(game) = &mut journey.game else { return };
        record.add_time(step.today(), ticks * TICK_MS);
        game.played_ms = game.played_ms.saturating_add(ticks * TICK_MS);
        let mut events = Vec::new();
        match &mut game.play {
            Play::Dig(dig) => {
                events.extend(dig.pass_time(ticks * TICK_MS, learner).map(Event::Question))
            }
            Play::Dash(round) => {
                let events = self.board.tick(round, ticks, learner, step);
                step.cues.extend(events.into_iter().flat_map(moles::cues_for));
            }
            Play::Defence(defence) => {
                events.extend((0..ticks).flat_map(|_| defence.tick(learner)));
                self.view.follow(defence.battle(), ticks, &step.clock);
                // Behind a shield the battle stands still, so nothing is drawn ahead of its step.
                self.view.ticker =
                    if defence.shield().is_some() { default() } else { self.ticker.clone() };
                Demo::follow(&mut self.demo, defence.newcomer(), ticks, step);
            }
        }
        if events.iter().any(|event| !matches!(event, Event::Battle(_))) {
            step.save(Extent::GamesAndChildren);
        }
        events.into_iter().for_each(|event| self.follow(event, child, step));
    }

    fn finish(&mut self, save: &mut Save) -> Option<Screen> {
        let child = save.child_mut();
        let game = child.journey.game.take_if(|game| game.is_over())?;
        child.journey.add(&game);
        let is_won = game.stars().is_some();
        let growths = Skill::all()
            .zip(&self.growth_before)
            .map(|(skill, &before)| (child.learner.growth(skill), before, skill));
        let grown = growths.filter(|(now, before, _)| now > before).max().map(|(.., skill)| skill);
        let today_ms = child.record.days().last().map_or(0, |day| day.ms);
        let offers_rest =
            today_ms / REST_AFTER_MS > today_ms.saturating_sub(game.played_ms) / REST_AFTER_MS;
        self.outcome = Some(Outcome { game, grown, offers_rest });
        Some(if is_won { Screen::JourneyWon } else { Screen::JourneyLost })
    }
}

fn play_of(child: &mut Child) -> Option<&mut Play> {
    child.journey.game.as_mut().map(|game| &mut game.play)
}

impl JourneySession {
    fn command(
        &mut self,
        defence: &mut Defence,
        actions: &Actions,
        step: &mut StepContext,
    ) -> Vec<Event> {
        let mut commands = Vec::from_iter(actions.of::<Command>());
        commands
            .extend(dig::commands(defence.dig(), actions, step).into_iter().map(Command::Question));
        for pick in actions.of::<Pick>() {
            match (pick, self.view.selection.order()) {
                // A child who taps the ghost of a tower wants it built.
                (Pick::Cell(tapped), Some((kind, cell))) if tapped == cell => {
                    commands.push(Command::Build { kind, cell })
                }
                _ => step.cues.extend(self.view.pick(
                    pick,
                    defence.battle(),
                    defence.towers(),
                    defence.coins(),
                )),
            }
        }
        let events =
            Vec::from_iter(commands.into_iter().flat_map(|command| defence.apply(command)));
        if let (Some(shield), [Event::Thrown(throw, _)]) = (defence.shield(), &events[..])
            && shield.puzzle().kind() == ShieldKind::Chip
        {
            step.cues.push(Cue::Sound(if throw.fit == Fit::TooMany {
                Sound::Bounce
            } else {
                Sound::Knock
            }));
        }
        events
    }

    fn follow(&mut self, event: Event, child: &mut Child, step: &mut StepContext) {
        let (view, now) = (&mut self.view, step.clock.now);
        let cues = match event {
            Event::Question(event) => return dig::follow(event, child, step),
            Event::Thrown(throw, answer) => {
                answer.into_iter().for_each(|answer| step.report(child, answer));
                match throw.fit {
                    _ if throw.is_miss => Cue::both(Sound::Wrong, Haptic::Double),
                    Fit::Exact => Cue::both(Sound::Right, Haptic::Light),
                    Fit::TooFew | Fit::TooMany => vec![Cue::Haptic(Haptic::Light)],
                }
            }
            Event::Paid => vec![Cue::Sound(Sound::Coins)],
            Event::ProblemsDone => vec![Cue::Sound(Sound::Level)],
            Event::Built(cell) => view.show(Change::Built(cell), &LOOKS, now),
            Event::Upgraded(cell) => view.show(Change::Upgraded(cell), &LOOKS, now),
            Event::TakenBack(cell) => view.show(Change::Removed(cell), &LOOKS, now),
            Event::Refused(refusal) => view.refuse(refusal),
            Event::Battle(event) => view.show(Change::Battle(event), &LOOKS, now),
            Event::ShieldBroken => Cue::both(Sound::Shatter, Haptic::Medium),
            Event::BossEnters => self.interrupt(Sound::Boss),
            Event::WaveBegan => self.interrupt(Sound::Wave),
            Event::WaveUndone => self.interrupt(Sound::Pop),
            Event::ShieldShown => self.interrupt(Sound::Shield),
            Event::WaveDone => self.interrupt(Sound::Fanfare),
        };
        step.cues.extend(cues);
    }

    /// Drops whatever the child has picked, since something else needs their eyes.
    fn interrupt(&mut self, sound: Sound) -> Vec<Cue> {
        self.view.selection = default();
        Cue::both(sound, Haptic::Medium)
    }
}
