//! Reads an English message: its words, whom it is for, and how well each topic fits it. It is not a
//! language model, but word-counting classifiers. The build script compiles this module too, to
//! train them.

mod address;
pub mod classifier;
pub mod features;
pub mod lexicon;
mod signs;
mod spelling;

use classifier::Classifier;
use lexicon::{Lexicon, Reading, Vocabulary};
use serde::{Deserialize, Serialize};
use signs::Signs;

/// All that training finds out.
#[derive(Default, Serialize, Deserialize)]
pub struct Learnt<'a> {
    #[serde(borrow)]
    pub vocabulary: Vocabulary<'a>,
    /// In alphabetical order, which is that of the classes of `by_topic`.
    pub topics: Vec<&'a str>,
    pub by_topic: Classifier,
    /// For each topic, the answer at a Classic table. The classes are neither, yes and no.
    pub by_verdict: Vec<Classifier>,
}

/// What can be told of a message without classifying it.
pub struct Parser {
    pub lexicon: Lexicon,
    pub signs: Signs,
}

impl Parser {
    pub fn new(vocabulary: &Vocabulary<'static>) -> Parser {
        Parser { lexicon: Lexicon::new(vocabulary), signs: Signs::parse() }
    }

    pub fn read(&self, text: &str) -> Reading {
        self.lexicon.read(text)
    }

    /// The message without the bot's name, and whether the bot was called by it.
    pub fn without_call(&self, text: &str) -> (String, bool) {
        if let Some(question) = address::without_plain_call(text) {
            return (question, true);
        }
        let addressed = self.signs.addresses_the_bot(&self.read(text).meanings);
        let question = address::without_bot_at_an_end(text).filter(|_| addressed);
        (question.unwrap_or_else(|| text.to_owned()), addressed)
    }
}
