//! The mole in its hole.

use bevy::prelude::*;
use molehill_content::dates::Season;
use molehill_ui::{Area, Art, Canvas, motion};

/// This is the size of a standing mole with its hole, in the units of the SVG files.
const FRAME: Vec2 = vec2(240.0, 250.0);
/// The mole is cut off at this height, where the hole's near rim hides the cut.
const RIM: f32 = 220.0;
/// This is how far down it goes when it ducks.
const DEPTH: f32 = 196.0;

#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub face: Art,
    pub paws: Art,
    /// This goes from 0, down the hole, to 1, fully up.
    pub risen: f32,
    /// Sideways, as a share of its width.
    pub sway: f32,
    pub scale: Vec2,
    pub tint: Color,
    /// It takes the place of a season's hat.
    pub hat: Option<Art>,
}

impl Look {
    pub fn new(face: Art, paws: Art) -> Self {
        Self { face, paws, risen: 1.0, sway: 0.0, scale: Vec2::ONE, tint: Color::WHITE, hat: None }
    }

    /// Smiling, breathing and now and then blinking, `seconds` into its life.
    pub fn idle(paws: Art, seconds: f32) -> Self {
        let face = if seconds % 3.3 > 3.17 { Art::MoleFaceBlink } else { Art::MoleFaceSmile };
        Self::new(face, paws).bouncing(seconds, 1.8)
    }

    /// It bounces for joy with its paws up, `seconds` into its life.
    pub fn cheering(seconds: f32) -> Self {
        Self::new(Art::MoleFaceJoy, Art::MolePawsCheer).bouncing(seconds, 0.6)
    }

    pub fn wearing(self, hat: Option<Art>) -> Self {
        Self { hat, ..self }
    }

    pub fn bouncing(self, seconds: f32, period: f32) -> Self {
        Self { scale: Vec2::ONE + vec2(-0.012, 0.022) * motion::wave(seconds, period), ..self }
    }
}

/// This is the place of one hole.
#[derive(Debug, Clone, Copy)]
pub struct Burrow {
    pub area: Area,
}

impl Burrow {
    pub fn within(room: Area) -> Self {
        Self { area: room.fitted(FRAME) }
    }

    /// Grows upwards and sideways, if it must, until the sign is this wide.
    pub fn with_sign_at_least(self, width: f32) -> Self {
        let size = self.area.size() * (width / self.sign().w).max(1.0);
        Self {
            area: Area::new(
                self.area.centre().x - size.x / 2.0,
                self.area.bottom() - size.y,
                size.x,
                size.y,
            ),
        }
    }

    /// Returns the room on the sign of a mole that is fully up.
    pub fn sign(self) -> Area {
        self.part(55.0, 127.0, 130.0, 78.0)
    }

    pub fn draw_hole(self, canvas: &mut Canvas) {
        canvas.picture(Art::MoleHoleBack, self.ground());
        canvas.picture(Art::MoleHoleFront, self.ground());
    }

    pub fn draw_molehill(self, canvas: &mut Canvas) {
        canvas.picture(Art::MoleMolehill, self.ground());
    }

    pub fn draw_mole(self, canvas: &mut Canvas, look: Look) {
        self.draw_mole_holding(canvas, look, |_, _| {});
    }

    /// `write` is given the room on the sign, and what it draws moves with the mole.
    pub fn draw_mole_holding(
        self,
        canvas: &mut Canvas,
        look: Look,
        write: impl FnOnce(&mut Canvas, Area),
    ) {
        let body = self.part(20.0, 0.0, 200.0, RIM);
        let shift = vec2(look.sway * body.w, (1.0 - look.risen) * body.h * DEPTH / RIM);
        canvas.picture(Art::MoleHoleBack, self.ground());
        canvas.above(body.bottom(), |canvas| {
            canvas.moved(shift, |canvas| {
                canvas.scaled(body.at(0.5, 1.0), look.scale, |canvas| {
                    canvas.tinted(Art::MoleBody, body, look.tint);
                    canvas.picture(look.face, body);
                    match (look.hat, canvas.surroundings().season) {
                        (Some(hat), _) => canvas.picture(hat, self.part(20.0, -40.0, 200.0, 160.0)),
                        (_, Some(Season::Halloween)) => canvas.picture(Art::MoleHatHalloween, body),
                        (_, Some(Season::Christmas)) => canvas.picture(Art::MoleHatChristmas, body),
                        (None, None) => {}
                    }
                    canvas.picture(look.paws, body);
                    write(canvas, self.sign());
                });
            });
        });
        canvas.picture(Art::MoleHoleFront, self.ground());
    }

    fn ground(self) -> Area {
        self.part(0.0, 140.0, FRAME.x, 110.0)
    }

    fn part(self, x: f32, y: f32, w: f32, h: f32) -> Area {
        Area::new(x, y, w, h).scaled(self.area.w / FRAME.x).moved(self.area.x, self.area.y)
    }
}
