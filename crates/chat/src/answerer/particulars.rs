//! Verdicts that turn on the cards or the number that a question names, and so cannot be learnt.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use wild8_rules::{Card, Color, RuleSetName};

use crate::{Table, help::rulings, text::pattern};

const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];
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

#[derive(Clone, Copy, PartialEq)]
struct Mention<'a> {
    color: Option<&'a str>,
    face: Option<&'a str>,
}

/// The right answer to a yes-or-no question that names two cards or a number. `None` if it names
/// neither, and `Some(None)` if what it names does not settle it.
pub fn verdict(topic: &str, words: &[String], table: &Table) -> Option<Option<bool>> {
    let digits = |word: &String| NUMBERS.iter().position(|name| name == word);
    let words: Vec<String> =
        words.iter().map(|word| digits(word).map_or(word.clone(), |n| n.to_string())).collect();
    let line = words.join(" ");
    match topic {
        "matching" | "stacking" | "big_draws" => {
            let cards: Vec<Captures> = CARD.captures_iter(&line).collect();
            let [first, second] = cards.as_slice() else { return None };
            let between = &line[first.get(0)?.end()..second.get(0)?.start()];
            let (first, second) = (Mention::of(first), Mention::of(second));
            Some(if IS_ANSWERED.is_match(between) {
                second.goes_on(first, table)
            } else if GOES_ON.is_match(between) {
                first.goes_on(second, table)
            } else {
                (topic == "stacking" && first == second).then_some(())?;
                first.goes_on(second, table)
            })
        }
        "players" | "hand_size" | "deck" | "clock" | "goal" => {
            let mut numbers = words.iter().filter_map(|word| word.parse::<u32>().ok());
            let (number, None) = (numbers.next()?, numbers.next()) else { return Some(None) };
            Some(is_so(topic, number, &line, table))
        }
        _ => None,
    }
}

fn is_so(topic: &str, number: u32, line: &str, table: &Table) -> Option<bool> {
    let says = |words: &[&str]| line.split(' ').any(|word| words.contains(&word));
    let asks_leave = says(&["can", "could", "allowed", "possible"]);
    if topic == "players" {
        let wanted = number as usize + usize::from(says(&["more", "over"]));
        let is_a_bound = says(&["only", "max", "maximum", "most", "limit", "need"]);
        return (!is_a_bound && wanted > 1).then(|| RuleSetName::Wild8.seats().contains(&wanted));
    }
    let actual = match topic {
        "clock" if says(&["minute", "minutes", "min"]) => return None,
        "deck" if number < SMALLEST_DECK => return None,
        "clock" => rulings::value(topic, "seconds", table),
        "goal" => rulings::value(topic, "goal", table),
        _ => rulings::value(topic, "cards", table),
    };
    (!asks_leave).then_some(actual == Some(number))
}

impl<'a> Mention<'a> {
    fn of(found: &Captures<'a>) -> Self {
        let part = |name| found.name(name).map(|part| part.as_str());
        Mention { color: part("color"), face: part("its").or(part("face")) }
    }

    /// A card of this table's deck that makes the next player draw as many as this one does.
    fn draw_card(self, table: &Table) -> Option<Card> {
        let (_, count) = self.face?.rsplit_once(' ')?;
        let is_dealt = |card: &Card| table.rules.deck.copies(*card) > 0;
        Card::all_kinds().filter(is_dealt).find(|card| card.penalty().to_string() == count)
    }

    fn goes_on(self, top: Mention, table: &Table) -> Option<bool> {
        let is_draw_card = |mention: Mention| mention.face.is_some_and(|face| face.contains(' '));
        if is_draw_card(top) {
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
