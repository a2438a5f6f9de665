//! Children, their packs, dates and the spreadsheet.

use super::pack;
use molehill_content::dates::{self, Season};
use molehill_content::locale::Language;
use molehill_content::questions::Topic;
use molehill_rules::learning::{Answer, Asked, Day, Manner};
use molehill_rules::quiz::{Deck, Question};
use molehill_store::spreadsheet::{self, Cell};
use molehill_store::*;

/// Two children, of whom the second is playing and has a pack.
fn family() -> Save {
    let mut save = Save::default();
    let id = save.add_child().unwrap();
    save.play_as(id);
    save.child_mut().name = "Åse 小明".into();
    let import =
        molehill_import::read("cat\tkat\ndog\thund".as_bytes(), &Default::default()).unwrap();
    save.packs.push_mut(Pack::new("Dyr".into(), import.questions)).children.insert(id);
    save
}

#[test]
fn there_are_eight_children_at_most_and_each_has_its_own_picture() {
    let mut save = Save::default();
    assert_eq!((0..10).filter_map(|_| save.add_child()).count(), 7);
    save.delete_child(2, Day(0));
    assert_eq!(save.add_child(), Some(8));
    save.restore_child(2);
    assert!(save.find(2).is_none());
    save.delete_child(0, Day(0));
    save.restore_child(2);
    assert_eq!((save.find(2).unwrap().avatar, save.child().id()), (Avatar::Fox, 1));
}

#[test]
fn a_deleted_child_comes_back_whole_for_thirty_days_whatever_the_clock_does() {
    for (days, is_kept) in [
        (Vec::from_iter(1..=30), true),
        (Vec::from_iter(1..=31), false),
        (vec![9000, 1, -9000, 2], true),
        ([365, 0].repeat(5), true),
    ] {
        let mut save = family();
        save.turn_to(Day(0));
        let child = save.child().clone();
        save.delete_child(child.id(), Day(0));
        days.into_iter().for_each(|day| save.turn_to(Day(day)));
        save.restore_child(child.id());
        assert_eq!(save.find(child.id()), is_kept.then_some(&child));
    }
    let mut alone = Save::default();
    alone.delete_child(0, Day(0));
    assert_eq!((alone.child().id(), alone.deleted().len()), (1, 1));
}

#[test]
fn a_pack_plays_only_for_its_children_and_a_deck_is_never_empty() {
    let mut save = family();
    let size = |save: &Save| save.deck(Language::from_tag("da").unwrap()).questions().len();
    let built_in = molehill_content::questions::bank(Language::from_tag("da").unwrap()).count();
    assert_eq!(size(&save), built_in + 2);
    let danish = Language::from_tag("da").unwrap();
    Topic::written_for(danish).for_each(|topic| save.switch_source(Source::Topic(topic), danish));
    let id = save.packs[0].id();
    save.switch_source(Source::Pack(id), danish);
    assert_eq!(size(&save), 2);
    save.packs[0].children = [0].into();
    assert_eq!(size(&save), built_in);
}

#[test]
fn sums_are_off_until_they_are_chosen_or_the_child_has_met_the_written_questions() {
    let (sums, language) = (Source::Topic(Topic::Sums), Language::ENGLISH);
    let has_sums = |save: &Save| save.sources(language).contains(&(sums, true));
    let (mut chooser, mut veteran) = (Save::default(), Save::default());
    assert!(!has_sums(&chooser));
    chooser.switch_source(sums, language);
    Topic::written_for(language).for_each(|it| chooser.switch_source(Source::Topic(it), language));
    assert!(has_sums(&chooser) && chooser.deck(language).questions().is_empty());

    for question in molehill_content::questions::bank(language) {
        veteran.child_mut().learner.note_question(question);
    }
    assert!(has_sums(&veteran));
    veteran.switch_source(sums, language);
    assert!(!has_sums(&veteran));
}

#[test]
fn answers_to_a_pack_are_recorded_by_its_id_whatever_it_is_called() {
    let mut save = family();
    for name in ["Dyr", "science"] {
        save.packs[0].name = name.into();
        let question =
            save.deck(Language::from_tag("da").unwrap()).questions().last().unwrap().clone();
        let asked = Asked::Quiz { question, choice: 0 };
        save.child_mut().take_in(
            Day(0),
            &Answer { asked, choices: 2, took_ms: 3000, is_retry: false, manner: Manner::Picked },
        );
    }
    let [(topic, count)] = save.child().record.topics().to_vec().try_into().unwrap();
    assert_eq!((count.total(), save.pack_name("science")), (2, None));
    let id = save.packs[0].id();
    save.remove_pack(id);
    assert_eq!(save.pack_name(&topic), Some("science"));
}

#[test]
fn text_in_the_spreadsheet_stays_text() {
    let texts = ["=SUM(A1)", " @x", "1/2", "Søren \"小明\"\tb"].map(|text| Cell::Text(text.into()));
    let bytes = spreadsheet::write(&[
        texts.into(),
        vec![Cell::Date(Day(20_000)), Cell::Empty, Cell::Number(7)],
    ]);
    let (text, encoding, _) = encoding_rs::UTF_8.decode(&bytes);
    assert_eq!(encoding, encoding_rs::UTF_16LE);
    assert_eq!(
        text,
        "\"'=SUM(A1)\"\t\"' @x\"\t\"'1/2\"\t\"Søren \"\"小明\"\" b\"\r\n2024-10-04\t\t7\r\n"
    );
}

#[test]
fn seasons_follow_the_date() {
    let season = |date| dates::season(dates::day_at(dates::parse(date).unwrap()));
    assert_eq!(
        ["2027-10-23T23:59", "2027-10-24T00:00", "2027-11-01", "2027-12-26", "2027-12-27"]
            .map(season),
        [None, Some(Season::Halloween), None, Some(Season::Christmas), None]
    );
}

#[test]
fn a_deck_takes_a_share_of_each_large_pack_and_leaves_out_what_was_just_asked() {
    let mut save = Save::default();
    for name in ["a", "b"] {
        save.keep_pack(pack(name, 1500, 1)).unwrap();
    }
    let own = |deck: Deck| -> Vec<Question> {
        deck.questions().iter().filter(|it| it.topic.starts_with("pack-")).cloned().collect()
    };
    let first = own(save.deck(Language::ENGLISH));
    assert_eq!(
        Vec::from_iter(first.chunk_by(|a, b| a.topic == b.topic).map(<[_]>::len)),
        [1000; 2]
    );
    for question in &first[..400] {
        save.child_mut().learner.note_question(question);
    }
    let second = own(save.deck(Language::ENGLISH));
    assert!(second.len() == 2000 && !second.iter().any(|it| first[..400].contains(it)));
    let [one, other] = [1, 2001].map(|seed| own(save.opening_deck(Language::ENGLISH, seed)));
    assert!(one.len() == 30 && other.len() == 30 && !one.iter().any(|it| other.contains(it)));
}

#[test]
fn a_question_that_looks_like_the_packs_own_file_stays_one_question() {
    let text = r#"},{"id":"2","question":"\"#;
    let question = Question {
        id: text.into(),
        question: text.into(),
        answers: vec![text.into(), "{".into()],
        ..Question::default()
    };
    let (pack, mut save) = (Pack::new("JSON".into(), vec![question.clone()]), Save::default());
    let expected =
        Question { id: format!("{:08x}-{text}", pack.id()), topic: pack.topic(), ..question };
    save.keep_pack(pack).unwrap();
    let deck = save.deck(Language::ENGLISH);
    let own = deck.questions().iter().filter(|it| it.topic == expected.topic);
    assert_eq!(Vec::from_iter(own), [&expected]);
}
