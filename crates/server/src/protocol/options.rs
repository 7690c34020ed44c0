//! A table's options, as a new room and `set_table` give them.

use serde::{Deserialize, Deserializer};
use ts_rs::TS;
use utoipa::{
    ToSchema,
    openapi::{Object, ObjectBuilder},
};
use wild8_room::{Animal, ChatMode, Introduction, Opponent, Setup, TableOptions, TableRules};
use wild8_rules::HouseRules;

const USUAL_TURN_SECONDS: u32 = 30;

#[derive(Deserialize, TS, ToSchema)]
pub struct NewTable {
    /// In seat order from seat 1.
    #[schema(min_items = 1, max_items = 9)]
    opponents: Vec<Opponent>,
    /// At most 24 characters as a person counts them, all printable, and moderated.
    #[ts(optional)]
    name: Option<String>,
    #[ts(optional)]
    animal: Option<Animal>,
    /// `null` for no clock.
    #[serde(default = "usual_clock")]
    #[ts(optional = nullable)]
    #[schema(minimum = 5, maximum = 300, default = 30)]
    turn_seconds: Option<u32>,
    /// Options left out take their defaults.
    #[ts(optional, type = "Partial<HouseRules>")]
    #[schema(schema_with = house_rules_schema)]
    house_rules: Option<HouseRules>,
    /// The points that win a match; `null` for none.
    #[ts(optional = nullable)]
    #[schema(minimum = 100, maximum = 10_000)]
    goal: Option<u32>,
    #[ts(optional)]
    chat: Option<ChatMode>,
}

/// Fields left out stay as they are.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct TableChange {
    #[ts(optional)]
    rules: Option<TableRules>,
    /// Replaces the whole set.
    #[ts(optional, type = "Partial<HouseRules>")]
    house_rules: Option<HouseRules>,
    #[serde(default, deserialize_with = "given")]
    #[ts(optional)]
    goal: Option<Option<u32>>,
    #[serde(default, deserialize_with = "given")]
    #[ts(optional)]
    turn_seconds: Option<Option<u32>>,
    #[ts(optional)]
    chat: Option<ChatMode>,
    #[ts(optional)]
    watchable: Option<bool>,
}

fn usual_clock() -> Option<u32> {
    Some(USUAL_TURN_SECONDS)
}

/// Tells a `null` from a field that is left out.
fn given<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<u32>>, D::Error> {
    Option::deserialize(field).map(Some)
}

fn house_rules_schema() -> Object {
    let defaults = serde_json::json!(HouseRules::default());
    let about = "Any of the options in the default. Mayhem ignores those that it fixes.";
    ObjectBuilder::new().description(Some(about)).default(Some(defaults)).build()
}

impl NewTable {
    /// The room asked for, and its creator's name as typed.
    pub fn playing(self, rules: TableRules) -> (Setup, Introduction) {
        let NewTable { opponents, name, animal, turn_seconds, house_rules, goal, chat } = self;
        let (rules, goal, turn_seconds) = (Some(rules), Some(goal), Some(turn_seconds));
        let options =
            TableChange { rules, house_rules, goal, turn_seconds, chat, watchable: None }.into();
        (Setup::Table { opponents, options }, Introduction { name, animal })
    }
}

impl From<TableChange> for TableOptions {
    fn from(change: TableChange) -> TableOptions {
        let mut options = TableOptions::default();
        options.rules = change.rules;
        options.house_rules = change.house_rules;
        options.goal = change.goal;
        options.turn_seconds = change.turn_seconds;
        options.chat = change.chat;
        options.watchable = change.watchable;
        options
    }
}
