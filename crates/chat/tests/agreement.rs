//! Wild8 Bot's answers about the rules, against what the engine does at the same table.
#![allow(clippy::unwrap_used)]

use serde_json::{Value, json};
use wild8_chat::{Audience, ChatBot, Company, Help, Table};
use wild8_rules::{
    Card, Color, Deck, HouseRules, Log, Move, Play, Position, Round, RuleSetName, Rules, Seat,
    Seed, Uno,
};

const ME: Seat = Seat(0);
const NEXT: Seat = Seat(1);

/// Each option alone and with stacking, all of them at once, for Wild8 and for Mayhem.
fn every_table() -> Vec<Rules> {
    let switches = [
        "challenge",
        "seven_zero",
        "jump_in",
        "draw_until_playable",
        "force_play",
        "no_wild_finish",
        "auto_uno",
    ];
    let mut options = vec![json!({}), json!({ "hand_size": 3 }), json!({ "hand_size": 5 })];
    options.extend(["same", "rising", "any"].map(|stacking| json!({ "stacking": stacking })));
    options.extend(switches.map(|name| json!({ name: true })));
    options.extend(switches.map(|name| json!({ name: true, "stacking": "same" })));
    options
        .push(Value::Object(switches.map(|name| (name.into(), true.into())).into_iter().collect()));
    let houses =
        options.into_iter().map(|json| serde_json::from_value::<HouseRules>(json).unwrap());
    houses
        .flat_map(|house| [RuleSetName::Wild8, RuleSetName::Mayhem].map(|game| game.under(house)))
        .collect()
}

struct Game(Round, Log);

impl Game {
    /// Three players on a red 5, with me to move. "+4" is the deck's own, and the deck starts with two
    /// cards that do not fit and one that does.
    fn new(rules: Rules, mine: &str, next: &str) -> Game {
        let hands = [mine, next, "green-1 green-2 green-3"].map(|hand| Game::named(rules, hand));
        let mut position = Position::parse(&hands.each_ref().map(String::as_str), "red-5").unwrap();
        position.deck = ["yellow-8", "yellow-9", "red-9"].map(|card| card.parse().unwrap()).into();
        Game::at(rules, position)
    }

    fn at(rules: Rules, position: Position) -> Game {
        let mut log = Log::default();
        Game(Round::from_position(rules, position, Seed::numbered(1), &mut log).unwrap(), log)
    }

    fn named(rules: Rules, cards: &str) -> String {
        let mayhem = rules.deck == Deck::MAYHEM;
        let cards = cards.replace("+4", if mayhem { "red-draw4" } else { "wild-draw4" });
        cards.replace("WILD", if mayhem { "wild-draw6" } else { "wild" })
    }

    fn allows(&mut self, seat: Seat, action: Move) -> bool {
        self.0.apply(seat, action, &mut self.1).is_ok()
    }

    fn lets_play(&mut self, seat: Seat, card: &str) -> bool {
        let card: Card = Game::named(*self.0.rules(), card).parse().unwrap();
        self.allows(seat, Move::Play(Play::naming(card, || Color::Red)))
    }

    fn after(mut self, card: &str) -> Game {
        assert!(self.lets_play(ME, card));
        self
    }

    fn after_drawing(mut self) -> Game {
        assert!(self.allows(ME, Move::Draw));
        self
    }

    fn cards(&self, seat: Seat) -> usize {
        self.0.view(seat).hand.len()
    }
}

fn stacks(rules: Rules, first: &str, answer: &str) -> bool {
    let hands = [first, answer].map(|card| format!("{card} blue-1 blue-2"));
    let mut game = Game::new(rules, &hands[0], &hands[1]).after(first);
    game.0.turn() == NEXT && game.lets_play(NEXT, answer)
}

fn may_keep(rules: Rules) -> bool {
    may_keep_beside("blue-1 blue-2", rules)
}

fn may_keep_beside(hand: &str, rules: Rules) -> bool {
    let position = Position::parse(&[hand, "green-1 green-2"], "red-5").unwrap();
    let position = Position { deck: vec!["red-9".parse().unwrap()], ..position };
    Game::at(rules, position).after_drawing().allows(ME, Move::Pass)
}

fn calls_for_me(rules: Rules) -> bool {
    let game = Game::new(rules, "red-1 blue-1", "blue-2 blue-3").after("red-1");
    game.0.view(ME).seats[0].uno == Uno::Called
}

fn can_be_caught(rules: Rules) -> bool {
    let mut game = Game::new(rules, "red-1 blue-1", "blue-2 blue-3").after("red-1");
    game.0.end_safe_time(ME, &mut game.1);
    game.allows(NEXT, Move::CatchUno(ME))
}

fn knocks_out(rules: Rules) -> bool {
    let hoard =
        Card::kinds().filter(|card| matches!(card.color(), Some(Color::Blue | Color::Green)));
    let mut position = Position::parse(&["", "yellow-1 yellow-2", "yellow-3"], "red-5").unwrap();
    position.hands[0] = hoard.filter(|card| card.face() != position.top.face()).collect();
    assert_eq!(position.hands[0].len(), 24);
    Game::at(rules, position).after_drawing().0.view(ME).seats[0].knocked_out
}

fn drawn_when_stuck(rules: Rules) -> usize {
    Game::new(rules, "blue-1 blue-2", "blue-3 blue-4").after_drawing().cards(ME) - 2
}

fn dealt(rules: Rules) -> Round {
    Round::deal(rules, 3, None, Seed::numbered(1), &mut Log::default()).unwrap()
}

type Experiment = fn(Rules) -> bool;

const QUESTIONS: [(&str, Experiment); 34] = [
    ("can u stack", |rules| stacks(rules, "red-draw2", "blue-draw2")),
    ("can i put a +2 on a +2", |rules| stacks(rules, "red-draw2", "blue-draw2")),
    ("can i put a +4 on a +2", |rules| stacks(rules, "red-draw2", "+4")),
    ("can i put a plus four on a plus four?", |rules| stacks(rules, "+4", "+4")),
    ("can i play a +4 on a +2 to make it 6", |rules| stacks(rules, "red-draw2", "+4")),
    ("can i answer a +2 with a +4", |rules| stacks(rules, "red-draw2", "+4")),
    ("do i have to stack if i have a +2", |rules| {
        let mut game = Game::new(rules, "red-draw2 blue-1 blue-2", "blue-draw2").after("red-draw2");
        game.0.turn() == NEXT && !game.allows(NEXT, Move::Draw)
    }),
    ("can i challenge a +2", |rules| {
        let mut game = Game::new(rules, "red-draw2 blue-1 blue-2", "blue-3").after("red-draw2");
        game.allows(NEXT, Move::Challenge)
    }),
    ("can i win with a 7", |rules| {
        Game::new(rules, "red-7", "blue-3").after("red-7").0.outcome().is_some()
    }),
    ("can i block a +2 with a skip", |rules| stacks(rules, "red-draw2", "red-skip")),
    ("can i challenge a +4", |rules| {
        Game::new(rules, "+4 blue-1 blue-2", "blue-3").after("+4").allows(NEXT, Move::Challenge)
    }),
    ("does a 7 swap hands", |rules| {
        Game::new(rules, "red-7 blue-1 blue-2", "blue-3")
            .after("red-7")
            .allows(ME, Move::Swap(NEXT))
    }),
    ("does 0 pass the hands round", |rules| {
        Game::new(rules, "red-0 blue-1 blue-2", "blue-3").after("red-0").cards(NEXT) == 2
    }),
    ("can i jump in", |rules| Game::new(rules, "blue-1", "red-5 blue-3").lets_play(NEXT, "red-5")),
    ("do i keep drawing until i can play", |rules| drawn_when_stuck(rules) > 1),
    ("do i only draw one card", |rules| drawn_when_stuck(rules) == 1),
    ("can i draw if i have a card i can play", |rules| {
        Game::new(rules, "red-1 blue-1", "blue-3").allows(ME, Move::Draw)
    }),
    ("do i have to play if i can", |rules| {
        !Game::new(rules, "red-1 blue-1", "blue-3").allows(ME, Move::Draw)
    }),
    ("can i keep the card i drew", may_keep),
    ("do i have to play the card i drew", |rules| !may_keep(rules)),
    ("can i pass", |rules| Game::new(rules, "blue-1", "blue-3").allows(ME, Move::Pass)),
    ("can i finish on a wild", |rules| Game::new(rules, "WILD", "blue-3").lets_play(ME, "WILD")),
    ("can i finish on a skip", |rules| {
        Game::new(rules, "red-skip", "blue-3").lets_play(ME, "red-skip")
    }),
    ("is 8 wild", |rules| Game::new(rules, "blue-8 blue-1", "blue-3").lets_play(ME, "blue-8")),
    ("can i put a blue 5 on a red 5", |rules| {
        Game::new(rules, "blue-5 blue-1", "blue-3").lets_play(ME, "blue-5")
    }),
    ("can i put a blue 6 on a red 5", |rules| {
        Game::new(rules, "blue-6 blue-1", "blue-3").lets_play(ME, "blue-6")
    }),
    ("can i play two cards at once", |rules| {
        Game::new(rules, "red-1 blue-1 blue-2", "blue-3").after("red-1").lets_play(ME, "blue-1")
    }),
    ("is uno automatic", calls_for_me),
    ("do i have to say uno", |rules| !calls_for_me(rules)),
    ("can i catch someone who forgets uno", can_be_caught),
    ("can i get knocked out for too many cards", knocks_out),
    ("is there a +10", |rules| rules.deck.copies("wild-draw10".parse().unwrap()) > 0),
    ("do you start with 7 cards", |rules| dealt(rules).view(ME).hand.len() == 7),
    ("do we start with five cards?", |rules| dealt(rules).view(ME).hand.len() == 5),
];

async fn ask(question: &str, table: Table) -> (String, Help) {
    let reply = ChatBot::built_in().respond(question, table, Company::Bots, Audience::Room).await;
    reply.map(|reply| (reply.text, reply.help.unwrap())).unwrap()
}

#[tokio::test]
async fn yes_and_no_are_what_the_engine_does() {
    let mut wrong = std::collections::BTreeMap::new();
    for rules in every_table() {
        for (question, experiment) in QUESTIONS {
            let (text, help) = ask(question, Table::playing(rules)).await;
            let truth = experiment(rules);
            if help.verdict != Some(truth)
                || !text.starts_with(if truth { "Yes. " } else { "No. " })
            {
                wrong.entry(question).or_insert((text, rules.name, rules.house));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[tokio::test]
async fn a_plus_two_on_a_plus_four_gets_no_verdict_where_its_colour_decides() {
    for rules in every_table() {
        let (_, help) = ask("can i put a +2 on a +4", Table::playing(rules)).await;
        let [same, other] = ["red-draw2", "blue-draw2"].map(|card| stacks(rules, "+4", card));
        assert_eq!(help.verdict, (same == other).then_some(same), "{:?}", rules.house);
    }
}

#[tokio::test]
async fn its_numbers_are_the_engines() {
    for rules in every_table() {
        let (round, table) = (dealt(rules), Table::playing(rules));
        let view = round.view(ME);
        let held: usize = view.seats.iter().map(|hand| hand.cards).sum();
        for (question, number) in [
            ("how many cards do we start with", view.hand.len()),
            ("how many cards are in the deck", view.deck + held + 1),
        ] {
            let (text, help) = ask(question, table).await;
            assert_eq!(help.values["cards"] as usize, number);
            assert!(text.contains(&format!(" {number} cards")), "{text}");
        }
    }
}

#[tokio::test]
async fn a_card_is_explained_as_it_acts_at_this_table() {
    for rules in every_table() {
        let (table, mayhem) = (Table::playing(rules), rules.name == RuleSetName::Mayhem);
        let (plus_two, _) = ask("what does +2 do", table).await;
        assert_eq!(plus_two.contains("stack"), stacks(rules, "red-draw2", "blue-draw2"));
        let (plus_four, _) = ask("what does +4 do", table).await;
        assert_eq!(plus_four.contains("stack"), stacks(rules, "+4", "+4"));
        let mut game = Game::new(rules, "+4 blue-1 blue-2", "blue-3").after("+4");
        assert_eq!(plus_four.contains("challenge"), game.allows(NEXT, Move::Challenge));
        assert_eq!(plus_four.contains("pick the colour"), !mayhem);
        let (drawing, _) = ask("what if i cant play", table).await;
        assert_eq!(drawing.contains("keep coming"), drawn_when_stuck(rules) > 1);
        let (keeping, _) = ask("what does keep mean", table).await;
        let only_beside_a_wild =
            rules.house.no_wild_finish && !may_keep(rules) && may_keep_beside("wild", rules);
        assert_eq!(keeping.contains("wild"), only_beside_a_wild);
    }
}
