//! Lays the board out for a terminal of any size.

use batamo::Card;
use crossterm::style::{Color, Stylize};
use textwrap::core::display_width;

use super::board::{Board, Seat};
use super::card_art;
use super::host::Host;
use super::note::{Note, Tone, pick};
use super::terminal::{Frame, Line, Span};

const WIDEST_SEAT: usize = 19;
/// Below this many rows, large cards leave no room for the messages.
const ROWS_FOR_LARGE_CARDS: usize = 20;
const ROWS_FOR_GAPS: usize = 24;
const ROWS_FOR_TITLE: usize = 14;
/// What the task, the typed word and the messages need.
const ROWS_BELOW_SEATS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The cards are being turned.
    Turning,
    Race,
    /// The cards are hidden, or a pause would be free time to think.
    Paused,
    BetweenRounds,
    Over,
}

pub struct Layout<'a> {
    pub host: &'a Host<'a>,
    pub board: &'a Board,
    pub stage: Stage,
    pub typed: &'a str,
    pub columns: usize,
    pub rows: usize,
}

impl Layout<'_> {
    /// On a short screen the title goes first, then the keys, then old messages: the cards and the task stay.
    pub fn frame(&self) -> Frame {
        let seat_width = (self.columns / self.board.seats.len()).min(WIDEST_SEAT);
        let gap = || vec![Line::new(); usize::from(self.rows >= ROWS_FOR_GAPS)];
        let mut lines = if self.rows >= ROWS_FOR_TITLE { [vec![self.title()], gap()].concat() } else { Vec::new() };
        lines.extend(if seat_width > card_art::WIDTH && self.rows >= ROWS_FOR_LARGE_CARDS {
            self.large_seats(seat_width)
        } else if self.rows >= self.board.seats.len() + ROWS_BELOW_SEATS {
            self.small_seats()
        } else {
            vec![self.seats_in_a_line()]
        });
        lines.extend(gap());
        lines.extend(self.wrapped(self.prompt(), Stylize::bold));

        let input = self.input();
        let cursor = (self.stage == Stage::Race).then_some((display_width(&input) as u16, lines.len() as u16));
        if !input.is_empty() || self.rows >= ROWS_FOR_TITLE {
            lines.push(vec![input.stylize()]);
        }
        lines.extend(gap());

        let mut keys = self.wrapped(self.keys(), Stylize::dim);
        keys.truncate(self.rows.saturating_sub(lines.len() + 5));
        let log: Vec<Line> = self.board.log.iter().flat_map(|note| self.note(note)).collect();
        let room = self.rows.saturating_sub(lines.len() + keys.len());
        lines.extend_from_slice(&log[log.len().saturating_sub(room)..]);
        lines.resize(self.rows - keys.len(), Line::new());
        lines.extend(keys);
        Frame { lines, cursor }
    }

    fn pick<T>(&self, italian: T, english: T) -> T {
        pick(self.host.language, italian, english)
    }

    fn title(&self) -> Line {
        let cap = self.host.game.rules().max_rounds().map_or(String::new(), |cap| format!("/{cap}"));
        let round = format!("  {} {}{cap}", self.pick("turno", "round"), self.board.round);
        let mut line = vec![" BATAMO ".to_owned().bold().reverse()];
        line.extend((self.board.round > 0).then(|| round.stylize()));
        line
    }

    fn large_seats(&self, width: usize) -> Vec<Line> {
        let cell = |span: Span| {
            let text = format!("{:^width$.width$}", span.content());
            span.style().apply(text)
        };
        let columns = self.board.seats.iter().enumerate().map(|(number, seat)| {
            let level = number.checked_sub(1).map_or("", |bot| self.host.bots[bot].name(self.host.language));
            let mut column = vec![self.host.names[number].clone().bold(), level.to_owned().dim()];
            column.extend(card_art::large(self.top_card(seat), self.host.language));
            let below = match seat.pile.len().saturating_sub(usize::from(!seat.is_turning)) {
                0 => String::new(),
                cards => format!("+{cards} {}", self.pick("sotto", "below")),
            };
            column.push(below.dim());
            column.extend(self.counts(seat).into_iter().map(Stylize::stylize));
            column.into_iter().map(cell).collect::<Vec<Span>>()
        });
        let columns: Vec<Vec<Span>> = columns.collect();
        (0..columns[0].len()).map(|row| columns.iter().map(|column| column[row].clone()).collect()).collect()
    }

    /// A line for each seat.
    fn small_seats(&self) -> Vec<Line> {
        let line = |(seat, name): (&Seat, &String)| {
            let card = card_art::small(self.top_card(seat), self.host.language);
            let padding = " ".repeat(10 - display_width(card.content()).min(9));
            let mut counts = self.counts(seat).join(", ");
            if 16 + counts.len() > self.columns {
                counts = (seat.in_hand + seat.set_aside).to_string();
            }
            vec![format!("{name:<6}").bold(), card, format!("{padding}{counts}").stylize()]
        };
        self.board.seats.iter().zip(&self.host.names).map(line).collect()
    }

    /// Each card with its player's score.
    fn seats_in_a_line(&self) -> Line {
        let spans = |seat: &Seat| {
            let score = format!("{} ", seat.in_hand + seat.set_aside);
            [card_art::small(self.top_card(seat), self.host.language), score.dim()]
        };
        self.board.seats.iter().flat_map(spans).collect()
    }

    /// `None` for the back of a card.
    fn top_card(&self, seat: &Seat) -> Option<Card> {
        seat.pile.last().copied().flatten().filter(|_| !seat.is_turning && self.stage != Stage::Paused)
    }

    fn counts(&self, seat: &Seat) -> Vec<String> {
        let mut counts = vec![format!("{} {}", seat.in_hand, self.pick("in mano", "in hand"))];
        if self.host.game.rules().sets_won_cards_aside() {
            counts.push(format!("{} {}", seat.set_aside, self.pick("vinte", "won")));
        }
        counts
    }

    fn prompt(&self) -> &str {
        match self.stage {
            Stage::Turning => "…",
            Stage::Race => self.board.task.as_deref().unwrap_or_default(),
            Stage::Paused => self.pick("In pausa. Premi Invio per continuare.", "Paused. Press Enter to go on."),
            Stage::BetweenRounds => self.pick("Premi Invio per girare le carte.", "Press Enter to turn the cards."),
            Stage::Over => self.pick("Partita finita. Premi Invio per uscire.", "Game over. Press Enter to leave."),
        }
    }

    /// The end of what was typed, if it is wider than the screen.
    fn input(&self) -> String {
        if self.stage != Stage::Race && self.typed.is_empty() {
            return String::new();
        }
        let mut tails = self.typed.char_indices().map(|(start, _)| &self.typed[start..]);
        format!("> {}", tails.find(|tail| display_width(tail) + 3 <= self.columns).unwrap_or_default())
    }

    /// The no-break spaces keep each key on the line of its meaning.
    fn keys(&self) -> &str {
        match self.stage {
            Stage::Race | Stage::Turning => self.pick(
                "?\u{a0}indizio   -\u{a0}passo   Esc\u{a0}pausa   Ctrl+S\u{a0}salva   Ctrl+C\u{a0}esci",
                "?\u{a0}hint   -\u{a0}pass   Esc\u{a0}pause   Ctrl+S\u{a0}save   Ctrl+C\u{a0}leave",
            ),
            Stage::Paused | Stage::BetweenRounds => {
                self.pick("Ctrl+S\u{a0}salva   Ctrl+C\u{a0}esci", "Ctrl+S\u{a0}save   Ctrl+C\u{a0}leave")
            }
            Stage::Over => "",
        }
    }

    fn note(&self, note: &Note) -> Vec<Line> {
        self.wrapped(&note.text, |text| match note.tone {
            Tone::Plain => text.stylize(),
            Tone::Advice => text.with(Color::DarkCyan),
            Tone::Good => text.with(Color::DarkGreen).bold(),
            Tone::Bad => text.with(Color::DarkRed),
            Tone::Notice => text.with(Color::DarkYellow).bold(),
        })
    }

    fn wrapped(&self, text: &str, style: impl Fn(String) -> Span) -> Vec<Line> {
        textwrap::wrap(text, self.columns).into_iter().map(|line| vec![style(line.into_owned())]).collect()
    }
}
