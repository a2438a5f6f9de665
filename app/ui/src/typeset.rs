//! Lays text out in the embedded fonts, at the largest size that fits its box.

use bevy::prelude::*;
use parley::fontique::{Blob, FontInfoOverride};
use parley::{
    FontContext, FontData, FontFamily, FontFamilyName, LayoutContext, OverflowWrap,
    PositionedLayoutItem, StyleProperty, WordBreak,
};
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};

macro_rules! built {
    ($file:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $file))
    };
}

/// A character is drawn in the first font that has it. A page embeds only the Chinese
/// characters of the messages, and fetches the whole font when it needs it.
const FAMILIES: [&str; 4] = ["letters", "fallback", "chinese", "fetched"];
const EMBEDDED: [&[u8]; 3] = [built!("letters.ttf"), built!("fallback.ttf"), built!("chinese.otf")];
/// This is all that the whole set of fonts can draw.
const CHARACTERS: &str = include_str!(concat!(env!("OUT_DIR"), "/characters.txt"));
pub const FONT_NOTICES: &str = include_str!(concat!(env!("OUT_DIR"), "/font-notices.txt"));

const LINE_PITCH: f32 = 1.2;
/// This puts digits, capitals and Chinese characters in the middle of a line that is one em high.
const BASELINE: f32 = 0.86;
const OUTLINED_WORD_SPACING: f32 = 0.14;
/// Chinese may be broken between any two characters, but a unit that is broken reads as two words.
const UNBROKEN: [&str; 14] = [
    "平方厘米",
    "立方厘米",
    "平方分米",
    "立方分米",
    "平方千米",
    "平方米",
    "立方米",
    "毫米",
    "厘米",
    "分米",
    "千米",
    "千克",
    "毫升",
    "摄氏度",
];
const MOST_CACHED: usize = 3000;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Request {
    pub text: String,
    pub largest: u16,
    pub smallest: u16,
    pub most_lines: usize,
    pub is_centred: bool,
    pub is_any_length: bool,
    /// An outline fills the gaps between words, so they are made wider.
    pub is_outlined: bool,
    pub room: UVec2,
}

#[derive(Debug, Default, PartialEq)]
pub struct Paragraph {
    pub font_size: f32,
    pub size: Vec2,
    pub last_line_width: f32,
    pub glyphs: Vec<Glyph>,
    /// It does not fit, even at the smallest size.
    pub overflows: bool,
    /// This is what is shown, if it is not the whole text.
    pub shortened: Option<String>,
}

impl Paragraph {
    pub fn is_clipped(&self) -> bool {
        self.overflows || self.lacks_glyphs()
    }

    pub fn lacks_glyphs(&self) -> bool {
        self.glyphs.iter().any(|glyph| glyph.id == 0)
    }
}

pub fn can_draw(character: char) -> bool {
    static DRAWN: LazyLock<HashSet<char>> = LazyLock::new(|| CHARACTERS.chars().collect());
    DRAWN.contains(&character)
}

#[derive(Debug, PartialEq)]
pub struct Glyph {
    pub font: FontData,
    pub id: u16,
    /// This is on the baseline, measured from the paragraph's top left.
    pub origin: Vec2,
}

pub struct Typesetter {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    cache: HashMap<Request, Arc<Paragraph>>,
}

impl Default for Typesetter {
    fn default() -> Self {
        let mut typesetter = Self {
            fonts: FontContext::new(),
            layouts: LayoutContext::new(),
            cache: HashMap::new(),
        };
        for (family, bytes) in FAMILIES.into_iter().zip(EMBEDDED) {
            typesetter.add_font(family, Blob::new(Arc::new(bytes)));
        }
        typesetter
    }
}

impl Typesetter {
    #[cfg(target_family = "wasm")]
    pub fn add_fetched_font(&mut self, bytes: Vec<u8>) {
        self.add_font(FAMILIES[3], Blob::new(Arc::new(bytes)));
        self.cache.clear();
    }

    fn add_font(&mut self, family: &str, bytes: Blob<u8>) {
        let named = FontInfoOverride { family_name: Some(family), ..default() };
        self.fonts.collection.register_fonts(bytes, Some(named));
    }

    pub fn set(&mut self, request: &Request) -> Arc<Paragraph> {
        if let Some(paragraph) = self.cache.get(request) {
            return Arc::clone(paragraph);
        }
        let mut font_size = request.largest.max(request.smallest);
        let mut paragraph = self.set_at(request, &request.text, font_size, OverflowWrap::Normal);
        while paragraph.overflows && font_size > request.smallest {
            font_size = (font_size - (font_size / 16).max(1)).max(request.smallest);
            paragraph = self.set_at(request, &request.text, font_size, OverflowWrap::Normal);
        }
        if paragraph.overflows && request.is_any_length {
            paragraph = self.squeeze(request);
        }
        if self.cache.len() >= MOST_CACHED {
            self.cache.clear();
        }
        Arc::clone(self.cache.entry(request.clone()).or_insert(Arc::new(paragraph)))
    }

    /// Tries with words broken, and then with as much of the text as fits.
    fn squeeze(&mut self, request: &Request) -> Paragraph {
        let mut set =
            |text: &str| self.set_at(request, text, request.smallest, OverflowWrap::Anywhere);
        let whole = set(&request.text);
        if !whole.overflows {
            return whole;
        }
        let up_to = |end: usize| format!("{}…", request.text[..end].trim_end());
        let ends: Vec<usize> = request.text.char_indices().map(|(at, _)| at).collect();
        let fitting = ends.partition_point(|&end| !set(&up_to(end)).overflows);
        let shortened = up_to(fitting.checked_sub(1).map_or(0, |last| ends[last]));
        Paragraph { shortened: Some(shortened.clone()), ..set(&shortened) }
    }

    fn set_at(
        &mut self,
        request: &Request,
        text: &str,
        font_size: u16,
        wrap: OverflowWrap,
    ) -> Paragraph {
        let (room, font_size) = (request.room.as_vec2(), f32::from(font_size));
        let families = FAMILIES.map(FontFamilyName::named);
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::List(families[..].into())));
        builder.push_default(StyleProperty::FontSize(font_size));
        // A child who is learning the letters should see the f and the i apart.
        builder.push_default(StyleProperty::FontFeatures(r#""liga" 0"#.into()));
        builder.push_default(StyleProperty::OverflowWrap(wrap));
        if request.is_outlined {
            builder.push_default(StyleProperty::WordSpacing(OUTLINED_WORD_SPACING * font_size));
        }
        for (start, unit) in UNBROKEN.iter().flat_map(|unit| text.match_indices(unit)) {
            // The style of a character decides whether a line may be broken before it.
            let second = start + unit.ceil_char_boundary(1);
            builder.push(StyleProperty::WordBreak(WordBreak::KeepAll), second..start + unit.len());
        }
        let mut layout = builder.build(text);
        layout.break_all_lines((request.most_lines > 1).then_some(room.x));
        // Chinese breaks anywhere, and a last line of one character looks like a slip.
        let lines = layout.len();
        let last_width = layout.lines().last().map_or(0.0, |line| line.metrics().advance);
        let is_chinese = text.chars().any(|it| ('一'..='鿿').contains(&it));
        if is_chinese && lines > 1 && last_width < 2.5 * font_size && room.x > 6.0 * font_size {
            layout.break_all_lines(Some(room.x - 2.0 * font_size));
            if layout.len() > lines {
                layout.break_all_lines(Some(room.x));
            }
        }

        let size = vec2(
            layout.width(),
            font_size * (1.0 + LINE_PITCH * layout.len().saturating_sub(1) as f32),
        );
        let mut glyphs = Vec::new();
        for (row, line) in layout.lines().enumerate() {
            let spare = size.x - (line.metrics().advance - line.metrics().trailing_whitespace);
            let start = vec2(
                if request.is_centred { spare / 2.0 } else { 0.0 },
                font_size * (BASELINE + LINE_PITCH * row as f32),
            );
            for item in line.items() {
                let PositionedLayoutItem::GlyphRun(run) = item else { continue };
                let font = run.run().font();
                glyphs.extend(run.positioned_glyphs().map(|glyph| Glyph {
                    font: font.clone(),
                    id: glyph.id as u16,
                    origin: start + vec2(glyph.x, glyph.y - run.baseline()),
                }));
            }
        }
        let overflows = size.cmpgt(room).any() || layout.len() > request.most_lines;
        let last_line_width = layout.lines().last().map_or(0.0, |line| line.metrics().advance);
        Paragraph { font_size, size, last_line_width, glyphs, overflows, shortened: None }
    }
}
