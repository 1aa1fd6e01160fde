//! What the player is told.

use batamo::game::MatchEvent;

use super::YOU;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Notice,
    /// What the player can do in this race, which is of no use once it is over.
    Advice,
}

pub struct Note {
    /// What happened in the game, unless this is only a remark.
    pub event: Option<MatchEvent>,
    pub tone: Tone,
    /// Safe to print.
    pub text: String,
}

impl Note {
    pub fn of(event: MatchEvent, text: String) -> Note {
        let tone = match &event {
            MatchEvent::WordAccepted { seat: YOU, .. } | MatchEvent::CardsWon { seat: YOU, .. } => Tone::Good,
            MatchEvent::GameOver { outcome, .. } if outcome.winners().contains(&YOU) => Tone::Good,
            MatchEvent::WordRefused { .. } | MatchEvent::PlayerOut { .. } => Tone::Bad,
            MatchEvent::WordAccepted { .. } | MatchEvent::BattleStarted { .. } | MatchEvent::GameOver { .. } => {
                Tone::Notice
            }
            _ => Tone::Plain,
        };
        Note { event: Some(event), ..Note::remark(tone, text) }
    }

    pub fn remark(tone: Tone, text: impl AsRef<str>) -> Note {
        Note { event: None, tone, text: crate::output::printable(text.as_ref()) }
    }
}
