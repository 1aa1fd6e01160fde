//! Lays the board out for a terminal of any size.

use batamo::Card;
use batamo::game::{MatchPhase, MatchSeat, SeatStatus};
use crossterm::style::{Color, Stylize};
use textwrap::core::display_width;
use tui_input::Input;

use super::board::Board;
use super::card_art;
use super::host::Host;
use super::note::{Note, Tone};
use super::terminal::{Frame, Line, Span};
use crate::messages::{self, language};

const WIDEST_SEAT: usize = 19;
/// Below this many rows, large cards leave no room for the messages.
const ROWS_FOR_LARGE_CARDS: usize = 20;
const ROWS_FOR_GAPS: usize = 24;
const ROWS_FOR_TITLE: usize = 14;
/// What the task, the typed word and the messages need.
const ROWS_BELOW_SEATS: usize = 8;

pub struct Layout<'a> {
    pub host: &'a Host<'a>,
    pub board: &'a Board,
    pub typed: &'a Input,
    pub columns: usize,
    pub rows: usize,
}

impl Layout<'_> {
    /// On a short screen the title goes first, then the keys, then old messages: the cards and the task stay.
    pub fn frame(&self) -> Frame {
        let seat_width = (self.columns / self.board.piles.len()).min(WIDEST_SEAT);
        let gap = || vec![Line::new(); usize::from(self.rows >= ROWS_FOR_GAPS)];
        let mut lines = if self.rows >= ROWS_FOR_TITLE { [vec![self.title()], gap()].concat() } else { Vec::new() };
        lines.extend(if seat_width > card_art::WIDTH && self.rows >= ROWS_FOR_LARGE_CARDS {
            self.large_seats(seat_width)
        } else if self.rows >= self.board.piles.len() + ROWS_BELOW_SEATS {
            self.small_seats()
        } else {
            vec![self.seats_in_a_line()]
        });
        lines.extend(gap());
        lines.extend(self.wrapped(&self.prompt(), Stylize::bold));

        let (input, cursor_column) = self.input();
        let cursor = self.is_playing().then_some((cursor_column as u16, lines.len() as u16));
        if !input.is_empty() || self.rows >= ROWS_FOR_TITLE {
            lines.push(vec![input.stylize()]);
        }
        lines.extend(gap());

        let mut keys = self.wrapped(&self.keys(), Stylize::dim);
        keys.truncate(self.rows.saturating_sub(lines.len() + 5));
        let log: Vec<Line> = self.board.log.iter().flat_map(|note| self.note(note)).collect();
        let room = self.rows.saturating_sub(lines.len() + keys.len());
        lines.extend_from_slice(&log[log.len().saturating_sub(room)..]);
        lines.resize(self.rows - keys.len(), Line::new());
        lines.extend(keys);
        Frame { lines, cursor }
    }

    /// Whether cards are in play, and a word can be typed.
    fn is_playing(&self) -> bool {
        matches!(self.board.view.phase, MatchPhase::Turning | MatchPhase::Race) && !self.board.view.paused
    }

    fn title(&self) -> Line {
        let view = &self.board.view;
        let cap = view.max_rounds.map_or(String::new(), |cap| format!("/{cap}"));
        let round = format!("  {}{cap}", messages::round(view.round));
        let mut line = vec![" BATAMO ".to_owned().bold().reverse()];
        line.extend((view.round > 0).then(|| round.stylize()));
        line.extend(view.time_left_ms.map(|time| format!("  {} s", time.div_ceil(1_000)).bold()));
        line
    }

    /// A bot's level, or what it gives away.
    fn caption(&self, seat: &MatchSeat) -> Span {
        match (seat.bot, seat.status) {
            (None, _) => String::new().stylize(),
            (_, SeatStatus::AlmostReady) => messages::almost().with(Color::DarkYellow),
            (_, SeatStatus::Passed) => messages::no_idea().stylize(),
            (Some(level), _) => level.name(language()).to_owned().dim(),
        }
    }

    fn large_seats(&self, width: usize) -> Vec<Line> {
        let cell = |span: Span| {
            let text = format!("{:^width$.width$}", span.content());
            span.style().apply(text)
        };
        let columns = self.board.view.seats.iter().enumerate().map(|(number, seat)| {
            let mut column = vec![self.host.names[number].clone().bold(), self.caption(seat)];
            column.extend(card_art::large(self.top_card(number)));
            let below = match self.board.piles[number].len().saturating_sub(1) {
                0 => String::new(),
                cards => messages::cards_below(cards),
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
        let line = |(number, seat): (usize, &MatchSeat)| {
            let card = card_art::small(self.top_card(number));
            let padding = " ".repeat(10 - display_width(card.content()).min(9));
            let mut counts = self.counts(seat).join(", ");
            if 16 + counts.len() > self.columns {
                counts = seat.score.to_string();
            }
            vec![format!("{:<6.5}", self.host.names[number]).bold(), card, format!("{padding}{counts}").stylize()]
        };
        self.board.view.seats.iter().enumerate().map(line).collect()
    }

    /// Each card with its player's score.
    fn seats_in_a_line(&self) -> Line {
        let spans = |(number, seat): (usize, &MatchSeat)| {
            let score = format!("{} ", seat.score);
            [card_art::small(self.top_card(number)), score.dim()]
        };
        self.board.view.seats.iter().enumerate().flat_map(spans).collect()
    }

    /// `None` for the back of a card.
    fn top_card(&self, seat: usize) -> Option<Card> {
        self.board.piles[seat].last().copied().flatten()
    }

    fn counts(&self, seat: &MatchSeat) -> Vec<String> {
        let mut counts = vec![messages::cards_in_hand(seat.in_hand)];
        if self.board.view.won_cards_aside {
            counts.push(messages::cards_won(seat.set_aside));
        }
        counts
    }

    fn prompt(&self) -> String {
        match self.board.view.phase {
            _ if self.board.view.paused => messages::paused(),
            MatchPhase::Race => self.board.task.clone(),
            MatchPhase::Waiting => messages::enter_to_turn_cards(),
            MatchPhase::Over => messages::enter_to_leave(),
            _ => "…".to_owned(),
        }
    }

    /// The line of the typed word, scrolled to keep the cursor in sight, and the cursor's column.
    fn input(&self) -> (String, usize) {
        let typed = self.typed.value();
        if !self.is_playing() && typed.is_empty() {
            return (String::new(), 0);
        }
        let (before, after) = typed.split_at(typed.chars().take(self.typed.cursor()).map(char::len_utf8).sum());
        let mut tails = before.char_indices().map(|(start, _)| &before[start..]);
        let mut line = format!("> {}", tails.find(|tail| display_width(tail) + 3 <= self.columns).unwrap_or_default());
        let cursor = display_width(&line);
        line += after;
        while display_width(&line) > self.columns && line.pop().is_some() {}
        (line, cursor)
    }

    fn keys(&self) -> String {
        match self.board.view.phase {
            _ if self.is_playing() => messages::keys_in_a_round(),
            MatchPhase::Over => String::new(),
            _ => messages::keys_between_rounds(),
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
