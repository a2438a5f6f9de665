//! The voice. A screen states its prompt each time it is drawn, and a new prompt is read aloud.

use crate::base::cues::Say;
use crate::base::frame::{Draw, Drawing, Step, Stepping};
use crate::base::presence::Presence;
use crate::base::router::Router;
use crate::base::screens::Screen;
use crate::platform::Device;
use crate::services::saves::Saves;
use bevy::prelude::*;
use molehill_content::locale::Language;
use molehill_content::teaching;
use molehill_store::Voice;
use molehill_ui::{Actions, Area, Art, Audience, Button, Canvas, Msg, Prompt, Tone, Words};

/// What the system was asked to say.
#[derive(Message, Clone)]
pub struct Said(pub String);

/// Words to be spoken, and the language whose voice speaks them.
#[derive(Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub language: Language,
}

/// While this is true the app's own voice is silent, and its lines go to the screen reader.
#[derive(Resource, Default)]
pub struct ReaderSpeaks(pub bool);

/// Asks the screen reader to say what the voice would have said.
#[derive(Message)]
pub struct Announce(pub Line);

/// The system in `Draw` that decides what is said.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Speaking;

/// As an action, it reads the prompt again.
#[derive(Clone, Copy)]
pub struct Repeat;

pub fn draw_button(canvas: &mut Canvas, area: Area) {
    Button::new("speak", Repeat).tone(Tone::SKY).draw_icon(
        canvas,
        area,
        Art::IconVoice,
        Msg::NameSpeak,
    );
}

/// What the voice has followed so far.
#[derive(Resource, Default)]
struct Followed {
    /// This is `None` while the app is away.
    screen: Option<Screen>,
    prompt: Option<Prompt>,
    reader_speaks: bool,
    is_repeat_asked: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Said>()
        .add_message::<Announce>()
        .init_resource::<ReaderSpeaks>()
        .init_resource::<Followed>()
        .add_systems(Step, note_repeat.in_set(Stepping::Consequences))
        .add_systems(Draw, speak.in_set(Speaking).in_set(Drawing::Tell));
}

fn note_repeat(actions: Res<Actions>, mut followed: ResMut<Followed>) {
    followed.is_repeat_asked |= actions.of::<Repeat>().next().is_some();
}

#[expect(clippy::too_many_arguments, reason = "a system's parameters")]
fn speak(
    mut asked: ResMut<Messages<Say>>,
    mut said: MessageWriter<Said>,
    mut announce: MessageWriter<Announce>,
    mut device: ResMut<Device>,
    mut followed: ResMut<Followed>,
    reader_speaks: Res<ReaderSpeaks>,
    canvas: Res<Canvas>,
    router: Res<Router>,
    presence: Res<Presence>,
    saves: Res<Saves>,
) {
    let (is_here, reader_speaks) = (!presence.is_away(), reader_speaks.0);
    let screen = is_here.then(|| router.screen());
    let prompt = canvas.prompt().filter(|_| is_here);
    let now = Followed { screen, prompt: prompt.cloned(), reader_speaks, is_repeat_asked: false };
    let before = std::mem::replace(&mut *followed, now);
    let is_new_scene = screen != before.screen || reader_speaks != before.reader_speaks;
    let is_new_prompt = is_new_scene || prompt != before.prompt.as_ref();

    let settings = saves.child().settings;
    let is_due = |prompt: &&Prompt| {
        let is_read_unasked = reader_speaks
            || settings.touch_to_hear
            || settings.voice >= least_setting(prompt.audience);
        before.is_repeat_asked || (is_new_prompt && is_read_unasked)
    };
    let asked = asked.drain().last().filter(|_| is_here);
    let line = match prompt.filter(is_due) {
        Some(prompt) => Some(Line::new(canvas.words(), &prompt.text, prompt.language)),
        None => asked.map(|Say(text)| Line::new(canvas.words(), &text, None)),
    };

    let is_speaking_anew = line.is_some() && !reader_speaks;
    if is_new_scene && before.screen.is_some() && !is_speaking_anew {
        device.hush();
    }
    let Some(line) = line else { return };
    if reader_speaks {
        announce.write(Announce(line));
    } else {
        device.say(&line.text, line.language);
        said.write(Said(line.text));
    }
}

impl Line {
    /// `language` is the text's own, if that may differ from the child's.
    fn new(words: &Words, text: &str, language: Option<Language>) -> Self {
        let words = match language {
            Some(other) if other != words.language() => Words::new(other),
            _ => words.clone(),
        };
        Self { text: as_spoken(&words, text), language: words.language() }
    }
}

/// Returns the least setting at which a prompt for this audience is read unasked.
fn least_setting(audience: Audience) -> Voice {
    match audience {
        Audience::Youngest => Voice::Early,
        Audience::Readers => Voice::Always,
    }
}

/// Spells out what a voice would skip or misread.
pub fn as_spoken(words: &Words, text: &str) -> String {
    let text = teaching::with_operators_as_words(words.locale(), text);
    words.language().with_two_things_in_words(&text)
}

#[test]
fn only_signs_between_terms_are_spoken_as_operators() {
    for (language, text, spoken) in [
        ("en", "7 + ? = 10", "7 plus what equals 10"),
        (
            "en",
            "Is 12 ÷ 4 − 1 in 1914-1918 at 10:30?",
            "Is 12 divided by 4 minus 1 in 1914-1918 at 10:30?",
        ),
        ("en", "? − 3 = 5", "what minus 3 equals 5"),
        ("en", "42 > 27", "42 greater than 27"),
        ("da", "12 : ? = 4", "12 divideret med hvad er lig med 4"),
        ("da", "Svar: 24 : 6 · 2", "Svar: 24 divideret med 6 gange 2"),
        ("zh-CN", "3×5是多少？", "3 乘 5是多少？"),
    ] {
        let words = Words::new(Language::from_tag(language).unwrap());
        assert_eq!(as_spoken(&words, text), spoken);
    }
}

#[test]
fn chinese_counts_two_things_with_its_own_word_and_names_the_number_with_the_other() {
    let chinese = Words::new(Language::from_tag("zh-CN").unwrap());
    assert_eq!(as_spoken(&chinese, "有 2 组，每组2个十。"), "有 两 组，每组两个十。");
    for kept in ["第 2 行", "12 个", "22只", "1.2 米", "1/2 个", "2 年级", "从 2 数到 5", "2"]
    {
        assert_eq!(as_spoken(&chinese, kept), kept);
    }
    assert_eq!(as_spoken(&Words::default(), "2 个"), "2 个");
}

#[test]
fn text_in_another_language_gets_that_languages_voice_and_operators() {
    let (english, danish) = (Words::default(), Language::from_tag("da").unwrap());
    assert_eq!(
        Line::new(&english, "Hvad er 6 · 2?", Some(danish)),
        Line { text: "Hvad er 6 gange 2?".into(), language: danish }
    );
    assert_eq!(Line::new(&english, "6 × 2", None).language, Language::ENGLISH);
}
