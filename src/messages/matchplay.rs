//! A match's events.

use super::game::Narrator;
use super::game::Subject::{Named, You};
use crate::Language;
use crate::game::{Ending, Event, MatchEvent, RoundResult};

impl MatchEvent {
    /// The event as a sentence, in which the seat `listener` is "you", as [`Event::message`] gives it.
    pub fn message(&self, language: Language, names: &[impl AsRef<str>], listener: Option<usize>) -> String {
        let narrator = Narrator::new(language, names, listener);
        let as_in_a_game = |event: Event| event.message(language, names, listener);
        match self.clone() {
            MatchEvent::RoundStarted { round } => as_in_a_game(Event::RoundStarted { round }),
            MatchEvent::CardTurned { seat, card, .. } => as_in_a_game(Event::CardTurned { seat, card }),
            MatchEvent::CardLaidFaceDown { seat, .. } => as_in_a_game(Event::CardLaidFaceDown { seat }),
            MatchEvent::BattleStarted { seats } => as_in_a_game(Event::BattleStarted { seats }),
            MatchEvent::RaceStarted { round, challenge, .. } => as_in_a_game(Event::RaceStarted { round, challenge }),
            MatchEvent::WordRefused { seat, candidate, mistake, .. } => {
                as_in_a_game(Event::WordRefused { seat, candidate, mistake })
            }
            MatchEvent::PlayerOut { seat } => as_in_a_game(Event::PlayerOut { seat }),
            MatchEvent::WordAccepted { seat, word, by_sound: true, .. } => match narrator.subject(seat) {
                You => say!(
                    language,
                    it = "Hai detto «{word}» (riconosciuta dal suono).",
                    en = "You say “{word}” (recognised by its sound)."
                ),
                Named(name) => say!(
                    language,
                    it = "{name} dice «{word}» (riconosciuta dal suono).",
                    en = "{name} says “{word}” (recognised by its sound)."
                ),
            },
            MatchEvent::WordAccepted { seat, word, corrected, meant: Some(meant), .. } => {
                let said = as_in_a_game(Event::WordAccepted { seat, word, corrected });
                say!(
                    language,
                    it = "{said} È una parola rara: quella più usata si scrive «{meant}».",
                    en = "{said} That is a rare word: the common one is spelled “{meant}”."
                )
            }
            MatchEvent::WordAccepted { seat, word, corrected, meant: None, .. } => {
                as_in_a_game(Event::WordAccepted { seat, word, corrected })
            }
            MatchEvent::RoundAwarded { seat, word } => as_in_a_game(Event::RoundAwarded { seat, word: Some(word) }),
            MatchEvent::RoundGiven { seat } => as_in_a_game(Event::RoundAwarded { seat, word: None }),
            MatchEvent::CardsWon { seat, cards, .. } => as_in_a_game(Event::CardsWon { seat, cards }),
            MatchEvent::RoundPassed { cards } => as_in_a_game(Event::RoundPassed { cards }),

            MatchEvent::PlayerReady { seat } => match narrator.subject(seat) {
                You => say!(language, it = "Per te si può cominciare.", en = "You are ready."),
                Named(name) => say!(language, it = "Per {name} si può cominciare.", en = "{name} is ready."),
            },
            MatchEvent::BotAlmostReady { seat } => {
                let name = narrator.name(seat);
                say!(language, it = "{name} ha quasi trovato una parola…", en = "{name} has almost found a word…")
            }
            MatchEvent::WordMissed { seat, .. } => narrator.miss(seat),
            MatchEvent::NoClaimHeard { .. } => say!(
                language,
                it = "Non ho sentito una risposta: di' una parola sola.",
                en = "I heard no answer: say just one word."
            ),
            MatchEvent::HintGiven { hint: Some(hint), .. } => hint.message(language),
            MatchEvent::HintGiven { hint: None, .. } => {
                say!(language, it = "Non ho indizi per queste carte.", en = "I have no hint for these cards.")
            }
            MatchEvent::HintTaken { seat, .. } => match narrator.subject(seat) {
                You => say!(language, it = "Hai chiesto un indizio.", en = "You take a hint."),
                Named(name) => say!(language, it = "{name} chiede un indizio.", en = "{name} takes a hint."),
            },
            MatchEvent::LastCall { seat, time_ms } => {
                let time = match time_ms / 1_000 {
                    1 => say!(language, it = "un secondo", en = "one second"),
                    seconds => say!(language, it = "{seconds} secondi", en = "{seconds} seconds"),
                };
                match narrator.subject(seat) {
                    You => say!(
                        language,
                        it = "Manchi solo tu: hai ancora {time}.",
                        en = "Only you are left: you have {time}."
                    ),
                    Named(name) => say!(
                        language,
                        it = "Manca solo {name}: ha ancora {time}.",
                        en = "Only {name} is left, with {time} to go."
                    ),
                }
            }
            MatchEvent::PlayerPassed { seat } => match narrator.subject(seat) {
                You => say!(language, it = "Hai passato.", en = "You pass."),
                Named(name) => say!(language, it = "{name} passa.", en = "{name} passes."),
            },
            MatchEvent::VoteStarted { seat, word, meant: Some(meant), .. } => match narrator.subject(seat) {
                You => say!(
                    language,
                    it = "Hai chiesto agli altri: «{word}» vale per «{meant}»?",
                    en = "You ask the table: does “{word}” count for “{meant}”?"
                ),
                Named(name) => say!(
                    language,
                    it = "{name} chiede a tutti: «{word}» vale per «{meant}»?",
                    en = "{name} asks the table: does “{word}” count for “{meant}”?"
                ),
            },
            MatchEvent::VoteStarted { seat, word, meant: None, .. } => match narrator.subject(seat) {
                You => say!(
                    language,
                    it = "Hai chiesto agli altri: «{word}» vale?",
                    en = "You ask the table: does “{word}” count?"
                ),
                Named(name) => say!(
                    language,
                    it = "{name} chiede a tutti: «{word}» vale?",
                    en = "{name} asks the table: does “{word}” count?"
                ),
            },
            MatchEvent::VoteCast { seat } => match narrator.subject(seat) {
                You => say!(language, it = "Hai votato.", en = "You have voted."),
                Named(name) => say!(language, it = "{name} ha votato.", en = "{name} has voted."),
            },
            MatchEvent::VoteEnded { word, unanswered: true, .. } => say!(
                language,
                it = "Nessuno ha detto se «{word}» vale: si continua a giocare.",
                en = "Nobody has voted on “{word}”: the race goes on."
            ),
            MatchEvent::VoteEnded { word, accepted: true, .. } => {
                say!(language, it = "La votazione è finita: «{word}» vale.", en = "The vote is over: “{word}” counts.")
            }
            MatchEvent::VoteEnded { word, accepted: false, .. } => say!(
                language,
                it = "La votazione è finita: «{word}» non vale.",
                en = "The vote is over: “{word}” does not count."
            ),
            MatchEvent::TimeUp {} => say!(language, it = "Tempo scaduto!", en = "Time is up!"),
            MatchEvent::RoundEnded { result } => quick_word(language, &result),
            MatchEvent::GameOver { outcome, ran_out, on_table } => {
                let mut sentences = vec![who_ran_out(language, &narrator, outcome.ending(), &ran_out)];
                // Two players lay a card each, so it is never one.
                if on_table > 0 {
                    sentences.push(say!(
                        language,
                        it = "Le {on_table} carte sul tavolo non vanno a nessuno.",
                        en = "The {on_table} cards on the table count for nobody."
                    ));
                }
                sentences.push(narrator.winners(&outcome));
                sentences.join(" ")
            }
            MatchEvent::Paused { seat } => match seat.map(|seat| narrator.subject(seat)) {
                Some(You) | None => say!(language, it = "In pausa.", en = "Paused."),
                Some(Named(name)) => {
                    say!(language, it = "{name} mette in pausa la partita.", en = "{name} pauses the match.")
                }
            },
            MatchEvent::Resumed { challenge, .. } => {
                let mut sentences = vec![say!(language, it = "Si riprende.", en = "On we go.")];
                sentences.extend(challenge.map(|challenge| as_in_a_game(Event::RaceStarted { round: 0, challenge })));
                sentences.join(" ")
            }
            MatchEvent::PlayerLeft { seat } => match narrator.subject(seat) {
                You => say!(
                    language,
                    it = "Hai lasciato il tavolo: un robot gioca al posto tuo.",
                    en = "You leave the table: a bot minds the seat."
                ),
                Named(name) => say!(
                    language,
                    it = "{name} lascia il tavolo: un robot gioca al posto suo.",
                    en = "{name} leaves the table: a bot minds the seat."
                ),
            },
            MatchEvent::SeatGiven { seat, name } => match narrator.subject(seat) {
                You => say!(language, it = "Hai preso posto al tavolo.", en = "You take a seat."),
                Named(_) => say!(language, it = "{name} si siede al tavolo.", en = "{name} takes a seat."),
            },
            MatchEvent::PlayerRejoined { seat } => match narrator.subject(seat) {
                You => say!(language, it = "Sei di nuovo al tavolo.", en = "You are back."),
                Named(name) => say!(language, it = "{name} torna al tavolo.", en = "{name} is back."),
            },
        }
    }
}

/// "Quick" and not "fastest": a word of grammar may be faster still.
fn quick_word(language: Language, result: &RoundResult) -> String {
    let round = result.round;
    match &result.fastest {
        None => say!(language, it = "Fine del turno {round}.", en = "End of round {round}."),
        Some(_) if result.fastest == result.word => {
            say!(language, it = "È una delle parole più veloci.", en = "That is one of the quickest words.")
        }
        Some(word) => say!(language, it = "Una parola veloce era «{word}».", en = "A quick word was “{word}”."),
    }
}

fn who_ran_out(language: Language, narrator: &Narrator<'_>, ending: Ending, seats: &[usize]) -> String {
    let purpose = match ending {
        Ending::NoCardForBattle => language.pick("per la battaglia", "for the battle"),
        Ending::EmptyHand | Ending::NoCardAfterPass | Ending::RoundCap => language.pick("da girare", "to turn"),
    };
    match *seats {
        [] => ending.message(language),
        [seat] => match narrator.subject(seat) {
            You => say!(language, it = "Non hai più carte {purpose}.", en = "You have no card left {purpose}."),
            Named(name) => {
                say!(language, it = "{name} non ha più carte {purpose}.", en = "{name} has no card left {purpose}.")
            }
        },
        [_, _, ..] => match narrator.subjects(seats) {
            (names, true) => say!(
                language,
                it = "{names} non avete più carte {purpose}.",
                en = "{names} have no card left {purpose}."
            ),
            (names, false) => say!(
                language,
                it = "{names} non hanno più carte {purpose}.",
                en = "{names} have no card left {purpose}."
            ),
        },
    }
}
