//! Computer players. Everything is integer arithmetic, so that all platforms agree.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::random::Random;
use super::setup::MAX_PLAYERS;
use super::{Action, ActionError, Game};
use crate::solver::Ban;
use crate::{Answer, Challenge, Language, Lexicon, Order, Vocabulary};

/// A computer player's level. It parses from its Italian or English name, and is its [`code`](Bot::code) in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Bot {
    /// Knows the naming words of the basic vocabulary, takes 10 seconds or more, and often finds nothing.
    Child,
    /// Knows those of the common vocabulary, takes 5 seconds or more, and sometimes finds nothing.
    Adult,
    /// Knows every word, takes 2.5 seconds or more, and seldom finds nothing.
    Champion,
    /// Says the fastest word whenever there is one, in about a second.
    Perfect,
}

struct Skill {
    /// The best known naming words of this vocabulary, or with `None` the fastest of all words.
    knows_only: Option<Vocabulary>,
    /// It picks among so many of the first answers.
    variety: usize,
    least_delay_ms: usize,
    /// The chance of finding nothing, in percent: on any table, and on top of that where it knows one answer.
    miss: usize,
    miss_if_scarce: usize,
}

/// A table on which a bot knows this many answers is as easy as any.
const PLENTY: usize = 24;

pub(super) type KnownAnswers<'a> = ArrayVec<Answer<'a>, PLENTY>;

/// Keeps the bots' numbers apart from those of the deal.
const BOT_STREAM: u64 = u64::from_be_bytes(*b"bot move");

impl Bot {
    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Bot> + Clone {
        [Bot::Child, Bot::Adult, Bot::Champion, Bot::Perfect].into_iter()
    }

    /// The stable name: `child`, `adult`, `champion` or `perfect`.
    pub fn code(self) -> &'static str {
        match self {
            Bot::Child => "child",
            Bot::Adult => "adult",
            Bot::Champion => "champion",
            Bot::Perfect => "perfect",
        }
    }

    fn skill(self) -> Skill {
        let perfect = Skill { knows_only: None, variety: 1, least_delay_ms: 700, miss: 0, miss_if_scarce: 0 };
        match self {
            Bot::Child => Skill {
                knows_only: Some(Vocabulary::Basic),
                variety: PLENTY,
                least_delay_ms: 10_000,
                miss: 15,
                miss_if_scarce: 40,
            },
            Bot::Adult => Skill {
                knows_only: Some(Vocabulary::Common),
                variety: PLENTY,
                least_delay_ms: 5_000,
                miss: 3,
                miss_if_scarce: 30,
            },
            Bot::Champion => Skill { variety: 4, least_delay_ms: 2_500, miss_if_scarce: 15, ..perfect },
            Bot::Perfect => perfect,
        }
    }

    /// The first answers that come to its mind, as many as make a table easy.
    pub(super) fn known_answers<'a>(self, lexicon: &'a Lexicon, challenge: &Challenge, ban: &Ban) -> KnownAnswers<'a> {
        let answers = match self.skill().knows_only {
            Some(vocabulary) => lexicon.answers(challenge).order(Order::Familiar).within(vocabulary).naming_words(),
            None => lexicon.answers(challenge),
        };
        ban.first_allowed(answers)
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Bot {
    type Err = ParseBotError;

    fn from_str(text: &str) -> Result<Bot, ParseBotError> {
        let is_named = |bot: &Bot| {
            [bot.code(), bot.name(Language::Italian)].iter().any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        Bot::all().find(is_named).ok_or_else(|| ParseBotError { text: text.chars().take(40).collect() })
    }
}

/// Text that names no [`Bot`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseBotError {
    pub(crate) text: String,
}

impl ParseBotError {
    /// The stable code: `unknown_bot`.
    pub fn code(&self) -> &'static str {
        "unknown_bot"
    }
}

/// What a bot will say in a round, and when. The host applies its [`action`](BotMove::action) after the delay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-schema", derive(schemars::JsonSchema))]
pub struct BotMove {
    round: u32,
    seat: usize,
    word: String,
    delay_ms: u32,
}

impl BotMove {
    /// The bot's seat.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The word, which wins unless somebody is faster.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// Milliseconds from the start of the race. No two seats have the same delay.
    pub fn delay_ms(&self) -> u32 {
        self.delay_ms
    }

    /// The claim to apply.
    pub fn action(&self) -> Action {
        Action::claim(self.round, self.seat, self.word.as_str())
    }
}

/// When a bot speaks, and which of the answers that it knows it says.
pub(super) struct Decision {
    pub(super) delay_ms: u32,
    pub(super) choice: usize,
}

impl Game {
    /// What `bot` says in this round from `seat`: `None` if it finds no word, or if that seat cannot claim now.
    ///
    /// The move follows from the seed, the round, the seat and the lexicon. Asking changes nothing, and a resumed game
    /// gets the same move.
    pub fn bot_move(&self, lexicon: &Lexicon, seat: usize, bot: Bot) -> Option<BotMove> {
        self.check_may_claim(seat).ok()?;
        let known = bot.known_answers(lexicon, self.challenge()?, self.used_words.ban());
        let Decision { delay_ms, choice } = self.decide(seat, bot, known.len())?;
        Some(BotMove { round: self.round(), seat, word: known[choice].word().to_owned(), delay_ms })
    }

    /// As [`bot_move`](Game::bot_move), which cannot tell a seat that is not there from a bot that finds no word.
    ///
    /// # Errors
    /// Nobody sits in `seat`.
    pub fn try_bot_move(&self, lexicon: &Lexicon, seat: usize, bot: Bot) -> Result<Option<BotMove>, ActionError> {
        self.seat(seat)?;
        Ok(self.bot_move(lexicon, seat, bot))
    }

    /// The move of the bot that speaks first, among `bots` by seat: the only one that a host needs to wait for.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// use batamo::Lexicon;
    /// use batamo::game::{Action, Bot, Game, Rules};
    ///
    /// let mut game = Game::new(3, Rules::short(), 7)?;
    /// game.apply(Lexicon::italian(), &Action::turn_cards())?;
    /// let first = game.first_bot_move(Lexicon::italian(), [(1, Bot::Child), (2, Bot::Perfect)]);
    /// assert_eq!(first.unwrap().seat(), 2);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn first_bot_move(&self, lexicon: &Lexicon, bots: impl IntoIterator<Item = (usize, Bot)>) -> Option<BotMove> {
        bots.into_iter().filter_map(|(seat, bot)| self.bot_move(lexicon, seat, bot)).min_by_key(BotMove::delay_ms)
    }

    /// The decision of a bot that knows so many answers.
    pub(super) fn decide(&self, seat: usize, bot: Bot, known: usize) -> Option<Decision> {
        let skill = bot.skill();
        let round_seed = Random::nth(self.setup().seed ^ BOT_STREAM, self.round().into());
        let mut random = Random::new(Random::nth(round_seed, seat as u64));
        if known == 0 || random.below(100) < skill.miss + skill.miss_if_scarce / known {
            return None;
        }
        // Up to twice the least delay by chance, and up to twice that again where answers are few.
        let delay = skill.least_delay_ms + random.below(skill.least_delay_ms);
        let delay = delay * (known + 3) / (known + 1);
        // The last milliseconds go round the seats from a random one: no tie is left for the order of seats to break.
        let players = self.players();
        let first = Random::new(Random::nth(round_seed, MAX_PLAYERS as u64)).below(players);
        let delay = delay - delay % players + (first + seat) % players;
        Some(Decision { delay_ms: delay as u32, choice: random.below(known.min(skill.variety)) })
    }
}
