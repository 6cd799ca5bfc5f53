use super::{read, solution};
use crate::input::Input;

/// Without sorting: the best die is the maximum, and the second is what the sum leaves.
fn attacker_losses([a, b, c, d, e]: [u32; 5]) -> u32 {
    let (best, worst) = (a.max(b).max(c), a.min(b).min(c));
    u32::from(best <= d.max(e)) + u32::from(a + b + c - best - worst <= d.min(e))
}

#[test]
fn every_roll_agrees_with_the_oracle() {
    let mut counts = [0; 3];
    for roll in 0..7776 {
        let dice = [1, 6, 36, 216, 1296].map(|place| roll / place % 6 + 1);
        let text = dice.map(|die| die.to_string()).join("\n");
        let battle = read::battle(&mut Input::new(text.as_bytes())).unwrap();
        let lost = attacker_losses(dice);
        let losses = solution::losses(&battle.attack, &battle.defence);
        assert_eq!((losses.attacker, losses.defender), (lost, 2 - lost), "{dice:?}");
        counts[lost as usize] += 1;
    }
    assert_eq!(counts, [2890, 2611, 2275]);
}

#[test]
fn mangled_input_gives_an_answer_or_a_clean_error() {
    crate::input::tests::mangle("2\n5\n1\n4\n3\n", read::battle);
}
