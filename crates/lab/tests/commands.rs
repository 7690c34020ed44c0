#![allow(clippy::unwrap_used)]

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::tempdir;

fn lab(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

fn succeed(folder: &Path, arguments: &str) -> String {
    let output = lab(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The arena's report, without the one figure that depends on the machine.
fn arena_in(folder: &Path, arguments: &str) -> Value {
    let text = succeed(folder, &format!("arena --json {arguments}"));
    let mut report: Value = serde_json::from_str(&text).unwrap();
    assert!(report["games_per_second"].take().as_f64().unwrap() > 0.0);
    report
}

fn arena(arguments: &str) -> Value {
    arena_in(Path::new("."), arguments)
}

fn win_rate(report: &Value, entrant: usize) -> f64 {
    report["bots"][entrant]["win_rate"].as_f64().unwrap()
}

#[test]
fn the_arena_depends_on_its_seed_and_not_on_its_threads() {
    let run = |options| arena(&format!("hard easy attacker first-legal --games 200 {options}"));
    assert_eq!(run("--threads 1"), run("--threads 3"));
    assert_ne!(run("--seed 1")["bots"], run("--seed 2")["bots"]);
}

#[test]
fn wins_follow_a_bot_round_the_table() {
    let report = arena("easy hard easy --games 900");
    let [left, hard, right] = [0, 1, 2].map(|entrant| win_rate(&report, entrant));
    assert!(hard > 0.4 && (left + hard + right - 1.0).abs() < 1e-9, "{report}");
    let held_back = [0, 1, 2].map(|entrant| report["bots"][entrant]["held_back_per_game"] != 0.0);
    assert_eq!(held_back, [false, true, false]);
}

#[test]
fn the_bot_left_out_of_training_matches_medium_and_loses_to_hard() {
    let even = win_rate(&arena("attacker medium --games 2000"), 0);
    assert!((0.47..0.56).contains(&even), "{even}");
    assert!(win_rate(&arena("hard attacker --games 2000"), 0) >= 0.6);
}

#[test]
fn the_arena_plays_by_the_rules_that_it_is_given() {
    let run = |options: &str| arena(&format!("medium easy easy --games 50 {options}"));
    let party = "--house-rules stacking=rising,seven_zero,jump_in,draw_until_playable";
    assert_eq!(run("--rules party")["bots"], run(party)["bots"]);
    let turns = |options| run(options)["mean_turns"].as_f64().unwrap();
    assert!(turns("--house-rules hand_size=3") < turns("--rules classic"));
    assert!(turns("--rules classic") < turns("--rules mayhem"));
    assert!(run("--goal 500")["rounds"].as_u64().unwrap() > 4 * 50);
}

#[test]
fn never_or_always_bluffing_or_challenging_does_not_beat_hard() {
    for (style, bluffs, challenges) in
        [("medium", false, 0.0), ("bluffer", true, 0.0), ("challenger", false, 1.0)]
    {
        let report = arena(&format!("hard {style} --rules official --games 1000"));
        let rate = |entrant: usize, of: &str| report["bots"][entrant][of].as_f64().unwrap();
        assert_eq!((rate(1, "bluff_rate") > 0.3, rate(1, "challenge_rate")), (bluffs, challenges));
        let is_sometimes = |of| (0.01..0.9).contains(&rate(0, of));
        assert!(is_sometimes("bluff_rate") && is_sometimes("challenge_rate"), "{report}");
        assert!(win_rate(&report, 0) > 0.62, "{report}");
    }
}

#[test]
fn the_table_shows_what_the_json_holds() {
    let report = arena("medium easy --games 200");
    let table = succeed(Path::new("."), "arena medium easy --games 200");
    let row: Vec<&str> = table.lines().nth(1).unwrap().split_whitespace().collect();
    let (wins, rate) = (&report["bots"][0]["wins"], 100.0 * win_rate(&report, 0));
    assert_eq!(row[..3], ["Medium", &wins.to_string(), &format!("{rate:.1}%")]);
}

#[test]
fn training_depends_on_its_seed_and_not_on_its_threads() {
    let folder = tempdir().unwrap();
    let train = |options: &str| {
        succeed(folder.path(), &format!("train --out weights --games 300 {options}"));
        fs::read(folder.path().join("weights")).unwrap()
    };
    let weights = train("--threads 1");
    assert_eq!(weights, train("--threads 3"));
    assert_ne!(weights, train("--seed 2"));
}

#[test]
fn a_little_training_beats_none() {
    let folder = tempdir().unwrap();
    let rate_after = |games: u32| {
        succeed(folder.path(), &format!("train --out weights --games {games}"));
        win_rate(&arena_in(folder.path(), "hard easy --games 1000 --weights weights"), 0)
    };
    let (untrained, trained) = (rate_after(1), rate_after(2_000));
    assert!(trained > untrained + 0.05, "{untrained} then {trained}");
}

#[test]
fn the_benchmark_covers_the_engine_and_hard_at_every_table() {
    let text = succeed(Path::new("."), "bench --games 5");
    let subjects: Vec<&str> = text.lines().filter_map(|line| line.split(':').next()).collect();
    let expected =
        ["engine", "Hard"].map(|what| [2, 3, 4, 10].map(|n| format!("{what}, {n} seats")));
    assert_eq!(subjects, expected.as_flattened());
}

#[test]
fn bad_input_is_explained() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("short"), "not weights").unwrap();
    for (arguments, complaint) in [
        ("arena hard", "2 to 10 bots, not 1"),
        ("arena easy easy easy easy easy easy easy easy easy easy easy", "2 to 10 bots, not 11"),
        ("arena hard expert", "invalid value 'expert'"),
        ("arena hard easy --rules poker", "invalid value 'poker'"),
        ("arena hard easy --house-rules jump", "unknown field `jump`"),
        ("arena hard easy --house-rules hand_size=20", "3 to 7"),
        ("arena hard easy --games 0", "invalid value '0'"),
        ("arena hard easy --threads 0", "invalid value '0'"),
        ("arena hard easy --weights missing", "cannot read missing"),
        ("arena hard easy --weights short", "short is not a weights file"),
        ("train --out missing/weights", "cannot write missing/weights"),
    ] {
        let output = lab(folder.path(), arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && message.contains(complaint), "{arguments}: {message}");
    }
}
