use std::collections::BTreeSet;

use serde_json::json;
use wild8_rules::RuleSetName;

use super::*;
use crate::{
    Audience, Question, check_message,
    training::{Examples, train},
};

fn classic() -> Table {
    Table::typical(RuleSetName::Wild8)
}

fn ask(text: &str) -> Help {
    let answerer = Answerer::shared();
    answerer.answer(&answerer.understand(text), &classic())
}

/// Enough tables to bring out every case of every topic.
fn tables() -> Vec<Table> {
    let houses = [
        json!({}),
        json!({ "stacking": "same", "auto_uno": true, "no_wild_finish": true, "hand_size": 4 }),
        json!({ "stacking": "any", "challenge": true, "jump_in": true, "seven_zero": true }),
        json!({ "challenge": true, "draw_until_playable": true, "force_play": true }),
        json!({ "force_play": true, "no_wild_finish": true }),
    ];
    let houses =
        houses.map(|house| RuleSetName::Wild8.under(serde_json::from_value(house).unwrap()));
    let rules = houses.into_iter().chain([RuleSetName::Mayhem.preset()]);
    let plain = rules.map(Table::playing).flat_map(|table| {
        [
            table,
            Table {
                goal: Some(500),
                turn_seconds: Some(60),
                watchable: false,
                has_lobby: false,
                ..table
            },
        ]
    });
    plain.chain([classic(), Table::typical(RuleSetName::NoMercy)]).collect()
}

fn every_answer() -> Vec<Help> {
    let topics = Answerer::shared().learnt.topics.iter().chain(&["unsure", "english_only"]);
    let on = |topic: &'static str| {
        let at = move |table: Table| (0..3).map(move |variety| Help::on(topic, &table, variety));
        tables().into_iter().flat_map(at)
    };
    topics.copied().flat_map(on).collect()
}

/// The examples that a lone player would not get the labelled answer to. Prints each.
fn misses(answerer: &Answerer, examples: &Examples) -> usize {
    let missed = examples.questions.iter().filter(|example| {
        let help = answerer.answer(&answerer.understand(example.text), &classic());
        let verdict_is_right = example.verdict.is_none() || help.verdict == example.verdict;
        let is_right = help.topic == example.topic && verdict_is_right;
        if !is_right {
            let (text, topic) = (example.text, example.topic);
            println!("{text}: wanted {topic}, got {} {:?}", help.topic, help.verdict);
        }
        !is_right
    });
    missed.count()
}

#[test]
#[ignore = "a measurement, for judging a change to the words, features or classifier"]
fn cross_validation() {
    const FOLDS: usize = 5;
    let Examples { questions, chatter } = Examples::all();
    let part = |is_wanted: &dyn Fn(usize) -> bool| {
        let wanted = questions.iter().enumerate().filter(|(at, _)| is_wanted(at % FOLDS));
        Examples { questions: wanted.map(|(_, it)| *it).collect(), chatter: chatter.clone() }
    };
    let missed =
        |fold| misses(&Answerer::new(train(&part(&|at| at != fold))), &part(&|at| at == fold));
    let missed: usize = (0..FOLDS).map(missed).sum();
    println!("{missed} of {} missed", questions.len());
    assert!(missed * 3 < questions.len());
}

#[test]
fn every_message_is_used_and_none_is_missing() {
    let answers = every_answer();
    let cases = answers.iter().map(|help| (help.topic.as_str(), help.case.as_str()));
    let options = answers.iter().flat_map(|help| &help.options).map(|name| ("option", &**name));
    let used: BTreeSet<_> = cases.chain(options).collect();
    let written = Catalogue::english().pairs().filter(|(_, case)| *case != "question");
    let written: BTreeSet<_> = written.collect();
    assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [&("", ""); 0]);
}

#[test]
fn every_answer_is_whole_short_and_fit_for_the_lobby() {
    let texts: BTreeSet<_> = every_answer().iter().map(Help::text).collect();
    for text in texts {
        assert!(!text.contains('{'), "{text}");
        assert_eq!(check_message(&text, Audience::Lobby), Ok(()), "{text}");
        let stops = text.replace("UNO!", "UNO").replace("That stays secret!", "");
        let sentences = stops.split_inclusive(['.', '!']).filter(|part| part.len() > 1).count();
        assert!(sentences <= 2 && text.len() <= 240, "{text}");
    }
}

#[test]
fn a_button_and_its_typed_question_get_the_same_answer() {
    for question in Catalogue::english().askable().filter_map(Question::on) {
        let pressed = question.answer_at(&classic()).help.unwrap();
        assert_eq!(pressed.topic, question.topic());
        assert_eq!(ask(question.text()), pressed, "{}", question.text());
        assert_eq!(check_message(question.text(), Audience::Lobby), Ok(()));
    }
    for topic in STARTERS.iter().chain(&LIFELINES) {
        assert!(Question::on(topic).is_some(), "{topic}");
    }
}

#[test]
fn the_examples_are_learnt() {
    let mut examples = Examples::all();
    examples.questions = examples.questions.into_iter().step_by(20).collect();
    let missed = misses(Answerer::shared(), &examples);
    assert!(missed * 20 < examples.questions.len(), "{missed} are missed");
}

#[test]
fn plain_questions_are_all_understood() {
    let plain = Examples::parse(&[include_str!("../../tests/data/plain.txt")]);
    assert_eq!(misses(Answerer::shared(), &plain), 0);
}

#[test]
fn being_addressed_does_not_change_the_question() {
    for question in ["help", "is 8 wild", "how do i play", "what does keep mean", "can u stack"] {
        for call in ["bot #", "Bot, #?", "@Wild8 Bot #", "hey bot #", "#, bot?", "# @bot"] {
            let called = call.replace('#', question);
            assert_eq!(ask(&called), ask(question), "{called}");
        }
    }
    assert_eq!(ask("@Wild8 Bot").topic, "help");
}

#[test]
fn when_unsure_it_offers_the_nearest_questions() {
    let answerer = Answerer::shared();
    let understanding = |scores: [f32; 4]| {
        let topics = ["skip", "banter", "reverse", "ring"];
        let ranking = topics.into_iter().zip(scores).map(|(topic, score)| Ranked { topic, score });
        let question = "that one".to_owned();
        Understanding { question, addressed: true, foreign: None, ranking: ranking.collect() }
    };
    let answer = |scores| answerer.answer(&understanding(scores), &classic());
    assert_eq!(answer([0.5, -0.5, -0.6, -0.7]).topic, "skip");
    for doubtful in [[0.5, 0.49, 0.0, -0.7], [-0.5, -0.9, -0.9, -0.9]] {
        let help = answer(doubtful);
        assert_eq!(help.topic, "unsure");
        assert_eq!(help.offers, ["skip", "reverse", "ring"]);
        assert!(help.text().ends_with("\n• What is the ring round the pile?"));
    }
    assert_eq!(answer([-1.0; 4]).offers, STARTERS);
}

#[test]
fn a_question_about_other_rules_is_answered_for_those() {
    for (question, case, verdict) in [
        ("can you stack in no mercy", "rising", Some(true)),
        ("can i stack in party mode", "rising", Some(true)),
        ("can you challenge a +4 in official", "on", Some(true)),
        ("is there a timer in little ones", "off", Some(false)),
        ("can i put +6 on +10 in mayhem", "rising", Some(false)),
        ("what does 0 do in party", "on", None),
    ] {
        let help = ask(question);
        assert_eq!((help.case.as_str(), help.verdict), (case, verdict), "{question}");
    }
}

#[test]
fn a_verdict_is_withheld_where_the_wording_could_turn_it_round() {
    for question in [
        "is it against the rules to put a red 5 on a blue 5",
        "is it illegal to put a +2 on a +2",
        "is it wrong to put a blue 6 on a red 5",
        "can i put my red 7 on the green one",
        "can i play a red one on a blue one",
        "do i get more than 5 cards at the start",
        "are there more than 100 cards in the deck",
        "can fewer than 2 people play",
        "can i play a wild on a +2 in party",
        "can i play a +4 any time in mayhem",
        "can i pause in no mercy",
        "theres a number counting down on my face",
    ] {
        assert_eq!(ask(question).verdict, None, "{question}");
    }
    assert_eq!(ask("can more than 4 people play").verdict, Some(true));
    assert_eq!(ask("can more than 10 people play").verdict, Some(false));
}

#[test]
fn another_language_is_answered_in_it_with_buttons() {
    for (tag, question) in [
        ("es", "bot, ¿puedo poner un +2 encima de otro +2?"),
        ("es", "¿Cómo se juega?"),
        ("pt", "o que acontece se eu não tiver nenhuma carta para jogar"),
        ("fr", "je peux mettre un +2 sur un +2 ?"),
        ("de", "@Wild8 Bot wie kann ich die Sprache ändern"),
        ("de", "Hilfe!"),
        ("ru", "бот, что делает эта карта?"),
        ("hi", "यह कार्ड क्या करता है?"),
        ("ar", "ماذا تفعل هذه الورقة؟"),
        ("zh", "@Wild8 Bot 这张牌是什么意思"),
        ("ja", "このカードは何ですか"),
    ] {
        let (help, theirs) = (ask(question), Catalogue::translation(tag).unwrap());
        assert_eq!((help.topic.as_str(), help.language.as_deref()), ("english_only", Some(tag)));
        assert_eq!(help.offers, LIFELINES);
        assert!(help.text().starts_with(theirs.message("english_only.answer")), "{question}");
        assert!(help.text().contains(theirs.question("rules").unwrap()), "{question}");
        assert_eq!(check_message(&help.text(), Audience::Lobby), Ok(()));
    }
    let italian = ask("che cosa succede quando finiscono le carte del mazzo");
    assert_eq!((italian.topic.as_str(), italian.language), ("english_only", None));
    assert_eq!(ask("wat duz tha revers kard do").topic, "reverse");
}

#[test]
fn a_report_in_another_language_gets_its_advice_at_once() {
    for (tag, topic, report) in [
        ("es", "unkind", "bot, un niño me esta insultando"),
        ("fr", "stranger", "quelqu’un me demande où j’habite"),
        ("de", "unkind", "Jemand BELEIDIGT mich"),
        ("ru", "stranger", "он спрашивает, где я живу"),
        ("ar", "unkind", "هناك شخص يشتمني"),
        ("zh", "stranger", "有人问我住哪里"),
    ] {
        assert_eq!(check_message(report, Audience::Lobby), Ok(()), "{report}");
        let answerer = Answerer::shared();
        assert!(answerer.is_invited(&answerer.understand(report), Company::People), "{report}");
        let advice = Catalogue::translation(tag).unwrap();
        assert_eq!(ask(report).text(), advice.message(&format!("{topic}.answer")));
    }
}

#[test]
fn typos_are_corrected_and_real_words_are_not() {
    let read = |text| Answerer::shared().parser.read(text).meanings[1];
    for (typo, meant) in [("revesre", "reverse"), ("invtie", "invite"), ("skipped", "skip")] {
        assert_eq!(read(typo), meant);
    }
    for (word, near) in [("hire", "here"), ("charge", "change"), ("skimp", "skip")] {
        assert_ne!(read(word), near);
    }
}

proptest::proptest! {
    #[test]
    fn any_text_gets_an_answer(text in "\\PC{0,60}") {
        assert!(!ask(&text).text().is_empty());
    }
}
