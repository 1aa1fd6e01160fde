//! Measures a JSON text without parsing it, so that one which would cost too much is refused before it costs anything.

/// What the memory of a parsed text depends on, beyond its length: `{"":0}` takes a hundred times its six bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JsonShape {
    /// How deep the arrays and objects nest.
    pub depth: usize,
    /// How many arrays and objects there are.
    pub containers: usize,
    /// The keys of all the objects.
    pub keys: usize,
    /// The items of all the arrays and objects. An empty one counts as having one.
    pub items: usize,
}

impl JsonShape {
    /// Counts the brackets, colons and commas outside strings. The text need not be valid.
    pub fn of(text: &str) -> JsonShape {
        let (mut shape, mut depth, mut is_in_string) = (JsonShape::default(), 0_usize, false);
        let mut bytes = text.bytes();
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => is_in_string = !is_in_string,
                b'\\' => _ = bytes.next(),
                _ if is_in_string => {}
                b'[' | b'{' => {
                    depth += 1;
                    shape.depth = shape.depth.max(depth);
                    shape.containers += 1;
                    shape.items += 1;
                }
                b']' | b'}' => depth = depth.saturating_sub(1),
                b':' => shape.keys += 1,
                b',' => shape.items += 1,
                _ => {}
            }
        }
        shape
    }
}
