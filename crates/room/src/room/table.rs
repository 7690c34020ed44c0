//! The host's settings, and what they forbid.

use wild8_rules::Seat;

use super::{Change, Room};
use crate::{ChatMode, Refusal, TableEvent, TableOptions};

impl Room {
    pub fn check_chat(&self) -> Result<(), Refusal> {
        self.check_sociable()?;
        if self.settings.chat == ChatMode::Open { Ok(()) } else { Err(Refusal::ChatOff) }
    }

    pub fn check_reactions(&self) -> Result<(), Refusal> {
        self.check_sociable()?;
        if self.settings.chat == ChatMode::Off { Err(Refusal::ReactionsOff) } else { Ok(()) }
    }
}

impl Change<'_> {
    pub(super) fn set_table(&mut self, by: Seat, options: &TableOptions) -> Result<(), Refusal> {
        let room = &mut self.room;
        room.check_sociable()?;
        options.check()?;
        room.check_host(by)?;
        if options.needs_a_break() {
            room.check_between_rounds()?;
        }
        let wanted = room.settings.with(options);
        let (old, new) = (std::mem::replace(&mut room.settings, wanted), &room.settings);
        if old == *new {
            return Ok(());
        }
        let restarts_match = (old.rules.name, old.goal) != (new.rules.name, new.goal);
        let new_match = restarts_match && room.occupants().any(|(_, sitter)| sitter.points > 0);
        if let Some(game) = room.game.as_mut().filter(|_| old.turn_seconds != new.turn_seconds) {
            game.turn_began = self.context.now;
        }
        if restarts_match {
            room.start_match();
        }
        self.record.note(TableEvent::TableChanged { new_match });
        Ok(())
    }
}
