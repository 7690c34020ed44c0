use std::io::Write;

use wild8_server::Stats;

use crate::platform::Database;

pub async fn run(database: &Database, json: bool) -> anyhow::Result<()> {
    let store = database.open_existing().await?;
    let counts = store.counts().await;
    store.close().await;
    let stats = Stats::from_counts(&counts?);
    let text = if json { serde_json::to_string_pretty(&stats)? } else { table(&stats) };
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

fn table(stats: &Stats) -> String {
    let percent = |share: Option<f64>| share.map(|share| format!("{:.1}%", 100.0 * share));
    let rows = [
        (
            "Rooms that reach turn 5",
            percent(stats.share_reached_turn_5),
            format!("{} of {} created", stats.rooms_reached_turn_5, stats.rooms_created),
        ),
        (
            "Rooms that ask for a rematch",
            percent(stats.share_asked_rematch),
            format!("{} of {} finished", stats.rooms_asked_rematch, stats.rooms_finished),
        ),
        (
            "Median move latency",
            stats.median_server_move_latency_ms.map(|ms| format!("{ms} ms")),
            "as the server sees it; network time is not included".to_owned(),
        ),
        (
            "Moves refused",
            Some(stats.moves_refused.to_string()),
            format!("beside {} accepted", stats.moves_accepted),
        ),
    ];
    let line = |(measure, value, basis): (&str, Option<String>, String)| {
        format!("{measure:<30}{:>9}   {basis}", value.as_deref().unwrap_or("-"))
    };
    rows.map(line).join("\n")
}
