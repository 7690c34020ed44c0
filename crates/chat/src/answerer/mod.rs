//! The built-in answerer: picks one of the written answers for a message, or asks what was meant.

mod foreign;
mod games;
mod particulars;
mod ranking;
mod speaking;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use foreign::{Foreign, Gist};
use ranking::{Ranked, is_delicate};
pub use speaking::Company;

use crate::{
    Table,
    help::{Catalogue, Help},
    reader::{Learnt, Parser},
};

const LEARNT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/learnt.bin"));

/// The least score that earns an answer.
const CONFIDENT: f32 = -0.3;
/// How far the best topic must lead the next.
const CLEAR_LEAD: f32 = 0.15;
/// The least score that earns a delicate topic's answer.
const PLAUSIBLE: f32 = -0.35;
/// Below this, a topic is not even worth offering.
const CONCEIVABLE: f32 = -0.7;
const MOST_OFFERS: usize = 3;
/// Offered when a message gives no lead.
const STARTERS: [&str; 3] = ["rules", "this_table", "uno"];
/// Offered to a call for help, which may be about more than the game.
const LIFELINES: [&str; 3] = ["rules", "this_table", "unkind"];

pub struct Answerer {
    parser: Parser,
    learnt: Learnt<'static>,
}

/// What the answerer makes of a message.
pub struct Understanding {
    /// The message without the bot's name.
    question: String,
    addressed: bool,
    foreign: Option<Foreign>,
    ranking: Vec<Ranked>,
}

impl Answerer {
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Answerer> =
            LazyLock::new(|| Answerer::new(postcard::from_bytes(LEARNT).unwrap_or_default()));
        &SHARED
    }

    fn new(learnt: Learnt<'static>) -> Self {
        Self { parser: Parser::new(&learnt.vocabulary), learnt }
    }

    pub fn understand(&self, text: &str) -> Understanding {
        let (question, addressed) = self.parser.without_call(text);
        let foreign = Foreign::of(text, &question, &self.parser.lexicon);
        let ranking = self.rank(&question);
        Understanding { question, addressed, foreign, ranking }
    }

    pub fn answer(&self, understood: &Understanding, table: &Table) -> Help {
        let on = |topic| self.answer_on(topic, &understood.question, table);
        if let Some(Foreign { tag, gist }) = understood.foreign {
            let help = match gist {
                Gist::Report(topic) => Help::on(topic, table, 0),
                _ => Help::on("english_only", table, 0).offering(LIFELINES),
            };
            return help.in_language(tag);
        }
        let is_on_plays = |best: &&Ranked| particulars::ON_PLAYS.contains(&best.topic);
        let by_cards = (understood.ranking.first().filter(is_on_plays)).and_then(|_| {
            particulars::topic_of_play(&self.parser.read(&understood.question).typed)
        });
        match by_cards.or(understood.topic()) {
            Some("help") => on("help").offering(LIFELINES),
            Some("unknown") => on("unknown").offering(understood.nearest_questions()),
            Some(topic) => on(topic),
            None => on("unsure").offering(understood.nearest_questions()),
        }
    }

    /// The answer to a question whose topic is known.
    pub fn answer_on(&self, topic: &'static str, question: &str, table: &Table) -> Help {
        let reading =
            self.parser.read(games::without_name(question).as_deref().unwrap_or(question));
        let variety = question.bytes().map(usize::from).sum();
        let table = &if topic == "this_table" { *table } else { games::table_for(question, table) };
        if games::is_beside_the_point(topic, table) {
            return Help::on("no_mercy", table, variety);
        }
        let help = Help::on(topic, table, variety);
        if !self.parser.signs.wants_yes_or_no(&reading.meanings) {
            return help;
        }
        match particulars::verdict(topic, &reading.typed, table) {
            Some(verdict) => Help { verdict, ..help },
            None => help.answering(self.verdict_at_classic(topic, &reading), table),
        }
    }
}

impl Understanding {
    /// `None` when it is unsure.
    fn topic(&self) -> Option<&'static str> {
        if !self.question.contains(char::is_alphanumeric) && self.addressed {
            return Some("help");
        }
        let [best, next, ..] = self.ranking[..] else { return None };
        let is_clear = best.score >= CONFIDENT && best.score - next.score >= CLEAR_LEAD;
        // Declining, or sending a child to a grown-up, does little harm when it is a mistake.
        let is_prudent = is_delicate(best.topic) && best.score >= PLAUSIBLE;
        (is_clear || is_prudent).then_some(best.topic)
    }

    /// Whether the written answer is the only safe one, so that no model may be asked instead.
    pub fn is_delicate(&self) -> bool {
        match self.foreign {
            Some(foreign) => matches!(foreign.gist, Gist::Report(_)),
            None => self.topic().is_some_and(is_delicate),
        }
    }

    /// Whether a report is its likeliest topic, however unsure that is.
    pub fn is_report(&self) -> bool {
        self.ranking.first().is_some_and(|best| ranking::REPORTS.contains(&best.topic))
    }

    pub fn is_foreign(&self) -> bool {
        self.foreign.is_some()
    }

    /// Every topic that has a button, the likeliest first.
    pub fn askable(&self) -> impl Iterator<Item = &'static str> {
        self.ranked_questions().map(|ranked| ranked.topic)
    }

    fn ranked_questions(&self) -> impl Iterator<Item = &Ranked> {
        self.ranking.iter().filter(|ranked| Catalogue::english().question(ranked.topic).is_some())
    }

    fn nearest_questions(&self) -> Vec<&'static str> {
        match self.ranked_questions().next() {
            Some(best) if best.score >= CONCEIVABLE => self.askable().take(MOST_OFFERS).collect(),
            _ => STARTERS.to_vec(),
        }
    }
}
