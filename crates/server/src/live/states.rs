//! The `state` messages for one moment of a room.

use serde_json::value::{RawValue, to_raw_value};
use wild8_room::{ChatMode, Context, Record};
use wild8_rules::Seat;

use super::replica::Replica;
use crate::protocol::{Frame, ServerMessage};

pub struct States<'a> {
    replica: &'a Replica,
    /// What led here.
    records: &'a [Record],
    context: Context<'a>,
    chat_cap: ChatMode,
    /// Most of a view, and the same in all, so it is written once.
    seats: Box<RawValue>,
}

impl<'a> States<'a> {
    pub fn new(
        replica: &'a Replica,
        records: &'a [Record],
        context: Context<'a>,
        chat_cap: ChatMode,
    ) -> States<'a> {
        // Seats have only string keys, so this cannot fail.
        let seats = to_raw_value(&replica.room.seat_views(context)).unwrap_or_default();
        States { replica, records, context, chat_cap, seats }
    }

    /// For `seat`, or for all watchers.
    pub fn frame(&self, seat: Option<Seat>) -> Frame {
        let Replica { code, version, room, .. } = self.replica;
        let events = self.records.iter().flat_map(|record| record.seen_from(seat)).collect();
        let mut view = room.view_with_seats(*code, seat, self.context, &*self.seats);
        view.chat = view.chat.at_most(self.chat_cap);
        ServerMessage::State { version: *version, events, view: &view }.frame()
    }
}
