//! Prints what the bots score. Run it with `make balance`.

use molehill_rules::whack::bots::{Bot, ROUNDS_MEASURED, TARGETS};
use molehill_rules::whack::{BoardSize, Difficulty};

fn main() {
    println!("Whack-a-Mole on Easy, medians of {ROUNDS_MEASURED} rounds\n");
    println!("| Player | Medal aimed at | Phone | Tablet |\n|---|---|---|---|");
    for (bot, medal) in TARGETS {
        let player = match bot {
            Bot::Masher { every_ms } => format!("a random mole every {every_ms} ms"),
            Bot::Thinker { takes_ms, percent_right } => {
                format!("{} s an answer, {percent_right} % right", f64::from(takes_ms) / 1000.0)
            }
        };
        let [phone, tablet] = BoardSize::ALL.map(|size| bot.median_score(Difficulty::Easy, size));
        println!("| {player} | {medal:?} | {phone} | {tablet} |");
    }
}
