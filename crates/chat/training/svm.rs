//! Trains a linear support vector machine, one class against the rest, by dual coordinate descent
//! (Hsieh and others, 2008).

use std::collections::BTreeMap;

use crate::reader::classifier::{Classifier, Feature, Row, UNIT, normalised};

const PASSES: usize = 8;
/// The price of getting an example wrong, against keeping the weights small.
const COST: f32 = 2.0;
/// Visiting examples a prime step apart mixes the classes, with no need for random numbers.
const STRIDE: usize = 104_729;
/// Rarer features add nothing to accuracy, and would be most of the table.
const FEWEST_USES: u32 = 2;
/// In [`UNIT`]s. Smaller weights are most of the rest.
const LEAST_WEIGHT: i8 = 2;

pub type Lesson = (Vec<Feature>, usize);

struct Machine {
    classes: usize,
    /// A row for each feature, and a column for each class.
    weights: Vec<f32>,
}

/// Takes each example with its class, of which there may be 256.
pub fn train(classes: usize, lessons: &[Lesson]) -> Classifier {
    let rarities = rarities(lessons);
    let vector = |features: &[Feature]| {
        normalised(features.iter().filter_map(|feature| {
            let row = rarities.binary_search_by_key(&feature.key, |(key, _)| *key).ok()?;
            Some((row, feature.weight * rarities[row].1))
        }))
    };
    let vectors: Vec<_> = lessons.iter().map(|(features, _)| vector(features)).collect();
    let mut machine = Machine { classes, weights: vec![0.0; rarities.len() * classes] };
    let mut pulls = vec![0.0; lessons.len() * classes];
    for step in 0..PASSES * lessons.len() {
        let at = step % lessons.len() * STRIDE % lessons.len();
        machine.learn(&vectors[at], lessons[at].1, &mut pulls[at * classes..][..classes]);
    }

    let mut classifier = Classifier { classes, rows: Vec::new(), weights: Vec::new() };
    for ((key, rarity), weights) in rarities.into_iter().zip(machine.weights.chunks(classes)) {
        let rounded = (0..=u8::MAX).zip(weights.iter().map(|weight| (weight / UNIT).round() as i8));
        let start = classifier.weights.len() as u32;
        classifier
            .weights
            .extend(rounded.filter(|(_, units)| units.saturating_abs() >= LEAST_WEIGHT));
        classifier.rows.push(Row { key, rarity, weights: start..classifier.weights.len() as u32 });
    }
    classifier
}

impl Machine {
    /// `pulls` is how far this example has moved each class's weights so far.
    fn learn(&mut self, vector: &[(usize, f32)], right_class: usize, pulls: &mut [f32]) {
        let mut scores = vec![-1.0; self.classes];
        for &(row, value) in vector {
            let weights = &self.weights[row * self.classes..][..self.classes];
            scores.iter_mut().zip(weights).for_each(|(score, weight)| *score += weight * value);
        }
        let slack = 0.5 / COST;
        for (class, (score, pull)) in scores.into_iter().zip(pulls).enumerate() {
            let sign = if class == right_class { 1.0 } else { -1.0 };
            let change = ((1.0 - sign * score - slack * *pull) / (1.0 + slack)).max(-*pull);
            if change != 0.0 {
                *pull += change;
                for &(row, value) in vector {
                    self.weights[row * self.classes + class] += sign * change * value;
                }
            }
        }
    }
}

/// How rare each feature worth keeping is, in order of key.
fn rarities(lessons: &[Lesson]) -> Vec<(u32, f32)> {
    let mut counts: BTreeMap<u32, u32> = BTreeMap::new();
    for feature in lessons.iter().flat_map(|(features, _)| features) {
        *counts.entry(feature.key).or_default() += 1;
    }
    let kept = counts.into_iter().filter(|(_, count)| *count >= FEWEST_USES);
    kept.map(|(key, count)| (key, ((lessons.len() + 1) as f32 / count as f32).ln())).collect()
}
