//! How someone appears at a table: a name and an animal.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::PlayerId;

const MOODS: [&str; 16] = [
    "Brave", "Sunny", "Lucky", "Clever", "Jolly", "Swift", "Merry", "Cosy", "Plucky", "Gentle",
    "Zippy", "Witty", "Bouncy", "Mighty", "Chirpy", "Dapper",
];

/// A face. Made-up names depend on the order and the number of these.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    TS,
    ToSchema,
    EnumCount,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Animal {
    Otter,
    Panda,
    Fox,
    Koala,
    Puffin,
    Badger,
    Gecko,
    Llama,
    Robin,
    Walrus,
    Tiger,
    Heron,
    Moose,
    Lemur,
    Yak,
    Wombat,
    Toucan,
    Seal,
    Lynx,
    Bison,
    Dolphin,
    Owl,
    Hedgehog,
    Penguin,
}

/// What a person asks to be known by. The name arrives already checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Introduction {
    pub name: Option<String>,
    pub animal: Option<Animal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Persona {
    pub name: Arc<str>,
    pub animal: Animal,
}

impl Animal {
    pub(crate) fn numbered(number: u64) -> Animal {
        Animal::VARIANTS[(number % Animal::COUNT as u64) as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The animal that `name` promises, as "Otter" and "Brave Otter" do.
    pub(crate) fn in_name(name: &str) -> Option<Animal> {
        Animal::VARIANTS.iter().copied().find(|animal| name.ends_with(animal.name()))
    }

    /// This one, or else the next that is not `taken`.
    pub(crate) fn or_next(self, taken: impl Fn(Animal) -> bool) -> Animal {
        let mut onwards = (self as u64..).map(Animal::numbered).take(Animal::COUNT);
        onwards.find(|&animal| !taken(animal)).unwrap_or(self)
    }
}

impl PlayerId {
    /// The animal of a player who picks none. It is the same on every visit.
    pub fn animal(&self) -> Animal {
        Animal::numbered(self.0[15].into())
    }

    /// The first word of this player's made-up name.
    pub fn mood(&self) -> &'static str {
        MOODS[usize::from(self.0[14]) % MOODS.len()]
    }

    /// The name of a player who gave none. It is the same on every visit.
    pub fn friendly_name(&self) -> String {
        self.name_as(self.animal())
    }

    fn name_as(&self, animal: Animal) -> String {
        format!("{} {}", self.mood(), animal.name())
    }
}

impl From<Option<&str>> for Introduction {
    fn from(name: Option<&str>) -> Introduction {
        Introduction { name: name.map(str::to_owned), animal: None }
    }
}

impl Persona {
    pub fn of_person(player: PlayerId, Introduction { name, animal }: Introduction) -> Persona {
        let animal = animal.unwrap_or(player.animal());
        Persona { name: name.unwrap_or_else(|| player.name_as(animal)).into(), animal }
    }

    pub fn of_bot(animal: Animal) -> Persona {
        Persona { name: animal.name().into(), animal }
    }

    /// The same person as another animal. A made-up name follows the face.
    pub fn with_animal(&self, animal: Animal) -> Persona {
        let mood = self.name.strip_suffix(self.animal.name());
        let mood = mood.and_then(|mood| mood.strip_suffix(' ')).filter(|mood| MOODS.contains(mood));
        let made_up = mood.map(|mood| format!("{mood} {}", animal.name()).into());
        Persona { name: made_up.unwrap_or_else(|| self.name.clone()), animal }
    }
}
