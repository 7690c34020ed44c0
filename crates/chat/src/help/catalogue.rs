//! The bot's sentences. They are the client's own files, so a page and a program read the same.

use std::{collections::BTreeMap, sync::LazyLock};

macro_rules! translation {
    ($tag:literal) => {
        ($tag, include_str!(concat!("../../../../web/src/i18n/", $tag, "/bot.json")))
    };
}

const ENGLISH: (&str, &str) = translation!("en");
/// Pages word their own lines. These serve only to reply to a message that was not in English.
const TRANSLATIONS: [(&str, &str); 9] = [
    translation!("es"),
    translation!("pt"),
    translation!("fr"),
    translation!("de"),
    translation!("ru"),
    translation!("hi"),
    translation!("ar"),
    translation!("zh"),
    translation!("ja"),
];
const QUESTION: &str = "question";

pub struct Catalogue(BTreeMap<String, String>);

impl Catalogue {
    pub fn english() -> &'static Catalogue {
        static SHARED: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::parse(ENGLISH.1));
        &SHARED
    }

    /// Read afresh, which takes a fraction of a millisecond.
    pub fn translation(tag: &str) -> Option<Catalogue> {
        TRANSLATIONS.iter().find(|(known, _)| *known == tag).map(|(_, file)| Catalogue::parse(file))
    }

    fn parse(file: &str) -> Catalogue {
        Catalogue(serde_json::from_str(file).unwrap_or_default())
    }

    /// The message `bot.{id}`. Tests see to it that all those asked for exist.
    pub fn message(&self, id: &str) -> &str {
        self.0.get(&format!("bot.{id}")).map_or("", String::as_str)
    }

    /// What a topic's button asks. Small talk has no button.
    pub fn question(&self, topic: &str) -> Option<&str> {
        self.0.get(&format!("bot.{topic}.{QUESTION}")).map(String::as_str)
    }

    /// Each topic that has a button.
    pub fn askable(&self) -> impl Iterator<Item = &str> {
        self.pairs().filter(|(_, case)| *case == QUESTION).map(|(topic, _)| topic)
    }

    /// The names of a topic's answers.
    pub fn cases(&self, wanted: &str) -> impl Iterator<Item = &str> {
        let pairs = self.pairs().filter(move |(topic, case)| *topic == wanted && *case != QUESTION);
        pairs.map(|(_, case)| case)
    }

    /// The two names of each id of the form `bot.topic.case`.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.keys().filter_map(|id| id.strip_prefix("bot.")?.split_once('.'))
    }
}
