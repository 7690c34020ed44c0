use parking_lot::Mutex;
use serde::Deserialize;
use wild8_room::Dealer;
use wild8_rules::{Card, Color, Direction, Log, Position, Round, RuleSetName, Rules, Seat, Seed};

/// Deals from numbered seeds, or from a position that a test has laid out.
pub struct RiggedDealer {
    seed: u64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    deals: u64,
    next: Option<Position>,
}

/// A [`Position`] in which a hand may be just a number of cards.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    /// Whose deck the cards are from; Wild8's if absent.
    rules: Option<RuleSetName>,
    hands: Vec<HandLayout>,
    top: Card,
    color: Option<Color>,
    #[serde(default)]
    deck: Vec<Card>,
    turn: Option<Seat>,
    #[serde(default)]
    direction: Direction,
    #[serde(default)]
    stack: u8,
    #[serde(default)]
    rest: Rest,
    #[serde(default)]
    opening: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum HandLayout {
    Cards(Vec<Card>),
    Any(usize),
}

/// Where the cards go that a layout does not place.
#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Rest {
    #[default]
    Deck,
    Discard,
}

impl RiggedDealer {
    pub fn new(seed: u64) -> RiggedDealer {
        RiggedDealer { seed, state: Mutex::default() }
    }

    /// Makes the next round dealt, in any room, start from `layout`.
    pub fn deal_next(&self, layout: Layout) -> anyhow::Result<()> {
        let named = |hand: &HandLayout| match hand {
            HandLayout::Cards(cards) => cards.clone(),
            HandLayout::Any(_) => Vec::new(),
        };
        let mut position = Position {
            hands: layout.hands.iter().map(named).collect(),
            top: layout.top,
            color: layout.color,
            deck: layout.deck,
            turn: layout.turn,
            direction: layout.direction,
            stack: layout.stack,
            rest_discarded: layout.rest == Rest::Discard,
            opening: layout.opening,
        };
        let rules = layout.rules.unwrap_or(RuleSetName::Wild8).preset();
        let mut spare = position.unplaced_in(&rules.deck)?;
        let mut place = self.seed as usize;
        for (hand, wanted) in position.hands.iter_mut().zip(&layout.hands) {
            let &HandLayout::Any(count) = wanted else { continue };
            anyhow::ensure!(count <= spare.len(), "there are not that many cards");
            hand.extend((0..count).map(|_| {
                // A long stride through the sorted deck gives a mixed hand.
                place = (place + 37) % spare.len();
                spare.remove(place)
            }));
        }
        // Fail here, where the test can see why, rather than at the deal.
        let (seed, mut log) = (Seed::numbered(0), Log::default());
        Round::from_position(rules, position.clone(), seed, &mut log)?;
        self.state.lock().next = Some(position);
        Ok(())
    }
}

impl Dealer for RiggedDealer {
    fn deal(
        &self,
        rules: RuleSetName,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        self.deal_under(rules.preset(), seats, starter, log)
    }

    fn deal_under(
        &self,
        rules: Rules,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        let mut state = self.state.lock();
        state.deals += 1;
        let seed = Seed::numbered(self.seed << 32 | state.deals);
        match state.next.take() {
            Some(position) if position.hands.len() != seats => None,
            Some(position) => Round::from_position(rules, position, seed, log).ok(),
            None => Round::deal(rules, seats, starter, seed, log).ok(),
        }
    }

    fn luck(&self) -> u64 {
        self.seed
    }
}
