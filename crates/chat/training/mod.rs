//! Turns the labelled examples into what the reader needs. It runs in the build script.

mod examples;
mod svm;

use std::collections::BTreeMap;

pub use examples::Examples;

use crate::reader::{Learnt, Parser, features, lexicon::Vocabulary};

const VERDICTS: [Option<bool>; 3] = [None, Some(true), Some(false)];
/// A word used once in the examples stays strange, so that they teach what strange words imply.
const USES_TO_KNOW: usize = 2;
const USES_TO_CORRECT_TO: usize = 8;

pub fn train(examples: &Examples) -> Learnt<'static> {
    let vocabulary = vocabulary(examples);
    let parser = Parser::new(&vocabulary);
    let features_of = |text: &str| features::of(&parser.read(&parser.without_call(text).0));
    let mut topics: Vec<_> = examples.questions.iter().map(|example| example.topic).collect();
    topics.sort_unstable();
    topics.dedup();

    let lessons = examples
        .lessons()
        .filter_map(|(text, topic)| Some((features_of(&text), topics.binary_search(&topic).ok()?)));
    let by_topic = svm::train(topics.len(), &lessons.collect::<Vec<_>>());
    let by_verdict = topics.iter().map(|topic| {
        let own = examples.questions.iter().filter(|example| example.topic == *topic);
        let lessons = own.filter_map(|example| {
            let class = VERDICTS.iter().position(|verdict| *verdict == example.verdict)?;
            Some((features_of(example.text), class))
        });
        svm::train(VERDICTS.len(), &lessons.collect::<Vec<_>>())
    });
    Learnt { by_verdict: by_verdict.collect(), vocabulary, topics, by_topic }
}

fn vocabulary(examples: &Examples) -> Vocabulary<'static> {
    let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
    for word in examples.texts().flat_map(|text| text.split([' ', ',', '.', '?', '!'])) {
        *uses.entry(word).or_default() += 1;
    }
    let used = |least| uses.iter().filter(|(_, n)| **n >= least).map(|(word, _)| *word).collect();
    Vocabulary { known: used(USES_TO_KNOW), common: used(USES_TO_CORRECT_TO) }
}
