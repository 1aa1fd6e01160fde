//! Saved matches: the game's save, with the players, the options and the progress around it.

/// Declares a stored struct with the fields of a live one, and the conversions both ways.
///
/// `=> function` converts a field whose stored type differs. When the live struct gains a field, the stored one stays
/// as it is: the field goes after `without`, and is read as its type's default.
macro_rules! stored {
    (
        $live:ident as $stored:ident { $($(#[$field_rule:meta])* $field:ident: $type:ty $(=> $convert:path)?,)+ }
        $(without $($later:ident),+)?
    ) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        struct $stored {
            $($(#[$field_rule])* $field: $type,)+
        }

        impl From<$live> for $stored {
            fn from($live { $($field,)+ $($($later: _),+)? }: $live) -> $stored {
                $($(let $field = $convert($field);)?)+
                $stored { $($field),+ }
            }
        }

        impl From<$stored> for $live {
            fn from($stored { $($field),+ }: $stored) -> $live {
                $($(let $field = $convert($field);)?)+
                $live { $($field,)+ $($($later: Default::default()),+)? }
            }
        }
    };
}

mod format;
mod version_2;

use std::collections::VecDeque;

use super::agenda::{LONGEST_MS, TIME_TO_COME_BACK_MS};
use super::board::Board;
use super::record::{MOST_ROUNDS_NOTED, Notebook};
use super::{Match, MatchOptions, Player, Prepared, Progress, Stage, player};
use crate::Lexicon;
use crate::game::save::{check_winning_word, impossible, is_printable, within_limit};
use crate::game::{Event, Game, LoadError, Save};

/// A match as it stood, with no time of the host's clock. Every `MatchSave` holds a possible match.
///
/// It reveals the hidden cards, so a server keeps it from the players. Its checksum finds damage, but is no signature.
///
/// ```
/// # #[cfg(feature = "bundled")] {
/// use batamo::Lexicon;
/// use batamo::game::{Input, Match, MatchSave, MatchSetup, Player};
///
/// let lexicon = Lexicon::italian();
/// let mut hosted = Match::new(lexicon, MatchSetup::new([Player::person("Ada"), Player::person("Leo")], 7), 0)?;
/// hosted.apply(lexicon, &Input::ready(0, 1), 90_000)?;
/// let json = hosted.save(lexicon).to_json();
///
/// let restarted = MatchSave::from_json(&json)?.into_match(lexicon, 0)?;
/// assert_eq!(restarted.view(Some(1)), hosted.view(Some(1)));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MatchSave {
    game: Save,
    players: Vec<Player>,
    options: MatchOptions,
    progress: Progress,
    notebook: Notebook,
    /// How many events at the end of the game's history the players have yet to see.
    unshown: usize,
}

impl MatchSave {
    pub(super) fn of(hosted: &Match, lexicon: &Lexicon) -> MatchSave {
        MatchSave {
            game: hosted.game.save(lexicon),
            players: hosted.players.clone(),
            options: hosted.options.clone(),
            progress: hosted.progress.clone(),
            notebook: hosted.notebook.clone(),
            unshown: hosted.unshown.len(),
        }
    }

    /// One line of JSON, with no number that JavaScript would round.
    pub fn to_json(&self) -> String {
        format::write(self)
    }

    /// Reads and checks a saved match, or what the terminal and the web page of the first release stored.
    ///
    /// # Errors
    /// As [`Save::from_json`].
    pub fn from_json(json: &str) -> Result<MatchSave, LoadError> {
        let save = format::read(within_limit(json)?)?;
        save.check()?;
        Ok(save)
    }

    /// As [`Save::lexicon_fingerprint`].
    pub fn lexicon_fingerprint(&self) -> &str {
        self.game.lexicon_fingerprint()
    }

    /// The game within.
    pub fn game(&self) -> &Game {
        self.game.game()
    }

    /// Whether no round is left to play.
    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    /// The match, going on from where it was, with `now` as the time on a clock that may be a new one.
    ///
    /// If the people may not be watching, [pause](super::Input::pause) it at once.
    ///
    /// # Errors
    /// A card names a theme that the lexicon lacks.
    pub fn into_match(self, lexicon: &Lexicon, now: u64) -> Result<Match, LoadError> {
        let MatchSave { game, players, options, progress, notebook, unshown } = self;
        let game = game.into_game();
        if let Some(theme) = game.setup().missing_theme(lexicon) {
            return Err(LoadError::UnknownTheme { theme });
        }
        let mut shown = game.history();
        let unshown = VecDeque::from(shown.split_off(shown.len() - unshown));
        let board = Board::after(&shown, &game);
        let mut resumed =
            Match { game, players, options, progress, board, notebook, unshown, prepared: Prepared::default(), now };
        if resumed.is_race_on() {
            resumed.prepare_race(lexicon);
        }
        Ok(resumed)
    }

    fn check(&self) -> Result<(), LoadError> {
        self.options.check().map_err(impossible)?;
        self.check_seats()?;
        self.check_stage()?;
        self.check_race()?;
        self.check_notebook()
    }

    fn check_seats(&self) -> Result<(), LoadError> {
        let MatchSave { players, progress, .. } = self;
        let seats = self.game().players();
        let lengths = [players.len(), progress.is_away.len(), progress.racers.len()];
        require(lengths == [seats; 3], "there is not one player for each seat")?;
        // Whether a name is rude is not asked again: a later lexicon must not lock a family out of its match.
        for player in players {
            require(player::is_plain_name(&player.name), "a name is not plain text")?;
        }
        if let Some(result) = &progress.result {
            require(result.winner.is_none_or(|seat| seat < seats), "nobody sits where the last round was won")?;
            require(
                result.word.iter().chain(&result.fastest).all(|word| is_printable(word)),
                "a word is not plain text",
            )?;
        }
        Ok(())
    }

    fn check_stage(&self) -> Result<(), LoadError> {
        let (game, unshown) = (self.game(), self.unshown);
        let (is_racing, has_ended) = (game.challenge().is_some(), game.outcome().is_some());
        let fits_the_game = match &self.progress.stage {
            Stage::Waiting => !is_racing && !has_ended && unshown == 0,
            Stage::Turning => (1..=events_that_turned_cards(&game.history())).contains(&unshown),
            Stage::Race | Stage::Vote(_) => is_racing && unshown == 0,
            Stage::Result => !is_racing && unshown == usize::from(has_ended),
            Stage::Over => has_ended && unshown == 0,
        };
        require(fits_the_game, "the match and its game are at different points")
    }

    fn check_race(&self) -> Result<(), LoadError> {
        let (progress, seats) = (&self.progress, self.players.len());
        require(progress.held.is_empty() || progress.stage == Stage::Race, "a claim is held outside a race")?;
        for claim in &progress.held {
            check_winning_word(self.game(), claim.seat, &claim.word, claim.corrected)?;
        }
        if let Stage::Vote(vote) = &progress.stage {
            require(vote.seat < seats && vote.ballots.len() == seats, "the vote is not among these players")?;
            require(is_printable(&vote.word) && is_printable(vote.spelling()), "a word is not plain text")?;
        }
        let doubts = progress.racers.iter().filter_map(|racer| racer.doubt.as_ref());
        require(doubts.clone().all(|doubt| is_printable(&doubt.word)), "a word is not plain text")?;

        let mut moments = (progress.held.iter().map(|claim| claim.at_ms))
            .chain(doubts.map(|doubt| doubt.at_ms))
            .chain(progress.racers.iter().flat_map(|racer| [racer.bot.since_ms, racer.last_call_at_ms.unwrap_or(0)]));
        require(moments.all(|moment| moment <= progress.race_ms), "something has happened ahead of the race's clock")?;
        let clocks = [progress.race_ms, progress.stage_ms, progress.no_pass_ms];
        let is_in_time = clocks.iter().all(|&time| time <= LONGEST_MS)
            && progress.expected_ms.iter().all(|&left| left <= TIME_TO_COME_BACK_MS);
        require(is_in_time, "a clock has run for too long")
    }

    fn check_notebook(&self) -> Result<(), LoadError> {
        let rounds = &self.notebook.rounds;
        let is_in_order = rounds.iter().is_sorted_by(|earlier, later| earlier.round < later.round);
        let is_of_this_game = rounds.back().is_none_or(|last| last.round <= self.game().round());
        require(
            is_in_order && is_of_this_game && rounds.len() <= MOST_ROUNDS_NOTED,
            "the record is not of these rounds",
        )?;
        for notes in rounds {
            let mut entries = (notes.claims.iter().map(|claim| (claim.seat, claim.at_ms)))
                .chain(notes.hints.iter().map(|hint| (hint.seat, hint.at_ms)))
                .chain(notes.votes.iter().map(|vote| (vote.seat, vote.at_ms)))
                .chain(notes.ended_ms.map(|at_ms| (0, at_ms)));
            require(
                entries.all(|(seat, at_ms)| seat < self.players.len() && at_ms <= LONGEST_MS),
                "the record has an impossible seat or time",
            )?;
            let of_claims =
                notes.claims.iter().flat_map(|claim| [&claim.text, &claim.word, &claim.reason, &claim.meant]);
            let mut texts = of_claims.flatten().chain(notes.votes.iter().map(|vote| &vote.word));
            require(texts.all(|text| is_printable(text)), "a word is not plain text")?;
        }
        Ok(())
    }
}

/// How many events follow the last round's start, if all that they do is turn its cards.
fn events_that_turned_cards(history: &[Event]) -> usize {
    let mut since_start = history.iter().rev().take_while(|event| !matches!(event, Event::RoundStarted { .. }));
    let count = since_start.clone().count();
    let has_gone_on = since_start.any(|event| {
        matches!(
            event,
            Event::CardDealt { .. } | Event::PlayerOut { .. } | Event::CardsWon { .. } | Event::RoundPassed { .. }
        )
    });
    if has_gone_on { 0 } else { count }
}

fn require(condition: bool, otherwise: &str) -> Result<(), LoadError> {
    if condition { Ok(()) } else { Err(impossible(otherwise)) }
}
