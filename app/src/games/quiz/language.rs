//! Tells which language a question is in, so that it can be read in that language's voice.
//!
//! A pack does not name its language. Its questions are too short for a statistical detector, so
//! their words are looked up in the text that each of the app's languages comes with.

use crate::base::clock::Clock;
use crate::services::saves::Saves;
use bevy::prelude::{Local, Res};
use bevy::tasks::{AsyncComputeTaskPool, TaskPool};
use molehill_content::locale::{Language, Locale, Msg};
use molehill_content::questions::Topic;
use molehill_rules::quiz::Question;
use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Duration;

/// Another language must know this many more of the words, so that a quoted word changes nothing.
const LEAST_LEAD: usize = 2;
const AFTER_LAUNCH: Duration = Duration::from_millis(500);

static VOCABULARIES: LazyLock<Vec<(Language, HashSet<String>)>> =
    LazyLock::new(|| Language::all().map(|language| (language, vocabulary(language))).collect());

/// Gathering the words takes longer than a frame, so it begins before a pack's question needs them.
pub fn prepare(saves: Res<Saves>, clock: Res<Clock>, mut has_begun: Local<bool>) {
    if !*has_begun && !saves.packs.is_empty() && clock.now >= AFTER_LAUNCH {
        *has_begun = true;
        // In a browser this runs between two frames.
        AsyncComputeTaskPool::get_or_init(TaskPool::default)
            .spawn(async { _ = LazyLock::force(&VOCABULARIES) })
            .detach();
    }
}

/// Returns the question's language, unless that is the child's own or cannot be told.
pub fn foreign(question: &Question, own: Language) -> Option<Language> {
    built_in(question).or_else(|| guess(question, own)).filter(|&language| language != own)
}

/// The id of a built-in question begins with its language and its topic.
fn built_in(question: &Question) -> Option<Language> {
    let (tag, _) = question.id.rsplit_once(&format!("-{}-", question.topic))?;
    Language::from_tag(tag)
}

fn guess(question: &Question, own: Language) -> Option<Language> {
    let words: Vec<String> = texts(question).flat_map(words).collect();
    if words.is_empty() {
        return None;
    }
    let known = VOCABULARIES.iter().map(|(language, vocabulary)| {
        (*language, words.iter().filter(|&word| vocabulary.contains(word)).count())
    });
    let known: Vec<(Language, usize)> = known.collect();
    let in_own = known.iter().find(|(language, _)| *language == own).map_or(0, |(_, count)| *count);
    let (best, in_best) = known.into_iter().max_by_key(|&(_, count)| count)?;
    (in_best >= in_own + LEAST_LEAD).then_some(best)
}

fn vocabulary(language: Language) -> HashSet<String> {
    let locale = Locale::new(language);
    let messages = Msg::ALL.iter().filter_map(|&message| locale.own_message(message, &[]).ok());
    // The topic of English words would make them pass for the language's own.
    let topics = Topic::ALL.iter().filter(|&&topic| topic != Topic::English);
    let questions = topics.filter_map(|topic| topic.own_questions(language)).flatten();
    let from_questions = questions.flat_map(texts).flat_map(words);
    messages.flat_map(|message| words(&message)).chain(from_questions).collect()
}

fn texts(question: &Question) -> impl Iterator<Item = &str> {
    let texts = [&question.question, &question.explanation].into_iter().chain(&question.answers);
    texts.map(String::as_str)
}

/// In a script without capitals, such as Chinese, each character counts as a word.
fn words(text: &str) -> Vec<String> {
    let is_cased = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    let spelled = text.split(|letter| !is_cased(letter)).filter(|word| !word.is_empty());
    let characters = text.chars().filter(|&letter| letter.is_alphabetic() && !is_cased(letter));
    spelled.map(str::to_lowercase).chain(characters.map(String::from)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use molehill_content::questions::bank;

    fn language(tag: &str) -> Language {
        Language::from_tag(tag).unwrap()
    }

    #[test]
    fn a_packs_question_is_foreign_only_if_its_words_say_so() {
        for (own, text, expected) in [
            ("en", "Hvor mange ben har en edderkop?", Some("da")),
            ("en", "水的沸点是多少？", Some("zh-CN")),
            ("da", "What is the capital of Peru?", Some("en")),
            ("zh-CN", "Which gas do plants need?", Some("en")),
            ("da", "Hvad betyder “the dog” på dansk?", None),
            ("en", "What is “hund” in English?", None),
            ("en", "7 × 8", None),
            ("en", "Wie viele Beine hat eine Spinne?", None),
        ] {
            let question = Question { question: text.into(), ..Question::default() };
            assert_eq!(foreign(&question, language(own)), expected.map(language), "{text}");
        }
    }

    #[test]
    fn a_built_in_question_keeps_its_language_when_the_childs_changes() {
        for tag in ["da", "zh-CN"] {
            for question in bank(language(tag)) {
                assert_eq!(built_in(question), Some(language(tag)), "{}", question.id);
                assert_eq!(foreign(question, language(tag)), None);
            }
        }
    }
}
