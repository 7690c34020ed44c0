//! Tells a child's report from rudeness, when its words are ones that the filter refuses.

use crate::{answerer::Answerer, text::folded};

const SENDER: [&str; 5] = ["i", "im", "ive", "my", "me"];
/// Whom a report is about. A taunt seldom names these before the one it is aimed at.
const REPORTED: [&str; 18] = [
    "me", "myself", "he", "hes", "she", "shes", "they", "theyre", "someone", "somebody", "somone",
    "stranger", "man", "guy", "boy", "girl", "person", "player",
];
/// Words that turn to the reader, by name or with an order.
const READER: [&str; 9] = ["you", "u", "your", "ur", "youre", "add", "send", "meet", "follow"];

/// Whether Wild8 Bot would take a line for a report of what is happening to its sender. A refused
/// line never reaches the bot, so such a one needs advice in place of a scolding. This can take
/// milliseconds.
///
/// ```
/// assert!(wild8_chat::is_own_report("he told me to kys"));
/// assert!(!wild8_chat::is_own_report("i hate you"));
/// ```
pub fn is_own_report(text: &str) -> bool {
    is_about_the_sender(text) && Answerer::shared().understand(text).is_report()
}

fn is_about_the_sender(text: &str) -> bool {
    let text = folded(text).replace('\'', "");
    let first = |listed: &[&str]| {
        text.split(|c: char| !c.is_alphanumeric()).position(|word| listed.contains(&word))
    };
    match first(&READER) {
        Some(reader) => first(&REPORTED).is_some_and(|reported| reported < reader),
        None => first(&REPORTED).or(first(&SENDER)).is_some(),
    }
}
