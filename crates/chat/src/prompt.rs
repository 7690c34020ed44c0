//! What a language model is told before a player's message.

use serde_json::json;

use crate::{
    Question, Table,
    answerer::Understanding,
    help::{Help, rulings},
};

const ORDERS: &str = include_str!("../data/prompt.txt");
/// All the help would overflow a small model's context, and take it seconds to read.
const NEAREST_FACTS: usize = 20;

pub fn for_question(understood: &Understanding, table: &Table) -> String {
    let place = if table.is_typical {
        "You are in the lobby. A table whose host changes nothing has these settings"
    } else {
        "You are at a table with these settings"
    };
    let settings = json!({
        "game": table.rules.name,
        "cards_in_deck": rulings::value("deck", "cards", table),
        "house_rules": table.rules.house,
        "seconds_a_turn": table.turn_seconds,
        "points_to_win_the_match": table.goal,
    });
    let summary = Help::on("this_table", table, 0).text();
    // Nothing tells which facts a message in another language is near.
    let count = if understood.is_foreign() { usize::MAX } else { NEAREST_FACTS };
    let facts: String = (understood.askable().take(count).filter_map(Question::on))
        .map(|question| format!("- {} {}\n", question.text(), question.answer_at(table).text))
        .collect();
    format!("{ORDERS}\n{place} (null means none): {settings}\n{summary}\n\nFacts:\n{facts}")
}
