use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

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
}
