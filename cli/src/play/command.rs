//! What the player can ask for.

pub const MANUAL: &str = "\
While playing, type a word and press Enter. Also:
  ?  or Tab      a hint: the length, then the first letter, then the word
  -              pass
  !              count the word that was just refused
  Esc            pause (/pause in line mode)
  Ctrl-S         save, to batamo-save.json unless a file was named (/save)
  Ctrl-C         leave (/quit)";

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Word(String),
    /// Enter alone: on to the next round, or back from a pause.
    Continue,
    Hint,
    Pass,
    CountIt,
    Pause,
    Save,
    Help,
    Quit,
}

impl Command {
    /// No word begins with these signs, so *passo* and *aiuto* stay words.
    pub fn parse(line: &str) -> Command {
        match line.trim().to_lowercase().as_str() {
            "" => Command::Continue,
            "?" | "/hint" | "/indizio" => Command::Hint,
            "-" | "/pass" | "/passo" => Command::Pass,
            "!" | "/count" | "/vale" => Command::CountIt,
            "/pause" | "/pausa" => Command::Pause,
            "/save" | "/salva" => Command::Save,
            "/quit" | "/esci" => Command::Quit,
            other if other.starts_with('/') => Command::Help,
            _ => Command::Word(line.trim().to_owned()),
        }
    }
}
