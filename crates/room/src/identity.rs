use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const ANIMALS: [&str; 24] = [
    "Otter", "Panda", "Fox", "Koala", "Puffin", "Badger", "Gecko", "Llama", "Robin", "Walrus",
    "Tiger", "Heron", "Moose", "Lemur", "Yak", "Wombat", "Toucan", "Seal", "Lynx", "Bison",
    "Dolphin", "Owl", "Hedgehog", "Penguin",
];

const MOODS: [&str; 16] = [
    "Brave", "Sunny", "Lucky", "Clever", "Jolly", "Swift", "Merry", "Cosy", "Plucky", "Gentle",
    "Zippy", "Witty", "Bouncy", "Mighty", "Chirpy", "Dapper",
];

/// A player, known by a hash of their token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(#[serde(with = "const_hex::serde::no_prefix")] pub [u8; 16]);

/// A player's short id that is safe to show, for muting and for telling namesakes apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Author([u8; 5]);

impl From<PlayerId> for Author {
    fn from(player: PlayerId) -> Author {
        Author(std::array::from_fn(|place| player.0[place]))
    }
}

impl fmt::Display for Author {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "p{}", const_hex::display(&self.0))
    }
}

impl Serialize for Author {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Author {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        const_hex::decode_to_array(text.trim_start_matches('p'))
            .map(Author)
            .map_err(de::Error::custom)
    }
}

impl PlayerId {
    /// This player's [`Author`], as text.
    pub fn author(&self) -> String {
        Author::from(*self).to_string()
    }

    /// The name of a player who gave none. It is the same on every visit.
    pub fn friendly_name(&self) -> String {
        let mood = MOODS[usize::from(self.0[14]) % MOODS.len()];
        format!("{mood} {}", ANIMALS[usize::from(self.0[15]) % ANIMALS.len()])
    }
}

/// A name for a bot, chosen by `luck` from those that are not `taken`.
pub(crate) fn bot_name(luck: u64, taken: impl Fn(&str) -> bool) -> &'static str {
    let first = (luck % ANIMALS.len() as u64) as usize;
    let mut names = ANIMALS.into_iter().cycle().skip(first).take(ANIMALS.len());
    names.find(|name| !taken(name)).unwrap_or(ANIMALS[first])
}
