use serde::Serialize;
use wild8_room::{Hint, Step};
use wild8_rules::{Color, LegalMove, Move};

use super::{Frame, ServerMessage};

/// A move as the command that makes it.
#[derive(Debug, Serialize)]
pub struct Answer {
    #[serde(flatten)]
    listed: LegalMove,
    step: Step,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Color>,
}

impl Answer {
    fn new(step: Step, action: Move) -> Answer {
        let (listed, color) = match action {
            Move::Play(play) => {
                let card = play.card();
                (LegalMove::Play { card }, card.names_color().then(|| play.color()))
            }
            Move::Draw => (LegalMove::Draw, None),
            Move::Pass => (LegalMove::Pass, None),
            Move::Challenge => (LegalMove::Challenge, None),
            Move::Swap(seat) => (LegalMove::Swap { seat }, None),
            Move::NameColor(color) => (LegalMove::NameColor { color }, None),
            Move::CallUno => (LegalMove::CallUno, None),
            Move::CatchUno(seat) => (LegalMove::CatchUno { seat }, None),
        };
        Answer { listed, step, color }
    }
}

impl ServerMessage<'_> {
    pub fn hint(step: Step, Hint { action, reason, .. }: Hint) -> Frame {
        ServerMessage::Hint { step, command: Answer::new(step, action), reason }.frame()
    }
}
