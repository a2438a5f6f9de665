use crate::*;
use molehill_rules::journey::bots::Bot;

fn learner() -> Learner {
    Learner::in_grade(Some(1))
}

fn at_first_build(stop: &str) -> Defence {
    let mut game = begin(stop, &Progress::default(), &learner(), 1);
    let is_building = |it: &Defence| it.phase() == Phase::Build && it.newcomer().is_none();
    play_until(defence_of(&mut game), &learner(), good_command, is_building);
    defence_of(&mut game).clone()
}

#[test]
fn a_game_that_is_saved_at_any_moment_goes_on_just_as_it_would_have() {
    let mut game = begin("caves-10", &Progress::default(), &learner(), 3);
    let mut copy = game.clone();
    while !game.is_over() {
        copy = serde_json::from_str(&serde_json::to_string(&copy).unwrap()).unwrap();
        assert_eq!(copy.check(), Ok(()));
        for defence in [&mut game, &mut copy].map(defence_of) {
            good_command(defence).map(|command| defence.apply(command));
            (0..13).for_each(|_| drop(defence.tick(&learner())));
        }
        assert_eq!(copy, game);
    }
}

#[test]
fn a_tower_is_taken_back_for_all_that_it_cost_but_not_in_a_wave() {
    let mut defence = at_first_build("garden-2");
    let (coins, cell) = (defence.coins(), defence.good_cell(0).unwrap());
    for (command, left) in
        [(Command::Build { kind: 0, cell }, coins - 40), (Command::TakeBack(cell), coins)]
    {
        defence.apply(command);
        assert_eq!(defence.coins(), left);
    }
    defence.apply(Command::Build { kind: 0, cell });
    defence.apply(Command::StartWave);
    assert_eq!(defence.apply(Command::TakeBack(cell)), []);
}

#[test]
fn nothing_is_built_on_water_or_rock_and_no_upgrade_is_sold_before_it_is_won() {
    let mut defence = at_first_build("beach-2");
    let map = defence.battle().map().clone();
    for cell in [map.water[0], map.rocks[0]] {
        assert!(matches!(defence.apply(Command::Build { kind: 0, cell })[..], [Event::Refused(_)]));
    }
    let cell = defence.good_cell(0).unwrap();
    defence.apply(Command::Build { kind: 0, cell });
    assert_eq!(defence.apply(Command::Upgrade(cell)), []);
}

#[test]
fn the_advice_after_a_loss_fits_what_happened() {
    let never_builds = |it: &Defence| match good_command(it) {
        Some(Command::Build { .. }) => Some(Command::StartWave),
        other => other,
    };
    let misses_shields = |it: &Defence| match it.shield() {
        Some(shield) => {
            let mut open = shield.tools().iter().copied().filter(|&tool| !shield.is_tried(tool));
            let wrong = open.find(|&tool| tool != shield.best_tool() && shield.misses() < 2);
            Some(Command::Throw(wrong.unwrap_or(shield.best_tool())))
        }
        None => good_command(it),
    };
    let never_builds: fn(&Defence) -> Option<Command> = never_builds;
    let ways = [(never_builds, Advice::SpendCoins), (misses_shields, Advice::ThinkAtShields)];
    for (choose, advice) in ways {
        let mut defence = at_first_build("pond-2");
        play_until(&mut defence, &learner(), choose, |_| false);
        assert_eq!((defence.phase(), defence.advice()), (Phase::Lost, advice));
    }
}

/// `make balance` plays every stop, and more often.
#[test]
fn thinking_wins_the_first_defence_of_each_land_and_guessing_only_that_of_the_garden() {
    for (place, land) in JOURNEY.lands.iter().enumerate() {
        let wins = |bot: Bot| bot.measure(&JOURNEY, &land.stops[1], 20).win_percent;
        assert!(wins(Bot::Guided) >= 90.0, "{}", land.id);
        assert!(place == 0 || wins(Bot::Guesser) <= 20.0, "{}", land.id);
    }
}

#[test]
fn every_newcomer_is_introduced_once_in_a_scene_that_ends() {
    let newcomers =
        Vec::from_iter(JOURNEY.stops().flat_map(|(_, stop)| JOURNEY.newcomers(stop.id)));
    let towers = newcomers.iter().filter(|it| matches!(it, Newcomer::Tower(_))).count();
    assert_eq!((towers, newcomers.len() - towers), (9, 6 + 9));
    for newcomer in newcomers {
        let mut battle = JOURNEY.demo(newcomer).unwrap();
        assert!(
            (0..1000).any(|_| battle.advance(false).is_empty() && battle.enemies_left() == 0),
            "{newcomer:?}"
        );
    }
}

#[test]
fn guessing_never_earns_all_three_stars_even_where_it_wins() {
    let measured = Bot::Guesser.measure(&JOURNEY, &JOURNEY.lands[0].stops[1], 20);
    assert!(measured.win_percent > 0.0 && measured.three_stars_percent == 0.0, "{measured:?}");
}

#[test]
fn a_wave_can_be_taken_back_until_it_is_under_way() {
    let learner = Learner::default();
    let progress = Progress::default();
    let stops = progress.stops(&JOURNEY);
    let (_, first) = stops.iter().find(|(_, stop)| stop.level().is_some()).unwrap();
    let mut game = begin(first.id.as_str(), &progress, &learner, 1);
    let defence = defence_of(&mut game);
    play_until(defence, &learner, good_command, |it| !it.battle().enemies().is_empty());
    let coins = defence.coins();
    assert_eq!(defence.apply(Command::UndoWave), [Event::WaveUndone]);
    assert_eq!(
        (defence.phase(), defence.coins(), defence.battle().enemies_left()),
        (Phase::Build, coins, 0)
    );

    defence.apply(Command::StartWave);
    play_until(defence, &learner, good_command, |it| !it.can_undo_wave());
    play_until(defence, &learner, good_command, |it| it.can_undo_wave() || it.wave()[0] == 2);
    assert_eq!((defence.wave()[0], defence.phase()), (2, Phase::Problems));
}
