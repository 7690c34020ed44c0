//! A trained linear classifier. It knows nothing of words: a feature is a number with a weight.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Weights are stored as whole numbers of these.
pub const UNIT: f32 = 1.0 / 24.0;

#[derive(Clone, Copy)]
pub struct Feature {
    pub key: u32,
    pub weight: f32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Classifier {
    pub classes: usize,
    /// In order of key.
    pub rows: Vec<Row>,
    /// Each a class and a weight. Most of a feature's weights are nought, and left out.
    pub weights: Vec<(u8, i8)>,
}

/// What was learnt of one feature.
#[derive(Serialize, Deserialize)]
pub struct Row {
    pub key: u32,
    pub rarity: f32,
    pub weights: Range<u32>,
}

impl Classifier {
    /// For each class, about 1 if the features are like its examples and about -1 if they are not.
    pub fn scores(&self, features: &[Feature]) -> Vec<f32> {
        let vector = normalised(features.iter().filter_map(|feature| {
            let row =
                &self.rows[self.rows.binary_search_by_key(&feature.key, |row| row.key).ok()?];
            Some((&row.weights, feature.weight * row.rarity))
        }));
        let mut scores = vec![-1.0; self.classes];
        for (weights, value) in vector {
            for &(class, units) in &self.weights[weights.start as usize..weights.end as usize] {
                scores[usize::from(class)] += f32::from(units) * UNIT * value;
            }
        }
        scores
    }
}

/// Of length one, so that a long message counts for no more than a short one.
pub fn normalised<T>(vector: impl Iterator<Item = (T, f32)>) -> Vec<(T, f32)> {
    let mut vector: Vec<_> = vector.collect();
    let length = vector.iter().map(|(_, value)| value * value).sum::<f32>().sqrt();
    vector.iter_mut().for_each(|(_, value)| *value /= length);
    vector
}
