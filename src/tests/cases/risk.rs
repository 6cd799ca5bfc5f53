//! Wrong solutions to Risk.

use Mistake::*;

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
    let third_on_top = makes(HighestIsStrict) && dice[0] == dice[1] && dice[1] > dice[2];
    for (step, at) in [0, 1, 0, 3].into_iter().enumerate() {
        let skipped = makes(SwapMissing(step))
            || makes(if at == 3 { DefenceUnsorted } else { AttackUnsorted });
        if dice[at] < dice[at + 1] && !skipped {
            dice.swap(at, at + 1);
        }
    }
    dice[..3].rotate_right(usize::from(third_on_top));
    if makes(DoublesMerged) && dice[0] == dice[1] {
        dice[1] = dice[2];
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
