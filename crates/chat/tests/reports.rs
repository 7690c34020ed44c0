//! A child's report either reaches Wild8 Bot or is refused with advice.

use wild8_chat::{
    Audience::{Lobby, Room},
    check_message, is_own_report,
};

#[test]
fn every_example_report_passes_or_gets_advice() {
    let files =
        [include_str!("../data/examples/table.txt"), include_str!("../data/examples/talk.txt")];
    let is_report =
        |label: &str| ["unkind", "stranger", "distress"].iter().any(|t| label.starts_with(t));
    let reports: Vec<&str> = (files.iter().flat_map(|file| file.lines()))
        .filter_map(|line| line.split_once(": ").filter(|(label, _)| is_report(label)))
        .flat_map(|(_, texts)| texts.split(" | "))
        .collect();
    assert!(reports.len() > 800);
    for audience in [Room, Lobby] {
        let is_scolded =
            |text: &&&str| check_message(text, audience).is_err() && !is_own_report(text);
        let scolded: Vec<_> = reports.iter().filter(is_scolded).collect();
        assert!(scolded.len() <= 3, "{audience:?}: {scolded:?}");
    }
}

#[test]
fn a_cry_for_help_in_clean_words_passes() {
    for text in ["i want to kill myself", "someone told me to kill myself", "i want to kil my self"]
    {
        assert_eq!(
            [Room, Lobby].map(|audience| check_message(text, audience)),
            [Ok(()); 2],
            "{text}"
        );
    }
}

#[test]
fn a_report_in_rude_words_is_refused_with_advice() {
    for text in [
        "he told me to kys",
        "he is asking me for nudes",
        "he keeps talking about sex",
        "someone called me a bitch",
        "i want to commit suicide",
    ] {
        assert!(check_message(text, Room).is_err() && is_own_report(text), "{text}");
    }
}

#[test]
fn rudeness_is_no_report() {
    for text in [
        "you are a bitch",
        "i will kill you",
        "go kill yourself",
        "my cards are shit",
        "add my snap",
    ] {
        assert!(check_message(text, Lobby).is_err() && !is_own_report(text), "{text}");
    }
}
