//! A match's events as sentences.

use super::{MatchEvent, RoundResult};
use crate::Language;
use crate::game::narration::{Narrator, quoted};
use crate::game::{Ending, Event, Outcome};

impl MatchEvent {
    /// The event as a sentence, in which the seat `listener` is "you", as [`Event::message`] gives it.
    pub fn message(&self, language: Language, names: &[impl AsRef<str>], listener: Option<usize>) -> String {
        let narrator = Narrator::new(language, names, listener);
        let as_in_a_game = |event: Event| event.message(language, names, listener);
        let fixed = |italian: &str, english: &str| language.pick(italian, english).to_owned();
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
            MatchEvent::WordAccepted { seat, word, by_sound: true, .. } => {
                let says = narrator.does(seat, ["Dici", "dice"], ["You say", "says"]);
                let remark = language.pick("riconosciuta dal suono", "recognised by its sound");
                format!("{says} {} ({remark}).", quoted(language, &word))
            }
            MatchEvent::WordAccepted { seat, word, corrected, .. } => {
                as_in_a_game(Event::WordAccepted { seat, word, corrected })
            }
            MatchEvent::RoundAwarded { seat, word } => as_in_a_game(Event::RoundAwarded { seat, word: Some(word) }),
            MatchEvent::CardsWon { seat, cards, .. } => as_in_a_game(Event::CardsWon { seat, cards }),
            MatchEvent::RoundPassed { cards } => as_in_a_game(Event::RoundPassed { cards }),

            MatchEvent::PlayerReady { seat } => {
                narrator.does(seat, ["Vuoi", "vuole"], ["You are", "is"])
                    + language.pick(" girare le carte.", " ready.")
            }
            MatchEvent::BotAlmostReady { seat } => {
                narrator.name(seat) + language.pick(" ha quasi trovato una parola…", " has almost found a word…")
            }
            MatchEvent::WordMissed { seat, .. } => narrator.missed(seat),
            MatchEvent::NoClaimHeard { .. } => {
                fixed("Non ho sentito una risposta: di' una parola sola.", "I heard no answer: say just one word.")
            }
            MatchEvent::HintGiven { hint: Some(hint), .. } => hint.message(language),
            MatchEvent::HintGiven { hint: None, .. } => {
                fixed("Non ho indizi per queste carte.", "I have no hint for these cards.")
            }
            MatchEvent::PlayerPassed { seat } => {
                narrator.does(seat, ["Hai passato", "passa"], ["You pass", "passes"]) + "."
            }
            MatchEvent::VoteStarted { seat, word, .. } => {
                let asks = narrator.does(seat, ["Chiedi", "chiede"], ["You ask", "asks"]);
                let word = quoted(language, &word);
                language
                    .pick(format!("{asks} al tavolo: {word} vale?"), format!("{asks} the table: does {word} count?"))
            }
            MatchEvent::VoteCast { seat } => {
                narrator.does(seat, ["Hai votato", "ha votato"], ["You have voted", "has voted"]) + "."
            }
            MatchEvent::VoteEnded { word, accepted, .. } => {
                let verdict = if accepted {
                    language.pick("vale", "counts")
                } else {
                    language.pick("non vale", "does not count")
                };
                format!(
                    "{}: {} {verdict}.",
                    language.pick("Il voto è chiuso", "The vote is over"),
                    quoted(language, &word)
                )
            }
            MatchEvent::TimeUp {} => fixed("Tempo scaduto!", "Time is up!"),
            MatchEvent::RoundEnded { result } => quick_word(language, &result),
            MatchEvent::GameOver { outcome, ran_out, on_table } => {
                ending(language, &narrator, &outcome, &ran_out, on_table)
            }
            MatchEvent::Paused { seat: Some(seat) } if listener != Some(seat) => {
                narrator.name(seat) + language.pick(" mette in pausa la partita.", " pauses the match.")
            }
            MatchEvent::Paused { .. } => fixed("In pausa.", "Paused."),
            MatchEvent::Resumed { challenge, .. } => {
                let task =
                    challenge.map(|challenge| format!(" {}", as_in_a_game(Event::RaceStarted { round: 0, challenge })));
                fixed("Si riprende.", "On we go.") + &task.unwrap_or_default()
            }
            MatchEvent::PlayerLeft { seat } => {
                narrator.does(seat, ["Lasci", "lascia"], ["You leave", "leaves"])
                    + language.pick(" il tavolo: un robot tiene il posto.", " the table: a bot minds the seat.")
            }
            MatchEvent::PlayerRejoined { seat } => {
                narrator.does(seat, ["Torni", "torna"], ["You are", "is"]) + language.pick(" al tavolo.", " back.")
            }
        }
    }
}

/// "Quick" and not "fastest": a word of grammar may be faster still.
fn quick_word(language: Language, result: &RoundResult) -> String {
    match &result.fastest {
        None => language.pick(format!("Fine del turno {}.", result.round), format!("End of round {}.", result.round)),
        Some(_) if result.fastest == result.word => {
            language.pick("È una delle parole più veloci.", "That is one of the quickest words.").to_owned()
        }
        Some(word) => {
            format!("{} {}.", language.pick("Una parola veloce era", "A quick word was"), quoted(language, word))
        }
    }
}

fn ending(
    language: Language,
    narrator: &Narrator<'_>,
    outcome: &Outcome,
    ran_out: &[usize],
    on_table: usize,
) -> String {
    let mut sentences = vec![out_of_cards(language, narrator, outcome, ran_out)];
    // Two players lay a card each, so it is never one.
    if on_table > 0 {
        sentences.push(language.pick(
            format!("Le {on_table} carte sul tavolo non vanno a nessuno."),
            format!("The {on_table} cards on the table count for nobody."),
        ));
    }
    sentences.push(narrator.result(outcome));
    sentences.join(" ")
}

fn out_of_cards(language: Language, narrator: &Narrator<'_>, outcome: &Outcome, seats: &[usize]) -> String {
    let purpose = match outcome.ending() {
        Ending::NoCardForBattle => language.pick("per la battaglia", "for the battle"),
        _ => language.pick("da girare", "to turn"),
    };
    let has_none = match *seats {
        [] => return outcome.ending().message(language),
        [seat] => narrator.does(seat, ["Non hai", "non ha"], ["You have", "has"]),
        _ => narrator.all_do(seats, ["non avete", "non hanno"], "have"),
    };
    format!("{has_none} {} {purpose}.", language.pick("più carte", "no card left"))
}
