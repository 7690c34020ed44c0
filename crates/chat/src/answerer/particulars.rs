//! Verdicts that turn on the cards or the number that a question names, and so cannot be learnt.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use wild8_rules::{Card, Color, RuleSetName};

use crate::{Table, help::rulings, text::pattern};

const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];
/// The topics in which a question may name two cards.
pub const ON_PLAYS: [&str; 8] =
    ["matching", "stacking", "big_draws", "wild", "skip", "reverse", "draw2", "draw4"];
const ON_NUMBERS: [&str; 5] = ["players", "hand_size", "deck", "clock", "goal"];
/// With one of these, "yes" would mean that the play is not allowed.
const DISAPPROVING: [&str; 8] =
    ["illegal", "cheating", "wrong", "banned", "forbidden", "bad", "disallowed", "unfair"];
const COMPARING: [&str; 9] =
    ["than", "over", "under", "least", "most", "only", "max", "maximum", "limit"];
/// A smaller number in a question about the deck is of one kind of card.
const SMALLEST_DECK: u32 = 50;

/// A colour, a face, or both.
static CARD: LazyLock<Regex> = LazyLock::new(|| {
    let (color, face) = (
        "red|yellow|green|blue",
        r"(?:wild )?(?:plus|draw|pick up) (?:2|4|6|10)|skip|reverse|wild|[0-9]",
    );
    pattern(&format!(r"\b(?:(?<color>{color})(?: (?<its>{face}))?|(?<face>{face}))s?\b"))
});
/// The words between two cards that say that the first goes on the second.
static GOES_ON: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?: \w+){0,3} (?:on|onto|ontop|over|after|against|match|beat|answer|block)\b")
});
/// The words between two cards that say that the second answers the first.
static IS_ANSWERED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:with|using|(?:can|could|may) (?:i|u|you|we))\b"));

#[derive(Clone, Copy)]
struct Mention<'a> {
    color: Option<&'a str>,
    face: Option<&'a str>,
}

/// The topic that says whether one card goes on another, if the question asks that of two by name.
pub fn topic_of_play(words: &[String]) -> Option<&'static str> {
    let line = with_digits(words);
    let (card, top) = play_in(&line)?;
    match (card.is_draw_card(), top.is_draw_card()) {
        (true, true) => Some("stacking"),
        (_, false) => Some("matching"),
        (false, true) => None,
    }
}

/// The right answer to a yes-or-no question that names two cards or a number. `None` if it names
/// neither, and `Some(None)` if what it names does not settle it.
pub fn verdict(topic: &str, words: &[String], table: &Table) -> Option<Option<bool>> {
    let line = with_digits(words);
    if ON_PLAYS.contains(&topic) {
        let Some((card, top)) = play_in(&line) else {
            // Several draw cards, in an order that we cannot follow: the answer depends on it.
            return (draw_cards_in(&line) >= 2 && !line.contains(" or ")).then_some(None);
        };
        let disapproves = says(&line, &DISAPPROVING) || line.contains("against the rules");
        Some(card.goes_on(top, table).filter(|_| !disapproves))
    } else if ON_NUMBERS.contains(&topic) {
        let mut numbers = line.split(' ').filter_map(|word| word.parse::<u32>().ok());
        let (number, None) = (numbers.next()?, numbers.next()) else { return Some(None) };
        Some(is_so(topic, number, &line, table))
    } else {
        None
    }
}

fn with_digits(words: &[String]) -> String {
    // "The green one" is no number.
    let digits = |word: &String| NUMBERS.iter().position(|name| name == word).filter(|n| *n != 1);
    let words = words.iter().map(|word| digits(word).map_or(word.clone(), |n| n.to_string()));
    words.collect::<Vec<_>>().join(" ")
}

fn draw_cards_in(line: &str) -> usize {
    CARD.captures_iter(line).filter(|card| Mention::of(card).is_draw_card()).count()
}

/// The card to be played and the card under it.
fn play_in(line: &str) -> Option<(Mention<'_>, Mention<'_>)> {
    let mut cards: Vec<Captures> = CARD.captures_iter(line).collect();
    // In "a +4 on a +2 to make it 6", the 6 is no card.
    if draw_cards_in(line) >= 2 {
        cards.retain(|card| Mention::of(card).is_draw_card());
    }
    let [first, second] = cards.as_slice() else { return None };
    let between = &line[first.get(0)?.end()..second.get(0)?.start()];
    let (first, second) = (Mention::of(first), Mention::of(second));
    if IS_ANSWERED.is_match(between) {
        Some((second, first))
    } else {
        GOES_ON.is_match(between).then_some((first, second))
    }
}

fn is_so(topic: &str, number: u32, line: &str, table: &Table) -> Option<bool> {
    if topic == "players" {
        let wanted = number as usize + usize::from(line.contains("more than"));
        let is_a_bound = says(&line.replace("more than", ""), &COMPARING) || says(line, &["need"]);
        return (!is_a_bound && wanted > 1).then(|| RuleSetName::Wild8.seats().contains(&wanted));
    }
    let actual = match topic {
        "clock" if says(line, &["minute", "minutes", "min"]) => return None,
        "deck" if number < SMALLEST_DECK => return None,
        "clock" => rulings::value(topic, "seconds", table),
        "goal" => rulings::value(topic, "goal", table),
        _ => rulings::value(topic, "cards", table),
    };
    let asks_leave = says(line, &["can", "could", "allowed", "possible"]);
    (!asks_leave && !says(line, &COMPARING)).then_some(actual == Some(number))
}

fn says(line: &str, any_of: &[&str]) -> bool {
    line.split(' ').any(|word| any_of.contains(&word))
}

impl<'a> Mention<'a> {
    fn of(found: &Captures<'a>) -> Self {
        let part = |name| found.name(name).map(|part| part.as_str());
        Mention { color: part("color"), face: part("its").or(part("face")) }
    }

    fn is_draw_card(self) -> bool {
        self.face.is_some_and(|face| face.contains(' '))
    }

    /// A card of this table's deck that makes the next player draw as many as this one does.
    fn draw_card(self, table: &Table) -> Option<Card> {
        let (_, count) = self.face?.rsplit_once(' ')?;
        let is_dealt = |card: &Card| table.rules.deck.copies(*card) > 0;
        Card::all_kinds().filter(is_dealt).find(|card| card.penalty().to_string() == count)
    }

    fn goes_on(self, top: Mention, table: &Table) -> Option<bool> {
        if top.is_draw_card() {
            // It may also be asked of a draw card that has been paid for, and then colours count.
            let (card, top) = (self.draw_card(table)?, top.draw_card(table)?);
            let answers = |color| table.rules.house.stacking.answers(card, top, color);
            let [verdict, others @ ..] = Color::ALL.map(answers);
            return others.iter().all(|other| *other == verdict).then_some(verdict);
        }
        let is_wild = |mention: Mention| match mention.draw_card(table) {
            Some(card) => card.is_wild(),
            None => mention.face == Some("wild"),
        };
        let shares = |ours: Option<&str>, theirs| ours.is_some() && ours == theirs;
        if is_wild(self) || shares(self.color, top.color) || shares(self.face, top.face) {
            return Some(true);
        }
        let all_named = [self.color, self.face, top.color, top.face].iter().all(Option::is_some);
        (all_named && !is_wild(top)).then_some(false)
    }
}
