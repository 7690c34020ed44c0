//! What Wild8 Bot says: a topic's answer for a table, as data and in English.

mod catalogue;
mod question;
pub(crate) mod rulings;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::catalogue::Catalogue;
pub use self::question::Question;
use crate::Table;

const PLACEHOLDERS: [&str; 3] = ["cards", "goal", "seconds"];

/// A built-in answer, for a page to word from the message `bot.{topic}.{case}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Help {
    pub topic: String,
    pub case: String,
    /// The "Yes" or "No" that comes first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub verdict: Option<bool>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(optional, type = "Record<string, number>")]
    pub values: BTreeMap<String, u32>,
    /// The house rules that the answer lists.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<String>>")]
    pub options: Vec<String>,
    /// Topics to offer as buttons.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<String>>")]
    pub offers: Vec<String>,
    /// The language of the line's `text`, if it is not English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub language: Option<String>,
}

/// One line of Wild8 Bot's. A language model's has no `help`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    pub text: String,
    pub help: Option<Help>,
}

impl Help {
    /// Where a topic has several answers that are all true, as jokes are, `variety` picks one.
    pub(crate) fn on(topic: &str, table: &Table, variety: usize) -> Help {
        let english = Catalogue::english();
        let any_case = || {
            let cases: Vec<_> = english.cases(topic).collect();
            variety.checked_rem(cases.len()).map_or("", |at| cases[at])
        };
        let case = rulings::on(topic, table).map_or_else(any_case, |ruling| ruling.case);
        let mut help = Help { topic: topic.to_owned(), case: case.to_owned(), ..Help::default() };
        if help.pattern(english).contains("{options}") {
            help.options = rulings::options(table).into_iter().map(str::to_owned).collect();
        }
        let pattern = help.pattern(english);
        let wanted = PLACEHOLDERS.iter().filter(|name| pattern.contains(&format!("{{{name}}}")));
        let value = |name: &&str| Some(((*name).to_owned(), rulings::value(topic, name, table)?));
        help.values = wanted.filter_map(value).collect();
        help
    }

    /// Takes the right answer at a Classic table, and gives the one for this table.
    pub(crate) fn answering(self, at_classic: Option<bool>, table: &Table) -> Help {
        let agrees =
            rulings::on(&self.topic, table).map_or(Some(true), |it| it.agrees_with_classic);
        Help { verdict: at_classic.zip(agrees).map(|(verdict, agrees)| verdict == agrees), ..self }
    }

    /// Only for an answer with no values, which need more of ICU than is here.
    pub(crate) fn in_language(self, tag: &str) -> Help {
        Help { language: Catalogue::translation(tag).map(|_| tag.to_owned()), ..self }
    }

    pub(crate) fn offering<'a>(self, topics: impl IntoIterator<Item = &'a str>) -> Help {
        Help { offers: topics.into_iter().map(str::to_owned).collect(), ..self }
    }

    /// The whole line, with any offers spelt out for a reader who has no buttons.
    pub(crate) fn text(&self) -> String {
        let translation = self.language.as_deref().and_then(Catalogue::translation);
        let catalogue = translation.as_ref().unwrap_or_else(|| Catalogue::english());
        let mut text = self.pattern(catalogue);
        for (name, value) in &self.values {
            text = text.replace(&format!("{{{name}}}"), &value.to_string());
        }
        if let Some(verdict) = self.verdict {
            text = catalogue.message(if verdict { "yes" } else { "no" }).replace("{answer}", &text);
        }
        let offers = self.offers.iter().filter_map(|topic| catalogue.question(topic));
        offers.fold(text, |text, question| format!("{text}\n• {question}"))
    }

    /// The answer with its list filled in, and its numbers still to come.
    fn pattern(&self, catalogue: &Catalogue) -> String {
        let pattern = catalogue.message(&format!("{}.{}", self.topic, self.case));
        let options: Vec<_> =
            self.options.iter().map(|name| catalogue.message(&format!("option.{name}"))).collect();
        match options.split_last() {
            None => pattern.to_owned(),
            Some((only, [])) => pattern.replace("{options}", only),
            Some((last, rest)) => {
                pattern.replace("{options}", &format!("{} and {last}", rest.join(", ")))
            }
        }
    }
}

impl From<Help> for Reply {
    fn from(help: Help) -> Reply {
        Reply { text: help.text(), help: Some(help) }
    }
}
