//! Finds the bot's name where it calls for attention, and takes it out of the question.

use std::sync::LazyLock;

use regex::Regex;

use crate::text::{folded, pattern};

const BOT: &str = "(?:(?-u:\\b)bot(?-u:\\b)|бот|बॉट|بوت|ボット|机器人)";

/// Wherever these stand, they can only be a call.
static PLAIN_CALL: LazyLock<Regex> = LazyLock::new(|| {
    let hello = "(?:hi|hey|hello|yo|dear|hola|oi|ola|salut|hallo|привет)";
    let calls = [
        r"@?wild[ _-]?(?:8|eight)?[ _-]?bot(?-u:\b)|@wild ?8(?-u:\b)".to_owned(),
        format!(r"@{BOT}"),
        format!(r"^\W*{hello}\W+{BOT}\W+\b"),
        format!(r"^\W*(?:ok\W+)?{BOT}\s*[,:!?、،]"),
        format!(r"[,、،]\s*{BOT}\W*$"),
    ];
    pattern(&calls.join("|"))
});
/// These may be talk about a bot instead: "bot is winning", "is Otter a bot".
static AT_AN_END: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"^\W*{BOT}|{BOT}\W*$")));

/// The message without a plain call, if it has one.
pub fn without_plain_call(text: &str) -> Option<String> {
    without(&PLAIN_CALL, text)
}

/// The message without the "bot" that it starts or ends with, if it does.
pub fn without_bot_at_an_end(text: &str) -> Option<String> {
    without(&AT_AN_END, text)
}

fn without(call: &Regex, text: &str) -> Option<String> {
    let text = folded(text);
    call.is_match(&text).then(|| call.replace_all(&text, " ").into_owned())
}
