//! Wins, points and the race to the goal.

use wild8_rules::Seat;

use super::{Change, Room};
use crate::TableEvent;

impl Room {
    /// The winner of the recap that won the match; or, once the seats have been renumbered and that
    /// recap is gone, whoever still has the points.
    pub(super) fn champion(&self) -> Option<Seat> {
        let goal = self.settings.goal.filter(|_| self.match_is_won)?;
        match &self.game {
            Some(game) => game.round.outcome()?.winner,
            None => self.occupants().find(|(_, who)| who.points >= goal).map(|(seat, _)| seat),
        }
    }

    pub(super) fn start_match(&mut self) {
        self.match_is_won = false;
        self.seats.iter_mut().flatten().for_each(|occupant| occupant.points = 0);
        for notes in self.game.iter_mut().flat_map(|game| &mut game.notes) {
            (notes.score.worth, notes.score.scored) = (0, 0);
        }
    }
}

impl Change<'_> {
    /// Once, when `seat` has won the round.
    pub(super) fn reward(&mut self, seat: Seat) {
        let room = &mut self.room;
        let (Some(Some(winner)), Some(game)) = (room.seats.get_mut(seat.index()), &mut room.game)
        else {
            return;
        };
        winner.wins += 1;
        let Some(goal) = room.settings.goal else { return };
        let points = game.score(seat);
        winner.points = winner.points.saturating_add(points);
        self.record.note(TableEvent::Scored { seat, points });
        if winner.points >= goal {
            room.match_is_won = true;
            self.record.note(TableEvent::MatchWon { seat });
        }
    }
}
