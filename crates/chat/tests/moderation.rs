use proptest::{prelude::*, test_runner::RngSeed};
use wild8_chat::{
    Audience::{Lobby, Room},
    BOT_NAME, ChatBot, Refusal, check_message, check_name,
};

fn entries(file: &'static str, separator: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with('#')).flat_map(move |line| line.split(separator))
}

/// The texts of `label: text | text` lines, each with its label.
fn labelled(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = entries(file, "\n").filter_map(|line| line.split_once(": "));
    lines.flat_map(|(label, texts)| texts.split(" | ").map(move |text| (label, text)))
}

/// Reports every text that was misjudged, not only the first.
#[track_caller]
fn assert_all<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    judge: impl Fn(&str) -> Result<(), Refusal>,
    expected: Result<(), Refusal>,
) {
    let verdicts = texts.into_iter().map(|text| (text, judge(text)));
    assert_eq!(verdicts.filter(|(_, verdict)| *verdict != expected).collect::<Vec<_>>(), []);
}

fn name(text: &str) -> Result<(), Refusal> {
    check_name(text, Room).map(drop)
}

#[test]
fn real_names_pass_alone_and_in_sentences() {
    let names = || entries(include_str!("data/names.txt"), ", ");
    assert_all(names(), |text| check_name(text, Lobby).map(|kept| assert_eq!(kept, text)), Ok(()));
    assert_all(names(), |text| check_message(&format!("Go on {text}, it's you"), Lobby), Ok(()));
}

#[test]
fn family_and_game_talk_passes_in_any_script() {
    let messages = entries(include_str!("data/ordinary.txt"), " | ");
    assert_all(messages, |text| check_message(text, Lobby), Ok(()));
}

#[test]
fn profanity_is_refused_however_it_is_spelled() {
    let rude = || entries(include_str!("data/rude.txt"), " | ");
    let refused = Err(Refusal::Profanity);
    assert_all(rude(), name, refused);
    assert_all(rude(), |text| check_message(text, Lobby), refused);
    assert_all(rude(), |text| check_message(&format!("well {text} then, José"), Room), refused);
}

#[test]
fn a_word_that_is_ordinary_in_the_lines_language_passes() {
    let lines = labelled(include_str!("data/languages.txt")).map(|(_, line)| line);
    assert_all(lines, |text| check_message(text, Lobby), Ok(()));
    assert_all(["Feliz cumple", "Der Kater ist dick", "En retard", "Cocker"], name, Ok(()));
}

#[test]
fn another_language_is_no_cover_for_swearing() {
    let frames = [
        "hola amigo {}",
        "{}, et c'est à toi de jouer maintenant",
        "das ist eine gute Karte {} und du bist dran",
        "agora é a sua vez {} de jogar",
        "твой ход {} бабушка",
        "轮到你了 {}",
    ];
    let lines = |word| frames.map(|frame| frame.replace("{}", word));
    let words = ["fuck", "shit", "sh1t", "shlt", "bltch", "nlgger", "biatch", "f u c k", "fu ck"];
    let english_senses = ["you dick", "kiss my ass", "what a douche", "you retard", "send nudes"];
    let texts: Vec<String> = words.into_iter().chain(english_senses).flat_map(lines).collect();
    let own = ["hola amigo dick", "que porra de carta é essa", "das ist eine scheiß Karte"];
    let texts = texts.iter().map(String::as_str).chain(own);
    assert_all(texts, |text| check_message(text, Room), Err(Refusal::Profanity));
}

#[test]
fn the_lobby_refuses_unkind_and_prying_lines_but_not_game_talk_or_reports() {
    let mut misjudged = Vec::new();
    for (label, text) in labelled(include_str!("data/lobby.txt")) {
        let expected = match label {
            "insult" => Err(Refusal::Insult),
            "threat" => Err(Refusal::Threat),
            "handle" => Err(Refusal::SocialHandle),
            "whereabouts" => Err(Refusal::Whereabouts),
            "contact" => Err(Refusal::ContactDetails),
            _ => Ok(()),
        };
        let verdicts = (check_message(text, Lobby), check_message(text, Room));
        if verdicts != (expected, Ok(())) {
            misjudged.push((text, verdicts));
        }
    }
    assert_eq!(misjudged, []);
}

#[test]
fn names_in_the_lobby_are_held_to_the_same() {
    for (text, refusal) in [
        ("TomIsAnIdiot", Refusal::Insult),
        ("u_suck99", Refusal::Insult),
        ("IWillKillYou", Refusal::Threat),
        ("snap: coolkid2014", Refusal::SocialHandle),
        ("AddMeOnSnap", Refusal::SocialHandle),
        ("where do u live", Refusal::Whereabouts),
    ] {
        assert_eq!(check_name(text, Lobby), Err(refusal), "{text}");
        assert_eq!(check_name(text, Room), Ok(text));
    }
}

#[test]
fn contact_details_are_refused_in_the_lobby_only() {
    let details = [
        "https://example.test",
        "hxxp://example",
        "www.example.me",
        "go to Example.COM!",
        "example.co.uk",
        "discord.gg/abc",
        "t.me/ann",
        "example.me/ann",
        "my-site.me",
        "example.de",
        "example.de rien",
        "bravo.de",
        "www.bravo.de rien",
        "discord。gg",
        "我来了。gg/abc",
        "example dot com",
        "example (dot) net",
        "example[.]org",
        "example . com",
        "ｅｘａｍｐｌｅ．ｃｏｍ",
        "example.c\u{200B}om",
        "192.0.2.1:8080",
        "ann@example.test",
        "ann (at) example.me",
        "ann at gmail",
        "555-0123",
        "555-555-5555",
        "(202) 555-0147",
        "+44 7700 900123",
        "07700900123",
        "06 39 98 12 34",
        "202.555.0147",
        "2 0 2 5 5 5 0 1 4 7",
        "٠٧٧٠٠٩٠٠١٢٣",
        "call 1234567890",
        "two zero two five five five zero one four seven",
    ];
    assert_all(details, |text| check_message(text, Lobby), Err(Refusal::ContactDetails));
    assert_all(details, |text| check_message(text, Room), Ok(()));
    assert_eq!(check_name("example.com", Lobby), Err(Refusal::ContactDetails));
    assert_eq!(check_name("example.com", Room), Ok("example.com"));
}

#[test]
fn length_is_counted_as_a_person_counts() {
    for character in ["m", "é", "e\u{301}", "री", "👨‍👩‍👧‍👦", "🇬🇧"] {
        assert_eq!(check_message(&character.repeat(500), Lobby), Ok(()));
        assert_eq!(check_message(&character.repeat(501), Room), Err(Refusal::TooLong { max: 500 }));
        assert_eq!(name(&format!("  {} ", character.repeat(24))), Ok(()));
        assert_eq!(name(&character.repeat(25)), Err(Refusal::TooLong { max: 24 }));
    }
}

#[test]
fn a_held_key_is_not_a_word() {
    for key in ('a'..='z').chain('A'..='Z').chain('0'..='9').map(String::from) {
        for text in [key.repeat(4), format!("night night {}!", key.repeat(10)), key.repeat(500)] {
            assert_eq!(check_message(&text, Lobby), Ok(()), "{text}");
        }
        assert_eq!(name(&key.repeat(24)), Ok(()), "{key}");
    }
}

#[test]
fn long_numbers_are_not_phone_numbers() {
    let texts = ["pi is 3.14159265", "0.7364019283", &"1234567890".repeat(50)];
    assert_all(texts, |text| check_message(text, Lobby), Ok(()));
}

#[test]
fn nothing_visible_is_empty() {
    let blanks =
        ["", "  ", "\n", "\u{200B}", "\u{3164}", "\u{2800} \u{200D}", "\u{FE0F}", "\u{301}"];
    assert_all(blanks, name, Err(Refusal::Empty));
    assert_all(blanks, |text| check_message(text, Room), Err(Refusal::Empty));
}

#[test]
fn controls_overrides_and_zalgo_are_refused() {
    let zalgo = format!("a{}", "\u{301}".repeat(16_000));
    let joiners = format!("a{}", "\u{200D}".repeat(10_000));
    let texts = [
        "a\0b",
        "\u{1B}[31m",
        "a\u{7F}",
        "\u{202E}nnA",
        "a\u{2066}b",
        "a\u{FFFF}",
        "a\u{E0041}",
        "z\u{351}\u{36B}\u{343}\u{36A}\u{302}",
        "ก้้้้้้้้้้",
        &zalgo,
        &joiners,
    ];
    assert_all(texts, name, Err(Refusal::Unprintable));
    assert_all(texts, |text| check_message(text, Room), Err(Refusal::Unprintable));
    assert_eq!(check_message("two\nlines", Room), Ok(()));
    assert_eq!(name("two\nlines"), Err(Refusal::Unprintable));
}

#[test]
fn nobody_may_pose_as_the_bot() {
    let poses = [
        BOT_NAME,
        "wild8bot",
        "WILD 8 BOT 🤖",
        "Wild8_B0t",
        "W1ld8 Bot",
        "WiId8 Bot",
        "Wild8 Воt",
        "Wíld8\u{200B} Bot",
        "The real Wild8 Bot",
        "Wild Eight Bot",
    ];
    assert_all(poses, name, Err(Refusal::ReservedName));
    assert_eq!(check_message("thanks Wild8 Bot", Lobby), Ok(()));
}

#[test]
fn names_are_trimmed_and_otherwise_untouched() {
    assert_eq!(check_name(" \tAnn  Marie\u{3000}", Room), Ok("Ann  Marie"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn hashes_and_uuids_pass(id in "[0-9][a-f][0-9a-f]{4,30}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-a[0-9a-f]{11}") {
        prop_assert_eq!(check_message(&format!("it says error {id}."), Lobby), Ok(()));
    }

    #[test]
    fn any_text_gets_a_verdict_and_the_lobby_is_never_laxer(
        text in r"(\PC|[a-zA-Z0-9 .'*@$!-]{1,3}|\p{Mark}|ass|shit| ){0,16}"
    ) {
        ChatBot::built_in().speaks_to(&text, false);
        // Only a question reaches the classifier.
        ChatBot::built_in().speaks_to(&format!("{text}?"), false);
        prop_assert!(check_message(&text, Lobby).is_err() || check_message(&text, Room).is_ok());
        if let Ok(name) = check_name(&text, Room) {
            prop_assert_eq!(name, text.trim());
        }
    }
}
