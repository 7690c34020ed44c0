//! The rules of a table, as the command line gives them.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use wild8_rules::{RuleSetName, Rules, Stacking};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Preset {
    #[value(alias = "wild8")]
    Classic,
    /// Rising stacks, 7-0, jump-in, draw until playable
    Party,
    /// Challenges
    Official,
    Mayhem,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The game to play
    #[arg(long, default_value = "classic")]
    rules: Preset,
    /// House rules on top of it, such as `stacking=same,jump_in,hand_size=5`
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    house_rules: Vec<String>,
}

impl Preset {
    pub fn rules(self) -> Rules {
        let mut rules = RuleSetName::Wild8.preset();
        let house = &mut rules.house;
        match self {
            Preset::Classic => {}
            Preset::Party => {
                house.stacking = Stacking::Rising;
                (house.seven_zero, house.jump_in, house.draw_until_playable) = (true, true, true);
            }
            Preset::Official => house.challenge = true,
            Preset::Mayhem => return RuleSetName::Mayhem.preset(),
        }
        rules
    }
}

impl Options {
    pub fn rules(&self) -> Result<Rules> {
        let preset = self.rules.rules();
        let mut house = json!(preset.house);
        for option in &self.house_rules {
            let (name, value) = option.split_once('=').unwrap_or((option, "true"));
            let (name, value) = (name.trim().replace('-', "_"), value.trim());
            house[name] = value.parse::<Value>().unwrap_or_else(|_| value.into());
        }
        let rules = preset.name.under(serde_json::from_value(house).context("bad --house-rules")?);
        ensure!((3..=7).contains(&rules.house.hand_size), "hand_size is from 3 to 7");
        Ok(rules)
    }
}
