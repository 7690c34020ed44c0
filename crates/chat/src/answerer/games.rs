//! Questions that name the rules they are about, such as "can you stack in Party?".
//! The presets here are those of `web/src/room/table/presets.ts`.

use std::sync::LazyLock;

use regex::Regex;
use wild8_rules::{HouseRules, RuleSetName, Stacking};

use crate::{
    Table,
    text::{folded, pattern},
};

const OFFICIAL_GOAL: u32 = 500;
const LITTLE_HAND: u8 = 5;

static NAMED: LazyLock<Regex> = LazyLock::new(|| {
    let name = "mayh[ae]m|no ?mercy|party|offici?al|little ones|classic";
    pattern(&format!(
        r"\b(?:(?:in|on|with|for|under|playing) (?:the )?(?:uno )?(?<a>{name})|(?<b>mayh[ae]m|no ?mercy))(?: (?:mode|rules|game))?\b"
    ))
});

/// The question without the rules that it names, if it names any.
pub fn without_name(question: &str) -> Option<String> {
    let question = folded(question);
    NAMED.is_match(&question).then(|| NAMED.replace(&question, "").into_owned())
}

/// Whether the topic is something of a room's, and the table is the solo game, which has none.
pub fn is_beside_the_point(topic: &str, table: &Table) -> bool {
    let of_a_room = [
        "challenge",
        "change_clock",
        "chat",
        "goal",
        "hint",
        "house_rules",
        "invite",
        "jump_in",
        "pause",
        "players",
        "seven_zero",
        "watching",
    ];
    table.rules.name == RuleSetName::NoMercy && of_a_room.contains(&topic)
}

/// The table that a question is about, when it is asked at `here`.
pub fn table_for(question: &str, here: &Table) -> Table {
    let question = folded(question);
    let name = NAMED.captures(&question).and_then(|found| found.name("a").or(found.name("b")));
    let (mut table, mut house) = (Table::typical(RuleSetName::Wild8), HouseRules::default());
    match name.map(|name| name.as_str()) {
        None => return *here,
        Some("mayhem" | "mayham") if here.rules.name == RuleSetName::Mayhem => return *here,
        Some("mayhem" | "mayham") => return Table::typical(RuleSetName::Mayhem),
        Some("no mercy" | "nomercy") => return Table::typical(RuleSetName::NoMercy),
        Some("party") => {
            house.stacking = Stacking::Rising;
            (house.seven_zero, house.jump_in, house.draw_until_playable) = (true, true, true);
        }
        Some("official" | "offical") => (house.challenge, table.goal) = (true, Some(OFFICIAL_GOAL)),
        Some("little ones") => {
            (house.hand_size, house.auto_uno, table.turn_seconds) = (LITTLE_HAND, true, None);
        }
        Some(_) => {}
    }
    table.rules = RuleSetName::Wild8.under(house);
    table
}
