//! The questions of `data/examples`, which the answerer learns from.

use crate::text::labelled_lines;

const FILES: [&str; 6] = [
    include_str!("../data/examples/cards.txt"),
    include_str!("../data/examples/turns.txt"),
    include_str!("../data/examples/ending.txt"),
    include_str!("../data/examples/screen.txt"),
    include_str!("../data/examples/table.txt"),
    include_str!("../data/examples/talk.txt"),
];
/// Labels the remarks that surround a question without changing it.
const CHATTER: &str = "chatter";
/// Anything shorter, such as "hi", would be drowned by a remark.
const SHORTEST_TO_WRAP: usize = 20;
const ONE_WRAPPED_IN: usize = 5;

#[derive(Clone, Copy)]
pub struct Example {
    pub topic: &'static str,
    /// The answer at a Classic table, if the question wants a yes or a no.
    pub verdict: Option<bool>,
    pub text: &'static str,
}

pub struct Examples {
    pub questions: Vec<Example>,
    pub chatter: Vec<&'static str>,
}

impl Examples {
    pub fn all() -> Self {
        Self::parse(&FILES)
    }

    pub fn parse(files: &[&'static str]) -> Self {
        let all = files.iter().copied().flat_map(labelled_lines).flat_map(|(label, texts)| {
            let (topic, verdict) = match label.split_once(' ') {
                Some((topic, "yes")) => (topic, Some(true)),
                Some((topic, "no")) => (topic, Some(false)),
                _ => (label, None),
            };
            texts.split(" | ").map(move |text| Example { topic, verdict, text })
        });
        let (chatter, questions): (Vec<_>, _) = all.partition(|example| example.topic == CHATTER);
        Self { questions, chatter: chatter.iter().map(|remark| remark.text).collect() }
    }

    pub fn texts(&self) -> impl Iterator<Item = &'static str> {
        self.questions.iter().map(|example| example.text).chain(self.chatter.iter().copied())
    }

    /// Each question with its topic, then some of the longer ones again, wrapped in chatter.
    /// Seeing the same remarks around every topic, the classifier learns they point to none.
    pub fn lessons(&self) -> impl Iterator<Item = (String, &'static str)> {
        let plain = self.questions.iter().map(|example| (example.text.to_owned(), example.topic));
        let longer = self.questions.iter().filter(|example| example.text.len() >= SHORTEST_TO_WRAP);
        let wrapped = longer.step_by(ONE_WRAPPED_IN).enumerate().map(|(turn, example)| {
            let Example { topic, text, .. } = example;
            // Multiples that drift apart, so that a remark does not always keep the same company.
            let [first, second, last] =
                [turn, turn * 5 / 3, turn * 9 / 7].map(|at| self.chatter[at % self.chatter.len()]);
            let text = match turn % 2 {
                0 => format!("{first} {second} {text} {last}"),
                _ => format!("{first} {second} {last} {text}"),
            };
            (text, *topic)
        });
        plain.chain(wrapped)
    }
}
