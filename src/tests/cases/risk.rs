//! What Risk's cases must catch: wrong solutions, and a wrong die in any order of the attack.

use std::collections::BTreeSet;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    // In reading the dice.
    DefenceFirst,
    ThirdDieIgnored,

    // In choosing the two that count.
    AttackUnsorted,
    DefenceUnsorted,
    /// One of the three swaps that sort the attack is missing.
    SwapMissing(usize),
    /// The third die is taken for the highest unless another is strictly above both others.
    HighestIsStrict,
    /// The third die is taken for the lowest unless another is strictly below both others.
    /// The second is then the sum less the highest and that lowest.
    LowestIsStrict,
    LowestTwoAttack,
    DoublesMerged,

    // In comparing them. The first pair is pair 0.
    TieGoesToAttacker(usize),
    TieCostsNobody(usize),
    MustWinByTwo(usize),
    SixAlwaysWins,
    SumsCompared,
    FirstPairDecidesBoth,
    LossesSwapped,
}

fn solve(input: &str, mistake: Option<Mistake>) -> Option<String> {
    let (attack, defence) = read(input, mistake);
    let attack = counting_attack(attack, mistake);
    let defence = counting_defence(defence, mistake);
    let (mut attacker, mut defender) = (0, 0);
    for pair in 0..2 {
        let (a, d) = match mistake {
            Some(SumsCompared) => (attack[0] + attack[1], defence[0] + defence[1]),
            Some(FirstPairDecidesBoth) => (attack[0], defence[0]),
            _ => (attack[pair], defence[pair]),
        };
        let attacker_wins = match mistake {
            Some(TieCostsNobody(at)) if at == pair && a == d => continue,
            Some(TieGoesToAttacker(at)) if at == pair => a >= d,
            Some(MustWinByTwo(at)) if at == pair => a >= d + 2,
            Some(SixAlwaysWins) if a == 6 => true,
            _ => a > d,
        };
        if attacker_wins {
            defender += 1;
        } else {
            attacker += 1;
        }
    }
    if mistake == Some(LossesSwapped) {
        (attacker, defender) = (defender, attacker);
    }
    Some(format!(
        "Verloren eenheden aanvaller: {attacker}\nVerloren eenheden verdediging: {defender}\n"
    ))
}

/// The attack and the defence, as they were thrown.
fn read(input: &str, mistake: Option<Mistake>) -> ([i32; 3], [i32; 2]) {
    let dice: Vec<i32> = input.lines().map(|line| line.parse().unwrap()).collect();
    match mistake {
        Some(DefenceFirst) => ([dice[2], dice[3], dice[4]], [dice[0], dice[1]]),
        Some(ThirdDieIgnored) => ([dice[0], dice[1], 0], [dice[3], dice[4]]),
        _ => ([dice[0], dice[1], dice[2]], [dice[3], dice[4]]),
    }
}

/// The attacker's highest die, and the second highest.
fn counting_attack(thrown: [i32; 3], mistake: Option<Mistake>) -> [i32; 2] {
    let mut sorted = thrown;
    for (swap, at) in [0, 1, 0].into_iter().enumerate() {
        if sorted[at] < sorted[at + 1] && mistake != Some(SwapMissing(swap)) {
            sorted.swap(at, at + 1);
        }
    }
    let [a, b, c] = thrown;
    let [high, middle, low] = sorted;
    match mistake {
        Some(AttackUnsorted) => [a, b],
        Some(HighestIsStrict) if a == b => [c, a],
        Some(LowestIsStrict) if a == b => [high, (a + b + c) - high - c],
        Some(LowestTwoAttack) => [middle, low],
        Some(DoublesMerged) if high == middle => [high, low],
        _ => [high, middle],
    }
}

/// The defender's highest die, and the other.
fn counting_defence([a, b]: [i32; 2], mistake: Option<Mistake>) -> [i32; 2] {
    if a < b && mistake != Some(DefenceUnsorted) {
        [b, a]
    } else {
        [a, b]
    }
}

/// For each die, how many are higher: 5, 2, 5 is in the order 0, 2, 0.
fn order(attack: [i32; 3]) -> [usize; 3] {
    attack.map(|die| attack.iter().filter(|&&other| other > die).count())
}

#[test]
fn the_cases_catch_each_mistake() {
    let mut mistakes = vec![DefenceFirst, ThirdDieIgnored, AttackUnsorted, DefenceUnsorted];
    mistakes.extend([0, 1, 2].map(SwapMissing));
    mistakes.extend([HighestIsStrict, LowestIsStrict, LowestTwoAttack, DoublesMerged]);
    for pair in 0..2 {
        mistakes.extend([TieGoesToAttacker(pair), TieCostsNobody(pair), MustWinByTwo(pair)]);
    }
    mistakes.extend([SixAlwaysWins, SumsCompared, FirstPairDecidesBoth, LossesSwapped]);
    super::prove("risk", &mistakes, solve);
}

/// A win by one shows a die that is taken too low, and a tie one that is taken too high.
#[test]
fn each_order_of_the_attack_has_a_case_where_both_dice_win_by_one_and_one_where_both_tie() {
    for lead in [1, 0] {
        let mut orders = BTreeSet::new();
        for [input, _] in super::cases("risk") {
            let (attack, defence) = read(&input, None);
            let [high, second] = counting_attack(attack, None);
            if counting_defence(defence, None) == [high - lead, second - lead] {
                orders.insert(order(attack));
            }
        }
        // Six of different dice, three with a high double, three with a low one, and the triple.
        assert_eq!(orders.len(), 13, "both dice lead by {lead} only in the orders {orders:?}");
    }
}
