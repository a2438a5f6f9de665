//! Runs the dig: commands and time go in, and cues and the ending come out.

use crate::base::cues::{Cue, Haptic};
use crate::base::screens::Screen;
use crate::shared::shell::{Session, Setup, Status, StepContext};
use bevy::prelude::*;
use molehill_content::sound::Sound;
use molehill_rules::dig::{Command, Dig, Event, Plan, Stage};
use molehill_rules::tick::{TICK_MS, Ticker};
use molehill_store::{Child, Extent, Save, Slot};
use molehill_ui::Actions;

#[derive(Clone, Copy)]
pub struct Start {
    pub child: u32,
    pub plan: Plan,
}

#[derive(Resource, Default)]
pub struct DigSession {
    ticker: Ticker,
    /// This is the dig that has ended.
    pub outcome: Option<Dig>,
}

/// This says where the last dig was begun.
#[derive(Resource, Default)]
pub struct Origin {
    pub is_garden: bool,
}

impl Origin {
    /// Returns the screen that a dig with this plan is left for.
    pub fn way_out(&self, plan: Plan) -> Screen {
        match plan {
            Plan::Pinned => Screen::WhackStart,
            _ if self.is_garden => Screen::Garden,
            _ => Screen::Home,
        }
    }
}

impl Session for DigSession {
    const SLOT: Slot = Slot::Dig;
    type Options = Start;

    fn begin(self, start: Start, save: &mut Save, setup: Setup) {
        let child = save.child_mut();
        child.dig = Some(Dig::new(start.plan, setup.seeds.take(), &child.learner));
    }

    fn status(child: &Child) -> Option<Status> {
        Some(status(child.dig.as_ref()?, Screen::Lesson, Screen::Dig))
    }

    /// Nothing in a dig runs against the child, so it has no pause. Back leaves it saved.
    fn set_paused(&mut self, _: bool, _: &mut Save, _: &mut StepContext) {}

    fn act(&mut self, actions: &Actions, save: &mut Save, step: &mut StepContext) {
        let child = save.child_mut();
        let Some(dig) = &child.dig else { return };
        for command in commands(dig, actions, step) {
            step.save(Extent::GamesAndChildren);
            if let Some(event) = child.dig.as_mut().and_then(|dig| dig.apply(command)) {
                follow(event, child, step);
            }
        }
    }

    fn ticker(&mut self) -> &mut Ticker {
        &mut self.ticker
    }

    fn tick(&mut self, ticks: u32, save: &mut Save, step: &mut StepContext) {
        let child = save.child_mut();
        child.record.add_time(step.today(), ticks * TICK_MS);
        if let Some(event) =
            child.dig.as_mut().and_then(|dig| dig.pass_time(ticks * TICK_MS, &child.learner))
        {
            step.save(Extent::GamesAndChildren);
            if child.dig.as_ref().is_some_and(|dig| dig.stage() == Stage::Done) {
                step.cues.extend(Cue::both(Sound::Fanfare, Haptic::Medium));
            }
            follow(event, child, step);
        }
    }

    fn finish(&mut self, save: &mut Save) -> Option<Screen> {
        self.outcome = Some(save.child_mut().dig.take_if(|dig| dig.stage() == Stage::Done)?);
        Some(Screen::DigDone)
    }
}

pub fn is_in_lesson(dig: &Dig) -> bool {
    matches!(dig.stage(), Stage::Show | Stage::Guide)
}

/// A dig is untimed, so it never runs or pauses, and only its screen changes.
pub fn status(dig: &Dig, lesson: Screen, questions: Screen) -> Status {
    Status {
        screen: if is_in_lesson(dig) { lesson } else { questions },
        is_paused: false,
        is_running: false,
        can_stop: false,
        pauses_when_idle: false,
    }
}

/// Returns what the child has pressed, and any choice that was tapped in the question's picture.
pub fn commands(dig: &Dig, actions: &Actions, step: &StepContext) -> Vec<Command> {
    let (problem, choices) = (dig.attempt().problem(), dig.attempt().choices());
    let picked = choices.iter().find(|&&it| Some(problem.choice(it)) == step.picked);
    actions.of().chain(picked.map(|&value| Command::Choose { problem, value })).collect()
}

/// Plays an event's cues, and tells the learner model of it.
pub fn follow(event: Event, child: &mut Child, step: &mut StepContext) {
    match event {
        Event::Answered { is_right, first_try } => {
            let (sound, haptic) = if is_right {
                (Sound::Right, Haptic::Light)
            } else {
                (Sound::Wrong, Haptic::Double)
            };
            step.cues.extend(Cue::both(sound, haptic));
            if let Some(answer) = first_try {
                step.report(child, answer);
            }
        }
        Event::LessonOver(skill) => child.learner.note_lesson(skill),
        Event::Next => {}
    }
}
