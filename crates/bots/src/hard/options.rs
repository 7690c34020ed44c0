//! Rules of thumb for what the network was not trained on: house rules and Mayhem's cards.

use rand::Rng;
use wild8_rules::{Card, Decision, Deck, Face, Move, Play, Seat, View};

use super::{TRAINED, best_move, finish::keeps_turn};
use crate::{Memory, hand::color_counts, medium};

/// Drawing 6 for 4 loses 2, and catching a bluff gains far more, so a fair chance is enough.
const CARDS_THAT_SUGGEST_A_BLUFF: usize = 6;

pub fn decide(view: &View, memory: &Memory, rng: &mut impl Rng) -> Option<Move> {
    match view.decision? {
        Decision::PlayOrDraw if view.rules.deck != Deck::STANDARD => {
            let card = view.playable.iter().max_by_key(|&card| appeal(view, card))?;
            Some(Move::Play(Play::naming(card, || medium::longest_color(view, rng))))
        }
        Decision::PlayOrDraw | Decision::PlayOrKeep => best_move(&TRAINED, view, memory),
        Decision::AnswerOrTake { challenge: Some(four), .. }
            if view.playable.is_empty()
                && cards_of(view, four.seat) >= CARDS_THAT_SUGGEST_A_BLUFF =>
        {
            Some(Move::Challenge)
        }
        _ => medium::decide(view, rng),
    }
}

/// `false` if this table's rules make `card` cost its player more than it sheds.
pub fn pays_to_play(view: &View, card: Card) -> bool {
    let (house, left) = (view.rules.house, view.hand.len().saturating_sub(1));
    let count = |wanted: &dyn Fn(Card) -> bool| view.hand.iter().filter(|&&c| wanted(c)).count();
    match card.face() {
        _ if left == 0 => true,
        Face::Number(7) if house.seven_zero => {
            view.rivals().any(|seat| cards_of(view, seat) <= left)
        }
        Face::Number(0) if house.seven_zero => {
            seat_before(view).is_some_and(|seat| cards_of(view, seat) <= left)
        }
        Face::WildReverseDrawFour if view.rivals().count() == 1 => {
            count(&|held| held.penalty() >= card.penalty()) > 1
        }
        _ if house.no_wild_finish && left == 1 => card.is_wild() || count(&Card::is_wild) == 0,
        _ => true,
    }
}

/// Sheds the most, and saves wilds and draw cards until somebody is close to going out.
fn appeal(view: &View, card: Card) -> i32 {
    let (effect, held) = (card.effect(), view.hand.len() as i32);
    let of_color = card.color().map_or(0, |color| color_counts(view.hand)[color.index()]) as i32;
    let fewest = view.rivals().map(|seat| cards_of(view, seat)).min().unwrap_or(0) as i32;
    let gain = match card.face() {
        _ if !pays_to_play(view, card) => -100,
        Face::Number(0 | 7) if view.rules.house.seven_zero => 8 * (held - 1 - fewest),
        _ if effect.discards_color => 8 * (of_color - 2),
        _ if effect.roulette => 5,
        _ if effect.draws > 0 && fewest <= 2 => 20 - i32::from(effect.draws),
        _ if effect.draws > 0 => -5 - i32::from(effect.draws),
        _ if keeps_turn(card, view.rules) && of_color > 1 => 6,
        _ => 0,
    };
    gain + of_color
}

fn cards_of(view: &View, seat: Seat) -> usize {
    view.seats[seat.index()].cards
}

/// Whose hand a 0 brings.
fn seat_before(view: &View) -> Option<Seat> {
    let back = |seat: &Seat| Some(seat.next(view.direction.reversed(), view.seats.len()));
    let mut seats = std::iter::successors(Some(view.you), back).skip(1).take(view.seats.len());
    seats.find(|seat| !view.seats[seat.index()].folded)
}
