//! Every sound is synthesised from a recipe in `assets/sounds`.

mod headroom;
mod recipe;
mod synth;

pub use headroom::{Headroom, Peaks};
pub use recipe::{Recipe, RecipeError};
pub use synth::{SAMPLE_RATE, loudness_db};

use serde::de::Error;
use serde::{Deserialize, Deserializer};

macro_rules! sounds {
    ($($variant:ident = $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Sound { $($variant,)* }

        impl Sound {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name of its recipe, and of its cue in the QA interface.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            pub fn recipe(self) -> Result<Recipe, RecipeError> {
                Recipe::parse(match self {
                    $(Self::$variant => include_str!(concat!("../../../../assets/sounds/", $name, ".ron")),)*
                })
            }
        }
    };
}

sounds! {
    Tap = "tap",
    Count = "count",
    Go = "go",
    Pop = "pop",
    Right = "right",
    Streak = "streak",
    Wrong = "wrong",
    Level = "level",
    Fanfare = "fanfare",
    Tick = "tick",
    End = "end",
    Coins = "coins",
    Build = "build",
    Upgrade = "upgrade",
    Refuse = "refuse",
    Wave = "wave",
    Shot = "shot",
    QuickShot = "quick-shot",
    Lob = "lob",
    Chill = "chill",
    Boss = "boss",
    Hit = "hit",
    Burst = "burst",
    Poof = "poof",
    Leak = "leak",
    Lost = "lost",
    Shield = "shield",
    Shatter = "shatter",
    Knock = "knock",
    Bounce = "bounce",
    Prize = "prize",
    Lantern = "lantern",
    Grow = "grow",
    Giggle = "giggle",
    Hello = "hello",
    Music = "music",
    MusicGarden = "music-garden",
    MusicPond = "music-pond",
    MusicForest = "music-forest",
    MusicBeach = "music-beach",
    MusicSnow = "music-snow",
    MusicCaves = "music-caves",
}

impl Sound {
    /// A tune plays in a loop behind the other sounds, and only one plays at a time.
    pub fn is_tune(self) -> bool {
        self.name().starts_with("music")
    }
}

impl<'de> Deserialize<'de> for Sound {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let sound = Self::ALL.iter().copied().find(|sound| sound.name() == name);
        sound.ok_or_else(|| Error::custom(format!("there is no sound `{name}`")))
    }
}
