//! Which of a topic's answers is true of a table.

use wild8_rules::{Card, Forgetting, HouseRules, Opening, RuleSetName, Stacking};

use crate::Table;

/// What a table makes of a topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// The name of the answer in the catalogue.
    pub case: &'static str,
    /// Whether a yes or a no at a Classic table stands here, or is turned round. `None` where the
    /// table differs in more than one way, so that neither can be trusted.
    pub agrees_with_classic: Option<bool>,
}

/// `None` for a topic that is the same at every table.
pub fn on(topic: &str, table: &Table) -> Option<Ruling> {
    let (case, claim) = case_and_claim(topic, table)?;
    let (_, classic_claim) = case_and_claim(topic, &Table::typical(RuleSetName::Wild8))?;
    let acts_otherwise = ["draw4", "draw4_any_time", "wild"];
    let is_another_card = case == "mayhem" && acts_otherwise.contains(&topic);
    Some(Ruling { case, agrees_with_classic: (!is_another_card).then_some(claim == classic_claim) })
}

pub fn varies(topic: &str) -> bool {
    case_and_claim(topic, &Table::typical(RuleSetName::Wild8)).is_some()
}

/// The claim is what a yes-or-no question on the topic turns on, such as whether cards stack.
fn case_and_claim(topic: &str, table: &Table) -> Option<(&'static str, bool)> {
    let (rules, house) = (&table.rules, &table.rules.house);
    let mayhem = rules.name == RuleSetName::Mayhem;
    let stacks = house.stacking != Stacking::Off;
    let switch = |on: bool| (if on { "on" } else { "off" }, on);
    let worded = |case| (case, true);
    let either = |is_so: bool, so, otherwise| worded(if is_so { so } else { otherwise });
    let calling = match rules.forgetting {
        _ if house.auto_uno => "auto",
        Forgetting::MayBeCaught => "manual",
        Forgetting::LastCardFails => "solo",
    };
    Some(match topic {
        "special_cards" | "deck" | "sitting_out" => either(mayhem, "mayhem", "plain"),
        "draw4" | "draw4_any_time" | "wild" | "this_table" if mayhem => worded("mayhem"),
        "draw2" | "wild" => either(stacks, "stacks", "plain"),
        "draw4" if stacks => either(house.challenge, "both", "stacks"),
        "draw4" => either(house.challenge, "challenge", "plain"),
        "draw4_any_time" => either(house.challenge, "challenge", "free"),
        "big_draws" => switch(mayhem),

        "stacking" => match house.stacking {
            Stacking::Same => ("same", true),
            Stacking::Rising => ("rising", true),
            Stacking::Any => ("any", true),
            _ if house.challenge => ("challenge", false),
            _ => ("off", false),
        },
        "deflecting" => either(stacks, "on", "off"),
        "taking" => either(stacks || house.challenge, "on", "off"),
        "challenge" if mayhem => ("mayhem", false),
        "challenge" => switch(house.challenge),
        "seven_zero" => switch(house.seven_zero),
        "jump_in" => switch(house.jump_in),
        "drawing" => either(house.draw_until_playable, "until", "one"),
        "draw_until" => switch(house.draw_until_playable),
        "force_play" => switch(house.force_play),
        "cannot_draw" => either(house.force_play, "forced", "free"),
        "keep" if house.force_play && house.no_wild_finish => ("lone_wild", false),
        "keep" => switch(!house.force_play),
        "why_cards" => {
            let more = house.seven_zero || house.draw_until_playable || house.challenge;
            either(more, "house", "plain")
        }
        "who_starts" => either(rules.starter.is_some(), "solo", "answer"),
        "first_card" if rules.opening == Opening::AnyCard => ("solo", true),
        "first_card" => ("answer", false),

        "uno" | "uno_again" | "uno_forgotten" => (calling, !house.auto_uno),
        "uno_early" | "catching" => (calling, calling == "manual"),
        "auto_uno" => switch(house.auto_uno),
        "winning" if table.goal.is_some() => worded("match"),
        "winning" => either(mayhem, "mayhem", "round"),
        "finish_wild" if mayhem => worded("mayhem"),
        "finish_wild" => switch(!house.no_wild_finish),
        "finish_action" => either(rules.winning_card_draws, "plain", "mayhem"),
        "goal" => switch(table.goal.is_some()),
        "scoring" if table.goal.is_none() => worded("off"),
        "scoring" => either(mayhem, "mayhem", "on"),
        "knock_out" => switch(rules.hand_limit.is_some()),
        "clock" if table.is_typical && table.turn_seconds.is_some() => ("usual", true),
        "clock" | "timeout" => switch(table.turn_seconds.is_some()),
        "this_table" if table.is_typical => worded("usual"),
        "this_table" => either(options(table).is_empty(), "classic", "house"),
        "find_players" => (if table.has_lobby { "answer" } else { "no_lobby" }, table.has_lobby),
        "watching" => switch(table.watchable),
        _ => return None,
    })
}

/// The number behind a placeholder of one of the topic's answers.
pub fn value(topic: &str, placeholder: &str, table: &Table) -> Option<u32> {
    let rules = &table.rules;
    match (placeholder, topic) {
        ("seconds", _) => table.turn_seconds,
        ("goal", _) => table.goal,
        ("cards", "deck") => {
            Some(Card::all_kinds().map(|card| u32::from(rules.deck.copies(card))).sum())
        }
        ("cards", "knock_out") => rules.hand_limit.map(u32::from),
        ("cards", _) => Some(rules.house.hand_size.into()),
        _ => None,
    }
}

/// What sets a table apart from Classic, by the names of `bot.option.*`.
pub fn options(table: &Table) -> Vec<&'static str> {
    let house = table.rules.house;
    let all = [
        ("stacking", house.stacking != Stacking::Off),
        ("challenge", house.challenge),
        ("seven_zero", house.seven_zero),
        ("jump_in", house.jump_in),
        ("draw_until_playable", house.draw_until_playable),
        ("force_play", house.force_play),
        ("no_wild_finish", house.no_wild_finish),
        ("hand_size", house.hand_size != HouseRules::default().hand_size),
        ("auto_uno", house.auto_uno),
        ("goal", table.goal.is_some()),
    ];
    all.into_iter().filter_map(|(name, on)| on.then_some(name)).collect()
}
