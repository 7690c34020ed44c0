use serde_json::json;
use tokio::time::advance;

use super::*;

const ANN: (ListenerId, PlayerId) = (ListenerId(0), PlayerId([0; 16]));
const BO: (ListenerId, PlayerId) = (ListenerId(1), PlayerId([1; 16]));
const START: Time = Time(1_000);
const DEADLINE: Time = Time(31_000);
const LATER: Time = Time(50_000);

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn attended_by(sockets: &[(ListenerId, PlayerId)]) -> FairClock {
    let mut clock = FairClock::new(START, 0, true);
    clock.set_sockets(START, sockets.iter().copied());
    clock
}

fn peer(player: PlayerId, since: Time, silent_ms: u64) -> [Peer; 1] {
    [Peer { presence: json!({ "players": [player], "since": since }).to_string(), silent_ms }]
}

fn local_players(clock: &FairClock) -> Vec<PlayerId> {
    clock.claim().map(|claim| claim.players).unwrap_or_default()
}

#[tokio::test(start_paused = true)]
async fn a_timeout_waits_for_any_one_socket_to_answer() {
    let mut clock = attended_by(&[ANN, BO]);
    assert_eq!(clock.confirm_attendance(DEADLINE), Err(vec![ANN.0, BO.0]));
    assert!(clock.is_waiting_for_life());
    assert!(!clock.hear(DEADLINE, BO.0));
    assert!(!clock.is_waiting_for_life());
    assert_eq!(clock.confirm_attendance(DEADLINE), Ok(()));
}

#[tokio::test(start_paused = true)]
async fn life_from_before_the_deadline_or_from_a_while_ago_is_asked_for_again() {
    for (heard, age) in [(Time(DEADLINE.0 - 1), 0), (DEADLINE, 2)] {
        let mut clock = attended_by(&[ANN]);
        clock.hear(heard, ANN.0);
        advance(seconds(age)).await;
        assert_eq!(clock.confirm_attendance(DEADLINE), Err(vec![ANN.0]));
    }
}

#[tokio::test(start_paused = true)]
async fn with_no_answer_the_room_stands_still_until_someone_is_heard() {
    let mut clock = attended_by(&[ANN, BO]);
    clock.confirm_attendance(DEADLINE).unwrap_err();
    advance(Duration::from_millis(1_999)).await;
    assert!(!clock.drop_the_silent(DEADLINE));
    advance(Duration::from_millis(1)).await;
    assert!(clock.drop_the_silent(DEADLINE));
    assert_eq!((clock.attendance().since(), clock.watch(Some(ANN.1))), (None, None));
    assert!(clock.hear(LATER, BO.0));
    assert_eq!((clock.attendance().since(), local_players(&clock)), (Some(LATER), vec![BO.1]));
}

#[tokio::test(start_paused = true)]
async fn only_the_awaited_player_is_pinged_until_they_fall_silent() {
    let mut clock = attended_by(&[ANN, BO]);
    advance(seconds(60)).await;
    assert_eq!(clock.watch(None), None);
    assert_eq!(clock.watch(Some(ANN.1)), Some(Instant::now() + seconds(7)));
    advance(seconds(6)).await;
    clock.hear(START, ANN.0);
    advance(seconds(6)).await;
    assert_eq!(clock.ask_the_quiet(), []);
    advance(seconds(1)).await;
    assert_eq!((clock.ask_the_quiet(), clock.ask_the_quiet()), (vec![ANN.0], vec![]));
    advance(seconds(2)).await;
    assert!(clock.drop_the_silent(LATER));
    assert_eq!((clock.attendance().since(), local_players(&clock)), (Some(START), vec![BO.1]));

    // The others may have lost the same signal, so they are asked, once.
    assert_eq!(clock.watch(Some(ANN.1)), Some(Instant::now()));
    assert_eq!(clock.ask_the_quiet(), [BO.0]);
    clock.hear(LATER, BO.0);
    assert_eq!(clock.watch(Some(ANN.1)), None);
}

#[tokio::test(start_paused = true)]
async fn a_player_with_one_dead_tab_and_one_live_one_attends() {
    let tab = (ListenerId(2), ANN.1);
    let mut clock = attended_by(&[ANN, tab]);
    clock.confirm_attendance(DEADLINE).unwrap_err();
    clock.hear(DEADLINE, tab.0);
    advance(seconds(2)).await;
    assert!(!clock.drop_the_silent(LATER));
    assert_eq!(clock.attendance().since(), Some(START));
}

#[test]
fn only_trouble_that_could_cost_a_move_restarts_the_clock() {
    let (short, long) = (LATE, LATE + Duration::from_millis(1));
    for (trouble, real_time, since) in [
        (Trouble::Failure, true, LATER),
        (Trouble::Delay(short), true, START),
        (Trouble::Delay(long), true, LATER),
        (Trouble::Delay(long), false, START),
        (Trouble::LateTurn(short), true, START),
        (Trouble::LateTurn(long), false, LATER),
    ] {
        let mut clock = FairClock { runs_in_real_time: real_time, ..attended_by(&[ANN]) };
        assert_eq!(clock.report(LATER, trouble), since == LATER, "{trouble:?}");
        assert_eq!(clock.attendance().since(), Some(since), "{trouble:?}");
    }
}

#[test]
fn each_recovery_restarts_the_clock_once() {
    let mut clock = attended_by(&[ANN]);
    assert_eq!([0, 1, 1].map(|count| clock.set_recoveries(LATER, count)), [false, true, false]);
    assert_eq!(clock.attendance().since(), Some(LATER));
}

#[tokio::test(start_paused = true)]
async fn the_latest_break_that_any_node_knows_of_counts_and_an_ailing_node_is_one() {
    for (since, silent_ms, counted) in
        [(Time(0), 0, START), (DEADLINE, 0, DEADLINE), (START, 2_500, LATER)]
    {
        let mut clock = attended_by(&[ANN]);
        clock.set_peers(LATER, &peer(BO.1, since, silent_ms), Instant::now(), Time(0));
        assert_eq!(clock.attendance().since(), Some(counted));
    }
}

#[tokio::test(start_paused = true)]
async fn a_timeout_is_left_to_the_players_own_node_which_must_be_alive() {
    let mut clock = attended_by(&[ANN]);
    clock.set_peers(START, &peer(BO.1, START, 500), Instant::now(), START);
    assert_eq!(clock.when_to_time_out(ANN.1, DEADLINE), DEADLINE);
    assert_eq!(clock.when_to_time_out(BO.1, DEADLINE), DEADLINE + STAND_IN_AFTER);

    clock.confirm_attendance(DEADLINE).unwrap_err();
    assert!(clock.may_be_cut_off(BO.1) && !clock.may_be_cut_off(ANN.1));
    advance(seconds(1)).await;
    clock.set_peers(LATER, &peer(BO.1, START, 500), Instant::now(), START);
    assert!(!clock.may_be_cut_off(BO.1));
}

#[tokio::test(start_paused = true)]
async fn losing_the_awaited_player_on_another_node_puts_our_sockets_in_doubt() {
    let mut clock = attended_by(&[ANN]);
    clock.set_peers(START, &peer(BO.1, START, 0), Instant::now(), START);
    assert_eq!(clock.watch(Some(BO.1)), None);
    clock.set_peers(LATER, &[], Instant::now(), START);
    assert_eq!(clock.ask_the_quiet(), [ANN.0]);
}
