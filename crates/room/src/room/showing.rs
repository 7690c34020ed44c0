//! Builds the view for one viewer.

use wild8_rules::{Seat, Uno, View, Viewer, Watcher};

use super::{Room, duties::safe_time_ends};
use crate::{
    Context, Refusals, RoomCode, RoomView, RoundView, SeatKind, SeatView, Time, game::Game,
    occupant::Occupant,
};

impl Room {
    pub fn view<You: Viewer>(
        &self,
        code: RoomCode,
        you: You,
        context: Context,
    ) -> RoomView<'_, You> {
        self.view_with_seats(code, you, context, self.seat_views(context))
    }

    /// The seats, which every viewer sees alike.
    pub fn seat_views(&self, context: Context) -> Vec<SeatView<'_>> {
        let table = self.game.as_ref().map(|game| (game, game.round.view(Watcher)));
        let table = table.as_ref().map(|(game, view)| (*game, view));
        Seat::all(self.seats.len()).map(|seat| self.seat_view(seat, table, context)).collect()
    }

    /// For a caller that has [`Room::seat_views`] already, in whatever form it will send them.
    pub fn view_with_seats<You: Viewer, Seats>(
        &self,
        code: RoomCode,
        you: You,
        context: Context,
        seats: Seats,
    ) -> RoomView<'_, You, Seats> {
        RoomView {
            code,
            rules: self.rules(),
            status: self.status(),
            you,
            host: self.host,
            turn_seconds: self.settings.turn_seconds,
            seats,
            round: self
                .game
                .as_ref()
                .map(|game| self.round_view(game, &game.round.view(you), context)),
            controls: (you.seat() == Some(self.host)).then(|| self.controls(context)),
            leaving: you.seat().map(|seat| self.leaving(seat)),
            hints: you.seat().is_some() && self.check_hints().is_ok(),
            house_rules: self.settings.rules.house,
            goal: self.settings.goal,
            chat: self.settings.chat,
            champion: self.champion(),
            paused: self.is_paused(),
            watchable: self.settings.is_watchable(),
            watchers: context.attendance.gallery().watchers().len(),
            requests: self.requests(context),
        }
    }

    fn seat_view(
        &self,
        seat: Seat,
        table: Option<(&Game, &View<Watcher>)>,
        context: Context,
    ) -> SeatView<'_> {
        let occupant = self.occupant(seat);
        let table =
            table.filter(|(game, _)| occupant.is_none() || !game.notes[seat.index()].score.left);
        let hand = table.map(|(_, view)| view.seats[seat.index()]);
        let is_present = |occupant: &Occupant| {
            occupant.player().is_none_or(|id| context.attendance.is_connected(id))
        };
        SeatView {
            name: occupant.map_or("", |occupant| &occupant.name),
            author: occupant.and_then(Occupant::author),
            kind: occupant.map_or(SeatKind::Open, Occupant::kind),
            connected: occupant.is_some_and(is_present),
            cards: hand.map_or(0, |hand| hand.cards),
            uno: hand.map_or(Uno::None, |hand| hand.uno),
            timeouts: hand.map_or(0, |hand| hand.timeouts),
            // From the notes: giving up a seat after the round is not folding.
            folded: table.is_some_and(|(game, _)| game.notes[seat.index()].score.folded)
                || self.live_game().is_some_and(|game| !game.is_active(seat)),
            wins: occupant.map_or(0, |occupant| occupant.wins),
            rematch: occupant.is_some_and(Occupant::wants_rematch),
            last_played: table.and_then(|(game, _)| game.notes[seat.index()].last_played),
            points: occupant.map_or(0, |occupant| occupant.points),
            knocked_out: hand.is_some_and(|hand| hand.knocked_out),
            timed: self.is_timed(seat),
            kept_for: occupant.and_then(Occupant::kept_for).map(|(_, absent)| &*absent.name),
            animal: occupant.map(|occupant| occupant.animal),
        }
    }

    fn round_view<'a>(
        &self,
        game: &'a Game,
        view: &View<'a, impl Viewer>,
        context: Context,
    ) -> RoundView<'a> {
        let ms_until = |end: Time| end.0.saturating_sub(context.now.0);
        let turn_ends = self.turn_ends(game, context).filter(|_| !game.is_over());
        let safe_seat = view.you.seat().filter(|&seat| game.round.is_safe_for_now(seat));
        let refusals = Refusals {
            play: view.hand.iter().find_map(|&card| view.why_not_play(card)),
            draw: view.why_not_draw(),
        };
        RoundView {
            number: self.rounds_dealt,
            step: self.step,
            turn: view.turn,
            direction: view.direction,
            top: view.top,
            color: view.color,
            stack: view.stack,
            deck: view.deck,
            discard: view.covered.len() + view.tucked + 1,
            out_of_play: view.out_of_play,
            ms_left: turn_ends.map(ms_until),
            hand: view.hand,
            moves: view.moves().filter(|_| !game.paused).collect(),
            result: view.outcome,
            turns: view.turns,
            drawn: view.drawn,
            uno_ms_left: safe_seat.map(|seat| ms_until(safe_time_ends(game, seat, context))),
            recap: game.is_over().then(|| game.notes.iter().map(|notes| &notes.score).collect()),
            refusals: Some(refusals).filter(|refusals| refusals.play.or(refusals.draw).is_some()),
            decision: view.decision,
            hand_limit: view.rules.hand_limit,
        }
    }
}
