//! What a room does with a command from a socket.

use wild8_room::{Action, PlayerId, Refusal, Room};
use wild8_rules::{Move, Play};

use super::RoomTask;
use crate::{
    live::{fair_clock::Trouble, replica::Advance},
    mail::{Envelope, ListenerId},
    protocol::{ApiError, Command, Reason, ServerMessage},
};

impl RoomTask {
    pub(super) async fn answer_command(&mut self, envelope: Envelope) {
        let Envelope { from, player, id, command, move_arrived } = envelope;
        let (outcome, advance) = match self.carry_out(from, player, command).await {
            Ok(advance) => (Ok(()), advance),
            Err(error) => (Err(error), None),
        };
        match (move_arrived.map(|arrived| arrived.elapsed()), &outcome) {
            (Some(latency), Ok(())) => {
                self.report(Trouble::Delay(latency));
                self.node.moves.accepted(latency);
            }
            (Some(_), Err(error)) => self.node.moves.refused(error.code),
            (None, _) => {}
        }
        self.listeners.reply(from, id, outcome);
        if let Some(advance) = advance {
            self.close_unseated(&advance);
        }
    }

    async fn carry_out(
        &mut self,
        from: ListenerId,
        player: PlayerId,
        command: Result<Command, ApiError>,
    ) -> Result<Option<Advance>, ApiError> {
        let action = match command? {
            Command::Play { step, card, color } => {
                Action::Turn(step, Move::Play(Play::new(card, color)?))
            }
            Command::Draw { step } => Action::Turn(step, Move::Draw),
            Command::Pass { step } => Action::Turn(step, Move::Pass),
            Command::Challenge { step } => Action::Turn(step, Move::Challenge),
            Command::Swap { step, seat } => Action::Turn(step, Move::Swap(seat)),
            Command::NameColor { step, color } => Action::Turn(step, Move::NameColor(color)),
            Command::CallUno => Action::CallUno,
            Command::CatchUno { seat } => Action::CatchUno(seat),
            Command::Start { drop_open: Some(true) } => Action::DropOpenSeatsAndStart,
            Command::Start { .. } => Action::Start,
            Command::SetTable(table) => Action::SetTable(table.into()),
            Command::Rematch => Action::Rematch,
            Command::Leave => Action::Leave,
            Command::SetSeat { seat, kind } => Action::SetSeat(seat, kind),
            Command::AddSeat { kind } => Action::AddSeat(kind),
            Command::DropSeat { seat } => Action::DropSeat(seat),
            Command::Pause => Action::Pause,
            Command::Resume => Action::Resume,
            Command::SetTimed { seat, timed } => Action::SetTimed(seat, timed),
            Command::GiveSeat { author, seat } => {
                self.sync_with_peers().await?;
                Action::GiveSeat(author, seat)
            }
            Command::TurnAway { author } => {
                self.sync_with_peers().await?;
                Action::TurnAway(author)
            }
            Command::DealAgain { round } => Action::DealAgain(round),
            Command::AskSeat { .. } => {
                return Err(ApiError::new(Reason::AlreadySeated, "You have a seat already."));
            }
            Command::Rename { name } => Action::Rename(name),
            Command::SetAnimal { animal } => Action::SetAnimal(animal),
            Command::Chat { text, .. } => return self.say(player, text).await.map(|()| None),
            Command::AskBot { topic, .. } => {
                return self.ask_bot(player, topic).await.map(|()| None);
            }
            Command::React { emoji } => return self.react(player, emoji).await.map(|()| None),
            Command::Hint => return self.hint(from, player).await.map(|()| None),
            Command::Ping => return Ok(None),
        };
        self.change(|room, context| {
            let outcome = room.act(player, &action, context);
            outcome.map_err(|refusal| ApiError::refused(&refusal, room.why_not(player, &action)))
        })
        .await
    }

    /// A refusal stands only once we know that no other node has lifted it.
    pub(super) async fn check_latest(
        &mut self,
        check: fn(&Room) -> Result<(), Refusal>,
    ) -> Result<(), ApiError> {
        if check(&self.replica.room).is_err() {
            self.catch_up().await?;
        }
        Ok(check(&self.replica.room)?)
    }

    async fn hint(&mut self, asker: ListenerId, player: PlayerId) -> Result<(), ApiError> {
        self.catch_up().await?;
        let (step, hint) = self.replica.room.hint(player)?;
        self.listeners.tell(asker, ServerMessage::hint(step, hint));
        Ok(())
    }
}
