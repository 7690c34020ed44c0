//! Which topics fit a message, and whether it is answered yes or no.

use super::{Answerer, games};
use crate::{
    help::{Catalogue, rulings},
    reader::{features, lexicon::Reading},
};

/// The refusal to talk about anyone's cards.
const SECRET: &str = "secret";
/// A child's report of meanness, of a stranger's questions, or of their own despair.
pub const REPORTS: [&str; 3] = ["unkind", "stranger", "distress"];

/// Added to the score for declining, which should win a close call.
const DISCRETION: f32 = 0.15;
/// Taken from the score of a clause read without the rest of its message.
const OUT_OF_CONTEXT: f32 = 0.25;
/// In words.
const SHORTEST_CLAUSE: usize = 4;
/// The least score of a question that is whole without the name of its rules.
const STANDS_ALONE: f32 = 0.0;
/// How far a verdict must score above its opposite. A wrong one is far worse than none.
const OVER_OPPOSITE: f32 = 0.7;
/// How far it may score below "neither", given that the question has the form that wants one.
const UNDER_NEITHER: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub topic: &'static str,
    /// About 1 for a message like the topic's examples, and about -1 for one unlike them.
    pub score: f32,
}

pub fn is_delicate(topic: &str) -> bool {
    topic == SECRET || REPORTS.contains(&topic)
}

/// As against small talk.
pub fn is_about_the_game(topic: &str) -> bool {
    topic == SECRET || Catalogue::english().question(topic).is_some()
}

impl Answerer {
    /// Every topic, the best first.
    pub(super) fn rank(&self, text: &str) -> Vec<Ranked> {
        // In "what does 0 do in Party?" the name would outweigh the question.
        let unnamed = games::without_name(text).map(|rest| self.rank_as_typed(&rest));
        let is_on_a_rule = |best: &Ranked| {
            best.score >= STANDS_ALONE && rulings::varies(best.topic) && best.topic != "this_table"
        };
        let unnamed = unnamed.filter(|ranking| ranking.first().is_some_and(is_on_a_rule));
        unnamed.unwrap_or_else(|| self.rank_as_typed(text))
    }

    fn rank_as_typed(&self, text: &str) -> Vec<Ranked> {
        let scores_of = |text| self.learnt.by_topic.scores(&features::of(&self.parser.read(text)));
        let mut ranking: Vec<_> = (self.learnt.topics.iter().zip(scores_of(text)))
            .map(|(&topic, score)| Ranked { topic, score })
            .collect();
        // The question may be one clause of a long message, whose other words would dilute it.
        let clauses = text.split([',', '.', '!', '?', ':', ';', '\n']);
        for clause in clauses.filter(|clause| clause.split_whitespace().count() >= SHORTEST_CLAUSE)
        {
            for (ranked, alone) in ranking.iter_mut().zip(scores_of(clause)) {
                if alone - OUT_OF_CONTEXT > ranked.score && is_about_the_game(ranked.topic) {
                    ranked.score = alone - OUT_OF_CONTEXT;
                }
            }
        }
        for ranked in ranking.iter_mut().filter(|ranked| ranked.topic == SECRET) {
            ranked.score += DISCRETION;
        }
        ranking.sort_by(|a, b| b.score.total_cmp(&a.score));
        ranking
    }

    pub(super) fn verdict_at_classic(&self, topic: &str, reading: &Reading) -> Option<bool> {
        let classifier =
            self.learnt.by_verdict.get(self.learnt.topics.binary_search(&topic).ok()?)?;
        let [neither, yes, no] = classifier.scores(&features::of(reading))[..] else { return None };
        let is_clear = (yes - no).abs() >= OVER_OPPOSITE && yes.max(no) >= neither - UNDER_NEITHER;
        is_clear.then_some(yes > no)
    }
}
