//! Wrong solutions to Risk.

use Mistake::*;

/// The orders in which three different dice can be thrown, by rank: 0 is the highest.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    TieGoesToAttacker(usize),
    TieCostsNobody(usize),
    MustWinByTwo(usize),
    SixAlwaysWins,
    AttackUnsorted,
    DefenceUnsorted,
    /// One of the three swaps that sort the attack is missing.
    SwapMissing(usize),
    /// The third die is taken for the highest unless another is strictly above both others.
    HighestIsStrict,
    /// For an attack in this `order` alone, the die of rank `taken` is used for that of `wanted`,
    /// as in one wrong branch of a chain of `if`.
    WrongDie {
        order: [usize; 3],
        wanted: usize,
        taken: usize,
    },
    ThirdDieIgnored,
    LowestTwoAttack,
    DoublesMerged,
    DefenceFirst,
    SumsCompared,
    FirstPairDecidesBoth,
    LossesSwapped,
}

fn solve(input: &str, mistake: Option<Mistake>) -> Option<String> {
    let makes = |this| mistake == Some(this);
    let mut dice: Vec<u32> = input.lines().map(|line| line.parse().unwrap()).collect();
    dice.rotate_left(if makes(DefenceFirst) { 2 } else { 0 });
    dice[2] *= u32::from(!makes(ThirdDieIgnored));
    let thrown = [dice[0], dice[1], dice[2]];
    let ranks = thrown.map(|die| thrown.iter().filter(|&&other| other > die).count());
    let third_on_top = makes(HighestIsStrict) && dice[0] == dice[1] && dice[1] > dice[2];
    for (step, at) in [0, 1, 0, 3].into_iter().enumerate() {
        let skipped = makes(SwapMissing(step))
            || makes(if at == 3 { DefenceUnsorted } else { AttackUnsorted });
        if dice[at] < dice[at + 1] && !skipped {
            dice.swap(at, at + 1);
        }
    }
    dice[..3].rotate_right(usize::from(third_on_top));
    match mistake {
        Some(DoublesMerged) if dice[0] == dice[1] => dice[1] = dice[2],
        Some(WrongDie { order, wanted, taken }) if order == ranks => dice[wanted] = dice[taken],
        _ => {}
    }
    let (attack, defence) = (&dice[usize::from(makes(LowestTwoAttack))..], &dice[3..]);
    let mut lost = [0, 0];
    for pair in 0..2 {
        let (a, d) = match mistake {
            Some(SumsCompared) => (attack[0] + attack[1], defence[0] + defence[1]),
            Some(FirstPairDecidesBoth) => (attack[0], defence[0]),
            _ => (attack[pair], defence[pair]),
        };
        let wins = a > d + u32::from(makes(MustWinByTwo(pair)))
            || (a == d && makes(TieGoesToAttacker(pair)))
            || (a == 6 && makes(SixAlwaysWins));
        lost[usize::from(wins != makes(LossesSwapped))] +=
            u32::from(a != d || !makes(TieCostsNobody(pair)));
    }
    let [attacker, defender] = lost;
    Some(format!(
        "Verloren eenheden aanvaller: {attacker}\nVerloren eenheden verdediging: {defender}\n"
    ))
}

#[test]
fn the_cases_catch_each_mistake() {
    let mut mistakes = vec![SixAlwaysWins, AttackUnsorted, DefenceUnsorted, ThirdDieIgnored];
    mistakes.extend([LowestTwoAttack, DoublesMerged, DefenceFirst, SumsCompared]);
    mistakes.extend([HighestIsStrict, FirstPairDecidesBoth, LossesSwapped]);
    mistakes.extend(
        [TieGoesToAttacker, TieCostsNobody, MustWinByTwo].iter().flat_map(|at| [at(0), at(1)]),
    );
    mistakes.extend([0, 1, 2].map(SwapMissing));
    super::prove("risk", &mistakes, solve);
}

#[test]
fn the_cases_catch_a_wrong_die_in_each_order_of_the_attack() {
    let mut mistakes = Vec::new();
    for order in ORDERS {
        for (wanted, taken) in [(0, 1), (0, 2), (1, 0), (1, 2)] {
            mistakes.push(WrongDie { order, wanted, taken });
        }
    }
    super::prove("risk", &mistakes, solve);
}
