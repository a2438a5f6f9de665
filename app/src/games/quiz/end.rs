//! How the game went.

use super::hud;
use super::session::{QuizSession, Start, homework_button};
use crate::base::screens::Screen;
use crate::services::saves::Saves;
use crate::shared::field::ending::{Choice, Ending, Figure};
use crate::shared::shell;
use bevy::prelude::*;
use molehill_rules::best::BestScore;
use molehill_rules::quiz::{Game, Homework, Phase};
use molehill_store::Family;
use molehill_ui::{Art, Audience, Button, Canvas, Msg, Tone, Words};

pub struct Outcome {
    pub game: Game,
    pub best_score: BestScore,
}

pub fn draw<const IS_HOMEWORK: bool>(
    mut canvas: ResMut<Canvas>,
    session: Res<QuizSession<IS_HOMEWORK>>,
    saves: Res<Saves>,
) {
    let Some(outcome) = &session.outcome else { return };
    let mut ending = ending(canvas.words(), outcome);
    if let Some(homework) = outcome.game.homework() {
        ending = for_homework(ending, &outcome.game, homework, &saves);
    }
    ending.draw(&mut canvas);
}

/// Homework has no review, since its misses have come back already or will in the next game.
fn for_homework(mut ending: Ending, game: &Game, homework: &Homework, family: &Family) -> Ending {
    let (child, pack) = (family.child(), family.pack(homework.pack));
    let (count, left) = pack.map_or((0, 0), |pack| (pack.count(), child.homework_left(pack)));
    let known = Figure::new("known", Art::IconHomework, Msg::HomeworkLearnt, count - left);
    ending.figures[0] = Figure { suffix: format!("/{count}"), ..known };
    ending.again = homework_button("again", child, homework.pack);
    ending.review = None;
    if game.phase() == Phase::Lost {
        return Ending { subtitle: Some(Msg::HomeworkKept), ..ending };
    }
    let (button, words, subtitle) = if left > 0 {
        (homework_button("go", child, homework.pack), Msg::Continue, Msg::HomeworkMore)
    } else {
        (Button::new("go", Screen::QuizStart), Msg::QuizName, Msg::HomeworkDone)
    };
    let onward = Some(Choice { button, icon: Art::IconPlay, words: words.into() });
    Ending { subtitle: Some(subtitle), onward, ..ending }
}

fn ending(words: &Words, Outcome { game, best_score }: &Outcome) -> Ending {
    let is_won = game.phase() == Phase::Won;
    let missed = game.asker().misses().len() as u32;
    let review = (missed > 0).then(|| Choice {
        button: Button::new("review", Screen::QuizReview).tone(Tone::SKY).value(missed),
        icon: Art::IconBook,
        words: words.with(Msg::QuizReviewCount, &[("count", missed)]).into(),
    });
    let onward = game.can_keep_going().then(|| Choice {
        button: shell::new_game_button::<QuizSession>("endless", Start::KeepGoing),
        icon: Art::IconEndless,
        words: Msg::FieldEndless.into(),
    });
    // A first game is always a record, but a loss with no enemy stopped is nothing to cheer.
    let is_cheered = is_won || game.battle().kills() > 0;
    Ending {
        land: super::looks::land_of(game.options()),
        title: if is_won { Msg::QuizWon } else { Msg::QuizLost },
        subtitle: Some(if is_won { Msg::QuizDefended } else { Msg::QuizBrokeThrough }),
        score: game.score(),
        best_score: BestScore { is_new_best: best_score.is_new_best && is_cheered, ..*best_score },
        lives: game.battle().lives(),
        full_lives: game.config().settings(game.options().difficulty).lives,
        victor: Art::PestBoss1,
        audience: Audience::Readers,
        figures: figures(game).into(),
        review,
        again: shell::new_game_button::<QuizSession>("again", Start::New(game.options())),
        onward,
    }
}

fn figures(game: &Game) -> [Figure; 6] {
    let (asker, battle) = (game.asker(), game.battle());
    let (wave, suffix) = hud::wave_of(game);
    [
        Figure::new("answered", Art::IconQuiz, Msg::QuizAnswered, asker.answered()),
        Figure {
            suffix: format!(" ({}%)", asker.percent_right()),
            ..Figure::new("right", Art::IconTick, Msg::QuizCorrectCount, asker.right())
        },
        Figure::new("earned", Art::IconCoin, Msg::QuizEarned, game.gold_earned()),
        Figure::new("kills", Art::PestBasic1, Msg::QuizDefeated, battle.kills()),
        Figure::new("towers", Art::IconHammer, Msg::QuizBuilt, battle.towers().len() as u32),
        match game.phase() {
            Phase::Won => Figure::new("lives", Art::IconHeart, Msg::FieldLives, battle.lives()),
            _ => {
                Figure { suffix, ..Figure::new("wave", Art::IconFlag, Msg::QuizWaveReached, wave) }
            }
        },
    ]
}
