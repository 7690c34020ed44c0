use super::{FEATURES, Features, features::FEATURES_VERSION};

/// The units of the first layer.
pub const HIDDEN: usize = 128;
/// The units of the second.
pub const DEEP: usize = 32;

const ROWS: usize = FEATURES + 1 + DEEP + 1;
const BYTES: usize = ROWS * HIDDEN * size_of::<f32>();
const MAGIC: u64 = u64::from_le_bytes(*b"Wld8Hard");

/// Two layers of rectified units, which both feed one output. A constant feature stands in for biases.
///
/// It only adds and multiplies, in a fixed order, so every machine computes the same scores.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// A row from each feature to the first layer; one from that layer to the output; one from it
    /// to each unit of the second layer; and one that starts with the weights from those to the output.
    pub rows: [[f32; HIDDEN]; ROWS],
}

impl Network {
    pub const ZERO: Network = Network { rows: [[0.0; HIDDEN]; ROWS] };
    /// The row of the second layer's first unit.
    pub const FIRST_DEEP: usize = FEATURES + 1;
    /// The row from the second layer to the output.
    pub const DEEP_OUT: usize = ROWS - 1;

    /// Reads a weights file. `None` if it is not one, or was trained on other features.
    pub const fn from_file(file: &[u8]) -> Option<Network> {
        let Some((magic, rest)) = file.split_first_chunk() else { return None };
        let Some((version, rest)) = rest.split_first_chunk() else { return None };
        let Some((weights, [])) = rest.split_first_chunk() else { return None };
        let fits =
            u64::from_le_bytes(*magic) == MAGIC && u32::from_le_bytes(*version) == FEATURES_VERSION;
        if fits { Some(Network::from_bytes(weights)) } else { None }
    }

    /// A weights file: eight bytes that mark it, the version of the features, and the weights.
    pub fn to_file(&self) -> Vec<u8> {
        [&MAGIC.to_le_bytes()[..], &FEATURES_VERSION.to_le_bytes(), &self.to_bytes()].concat()
    }

    pub const fn from_bytes(bytes: &[u8; BYTES]) -> Network {
        let (weights, _) = bytes.as_chunks();
        let mut network = Network::ZERO;
        let mut index = 0;
        while index < weights.len() {
            network.rows[index / HIDDEN][index % HIDDEN] = f32::from_le_bytes(weights[index]);
            index += 1;
        }
        network
    }

    /// The weights alone: little-endian floats, row by row.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn score(&self, features: &Features) -> f32 {
        self.output(&self.hidden(features))
    }

    pub fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        let mut sums = [0.0f32; HIDDEN];
        // Most features are 0. Listing the others first spares a mispredicted branch for each.
        let (mut places, mut count) = ([0; FEATURES], 0);
        for (place, &feature) in features.iter().enumerate() {
            places[count] = place as u8;
            count += usize::from(feature != 0.0);
        }
        for place in places[..count].iter().map(|&place| usize::from(place)) {
            let row = &self.rows[place];
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += features[place] * weight);
        }
        sums.map(rectified)
    }

    pub fn output(&self, hidden: &[f32; HIDDEN]) -> f32 {
        self.output_from(hidden, &self.deep(hidden))
    }

    pub fn deep(&self, hidden: &[f32; HIDDEN]) -> [f32; DEEP] {
        std::array::from_fn(|unit| rectified(dot(&self.rows[Network::FIRST_DEEP + unit], hidden)))
    }

    pub fn output_from(&self, hidden: &[f32; HIDDEN], deep: &[f32; DEEP]) -> f32 {
        let from_deep =
            deep.iter().zip(&self.rows[Network::DEEP_OUT]).map(|(unit, weight)| unit * weight);
        dot(&self.rows[FEATURES], hidden) + from_deep.sum::<f32>()
    }
}

fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// In eight lanes, which the compiler can add side by side without changing the order.
fn dot(a: &[f32; HIDDEN], b: &[f32; HIDDEN]) -> f32 {
    let mut lanes = [0.0f32; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hard::TRAINED;

    #[test]
    fn weights_for_other_features_are_refused_even_at_the_same_size() {
        let file = TRAINED.to_file();
        assert_eq!(Network::from_file(&file).as_ref(), Some(&TRAINED));
        for place in [0, 8] {
            let mut other = file.clone();
            other[place] += 1;
            assert_eq!(Network::from_file(&other), None);
        }
        assert_eq!(Network::from_file(&[&file[..], &[0]].concat()), None);
        assert_eq!(Network::from_file(&TRAINED.to_bytes()), None);
    }
}
