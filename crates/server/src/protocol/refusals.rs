//! The other crates' refusals, as the protocol gives them.

use wild8_room::{OFFLINE_GRACE, Refusal};
use wild8_rules::{BadColor, Refusal as Illegal, Restriction};

use super::{ApiError, Reason};

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        ApiError::refused(&refusal, None)
    }
}

impl ApiError {
    /// A refused play or draw takes its reason from the `restriction` that the room gives for it.
    pub fn refused(refusal: &Refusal, restriction: Option<Restriction>) -> ApiError {
        let rule = |otherwise| Reason::Rule(restriction.unwrap_or(otherwise));
        let reason = match refusal {
            Refusal::NotSeated => Reason::NotSeated,
            Refusal::NotHost => Reason::NotHost,
            Refusal::RoomFull => Reason::RoomFull,
            Refusal::RoundInProgress => Reason::RoundInProgress,
            Refusal::StillPlaying => Reason::StillPlaying { seconds: OFFLINE_GRACE.as_secs() },
            Refusal::SeatsOpen => Reason::SeatsOpen,
            Refusal::Removed => Reason::Removed,
            Refusal::StaleStep => Reason::StaleStep,
            Refusal::NothingToRematch => Reason::NothingToRematch,
            Refusal::NoSuchSeat => Reason::NoSuchSeat,
            Refusal::OwnSeat => Reason::OwnSeat,
            Refusal::SeatCount(seats) => {
                Reason::SeatCount { min: *seats.start(), max: *seats.end() }
            }
            Refusal::TurnLength(seconds) => {
                Reason::TurnLength { min: *seconds.start(), max: *seconds.end() }
            }
            Refusal::HandSize(cards) => Reason::HandSize { min: *cards.start(), max: *cards.end() },
            Refusal::Goal(points) => Reason::Goal { min: *points.start(), max: *points.end() },
            Refusal::ChatOff => Reason::ChatOff,
            Refusal::ReactionsOff => Reason::ReactionsOff,
            Refusal::Solo => Reason::Solo,
            Refusal::Paused => Reason::Paused,
            Refusal::NoRound => Reason::NoRound,
            Refusal::NotWatchable => Reason::NotWatchable,
            Refusal::GalleryFull => Reason::GalleryFull,
            Refusal::NoSuchWatcher => Reason::NoSuchWatcher,
            Refusal::SeatInUse => Reason::SeatInUse,
            Refusal::SecondHand => Reason::SecondHand,
            Refusal::NotAlone => Reason::NotAlone,
            Refusal::AnimalTaken => Reason::AnimalTaken,
            Refusal::HintInCompany => Reason::HintInCompany,
            Refusal::ForeignCard => return ApiError::not_understood(refusal),
            Refusal::NoDeck => Reason::NoDeck,
            Refusal::Rules(Illegal::NotYourTurn) => Reason::NotYourTurn,
            Refusal::Rules(Illegal::CannotPlay) => rule(Restriction::CardNotHeld),
            Refusal::Rules(Illegal::CannotDraw) => rule(Restriction::MustPlay),
            Refusal::Rules(Illegal::CannotPass) => Reason::CannotPass,
            Refusal::Rules(Illegal::CannotCall) => Reason::CannotCall,
            Refusal::Rules(Illegal::CannotCatch) => Reason::CannotCatch,
            Refusal::Rules(Illegal::CannotChallenge) => Reason::CannotChallenge,
            Refusal::Rules(Illegal::CannotSwap) => Reason::CannotSwap,
            Refusal::Rules(Illegal::CannotNameColor) => Reason::CannotNameColor,
        };
        ApiError::new(reason, refusal.to_string())
    }

    pub fn refused_name(refusal: wild8_chat::Refusal) -> ApiError {
        use wild8_chat::Refusal::*;
        let reason = match refusal {
            Empty => Reason::NameEmpty,
            TooLong { max } => Reason::NameTooLong { max },
            Unprintable => Reason::NameUnprintable,
            Profanity => Reason::NameProfane,
            ContactDetails => Reason::NameContact,
            Insult | Threat => Reason::NameUnkind,
            SocialHandle | Whereabouts => Reason::NamePersonal,
            ReservedName => Reason::NameReserved,
        };
        ApiError::new(reason, refusal.to_string())
    }

    /// A refused line that tells of something done to its sender.
    pub(crate) fn refused_report() -> ApiError {
        let advice = "Those words can't be shown here. If someone is upsetting you or you feel \
            unsafe, please tell a grown-up you trust right now.";
        ApiError::new(Reason::MessageReport, advice.to_owned())
    }

    pub fn refused_message(refusal: wild8_chat::Refusal) -> ApiError {
        use wild8_chat::Refusal::*;
        let reason = match refusal {
            Empty => Reason::MessageEmpty,
            TooLong { max } => Reason::MessageTooLong { max },
            Unprintable => Reason::MessageUnprintable,
            Profanity => Reason::MessageProfane,
            ContactDetails => Reason::MessageContact,
            Insult => Reason::MessageInsult,
            Threat => Reason::MessageThreat,
            SocialHandle => Reason::MessageHandle,
            Whereabouts => Reason::MessageWhereabouts,
            ReservedName => Reason::NameReserved,
        };
        ApiError::new(reason, refusal.to_string())
    }
}

impl From<BadColor> for ApiError {
    fn from(fault: BadColor) -> ApiError {
        let reason = match fault {
            BadColor::Missing => Reason::ColorMissing,
            BadColor::NotWild => Reason::ColorNotWild,
        };
        ApiError::new(reason, fault.to_string())
    }
}
