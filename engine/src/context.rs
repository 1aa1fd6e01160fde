//! What an engine's methods work on.

use batamo::{Language, Lexicon};

use crate::error::{Error, Result};
use crate::handles::{Handle, Handles, Object};
use crate::limits::Limits;

/// The defaults of an engine, its limits, and the objects that it keeps between requests.
pub struct Context {
    lexicon: Lexicon,
    pub language: Language,
    pub limits: Limits,
    pub handles: Handles,
}

impl Context {
    pub fn new(lexicon: Lexicon) -> Context {
        Context { lexicon, language: Language::default(), limits: Limits::STATED, handles: Handles::default() }
    }

    /// The lexicon of a handle, or the engine's own.
    pub fn lexicon(&self, handle: Option<Handle>) -> Result<&Lexicon> {
        handle.map_or(Ok(&self.lexicon), |handle| self.handles.get(handle))
    }

    /// Gives an object a handle.
    pub fn keep(&mut self, object: impl Object) -> Result<Handle> {
        self.check_room_for(1)?;
        Ok(self.handles.insert(object))
    }

    pub fn check_room_for(&self, objects: usize) -> Result<()> {
        if self.handles.len() + objects > self.limits.handles {
            let cause = format!("an engine keeps at most {} objects: free those that are done", self.limits.handles);
            return Err(Error::for_programmers("too_many_handles", cause));
        }
        Ok(())
    }
}
