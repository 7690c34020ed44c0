use rand::RngExt;
use wild8_bots::hard::{DEEP, FEATURES, Features, HIDDEN, Network};

use crate::game::Dice;

/// One evaluation of a network, with what is needed to find its gradient.
pub struct Pass {
    features: Features,
    hidden: [f32; HIDDEN],
    deep: [f32; DEEP],
    pub output: f32,
}

impl Pass {
    pub fn new(network: &Network, features: Features) -> Pass {
        let hidden = network.hidden(&features);
        let deep = network.deep(&hidden);
        Pass { features, hidden, deep, output: network.output_from(&hidden, &deep) }
    }

    /// Adds `scale` times the gradient of the output to `gradient`.
    pub fn add_gradient(&self, network: &Network, scale: f32, gradient: &mut Network) {
        let mut outgoing = network.rows[FEATURES];
        for (unit, &level) in self.deep.iter().enumerate().filter(|(_, level)| **level > 0.0) {
            let (row, weight) = (Network::FIRST_DEEP + unit, network.rows[Network::DEEP_OUT][unit]);
            add_scaled(&mut outgoing, &network.rows[row], weight);
            add_scaled(&mut gradient.rows[row], &self.hidden, scale * weight);
            gradient.rows[Network::DEEP_OUT][unit] += scale * level;
        }
        let slopes =
            std::array::from_fn(|unit| f32::from(self.hidden[unit] > 0.0) * outgoing[unit]);
        for (row, feature) in gradient.rows.iter_mut().zip(self.features) {
            if feature != 0.0 {
                add_scaled(row, &slopes, scale * feature);
            }
        }
        add_scaled(&mut gradient.rows[FEATURES], &self.hidden, scale);
    }
}

pub fn add(sum: &mut Network, more: &Network) {
    sum.rows.iter_mut().zip(&more.rows).for_each(|(row, more)| add_scaled(row, more, 1.0));
}

fn add_scaled(row: &mut [f32; HIDDEN], more: &[f32; HIDDEN], scale: f32) {
    row.iter_mut().zip(more).for_each(|(sum, more)| *sum += scale * more);
}

/// A network and its Adam optimiser.
pub struct Learner {
    pub network: Network,
    mean: Network,
    mean_square: Network,
    /// How much of each running mean is still its starting zero.
    unfilled: [f32; 2],
}

const DECAY: [f32; 2] = [0.9, 0.995];
/// Large enough that rounding errors are not mistaken for a faint gradient.
const EPSILON: f32 = 1e-3;
const FIRST_WEIGHTS: f32 = 0.2;

impl Learner {
    /// The output rows start at zero, so that at first every move is as likely as any other.
    pub fn new(dice: &mut Dice) -> Learner {
        let mut network = Network::ZERO;
        for rows in [0..FEATURES, Network::FIRST_DEEP..Network::DEEP_OUT] {
            let incoming = network.rows[rows].as_flattened_mut();
            incoming.fill_with(|| dice.random_range(-FIRST_WEIGHTS..FIRST_WEIGHTS));
        }
        Learner { network, mean: Network::ZERO, mean_square: Network::ZERO, unfilled: [1.0; 2] }
    }

    pub fn climb(&mut self, gradient: &Network, rate: f32) {
        self.unfilled = [self.unfilled[0] * DECAY[0], self.unfilled[1] * DECAY[1]];
        let means = weights(&mut self.mean).zip(weights(&mut self.mean_square));
        let slopes = weights(&mut self.network).zip(gradient.rows.as_flattened());
        for ((weight, slope), (mean, mean_square)) in slopes.zip(means) {
            *mean += (1.0 - DECAY[0]) * (slope - *mean);
            *mean_square += (1.0 - DECAY[1]) * (slope * slope - *mean_square);
            let size = (*mean_square / (1.0 - self.unfilled[1])).sqrt() + EPSILON;
            *weight += rate * *mean / (1.0 - self.unfilled[0]) / size;
        }
    }
}

fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    network.rows.as_flattened_mut().iter_mut()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn the_gradient_agrees_with_nudging_each_weight() {
        const NUDGE: f32 = 1e-3;
        let mut dice = Dice::seed_from_u64(1);
        let mut network = Learner::new(&mut dice).network;
        for row in [FEATURES, Network::DEEP_OUT] {
            network.rows[row].fill_with(|| dice.random_range(-1.0..1.0));
        }
        let features = std::array::from_fn(|_| dice.random());
        let (pass, mut gradient) = (Pass::new(&network, features), Network::ZERO);
        pass.add_gradient(&network, 1.0, &mut gradient);

        for (index, slope) in gradient.rows.as_flattened().iter().enumerate() {
            let mut nudged = network.clone();
            nudged.rows.as_flattened_mut()[index] += NUDGE;
            let measured = (nudged.score(&features) - pass.output) / NUDGE;
            assert!((measured - slope).abs() < 0.01, "weight {index}: {measured} and {slope}");
        }
    }
}
