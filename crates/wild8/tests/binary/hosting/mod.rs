//! `docs/hosting.md`, with its commands and settings read from the page.
#![cfg(target_os = "linux")]

mod edges;
mod proxies;
mod restores;

use std::process::Command;

use crate::{
    database::Database,
    process::{shipped, wild8},
};

/// The one block of code that holds `words`.
fn documented(words: &str) -> String {
    let page = shipped("docs/hosting.md");
    let blocks = page.split("```").skip(1).step_by(2).filter(|block| block.contains(words));
    let [block] = blocks.collect::<Vec<_>>()[..] else { panic!("not one block has `{words}`") };
    block.split_once('\n').unwrap().1.to_owned()
}

/// The program with the variables or the first `wild8` command of a block, on a port of its own.
fn as_documented(block: &str, database: &Database) -> Command {
    let block = block.replace(":8080", ":0").replace(":8081", ":0");
    let flags = block.lines().find_map(|line| line.strip_prefix("wild8 ")).unwrap_or_default();
    let variables = block.lines().filter(|line| line.starts_with("WILD8_"));
    let mut command = wild8();
    command.args(flags.trim_end_matches('&').split_whitespace());
    command.envs(variables.filter_map(|line| line.split_once('=')));
    command.env("DATABASE_URL", &database.location).env("HOME", "/nonexistent");
    command
}
