//! What goes into a match.

/// Something that a person or the host does. It names its round, so that a late one cannot touch the next.
///
/// In JSON it is tagged by `type`: `{"type": "claim", "round": 1, "seat": 0, "words": ["gatto"]}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Input {
    /// See [`Input::ready`].
    #[non_exhaustive]
    Ready {
        /// The round that was just played: 0 before the first.
        round: u32,
        /// The person.
        seat: usize,
    },
    /// See [`Input::claim`] and [`Input::spoken`].
    #[non_exhaustive]
    Claim {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
        /// The word, or its candidate transcriptions with the likeliest first.
        words: Vec<String>,
        /// Whether the words are utterances, to be heard and not just checked.
        #[cfg_attr(feature = "serde", serde(default))]
        spoken: bool,
        /// See [`Input::made_at`].
        elapsed_ms: Option<u64>,
    },
    /// See [`Input::pass`].
    #[non_exhaustive]
    Pass {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
    },
    /// See [`Input::hint`].
    #[non_exhaustive]
    Hint {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
    },
    /// See [`Input::dispute`].
    #[non_exhaustive]
    Dispute {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
    },
    /// See [`Input::vote`].
    #[non_exhaustive]
    Vote {
        /// The round that it is meant for.
        round: u32,
        /// The person.
        seat: usize,
        /// Whether the word should count.
        accept: bool,
    },
    /// See [`Input::pause`].
    #[non_exhaustive]
    Pause {
        /// The person, or `None` for the host.
        seat: Option<usize>,
    },
    /// See [`Input::resume`].
    #[non_exhaustive]
    Resume {
        /// The person, or `None` for the host.
        seat: Option<usize>,
    },
    /// See [`Input::leave`].
    #[non_exhaustive]
    Leave {
        /// The person.
        seat: usize,
    },
    /// See [`Input::rejoin`].
    #[non_exhaustive]
    Rejoin {
        /// The person.
        seat: usize,
    },
}

/// The kinds of [`Input`] that a view may offer a person. In JSON each is its input's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum InputKind {
    /// [`Input::Ready`].
    Ready,
    /// [`Input::Claim`].
    Claim,
    /// [`Input::Pass`].
    Pass,
    /// [`Input::Hint`].
    Hint,
    /// [`Input::Dispute`].
    Dispute,
    /// [`Input::Vote`].
    Vote,
    /// [`Input::Pause`].
    Pause,
    /// [`Input::Resume`].
    Resume,
}

impl Input {
    /// A person has seen the result of `round`, and is ready for the next. The cards turn when everyone is.
    pub fn ready(round: u32, seat: usize) -> Input {
        Input::Ready { round, seat }
    }

    /// A person types a word.
    pub fn claim(round: u32, seat: usize, word: impl Into<String>) -> Input {
        Input::Claim { round, seat, words: vec![word.into()], spoken: false, elapsed_ms: None }
    }

    /// A person speaks, and a recogniser gives these transcripts. Chatter is no claim, and costs no try.
    pub fn spoken(round: u32, seat: usize, transcripts: impl IntoIterator<Item: Into<String>>) -> Input {
        let words = transcripts.into_iter().map(Into::into).collect();
        Input::Claim { round, seat, words, spoken: true, elapsed_ms: None }
    }

    /// Says when a claim was made, on the [race's clock](super::MatchView::elapsed_ms). Other inputs stay as they are.
    ///
    /// The time is believed as far back as the [window](super::MatchOptions::with_window_ms).
    #[must_use]
    pub fn made_at(mut self, race_elapsed_ms: u64) -> Input {
        if let Input::Claim { elapsed_ms, .. } = &mut self {
            *elapsed_ms = Some(race_elapsed_ms);
        }
        self
    }

    /// A person gives up the round.
    pub fn pass(round: u32, seat: usize) -> Input {
        Input::Pass { round, seat }
    }

    /// A person asks for the next hint, or for the last one again.
    pub fn hint(round: u32, seat: usize) -> Input {
        Input::Hint { round, seat }
    }

    /// A person asks the others to accept their last refused word. Each person can ask once in a round.
    pub fn dispute(round: u32, seat: usize) -> Input {
        Input::Dispute { round, seat }
    }

    /// A person votes on another's disputed word.
    pub fn vote(round: u32, seat: usize, accept: bool) -> Input {
        Input::Vote { round, seat, accept }
    }

    /// A person, or with `None` the host, stops the clock and hides the cards.
    pub fn pause(seat: Option<usize>) -> Input {
        Input::Pause { seat }
    }

    /// A person, or with `None` the host, ends a pause.
    pub fn resume(seat: Option<usize>) -> Input {
        Input::Resume { seat }
    }

    /// A person has gone, and a bot minds the seat. While every person is away, the clock stands still.
    pub fn leave(seat: usize) -> Input {
        Input::Leave { seat }
    }

    /// A person is back.
    pub fn rejoin(seat: usize) -> Input {
        Input::Rejoin { seat }
    }

    /// The seat that the input is from. A server must check that it is the sender's.
    pub fn seat(&self) -> Option<usize> {
        match *self {
            Input::Ready { seat, .. }
            | Input::Claim { seat, .. }
            | Input::Pass { seat, .. }
            | Input::Hint { seat, .. }
            | Input::Dispute { seat, .. }
            | Input::Vote { seat, .. }
            | Input::Leave { seat }
            | Input::Rejoin { seat } => Some(seat),
            Input::Pause { seat } | Input::Resume { seat } => seat,
        }
    }
}
