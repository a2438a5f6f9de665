use molehill_rules::gate::*;

#[test]
fn the_challenge_opens_only_backwards() {
    let (mut gate, shown) = (Gate::default(), challenge(1));
    assert!(!gate.try_to_pass(&shown, &shown, 0));
    assert!(gate.try_to_pass(&Vec::from_iter(shown.iter().rev().copied()), &shown, 0));
    assert!((0..3000).all(|seed| !is_obvious(&challenge(seed))));
    assert_eq!(
        [[1, 2, 3, 4], [7; 4], [2, 1, 0, 9], [1, 2, 4, 3]].map(|it| is_obvious(&it)),
        [true, true, true, false]
    );
}

#[test]
fn a_day_of_hammering_gets_about_a_hundred_tries() {
    let (mut gate, mut tries) = (Gate::default(), 0);
    for now in 0..86_400 {
        tries += u32::from(gate.seconds_locked(now) == 0);
        gate.try_to_pass(&[], &[1], now);
    }
    assert_eq!(tries, 102);
    assert!(!gate.try_to_pass(&[1], &[1], 86_399));
    assert!(gate.try_to_pass(&[1], &[1], -1_000_000), "a clock that is set back locks nobody out");
}

#[test]
fn a_forgotten_pin_lapses_after_a_day_unless_it_is_entered() {
    let mut gate = Gate::default();
    gate.set_pin(Some(vec![2, 5, 8, 1]));
    assert!(!gate.try_to_pass(&[7], &[7], 0));
    gate.ask_for_reset(0);
    assert!(gate.try_to_pass(&[2, 5, 8, 1], &[7], 100) && gate.wants_pin(200_000));
    gate.ask_for_reset(0);
    assert!(gate.wants_pin(86_399) && gate.try_to_pass(&[7], &[7], 86_400) && !gate.wants_pin(0));
}
