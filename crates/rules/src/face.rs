//! What each face does. The engine and the bots both ask here.

use crate::{Rules, Stacking};

/// What is printed on a card, apart from its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Number(u8),
    Skip,
    Reverse,
    DrawTwo,
    Wild,
    WildDrawFour,
    /// The coloured +4.
    DrawFour,
    SkipAll,
    DiscardAll,
    WildReverseDrawFour,
    WildDrawSix,
    WildDrawTen,
    WildRoulette,
}

/// What playing a card does, beyond leaving its colour active.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    pub reverses: bool,
    pub skips: bool,
    /// Cards for the next player.
    pub draws: u8,
    pub skips_all: bool,
    /// Its player's other cards of its colour go under it.
    pub discards_color: bool,
    /// The next player names a colour, and draws until it comes.
    pub roulette: bool,
}

/// What a card does to the player after its own, once any reversal is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NextPlayer {
    Plays,
    /// Loses the turn, after drawing this many.
    Skipped {
        draws: u8,
    },
    /// Must answer or take a stack that has grown by this many.
    FacesStack {
        adds: u8,
    },
    /// Loses the turn, and so do all the others.
    SkippedWithAll,
    FacesRoulette,
}

impl Face {
    pub const fn effect(self) -> Effect {
        match self {
            Face::Number(_) | Face::Wild => Effect::NONE,
            Face::Skip => Effect { skips: true, ..Effect::NONE },
            Face::Reverse => Effect { reverses: true, ..Effect::NONE },
            Face::DrawTwo => Effect { draws: 2, ..Effect::NONE },
            Face::DrawFour | Face::WildDrawFour => Effect { draws: 4, ..Effect::NONE },
            Face::SkipAll => Effect { skips_all: true, ..Effect::NONE },
            Face::DiscardAll => Effect { discards_color: true, ..Effect::NONE },
            Face::WildReverseDrawFour => Effect { reverses: true, draws: 4, ..Effect::NONE },
            Face::WildDrawSix => Effect { draws: 6, ..Effect::NONE },
            Face::WildDrawTen => Effect { draws: 10, ..Effect::NONE },
            Face::WildRoulette => Effect { roulette: true, ..Effect::NONE },
        }
    }

    /// `==`, which a constant cannot call.
    pub(crate) const fn is(self, other: Face) -> bool {
        self.number() == other.number()
    }

    const fn number(self) -> u8 {
        match self {
            Face::Number(number) => number,
            Face::Skip => 10,
            Face::Reverse => 11,
            Face::DrawTwo => 12,
            Face::Wild => 13,
            Face::WildDrawFour => 14,
            Face::DrawFour => 15,
            Face::SkipAll => 16,
            Face::DiscardAll => 17,
            Face::WildReverseDrawFour => 18,
            Face::WildDrawSix => 19,
            Face::WildDrawTen => 20,
            Face::WildRoulette => 21,
        }
    }
}

impl Effect {
    pub const NONE: Effect = Effect {
        reverses: false,
        skips: false,
        draws: 0,
        skips_all: false,
        discards_color: false,
        roulette: false,
    };

    /// In a `duel` only two players are still in, so that a Reverse comes straight back.
    pub fn on_next_player(self, rules: &Rules, duel: bool) -> NextPlayer {
        let may_reply =
            || rules.house.stacking != Stacking::Off || rules.house.challenge && self.draws == 4;
        if self.draws > 0 && may_reply() {
            NextPlayer::FacesStack { adds: self.draws }
        } else if self.draws > 0 || self.skips || self.reverses && duel {
            NextPlayer::Skipped { draws: self.draws }
        } else if self.skips_all {
            NextPlayer::SkippedWithAll
        } else if self.roulette {
            NextPlayer::FacesRoulette
        } else {
            NextPlayer::Plays
        }
    }
}
