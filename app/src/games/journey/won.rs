//! A stop is won: the prize comes out of its box, and the stars light up.

use super::session::{JourneySession, Outcome};
use super::{looks, prizes, stops};
use crate::base::cues::{Cue, Haptic};
use crate::base::screens::Screen;
use crate::services::saves::Saves;
use crate::shared::guide::{self, Guide, Mood};
use crate::shared::scenery::land::{self, Land};
use crate::shared::scenery::{plants, sparkles};
use bevy::prelude::*;
use molehill_content::balance::JOURNEY;
use molehill_content::sound::Sound;
use molehill_rules::journey::{Game, Play, Prize, Stars};
use molehill_store::Child;
use molehill_ui::motion::{hump, spring, wave};
use molehill_ui::theme::{GAP, INK, RADIUS, SMALL_GAP, TARGET};
use molehill_ui::{
    Area, Art, Block, Button, Canvas, Element, Label, Msg, Text, TextStyle, Tone, Words, widgets,
};

/// The box opens this many seconds after the screen does.
const OPENS_AT: f32 = 0.9;

pub struct Layout {
    pub title: Area,
    pub stage: Area,
    pub stars: Area,
    pub foot: Area,
}

impl Layout {
    /// Draws the land, which every ending of a stop stands in.
    pub fn draw(canvas: &mut Canvas, land: &Land) -> Self {
        let (title, stage, stars, foot);
        if canvas.safe().is_wide() {
            let [mut left, mut right] =
                canvas.safe().at_most(820.0, 440.0).columns([1.15, 1.0], GAP);
            (title, stage) = (left.cut_top(TARGET + GAP), left);
            (stars, foot) =
                (right.cut_top(0.42 * right.h).inset(0.0, SMALL_GAP), right.bottom_strip(170.0));
        } else {
            let mut room = canvas.safe().at_most(440.0, 780.0);
            (title, foot) = (room.cut_top(TARGET + 2.0 * GAP), room.cut_bottom(140.0));
            (stars, stage) = (room.cut_bottom(128.0).inset(0.0, GAP), room);
        }
        let stage = stage.fitted(vec2(1.25, 1.0));
        land.draw(canvas, stage.at(0.0, 0.62).y, &[stage, stars, foot]);
        Self { title, stage, stars, foot }
    }

    pub fn draw_title(&self, canvas: &mut Canvas, title: impl Into<Text>, tone: Tone) {
        widgets::title(canvas, self.title, Label::new(title, TextStyle::Title, tone).lines(3));
    }
}

pub fn play_cues(session: Res<JourneySession>, mut cues: MessageWriter<Cue>) {
    let prize = session.outcome.as_ref().and_then(|outcome| outcome.game.prize);
    let sound =
        if matches!(prize, Some(Prize::Lantern(_))) { Sound::Lantern } else { Sound::Prize };
    cues.write_batch(Cue::both(sound, Haptic::Medium));
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    saves: Res<Saves>,
    session: Res<JourneySession>,
    guide: Res<Guide>,
) {
    let (canvas, child) = (&mut *canvas, saves.child());
    let Some(outcome @ Outcome { game, .. }) = &session.outcome else { return };
    let (land, words) = (land::by_id(game.land.as_str()), canvas.words().clone());
    let layout = Layout::draw(canvas, land);
    draw_stage(canvas, layout.stage, outcome, child, land);
    let title = if game.prize.is_some() {
        prizes::name(&words, game.prize)
    } else {
        words.get(Msg::GuideWon)
    };
    layout.draw_title(canvas, title, Tone::GOLD_TITLE);
    draw_stars(canvas, layout.stars, game);

    let is_last = game.prize.is_some() && child.journey.has_finished(&JOURNEY);
    let news = match outcome {
        _ if matches!(game.prize, Some(Prize::Lantern(_))) => Msg::GuideLantern,
        Outcome { offers_rest: true, .. } => Msg::GuideRest,
        Outcome { grown: Some(_), .. } => Msg::GuideGrown,
        _ => Msg::GuideWon,
    };
    let stars =
        words.with(Msg::JourneyStars, &[("stars", game.stars().map_or(0, Stars::count).into())]);
    let prize = game.prize.map(|_| prizes::announcement(&words, game.prize));
    guide::speak(canvas, prize.into_iter().chain([stars, words.get(news)]));

    let onward = if is_last { Screen::JourneyEnd } else { Screen::JourneyMap };
    canvas.on_back(onward);
    let side_trip = match news {
        Msg::GuideRest => Some(
            Button::new("home", Screen::Home).tone(Tone::SKY).pictured(Art::IconHome, Msg::Home),
        ),
        _ if is_last => None,
        _ => garden_button(outcome),
    };
    let go = Button::new("go", onward).prominent(Art::JourneyMap, Msg::Continue);
    let buttons = Block::row(GAP, side_trip.map(|it| it.width(72.0)).into_iter().chain([go]));
    Block::column(GAP, [guide::saying("guide", news, Mood::Cheering).grow(1.0), buttons.grow(1.5)])
        .draw_fitted(canvas, layout.foot);
    guide.lead_to(canvas, "go", false);
}

/// Makes a button to where the prize or the plant can be found.
fn garden_button(outcome: &Outcome) -> Option<Block<'static>> {
    let (screen, icon, name) = match (outcome.game.prize, outcome.grown) {
        (Some(Prize::Page(_)), _) => (Screen::Book, Art::JourneyBook, Msg::GardenBook),
        (Some(Prize::Piece(_)), _) | (_, Some(_)) => {
            (Screen::Garden, Art::PlantSunflower, Msg::GardenName)
        }
        _ => return None,
    };
    Some(Button::new("garden", screen).tone(Tone::LEAF).pictured(icon, name))
}

fn draw_stage(
    canvas: &mut Canvas,
    stage: Area,
    Outcome { game, grown, .. }: &Outcome,
    child: &Child,
    land: &Land,
) {
    let since = canvas.since_entered();
    let place = Area::square(stage.at(0.52, 0.34), 0.56 * stage.h);
    canvas.add(prizes::element(canvas.words(), game.prize, place));
    if since < OPENS_AT {
        let rattle = 0.12 * hump(since / OPENS_AT) * wave(since, 0.16);
        canvas.turned(place.at(0.5, 0.9), rattle, |canvas| {
            canvas.picture(Art::JourneyGift, place.shrunk(0.1 * place.w))
        });
    } else {
        looks::draw_halo(canvas, place);
        let bob = 0.02 * place.h * wave(canvas.idle_seconds(), 2.0);
        let size = Vec2::splat(spring((since - OPENS_AT) / 0.45));
        canvas.scaled(place.centre(), size, |canvas| {
            prizes::draw(canvas, game.prize, place.moved(0.0, bob))
        });
    }
    sparkles::burst(canvas, place.centre(), 0.7 * stage.w, 22, (since - OPENS_AT) / 1.2);

    // The mole does not wear a new hat until it has come out of the box.
    let mole = Area::square(stage.at(0.16, 0.73), 0.54 * stage.h);
    let is_hat_in_box = since < OPENS_AT && matches!(game.prize, Some(Prize::Hat(_)));
    looks::draw_mole(
        canvas,
        mole,
        child.journey.hat.filter(|_| !is_hat_in_box),
        looks::cheering(canvas),
    );

    let beaten = game.defence().and_then(|it| looks::LOOKS.enemy_kind(it.boss()?.as_str()).beaten);
    let side = Area::square(stage.at(0.85, 0.76), 0.46 * stage.h);
    if let Some(boss) = beaten {
        canvas.turned(side.at(0.5, 0.9), 0.05 * wave(canvas.idle_seconds(), 1.4), |canvas| {
            canvas.picture(boss, side.shrunk(-0.12 * side.w))
        });
    } else if let Some(skill) = *grown {
        let size = Vec2::splat(0.3 + 0.7 * spring((since - 1.8) / 0.7));
        canvas.scaled(side.at(0.5, 1.0), size, |canvas| {
            plants::draw_swaying(canvas, plants::as_grown(skill, &child.learner), side)
        });
        sparkles::burst(canvas, side.centre(), 0.6 * side.w, 9, (since - 1.8) / 0.9);
    } else {
        land.draw_prop(canvas, land.props.len() - 1, side.shrunk(0.08 * side.w));
    }
    if matches!(game.play, Play::Dig(_)) {
        let row = Area::around(stage.at(0.53, 0.88), 0.4 * stage.w, 0.2 * stage.h);
        land.finds
            .iter()
            .zip(row.grid(3, 1, 0.0))
            .for_each(|(&find, cell)| canvas.picture(find, cell));
    }
}

/// Each star stands above a picture of what earns it.
pub fn draw_stars(canvas: &mut Canvas, area: Area, game: &Game) {
    let words = canvas.words().clone();
    let earned = game.stars().map_or([false; 3], |it| [true, it.for_first_tries, it.for_goal]);
    let [right, all] = game.first_tries();
    let (icon, count, goal) = stops::goal(&words, game.goal);
    let reasons = [
        (Art::IconFlag, None, words.get(Msg::GoalFinish)),
        (Art::IconTick, Some(format!("{right}/{all}")), words.get(Msg::GoalFirstTries)),
        (icon, count.map(|count| count.to_string()), goal),
    ];
    let description = describe_stars(&words, reasons.each_ref().map(|it| it.2.as_str()), earned);
    let area = area.at_most(330.0, 120.0);
    canvas.add(
        Element::picture("stars", area, description).value(game.stars().map_or(0, Stars::count)),
    );
    for (index, ((icon, text, _), mut cell)) in
        reasons.into_iter().zip(area.grid(3, 1, GAP)).enumerate()
    {
        let face =
            widgets::slab(canvas, cell.cut_bottom(36.0), RADIUS, Tone::PAPER, 0.0).shrunk(2.0);
        let mut sign = face.at_most(if text.is_some() { 84.0 } else { face.h }, face.h);
        canvas.picture(icon, sign.cut_left(face.h));
        Label::sized(text.unwrap_or_default(), 18.0, Tone::PAPER)
            .at_least(8.0)
            .ornament(canvas, sign);
        canvas.tinted(Art::IconStar, cell.shrunk(SMALL_GAP), INK.with_alpha(0.4));
        let size = f32::from(earned[index])
            * spring((canvas.since_entered() - 0.15 - 0.25 * index as f32) / 0.3);
        canvas
            .scaled(cell.centre(), Vec2::splat(size), |canvas| canvas.picture(Art::IconStar, cell));
    }
}

fn describe_stars(words: &Words, reasons: [&str; 3], earned: [bool; 3]) -> String {
    let count = earned.iter().filter(|&&is_earned| is_earned).count() as u32;
    let lines = reasons.into_iter().zip(earned).map(|(reason, is_earned)| {
        if is_earned { reason.into() } else { format!("{reason}: {}", words.get(Msg::GoalMissed)) }
    });
    guide::sentences([words.with(Msg::JourneyStars, &[("stars", count)])].into_iter().chain(lines))
}
