//! Lists of pairs, in files and in the editor, and the wrong answers that are found for them.

use super::*;
use molehill_import::{complete, read_list};

fn pairs(text: &str) -> Vec<String> {
    read_list(text)
        .0
        .iter()
        .map(|it| format!("{} → {}", it.question, it.answers.join("|")))
        .collect()
}

#[test]
fn a_file_of_cards_is_parted_by_its_clearest_separator() {
    for separator in ["---", " | ", " - ", " = ", ": ", "—"] {
        let file = format!("1. shy{separator}timid, quiet\n2. big{separator}large, huge");
        check(file, &["shy → timid, quiet (large, huge)", "big → large, huge (timid, quiet)"], &[]);
    }
    check(
        "1wake v.醒来,唤醒\n2wall n.墙",
        &["wake → v.醒来,唤醒 (n.墙)", "wall → n.墙 (v.醒来,唤醒)"],
        &[],
    );
    check("English,Danish\ndog,hund\ncat,kat", &["dog → hund (kat)", "cat → kat (hund)"], &[]);
    check(
        "Say: dog, hund\nSay: cat, kat",
        &["Say: dog → hund (kat)", "Say: cat → kat (hund)"],
        &[],
    );
}

#[test]
fn a_spreadsheet_that_quotes_every_cell_gives_the_same_cards() {
    for separator in ['\t', ';', ','] {
        let file = format!("\"dog\"{separator}\"hund\"\n\"cat\"{separator}\"kat\"");
        check(file, &["dog → hund (kat)", "cat → kat (hund)"], &[]);
    }
}

#[test]
fn programs_settings_prose_and_figures_are_not_cards() {
    for file in [
        "import os\nx = f(a, b);\ny = g(c, d);",
        "app.name = x\napp.port = 80",
        "Dear class, see you soon.\nBring a coat, it may rain.",
        "year,sold,kept\n2020,14,3\n2021,11,5\n2022,17,2",
    ] {
        assert_eq!(refusal(file), ImportError::UnknownLayout, "{file}");
    }
}

#[test]
fn each_typed_line_is_read_on_its_own() {
    for (line, pair) in [
        ("7 x 8 = 56", "7 x 8 → 56"),
        ("7 x 8 = 54", "7 x 8 → 54"),
        ("7 x 8: 56", "7 x 8 → 56"),
        ("2) 7 x 8", "7 x 8 → 56"),
        ("12 : 4 =", "12 : 4 → 3"),
        ("• 9 − 7 = ?", "9 − 7 → 2"),
        ("1,5 + 1", "1,5 + 1 → 2,5"),
        ("7 x _ = 56", "7 x _ = 56 → 8"),
        ("7 x _ = 56 = 8", "7 x _ = 56 → 8"),
        ("1. ice-cream - is", "ice-cream → is"),
        ("- dog: hund", "dog → hund"),
        ("dog, hund", "dog → hund"),
        ("狗—dog", "狗 → dog"),
        ("wake v.醒来,唤醒", "wake → v.醒来,唤醒"),
        ("7:30 = half past seven", "7:30 → half past seven"),
        ("Who barks? The dog", "Who barks? → The dog"),
    ] {
        assert_eq!(pairs(line), [pair]);
    }
    let (cards, unread) = read_list("Homework\n\ndog - hund\r\n17 ÷ 5\ncat - kat");
    assert!(cards.iter().map(|it| (&it.id[..], it.is_card)).eq([("1", true), ("2", true)]));
    assert_eq!(unread, [1, 4]);
}

#[test]
fn near_misses_are_close_and_put_the_right_answer_at_every_rank() {
    let table: String =
        (2..=10).flat_map(|a| (2..=10).map(move |b| format!("{a} x {b}\n"))).collect();
    let mut ranks = [0; 4];
    for card in read(table).unwrap().questions {
        let right: u32 = card.right_answer().parse().unwrap();
        let mut numbers: Vec<u32> = card.answers.iter().map(|it| it.parse().unwrap()).collect();
        numbers.sort();
        numbers.dedup();
        assert!(
            numbers.len() == 4 && numbers.iter().all(|it| it.abs_diff(right) <= 20),
            "{card:?}"
        );
        ranks[numbers.binary_search(&right).unwrap()] += 1;
    }
    assert!(ranks.iter().all(|count| (12..=29).contains(count)), "{ranks:?}");
}

#[test]
fn completing_starts_afresh_and_offers_nothing_that_is_right() {
    let (mut cards, _) = read_list("dog - hund\nodd = 1\nodd = 3\n7 x 8 = 55\n1 - 1");
    complete(&mut cards);
    assert_eq!(cards[0].answers, ["hund"]);
    for (card, absent) in cards[1..].iter().zip(["3", "1", "56", "-1"]) {
        assert!(card.answers.len() == 4 && !card.answers.contains(&absent.into()), "{card:?}");
    }
    let once = cards.clone();
    complete(&mut cards);
    assert_eq!(cards, once);
}
