//! Whether Wild8 Bot has been invited to speak.

use super::{
    Answerer, Understanding,
    foreign::Gist,
    ranking::{REPORTS, is_about_the_game},
};

/// The least score at which the bot takes up a question that was not put to it.
const WORTH_INTERRUPTING: f32 = -0.6;
/// Likewise for a report or a call for help, which need not be a question.
const WORTH_STEPPING_IN: f32 = -0.25;

/// Who else reads a message, which decides how readily the bot speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Company {
    /// Only bots: it answers every line.
    Bots,
    /// Anyone, in a place where it is expected: it also takes up questions about the game.
    Mixed,
    /// People who seated no bot: it waits to be addressed, or asked for help.
    People,
}

impl Answerer {
    pub fn is_invited(&self, understood: &Understanding, company: Company) -> bool {
        let Understanding { question, addressed, foreign, ranking } = understood;
        let needs_help = foreign.is_some_and(|foreign| foreign.gist != Gist::Unknown);
        if company == Company::Bots || *addressed || needs_help {
            return true;
        }
        let (Some(best), false) = (ranking.first(), understood.is_foreign()) else { return false };
        let meanings = self.parser.read(question).meanings;
        let for_a_player =
            question.trim_start().starts_with('@') || self.parser.signs.is_aside(&meanings);
        let is_report = REPORTS.contains(&best.topic) && self.parser.signs.is_telling(&meanings);
        if is_report || best.topic == "help" && !for_a_player {
            return best.score >= WORTH_STEPPING_IN;
        }
        company == Company::Mixed
            && (question.contains('?') || self.parser.signs.is_question(&meanings))
            && !for_a_player
            && is_about_the_game(best.topic)
            && !REPORTS.contains(&best.topic)
            && best.score >= WORTH_INTERRUPTING
    }
}
