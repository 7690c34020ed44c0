use super::{Impossible, Phase, Round};
use crate::{
    Card, Color, Direction, Face, Log, Opening, Pile, RoundEvent, Rules, Seat, Seed,
    player::Player,
    shuffle::{Shuffler, Stream},
};

impl Round {
    /// Shuffles and deals to `seats` players.
    ///
    /// `starter` moves first, unless the rules fix who does; `None` picks a seat at random.
    pub fn deal(
        rules: impl Into<Rules>,
        seats: usize,
        starter: Option<Seat>,
        seed: Seed,
        log: &mut Log,
    ) -> Result<Round, Impossible> {
        let rules = rules.into();
        let starts_from_a_seat =
            rules.starter.iter().chain(&starter).all(|seat| seat.index() < seats);
        if !rules.name.seats().contains(&seats) || !starts_from_a_seat {
            return Err(Impossible::Seats);
        }
        let (mut deck, hand_size) = (rules.deck.unshuffled(), usize::from(rules.house.hand_size));
        let covered = Pile(Vec::with_capacity(deck.len()));
        if !(1..deck.len()).contains(&(seats * hand_size)) || !rules.lets_hold(hand_size) {
            return Err(Impossible::Cards);
        }
        let mut shuffler = Shuffler::new(seed);
        let mut stream = shuffler.next_stream();
        stream.shuffle(&mut deck);
        let players =
            (0..seats).map(|_| Player::holding(deal_hand(&mut deck, hand_size))).collect();
        let top = turn_up(&mut deck, rules.opening, &mut stream).ok_or(Impossible::Cards)?;
        let mut round = Round {
            rules,
            shuffler,
            players,
            deck,
            covered,
            tucked: Pile::default(),
            out_of_play: Pile::default(),
            set_aside: Pile::default(),
            top,
            color: top.color().unwrap_or_else(|| Color::ALL[stream.below(Color::ALL.len())]),
            direction: Direction::Rising,
            turn: rules.starter.or(starter).unwrap_or_else(|| Seat(stream.below(seats) as u8)),
            phase: Phase::Fresh,
            turns: 0,
            idle_turns: 0,
        };
        round.log_deal(log);
        round.apply_opening_card(log);
        Ok(round)
    }

    pub(super) fn log_deal(&mut self, log: &mut Log) {
        self.players.iter().for_each(|player| log.dealt.extend_from_slice(&player.hand));
        log.events.push(RoundEvent::Dealt { top: self.top, color: self.color, starter: self.turn });
        self.call_automatically(log);
    }

    /// The card acts on the starter. Play has no direction to reverse yet, so a Reverse skips them,
    /// as in a duel.
    pub(super) fn apply_opening_card(&mut self, log: &mut Log) {
        let fate = self.top.effect().on_next_player(&self.rules, true);
        (self.turn, self.phase) = self.act_on(self.turn, fate, log);
    }
}

fn deal_hand(deck: &mut Pile, size: usize) -> Vec<Card> {
    // Room to draw into, so that most hands never reallocate.
    let mut hand = Vec::with_capacity(4 * size);
    let rest = deck.len().saturating_sub(size);
    hand.extend(deck.drain(rest..).rev());
    hand
}

fn turn_up(deck: &mut Pile, opening: Opening, stream: &mut Stream) -> Option<Card> {
    let opens = |card: &Card| opening == Opening::AnyCard || matches!(card.face(), Face::Number(_));
    let place = deck.iter().rposition(opens)?;
    let top = deck.remove(place);
    let others_were_turned = place < deck.len();
    if others_were_turned {
        stream.shuffle(deck);
    }
    Some(top)
}
