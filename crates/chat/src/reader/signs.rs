//! The word patterns of `signs.txt`, which tell whom a message is for and what it wants.
//! That file's header gives the syntax.

use crate::text::labelled_lines;

const SIGNS: &str = include_str!("../../data/signs.txt");
const ANY_WORD: &str = "?";
/// How many words `..` may skip.
const MAX_GAP: usize = 3;

pub struct Signs {
    addressed: Sign,
    question: Sign,
    aside: Sign,
    telling: Sign,
    closed: Sign,
    open: Sign,
}

/// Shown by a message that matches any of its cues.
struct Sign(Vec<Cue>);

struct Cue {
    terms: Vec<Term>,
}

struct Term {
    wanted: bool,
    steps: Vec<Step>,
}

struct Step {
    /// How many words may come between the previous step and this one.
    gap: usize,
    choices: Vec<&'static str>,
}

/// Each takes a message as the lexicon's meanings.
impl Signs {
    pub fn parse() -> Self {
        Self {
            addressed: Sign::parse("addressed"),
            question: Sign::parse("question"),
            aside: Sign::parse("aside"),
            telling: Sign::parse("telling"),
            closed: Sign::parse("closed"),
            open: Sign::parse("open"),
        }
    }

    pub fn addresses_the_bot(&self, words: &[&str]) -> bool {
        self.addressed.is_in(words)
    }

    pub fn is_question(&self, words: &[&str]) -> bool {
        self.question.is_in(words)
    }

    pub fn is_aside(&self, words: &[&str]) -> bool {
        self.aside.is_in(words)
    }

    pub fn is_telling(&self, words: &[&str]) -> bool {
        self.telling.is_in(words)
    }

    pub fn wants_yes_or_no(&self, words: &[&str]) -> bool {
        self.closed.is_in(words) && !self.open.is_in(words)
    }
}

impl Sign {
    fn parse(name: &str) -> Self {
        let lines = labelled_lines(SIGNS).filter(|(label, _)| *label == name);
        Self(lines.flat_map(|(_, cues)| cues.split(',')).map(Cue::parse).collect())
    }

    fn is_in(&self, words: &[&str]) -> bool {
        self.0.iter().any(|cue| cue.matches(words))
    }
}

impl Cue {
    fn parse(source: &'static str) -> Self {
        Self { terms: source.split_whitespace().map(Term::parse).collect() }
    }

    fn matches(&self, words: &[&str]) -> bool {
        self.terms.iter().all(|term| follows(&term.steps, words, words.len()) == term.wanted)
    }
}

impl Term {
    fn parse(source: &'static str) -> Self {
        let steps = source.trim_start_matches('!').split("..").flat_map(|run| {
            run.split('-').enumerate().map(|(index, choices)| Step {
                gap: if index == 0 { MAX_GAP } else { 0 },
                choices: choices.split('/').collect(),
            })
        });
        Self { wanted: !source.starts_with('!'), steps: steps.collect() }
    }
}

/// Whether `steps` occur in order, the first after at most `gap` words.
fn follows(steps: &[Step], words: &[&str], gap: usize) -> bool {
    let Some((step, later)) = steps.split_first() else { return true };
    let next_gap = later.first().map_or(0, |next| next.gap);
    let mut candidates = words.iter().take(gap + 1).enumerate();
    candidates.any(|(at, word)| {
        (step.choices.contains(word) || step.choices == [ANY_WORD])
            && follows(later, &words[at + 1..], next_gap)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_syntax_means_what_the_signs_file_says() {
        let words = ["^", "can", "i", "stack", "a", "card", "$"];
        for (source, expected) in [
            ("card can", true),
            ("card wild", false),
            ("^-can-i/you", true),
            ("can-stack", false),
            ("can-?-stack", true),
            ("can..card", true),
            ("card..can", false),
            ("^..card", false),
            ("stack !wild", true),
            ("stack !a-card", false),
        ] {
            assert_eq!(Cue::parse(source).matches(&words), expected, "{source}");
        }
    }
}
