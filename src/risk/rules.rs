//! The rules. Both sides sort their dice and compare them from the top down:
//! 2, 5, 1 against 4, 3 is 5 against 4 and 2 against 3, so each loses a unit.

/// A throw from 1 to 6.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Die(u32);

impl Die {
    /// The die that shows `pips`, if there is one.
    pub fn new(pips: u32) -> Option<Die> {
        (1..=6).contains(&pips).then_some(Die(pips))
    }

    /// What the die shows.
    pub fn pips(self) -> u32 {
        self.0
    }
}

/// One of the two armies.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Attacker,
    Defender,
}

/// Who loses a unit over one pair of dice. A tie costs the attacker.
pub fn loser(attack: Die, defence: Die) -> Side {
    if attack > defence {
        Side::Defender
    } else {
        Side::Attacker
    }
}

/// Both sides' dice, from high to low.
pub struct Battle {
    pub attack: [Die; 3],
    pub defence: [Die; 2],
}

impl Battle {
    /// Sorts the dice as thrown.
    pub fn new(mut attack: [Die; 3], mut defence: [Die; 2]) -> Battle {
        attack.sort_by(|a, b| b.cmp(a));
        defence.sort_by(|a, b| b.cmp(a));
        Battle { attack, defence }
    }

    /// The dice that meet. The attacker's lowest is left over.
    pub fn pairs(&self) -> [(Die, Die); 2] {
        [0, 1].map(|rank| (self.attack[rank], self.defence[rank]))
    }

    /// How many units `side` loses.
    pub fn losses(&self, side: Side) -> usize {
        let losers = self.pairs().map(|(attack, defence)| loser(attack, defence));
        losers.iter().filter(|&&loser| loser == side).count()
    }
}
