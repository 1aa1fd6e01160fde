//! The terminal in raw mode, given back however the program ends.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Color, ContentStyle, PrintStyledContent, StyledContent};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use signal_hook::consts::{SIGINT, SIGTERM};

pub type Span = StyledContent<String>;
pub type Line = Vec<Span>;

#[derive(Default, PartialEq)]
pub struct Frame {
    pub lines: Vec<Line>,
    /// The column and row at which the player types.
    pub cursor: Option<(u16, u16)>,
}

pub struct Terminal {
    has_colour: bool,
    is_told_to_stop: Arc<AtomicBool>,
    shown: Frame,
}

impl Terminal {
    pub fn enter() -> io::Result<Terminal> {
        let is_told_to_stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&is_told_to_stop))?;
        }
        #[cfg(unix)]
        restore_before_dying()?;
        // A panic's message would vanish with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let entered = Terminal { has_colour, is_told_to_stop, shown: Frame::default() };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        // So that the signs and line ends of a pasted text are no commands. An old Windows console cannot do it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(entered)
    }

    pub fn is_told_to_stop(&self) -> bool {
        self.is_told_to_stop.load(Ordering::Relaxed)
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        let (columns, rows) =
            terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
        (columns.into(), rows.into())
    }

    /// After a resize, what the terminal shows is anybody's guess.
    pub fn forget_frame(&mut self) {
        self.shown = Frame::default();
    }

    pub fn draw(&mut self, frame: Frame) -> io::Result<()> {
        if frame == self.shown {
            return Ok(());
        }
        // One write for the whole frame, so that it does not flicker.
        let mut bytes = Vec::new();
        queue!(bytes, Hide)?;
        for (row, line) in (0..).zip(&frame.lines) {
            if self.shown.lines.get(usize::from(row)) == Some(line) {
                continue;
            }
            queue!(bytes, MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
            for span in line {
                let colour: Option<Color> = span.style().foreground_color.filter(|_| self.has_colour);
                let style = ContentStyle { foreground_color: colour, ..*span.style() };
                queue!(bytes, PrintStyledContent(style.apply(span.content())))?;
            }
        }
        if let Some((column, row)) = frame.cursor {
            queue!(bytes, MoveTo(column, row), Show)?;
        }
        self.shown = frame;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&bytes)?;
        stdout.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// After a hang-up the main thread may never return from its read, so these signals still end the process at once.
#[cfg(unix)]
fn restore_before_dying() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGQUIT])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // No frame may follow.
            let _stdout = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
