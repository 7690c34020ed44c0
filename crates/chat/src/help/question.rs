use serde::{Deserialize, Deserializer, de};

use super::{Catalogue, Reply};
use crate::{Table, answerer::Answerer};

/// One of the questions that Wild8 Bot offers as buttons. It is read from its topic's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question(&'static str);

impl Question {
    pub(crate) fn on(topic: &str) -> Option<Question> {
        Catalogue::english().askable().find(|known| *known == topic).map(Question)
    }

    pub fn topic(self) -> &'static str {
        self.0
    }

    /// In English.
    pub fn text(self) -> &'static str {
        Catalogue::english().question(self.0).unwrap_or_default()
    }

    /// Always the written answer: the asker chose the question, so there is nothing to interpret.
    pub fn answer_at(self, table: &Table) -> Reply {
        Answerer::shared().answer_on(self.0, self.text(), table).into()
    }
}

impl<'de> Deserialize<'de> for Question {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Question::on(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("not a topic that Wild8 Bot offers"))
    }
}
