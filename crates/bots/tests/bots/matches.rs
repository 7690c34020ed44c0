use rand::RngExt;
use wild8_bots::{Bot, hard};
use wild8_rules::{Color, EndReason, LegalMove, Move, RuleSetName, Seat};

use crate::table::{Table, dice};

const BOTS: [Bot; 4] = [Bot::Easy, Bot::Medium, Bot::Hard, Bot::FirstLegal];

/// The first bot's share of the wins, and the mean length of a round.
fn contest(lineup: &[Bot], games: u32) -> (f64, f64) {
    let (mut wins, mut turns, mut dice) = (0, 0, dice(0));
    for seed in 0..games {
        let mut table = Table::deal(RuleSetName::Wild8, lineup.len(), seed.into());
        table.play_out(|table| table.choice(lineup[table.round.turn().index()], dice.random()));
        wins += u32::from(table.round.outcome().unwrap().winner == Some(Seat(0)));
        turns += table.round.turns();
    }
    (f64::from(wins) / f64::from(games), f64::from(turns) / f64::from(games))
}

#[test]
fn medium_beats_easy_about_three_times_in_five() {
    let (rate, _) = contest(&[Bot::Medium, Bot::Easy], 4_000);
    assert!((0.57..0.63).contains(&rate), "{rate}");
}

#[test]
fn hard_beats_medium_in_short_rounds() {
    let (rate, turns) = contest(&[Bot::Hard, Bot::Medium], 4_000);
    assert!(rate >= 0.66 && turns <= 40.0, "{rate} in {turns} turns");
}

#[test]
fn hard_wins_more_than_its_share_against_three_mediums() {
    let (rate, _) = contest(&[Bot::Hard, Bot::Medium, Bot::Medium, Bot::Medium], 4_000);
    assert!(rate >= 0.28, "{rate}");
}

#[test]
fn hard_bots_do_not_stall_each_other() {
    let (_, turns) = contest(&[Bot::Hard, Bot::Hard], 500);
    assert!(turns <= 60.0, "{turns}");
}

#[test]
fn dealing_the_hidden_cards_anew_never_changes_a_choice() {
    let (mut dice, mut hidden_hands_changed) = (dice(0), 0);
    for (seed, seats) in (0..150).zip((2..=4).cycle()) {
        Table::deal(RuleSetName::Wild8, seats, seed).play_out(|table| {
            let (seat, roll) = (table.round.turn(), dice.random());
            let twin = table.redealt_around(seat, roll);
            for bot in BOTS {
                assert_eq!(twin.choice(bot, roll), table.choice(bot, roll), "{bot:?}, {seed}");
            }
            let rival = Seat(u8::from(seat == Seat(0)));
            let changed = twin.round.view(rival).hand != table.round.view(rival).hand;
            hidden_hands_changed += usize::from(changed);
            hard::best_move(&hard::TRAINED, &table.round.view(seat), &table.memory).unwrap()
        });
    }
    assert!(hidden_hands_changed > 5_000, "{hidden_hands_changed}");
}

/// Random players who draw at will build huge hands, empty the deck and give false clues.
#[test]
fn every_choice_is_legal_in_both_games_whatever_the_others_do() {
    let (wild8, no_mercy) = (RuleSetName::Wild8, RuleSetName::NoMercy);
    let games = [(wild8, 2), (wild8, 3), (wild8, 4), (no_mercy, 2)];
    let (mut dice, mut endings) = (dice(0), Vec::new());
    for (seed, (rules, seats)) in (0..60).zip(games.into_iter().cycle()) {
        let mut table = Table::deal(rules, seats, seed);
        if seats > 2 && seed % 3 == 0 {
            table.change(|round, log| round.withdraw(Seat(1), log));
        }
        table.play_out(|table| {
            for bot in BOTS {
                let mut trial = table.clone();
                let choice = table.choice(bot, seed);
                assert!(matches!(choice, Move::Play(_) | Move::Draw | Move::Pass));
                trial.make(choice);
            }
            let view = table.round.view(table.round.turn());
            let moves: Vec<LegalMove> = view.moves().collect();
            let hoards = seed % 5 == 0 && rules == wild8;
            let place = if hoards { moves.len() - 1 } else { dice.random_range(0..moves.len()) };
            moves[place].naming(Color::ALL[dice.random_range(0..4)])
        });
        endings.push(table.round.outcome().unwrap().reason);
    }
    assert!(endings.contains(&EndReason::Out) && endings.contains(&EndReason::Stalemate));
}
