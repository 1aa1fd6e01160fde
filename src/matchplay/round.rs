//! A round from its first card to its result: claims and votes become the game's actions, and its events the match's.

use super::board::Cards;
use super::{Disputable, HeldClaim, Match, MatchEvent, Prepared, Racer, RoundResult, Stage, Vote};
use crate::game::rudeness::is_rude;
use crate::game::{Action, BotMove, Ending, Event, Mistake, Outcome, spelling_and_lemmas};
use crate::{Card, Lexicon, Refusal};

/// More than any word has.
const MOST_CHARS_SHOWN: usize = 80;
const MOST_SUGGESTIONS: usize = 3;

impl Match {
    pub(super) fn start_round(&mut self, lexicon: &Lexicon, events: &mut Vec<MatchEvent>) {
        let Ok(turned) = self.game.apply(lexicon, &Action::turn_cards()) else {
            // The host has changed to a lexicon that lacks a theme of the cards. It can resume with the right one.
            self.progress.is_paused = true;
            return events.push(MatchEvent::Paused { seat: None });
        };
        self.progress.racers.fill(Racer::default());
        self.progress.result = None;
        self.unshown.extend(turned);
        self.show_next(lexicon, events);
    }

    /// Shows one more of the events that come with a pause: those that turn the cards, and the game's end.
    pub(super) fn show_next(&mut self, lexicon: &Lexicon, events: &mut Vec<MatchEvent>) {
        let Some(event) = self.unshown.pop_front() else { return };
        match event {
            Event::RaceStarted { .. } => {
                self.prepare_race(lexicon);
                self.enter(Stage::Race);
            }
            Event::GameOver { .. } => self.enter(Stage::Over),
            _ => self.enter(Stage::Turning),
        }
        events.extend(self.show(lexicon, event));
    }

    pub(super) fn prepare_race(&mut self, lexicon: &Lexicon) {
        let levels = self.players.iter().map(|player| player.bot.unwrap_or(self.options.stand_in));
        let moves = levels.enumerate().map(|(seat, level)| self.game.bot_move(lexicon, seat, level)).collect();
        let mut hints = self.game.hints(lexicon);
        hints.truncate(self.options.max_hints as usize);
        self.prepared = Prepared { moves, hints };
    }

    /// The bot in `speaker` says its word. With none, the round is passed.
    pub(super) fn end_round_without_people(
        &mut self,
        lexicon: &Lexicon,
        speaker: Option<usize>,
        events: &mut Vec<MatchEvent>,
    ) {
        let claim = speaker.and_then(|seat| self.prepared.moves[seat].as_ref()).map(BotMove::action);
        // A bot's word is judged like anyone's: the host may have changed the lexicon since the bot chose it.
        if !claim.is_some_and(|claim| self.end_round(lexicon, &claim, events)) {
            self.end_round(lexicon, &Action::pass(self.game.round()), events);
        }
    }

    /// The fairness window has closed on a claim, and it wins.
    pub(super) fn accept(&mut self, lexicon: &Lexicon, claim: HeldClaim, events: &mut Vec<MatchEvent>) {
        let (round, first_event) = (self.game.round(), events.len());
        if !self.end_round(lexicon, &Action::claim_any(round, claim.seat, claim.words), events) {
            // It was valid when it was said, so it stands even though the lexicon has changed since.
            self.end_round(lexicon, &Action::award_word(round, claim.seat, claim.word), events);
        }
        if let Some(MatchEvent::WordAccepted { corrected, by_sound, .. }) = events.get_mut(first_event) {
            (*corrected, *by_sound) = (claim.corrected, claim.by_sound);
        }
    }

    /// Plays an action if it ends the race, and says whether it did. The game's end is told once the result has been seen.
    pub(super) fn end_round(&mut self, lexicon: &Lexicon, action: &Action, events: &mut Vec<MatchEvent>) -> bool {
        let Some(&challenge) = self.game.challenge() else { return false };
        let mut ended = self.game.clone();
        let happened = ended.apply(lexicon, action).unwrap_or_default();
        if ended.challenge().is_some() {
            return false;
        }
        let (winner, word) = match happened.first().cloned() {
            Some(Event::WordAccepted { seat, word, .. }) => (Some(seat), Some(word)),
            Some(Event::RoundAwarded { seat, word }) => (Some(seat), word),
            _ => (None, None),
        };
        let fastest = self.game.solve_naming(lexicon).map(|answer| answer.word().to_owned());
        let result =
            RoundResult { round: self.game.round(), challenge, winner, word, cards: self.board.on_table(), fastest };

        self.game = ended;
        for event in happened {
            match event {
                Event::GameOver { .. } => self.unshown.push_back(event),
                _ => events.extend(self.show(lexicon, event)),
            }
        }
        events.push(MatchEvent::RoundEnded { result: result.clone() });

        self.progress.result = Some(result);
        self.progress.race_ms = 0;
        self.progress.held.clear();
        self.progress.racers.fill(Racer::default());
        self.prepared = Prepared::default();
        self.enter(Stage::Result);
        true
    }

    /// A valid claim is held for the fairness window, and a wrong one is answered at once.
    pub(super) fn claim(
        &mut self,
        lexicon: &Lexicon,
        seat: usize,
        words: &[String],
        made_at_ms: Option<u64>,
        by_sound: bool,
        events: &mut Vec<MatchEvent>,
    ) {
        // It is played on a copy of the game, because an earlier claim may yet come and win instead.
        let mut trial = self.game.clone();
        let happened = trial.apply(lexicon, &Action::claim_any(trial.round(), seat, words)).unwrap_or_default();
        if let Some(Event::WordAccepted { word, corrected, .. }) = happened.first().cloned() {
            let arrival = self.progress.race_ms;
            let earliest = arrival.saturating_sub(self.options.window_ms.into());
            let at_ms = made_at_ms.map_or(arrival, |claimed| claimed.clamp(earliest, arrival));
            self.progress.racers[seat].doubt = None;
            let lemmas = if trial.rules().bans_repeats() { lexicon.lemmas(&word) } else { Vec::new() };
            return self.progress.held.push(HeldClaim {
                seat,
                at_ms,
                words: words.to_vec(),
                word,
                lemmas,
                corrected,
                by_sound,
            });
        }
        self.game = trial;
        for event in happened {
            match event {
                Event::WordRefused { candidate, mistake, .. } => {
                    self.refuse(lexicon, seat, &words[candidate], candidate, mistake, events)
                }
                other => events.extend(self.show(lexicon, other)),
            }
        }
    }

    fn refuse(
        &mut self,
        lexicon: &Lexicon,
        seat: usize,
        text: &str,
        candidate: usize,
        mistake: Mistake,
        events: &mut Vec<MatchEvent>,
    ) {
        let shown: String = text.trim().chars().take(MOST_CHARS_SHOWN).collect();
        let is_vulgar = matches!(mistake, Mistake::Refused(Refusal::Vulgar { .. })) || is_rude(lexicon, &shown);
        let near = if is_vulgar { Vec::new() } else { self.game.suggest(lexicon, text) };
        self.progress.racers[seat].doubt = self.doubt_about(lexicon, text, &mistake);
        events.push(MatchEvent::WordRefused {
            to: vec![seat],
            seat,
            candidate,
            mistake,
            text: (!is_vulgar).then_some(shown),
            suggestions: near.iter().take(MOST_SUGGESTIONS).map(|word| word.as_str().to_owned()).collect(),
            disputable: self.disputable_word(seat).is_some(),
        });
        let others: Vec<usize> = self.people().filter(|&other| other != seat).collect();
        if !others.is_empty() {
            events.push(MatchEvent::WordMissed { to: others, seat });
        }
    }

    /// The mistake matters too: under the forgiving rule, it may be that of the word that was plainly meant.
    fn doubt_about(&self, lexicon: &Lexicon, text: &str, mistake: &Mistake) -> Option<Disputable> {
        let may_be_wrong = matches!(
            mistake,
            Mistake::Refused(
                Refusal::UnknownWord { .. } | Refusal::WrongTheme { .. } | Refusal::WrongNamedTheme { .. }
            )
        );
        if !may_be_wrong || !self.game.is_disputable(lexicon, text) {
            return None;
        }
        spelling_and_lemmas(lexicon, text).map(|(word, _)| Disputable { word, at_ms: self.progress.race_ms })
    }

    /// The other people who are present vote, and a word needs more votes for it than against.
    pub(super) fn dispute(&mut self, lexicon: &Lexicon, seat: usize, events: &mut Vec<MatchEvent>) {
        let racer = &mut self.progress.racers[seat];
        let Some(doubt) = racer.doubt.take() else { return };
        racer.has_disputed = true;
        let vote = Vote { seat, word: doubt.word, ballots: vec![None; self.players.len()] };
        let voters = self.yet_to_vote(&vote);
        if voters.is_empty() {
            return self.accept_disputed(lexicon, &vote, events);
        }
        events.push(MatchEvent::VoteStarted { seat, word: vote.word.clone(), voters });
        self.enter(Stage::Vote(vote));
    }

    pub(super) fn cast_vote(&mut self, seat: usize, accept: bool, events: &mut Vec<MatchEvent>) {
        if let Stage::Vote(vote) = &mut self.progress.stage {
            vote.ballots[seat] = Some(accept);
            events.push(MatchEvent::VoteCast { seat });
        }
    }

    pub(super) fn yet_to_vote(&self, vote: &Vote) -> Vec<usize> {
        self.people_present().filter(|&seat| seat != vote.seat && vote.ballots[seat].is_none()).collect()
    }

    /// Whether the votes still to come cannot change the result.
    pub(super) fn is_settled(&self, vote: &Vote) -> bool {
        let (yes, no, open) = (vote.count(true), vote.count(false), self.yet_to_vote(vote).len());
        yes > no + open || yes + open <= no
    }

    pub(super) fn end_vote(&mut self, lexicon: &Lexicon, events: &mut Vec<MatchEvent>) {
        let Stage::Vote(vote) = self.progress.stage.clone() else { return };
        let accepted = vote.count(true) > vote.count(false);
        events.push(MatchEvent::VoteEnded { seat: vote.seat, word: vote.word.clone(), accepted });
        self.enter(Stage::Race);
        if accepted {
            self.accept_disputed(lexicon, &vote, events);
        }
    }

    fn accept_disputed(&mut self, lexicon: &Lexicon, vote: &Vote, events: &mut Vec<MatchEvent>) {
        self.end_round(lexicon, &Action::award_word(self.game.round(), vote.seat, &vote.word), events);
    }

    /// Puts a game's event on the board, and gives it with the counts that it leads to.
    fn show(&mut self, lexicon: &Lexicon, event: Event) -> Option<MatchEvent> {
        self.board.follow(&event);
        let (cards_of, on_table) = (&self.board.seats, self.board.on_table());
        Some(match event {
            Event::RoundStarted { round } => MatchEvent::RoundStarted { round },
            Event::CardTurned { seat, card } => {
                MatchEvent::CardTurned { seat, card, in_hand: cards_of[seat].in_hand, on_table }
            }
            Event::CardLaidFaceDown { seat } => {
                MatchEvent::CardLaidFaceDown { seat, in_hand: cards_of[seat].in_hand, on_table }
            }
            Event::BattleStarted { seats } => MatchEvent::BattleStarted { seats },
            Event::RaceStarted { round, challenge } => {
                MatchEvent::RaceStarted { round, challenge, has_answer: self.game.has_answer(lexicon) }
            }
            Event::WordAccepted { seat, word, corrected } => {
                MatchEvent::WordAccepted { seat, word, corrected, by_sound: false }
            }
            Event::RoundAwarded { seat, word } => MatchEvent::RoundAwarded { seat, word: word? },
            Event::CardsWon { seat, cards } => MatchEvent::CardsWon {
                seat,
                cards,
                in_hand: cards_of[seat].in_hand,
                set_aside: cards_of[seat].set_aside,
            },
            Event::RoundPassed { cards } => MatchEvent::RoundPassed { cards },
            Event::GameOver { outcome } => self.game_over(outcome),
            Event::PlayerOut { seat } => MatchEvent::PlayerOut { seat },
            Event::CardDealt { .. } | Event::WordRefused { .. } => return None,
        })
    }

    pub(super) fn game_over(&self, outcome: Outcome) -> MatchEvent {
        MatchEvent::GameOver { ran_out: self.ran_out(&outcome), outcome, on_table: self.board.on_table() }
    }

    /// The seats whose empty hands ended the game. In a battle, only those who had to fight.
    pub(super) fn ran_out(&self, outcome: &Outcome) -> Vec<usize> {
        let had_to_lay =
            |top: Option<Card>| outcome.ending() != Ending::NoCardForBattle || top.is_some_and(Card::is_theme);
        let has_run_out = |cards: &Cards| cards.in_hand == 0 && had_to_lay(cards.pile.last().copied().flatten());
        self.seats().filter(|&seat| has_run_out(&self.board.seats[seat])).collect()
    }
}
