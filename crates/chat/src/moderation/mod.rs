//! Verdicts on messages and names. Text is accepted as typed or refused, never altered.

mod contact;
mod foreign;
mod lobby;
mod printable;
mod profanity;
mod refused_words;
mod scripts;

use std::sync::LazyLock;

use rustrict::{Censor, Trie, Type};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::{folded, undecorated};

pub(crate) const MAX_MESSAGE: usize = 500;
const MAX_NAME: usize = 24;

/// Who will read a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// People who were given the room's code.
    Room,
    /// Strangers, so contact details, unkindness and personal questions are refused too.
    Lobby,
}

/// Why a text was refused. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There's nothing to show yet. Type something first.")]
    Empty,
    #[error("That's a bit long. Please keep it to {max} characters.")]
    TooLong { max: usize },
    #[error("That has hidden or piled-up characters we can't show. Try typing it afresh.")]
    Unprintable,
    #[error("Let's keep it family-friendly. Please try other words.")]
    Profanity,
    #[error("To keep everyone safe, the lobby takes no links, e-mail addresses or phone numbers.")]
    ContactDetails,
    #[error("That name belongs to Wild8 Bot. Please pick another.")]
    ReservedName,
    #[error("That could hurt someone's feelings. Please say it kindly.")]
    Insult,
    #[error("That could frighten someone, even as a joke. Please say it another way.")]
    Threat,
    #[error("To keep everyone safe, the lobby takes no usernames or invitations to other apps.")]
    SocialHandle,
    #[error("To keep everyone safe, we don't ask or tell where anyone lives or goes to school.")]
    Whereabouts,
}

/// Judges a chat message.
///
/// ```
/// use wild8_chat::{Audience, Refusal, check_message};
///
/// assert_eq!(check_message("see example.com", Audience::Room), Ok(()));
/// assert_eq!(check_message("see example.com", Audience::Lobby), Err(Refusal::ContactDetails));
/// ```
pub fn check_message(text: &str, audience: Audience) -> Result<(), Refusal> {
    check(text, MAX_MESSAGE, audience)
}

/// Judges a player's name, and returns it trimmed.
pub fn check_name(name: &str, audience: Audience) -> Result<&str, Refusal> {
    let name = name.trim();
    check(name, MAX_NAME, audience)?;
    if name.contains(char::is_control) {
        Err(Refusal::Unprintable)
    } else if poses_as_the_bot(name) {
        Err(Refusal::ReservedName)
    } else {
        Ok(name)
    }
}

/// Builds the filter's tables, so that the first message is not slow.
pub fn warm_up() {
    let _ = check_name("Ann 1234567", Audience::Room);
    let _ = check_message("Ann 1234567", Audience::Lobby);
    // A foreign line that passes, though "balisee" looks rude to rustrict, reaches the rest.
    let _ = check_message("La piste balisee est dans la montagne", Audience::Lobby);
}

/// The cheap checks come first, and bound the size of what the others see.
fn check(text: &str, max: usize, audience: Audience) -> Result<(), Refusal> {
    if text.graphemes(true).nth(max).is_some() {
        Err(Refusal::TooLong { max })
    } else if !printable::is_printable(text) {
        Err(Refusal::Unprintable)
    } else if printable::is_blank(text) {
        Err(Refusal::Empty)
    } else if audience == Audience::Lobby && contact::has_contact_details(text) {
        Err(Refusal::ContactDetails)
    } else if profanity::is_profane(text) {
        Err(Refusal::Profanity)
    } else if audience == Audience::Lobby {
        lobby::refusal(text).map_or(Ok(()), Err)
    } else {
        Ok(())
    }
}

/// Borrows the profanity matcher, for its knowledge of look-alike letters.
fn poses_as_the_bot(name: &str) -> bool {
    static BOT_NAMES: LazyLock<Trie> = LazyLock::new(|| {
        let mut trie = Trie::new();
        for name in ["wild8bot", "wlld8bot", "wiid8bot", "wildeightbot"] {
            trie.set(name, Type::PROFANE & Type::SEVERE);
        }
        trie
    });
    [undecorated(name), folded(name)].iter().any(|spelling| {
        let letters = spelling.chars().filter(|c| c.is_alphanumeric() || "!|".contains(*c));
        Censor::new(letters).with_trie(&BOT_NAMES).analyze().is(Type::PROFANE & Type::SEVERE)
    })
}
