//! Runs the game: commands and time go in, and cues and the ending come out.

use super::dealer::Dealer;
use super::end::Outcome;
use super::view::QuizView;
use crate::base::screens::Screen;
use crate::shared::field::Pick;
use crate::shared::shell::{self, Session, Setup, Status, StepContext};
use bevy::prelude::*;
use molehill_content::balance::QUIZ;
use molehill_rules::quiz::{Command, Deck, Event, Game, GameOptions, Phase};
use molehill_rules::tick::{TICK_MS, Ticker};
use molehill_store::{Child, Extent, Save, Slot};
use molehill_ui::{Actions, Button};

/// Homework has a session of its own, since it is saved beside the child's other game.
#[derive(Resource, Default)]
pub struct QuizSession<const IS_HOMEWORK: bool = false> {
    pub view: QuizView,
    pub outcome: Option<Outcome>,
    dealer: Dealer,
}

#[derive(Clone, Copy)]
pub enum Start<const IS_HOMEWORK: bool> {
    New(GameOptions),
    /// The game that has just been won goes on into endless waves.
    KeepGoing,
    /// The next part of the pack with this id is played.
    Homework(u32),
}

/// Makes a button that goes on with the child's game of this pack, or begins one.
pub fn homework_button(id: &'static str, child: &Child, pack: u32) -> Button {
    if child.has_homework_game(pack) {
        return shell::resuming_button(id, Slot::Homework);
    }
    shell::new_game_button::<QuizSession<true>>(id, Start::Homework(pack))
}

impl<const IS_HOMEWORK: bool> QuizSession<IS_HOMEWORK> {
    /// The game is played, won and lost on these screens.
    pub const SCREENS: [Screen; 3] = if IS_HOMEWORK {
        [Screen::HomeworkPlay, Screen::HomeworkWon, Screen::HomeworkLost]
    } else {
        [Screen::QuizPlay, Screen::QuizWon, Screen::QuizLost]
    };

    /// Returns the screen on which a finished game ends.
    pub fn ending_of(game: &Game) -> Screen {
        let [_, won, lost] = Self::SCREENS;
        if game.phase() == Phase::Won { won } else { lost }
    }

    pub fn game(child: &Child) -> Option<&Game> {
        if IS_HOMEWORK { child.quiz.homework_game.as_ref() } else { child.quiz.game.as_ref() }
    }

    fn slot(child: &mut Child) -> &mut Option<Game> {
        if IS_HOMEWORK { &mut child.quiz.homework_game } else { &mut child.quiz.game }
    }
}

impl<const IS_HOMEWORK: bool> Session for QuizSession<IS_HOMEWORK> {
    const SLOT: Slot = if IS_HOMEWORK { Slot::Homework } else { Slot::Quiz };
    type Options = Start<IS_HOMEWORK>;

    fn begin(self, start: Self::Options, save: &mut Save, setup: Setup) {
        let game = match start {
            Start::New(options) => {
                let seed = setup.seeds.take();
                let deck = save.opening_deck(setup.language, seed);
                let learner = &mut save.child_mut().learner;
                let game = Game::new(&QUIZ, &deck, options, seed, learner);
                learner.note_question(game.asker().question());
                Some(game)
            }
            Start::KeepGoing => self.outcome.map(|Outcome { mut game, .. }| {
                game.apply(Command::KeepGoing);
                game
            }),
            Start::Homework(pack) => save.homework_game(pack, setup.language, setup.seeds.take()),
        };
        *Self::slot(save.child_mut()) = game;
    }

    fn status(child: &Child) -> Option<Status> {
        let game = Self::game(child)?;
        Some(Status {
            screen: Self::SCREENS[0],
            is_paused: game.is_paused(),
            is_running: true,
            can_stop: game.phase() != Phase::Wave,
            pauses_when_idle: false,
        })
    }

    fn set_paused(&mut self, is_paused: bool, save: &mut Save, _: &mut StepContext) {
        if let Some(game) = Self::slot(save.child_mut()) {
            game.apply(if is_paused { Command::Pause } else { Command::Resume });
        }
    }

    fn act(&mut self, actions: &Actions, save: &mut Save, step: &mut StepContext) {
        let child = save.child_mut();
        let Some(mut game) = Self::slot(child).take() else { return };
        self.view.reader = actions.of().last().unwrap_or(self.view.reader);
        for pick in actions.of::<Pick>() {
            step.cues.extend(self.view.pick(pick, &game));
        }
        for command in actions.of::<Command>() {
            step.save(Extent::Games);
            for event in game.apply(command) {
                step.cues.extend(self.view.show(&game, event, step.clock.now));
                record(child, &game, event, step);
            }
        }
        *Self::slot(child) = Some(game);
    }

    fn ticker(&mut self) -> &mut Ticker {
        &mut self.view.battle.ticker
    }

    fn tick(&mut self, ticks: u32, save: &mut Save, step: &mut StepContext) {
        // Homework brings its own questions.
        let deck = match Self::game(save.child()) {
            Some(game) if !IS_HOMEWORK => self.dealer.deck(game, ticks, save, step.language),
            _ => Deck::default(),
        };
        let child = save.child_mut();
        let Some(mut game) = Self::slot(child).take() else { return };
        let events: Vec<Event> =
            (0..ticks).flat_map(|_| game.tick(&deck, &child.learner)).collect();
        for event in events {
            step.cues.extend(self.view.show(&game, event, step.clock.now));
            record(child, &game, event, step);
        }
        self.view.turn_tips(ticks * TICK_MS);
        self.view.battle.follow(game.battle(), ticks, &step.clock);
        child.record.add_time(step.today(), ticks * TICK_MS);
        *Self::slot(child) = Some(game);
    }

    fn finish(&mut self, save: &mut Save) -> Option<Screen> {
        let child = save.child_mut();
        let game = Self::slot(child).take_if(|game| game.is_over())?;
        let ending = Self::ending_of(&game);
        self.outcome = Some(Outcome { best_score: child.quiz.records.add(&game), game });
        Some(ending)
    }
}

/// Hands an event to the child's record, and asks for what it has changed to be saved.
fn record(child: &mut Child, game: &Game, event: Event, step: &mut StepContext) {
    match event {
        Event::Battle(_) => return,
        Event::Asked => child.learner.note_question(game.asker().question()),
        Event::Answered(_) if let Some(answer) = game.asker().answer_given() => {
            child.take_in(step.today(), &answer);
            step.save(Extent::GamesAndChildren);
        }
        Event::Found(finding) if let Some(homework) = game.homework() => {
            child.quiz.homework.entry(homework.pack).or_default().take_in(finding);
        }
        Event::WaveDone => step.save(Extent::Everything),
        _ => {}
    }
    step.save(Extent::Games);
}
