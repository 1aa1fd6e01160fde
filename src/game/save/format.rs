//! The save as it is stored. These types are frozen: the game's own may grow, and a save must open for ever.
//!
//! Version 2 adds the step `award_word`, the cards of named themes, and `more_rules` after the checksum. A game that has
//! none of them is written as version 1, which every release reads.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::replay::{is_printable, replay};
use super::{LoadError, Save, malformed};
use crate::Card;
use crate::game::Rules;
use crate::game::setup::Setup;
use crate::game::state::{Step, WinningWord};

const NEWEST_VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
pub(super) struct Stored {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    lexicon: String,
    /// In decimal: JavaScript rounds numbers above 2^53.
    seed: String,
    players: usize,
    hands: Option<Vec<Vec<Card>>>,
    rules: RulesOfVersion1,
    steps: Vec<StoredStep>,
    checksum: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    more_rules: Option<RulesOfVersion2>,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RulesOfVersion1 {
    deck: Vec<Card>,
    won_cards_aside: bool,
    max_rounds: Option<u32>,
    one_try: bool,
    repeats_banned: bool,
    proper_nouns: bool,
    vulgar_words: bool,
    forgiving: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesOfVersion2 {
    starts_with: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum StoredStep {
    Turn,
    Out(usize),
    Word { seat: usize, word: String, corrected: bool, lemmas: Vec<String> },
    Pass,
    Award(usize),
    AwardWord { seat: usize, word: String, lemmas: Vec<String> },
}

pub(super) fn check_version(version: u32) -> Result<u32, LoadError> {
    match version {
        0 => Err(malformed("there is no format version 0")),
        1..=NEWEST_VERSION => Ok(version),
        _ => Err(LoadError::NewerVersion { version, supported: NEWEST_VERSION }),
    }
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    check_version(u32::deserialize(deserializer)?).map_err(D::Error::custom)
}

impl Stored {
    pub(super) fn of(save: &Save) -> Stored {
        let Setup { players, rules, seed, hands } = save.game.setup();
        let mut stored = Stored {
            version: 1,
            lexicon: save.lexicon.clone(),
            seed: seed.to_string(),
            players: *players,
            hands: hands.clone(),
            rules: RulesOfVersion1::of(rules),
            steps: save.game.steps.iter().cloned().map(StoredStep::of).collect(),
            checksum: String::new(),
            more_rules: None,
        };
        if rules.needs_initial() || stored.has_steps_or_cards_of_version_2() {
            stored.version = 2;
            stored.more_rules = Some(RulesOfVersion2 { starts_with: rules.needs_initial() });
        }
        Stored { checksum: stored.expected_checksum(), ..stored }
    }

    fn has_steps_or_cards_of_version_2(&self) -> bool {
        let mut cards = self.rules.deck.iter().chain(self.hands.iter().flatten().flatten());
        cards.any(|card| matches!(card, Card::Named(_)))
            || self.steps.iter().any(|step| matches!(step, StoredStep::AwardWord { .. }))
    }

    /// The CRC-32 of the values as one compact JSON array, with the rules as an array within it.
    fn expected_checksum(&self) -> String {
        let Stored { version, lexicon, seed, players, hands, rules, steps, .. } = self;
        let rules = (
            &rules.deck,
            rules.won_cards_aside,
            rules.max_rounds,
            rules.one_try,
            rules.repeats_banned,
            rules.proper_nouns,
            rules.vulgar_words,
            rules.forgiving,
        );
        let json = match &self.more_rules {
            None => serde_json::to_vec(&(version, lexicon, seed, players, hands, rules, steps)),
            Some(more) => serde_json::to_vec(&(version, lexicon, seed, players, hands, rules, steps, more)),
        };
        format!("{:08x}", crc32fast::hash(&json.expect("a save has only strings, integers, lists and structs")))
    }

    pub(super) fn into_save(self) -> Result<Save, LoadError> {
        if self.checksum != self.expected_checksum() {
            return Err(LoadError::Checksum);
        }
        if self.version == 1 && (self.more_rules.is_some() || self.has_steps_or_cards_of_version_2()) {
            return Err(malformed("it is of format version 1, but holds what only version 2 can"));
        }
        let Stored { lexicon, seed, players, hands, rules, steps, more_rules, .. } = self;
        let seed = seed.parse().map_err(|_| malformed("the seed is not a 64-bit number"))?;
        if !is_printable(&lexicon) {
            return Err(malformed("the lexicon's fingerprint is not plain text"));
        }
        let rules = rules.into_rules().with_starts_with(more_rules.is_some_and(|more| more.starts_with));
        let game = replay(Setup { players, rules, seed, hands }, steps.into_iter().map(StoredStep::into_step))?;
        Ok(Save { game, lexicon })
    }

    /// As `deserialize`, also from a binary format with no keys, where only the version tells how many fields follow.
    pub(super) fn deserialize_any_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Stored, D::Error> {
        const FIELDS: &[&str] =
            &["version", "lexicon", "seed", "players", "hands", "rules", "steps", "checksum", "more_rules"];
        deserializer.deserialize_struct("Stored", FIELDS, AnyVersion)
    }
}

struct AnyVersion;

impl<'de> Visitor<'de> for AnyVersion {
    type Value = Stored;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Stored, A::Error> {
        Stored::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Stored, A::Error> {
        fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(fields: &mut A) -> Result<T, A::Error> {
            fields.next_element()?.ok_or_else(|| A::Error::custom("the saved game is cut short"))
        }

        let version = check_version(next(&mut fields)?).map_err(A::Error::custom)?;
        Ok(Stored {
            version,
            lexicon: next(&mut fields)?,
            seed: next(&mut fields)?,
            players: next(&mut fields)?,
            hands: next(&mut fields)?,
            rules: next(&mut fields)?,
            steps: next(&mut fields)?,
            checksum: next(&mut fields)?,
            more_rules: if version == 1 { None } else { next(&mut fields)? },
        })
    }
}

impl RulesOfVersion1 {
    fn of(rules: &Rules) -> RulesOfVersion1 {
        RulesOfVersion1 {
            deck: rules.deck().to_vec(),
            won_cards_aside: rules.sets_won_cards_aside(),
            max_rounds: rules.max_rounds(),
            one_try: rules.allows_one_try(),
            repeats_banned: rules.bans_repeats(),
            proper_nouns: rules.accepts_proper_nouns(),
            vulgar_words: rules.accepts_vulgar_words(),
            forgiving: rules.is_forgiving(),
        }
    }

    fn into_rules(self) -> Rules {
        Rules::default()
            .with_deck(self.deck)
            .with_won_cards_aside(self.won_cards_aside)
            .with_max_rounds(self.max_rounds)
            .with_one_try(self.one_try)
            .with_repeats_banned(self.repeats_banned)
            .with_proper_nouns(self.proper_nouns)
            .with_vulgar_words(self.vulgar_words)
            .with_forgiving(self.forgiving)
    }
}

impl Default for RulesOfVersion1 {
    fn default() -> RulesOfVersion1 {
        RulesOfVersion1::of(&Rules::default())
    }
}

impl StoredStep {
    fn of(step: Step) -> StoredStep {
        match step {
            Step::Turn => StoredStep::Turn,
            Step::Out(seat) => StoredStep::Out(seat),
            Step::Word(won) => {
                StoredStep::Word { seat: won.seat, word: won.word, corrected: won.corrected, lemmas: won.lemmas }
            }
            Step::Pass => StoredStep::Pass,
            Step::Award(seat) => StoredStep::Award(seat),
            Step::AwardWord(won) => StoredStep::AwardWord { seat: won.seat, word: won.word, lemmas: won.lemmas },
        }
    }

    fn into_step(self) -> Step {
        match self {
            StoredStep::Turn => Step::Turn,
            StoredStep::Out(seat) => Step::Out(seat),
            StoredStep::Word { seat, word, corrected, lemmas } => {
                Step::Word(Box::new(WinningWord { seat, word, corrected, lemmas }))
            }
            StoredStep::Pass => Step::Pass,
            StoredStep::Award(seat) => Step::Award(seat),
            StoredStep::AwardWord { seat, word, lemmas } => {
                Step::AwardWord(Box::new(WinningWord { seat, word, corrected: false, lemmas }))
            }
        }
    }
}
