//! Questions that name the rules they are about, such as "can you stack in Party?".

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;
use serde_json::Value;
use wild8_rules::{HouseRules, RuleSetName};

use crate::{
    Table,
    text::{folded, pattern},
};

/// The client's own file, so that a name means the same to the form and to the bot.
const PRESETS: &str = include_str!("../../../../web/src/room/table/presets.json");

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
    match name.map(|name| name.as_str()) {
        None => *here,
        Some("mayhem" | "mayham") if here.rules.name == RuleSetName::Mayhem => *here,
        Some("mayhem" | "mayham") => Table::typical(RuleSetName::Mayhem),
        Some("no mercy" | "nomercy") => Table::typical(RuleSetName::NoMercy),
        Some("offical") => preset("official").unwrap_or(*here),
        Some(name) => preset(&name.replace(' ', "_")).unwrap_or(*here),
    }
}

fn preset(name: &str) -> Option<Table> {
    let presets: Value = serde_json::from_str(PRESETS).ok()?;
    let preset = presets.get(name)?;
    let mut table = Table::typical(RuleSetName::Wild8);
    table.rules = RuleSetName::Wild8.under(HouseRules::deserialize(&preset["house_rules"]).ok()?);
    for (field, setting) in [("goal", &mut table.goal), ("turn_seconds", &mut table.turn_seconds)] {
        if let Some(value) = preset.get(field) {
            *setting = Deserialize::deserialize(value).ok()?;
        }
    }
    Some(table)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_of_the_form_is_known_by_its_name() {
        let presets: serde_json::Map<_, _> = serde_json::from_str(PRESETS).unwrap();
        let elsewhere = Table::typical(RuleSetName::Mayhem);
        for (name, written) in presets {
            let table = table_for(&format!("in {}", name.replace('_', " ")), &elsewhere);
            let house = HouseRules::deserialize(&written["house_rules"]).unwrap();
            assert_eq!(table.rules, RuleSetName::Wild8.under(house), "{name}");
            assert_eq!(table.goal.map(u64::from), written["goal"].as_u64(), "{name}");
        }
    }
}
