//! The game's randomness. Seeds and saves depend on every bit of it, so none of this may ever change.

const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

/// SplitMix64.
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Random {
        Random(seed)
    }

    /// The output number `index`, from 0, of the generator that starts at `seed`.
    pub(crate) fn nth(seed: u64, index: u64) -> u64 {
        Random(seed.wrapping_add(GAMMA.wrapping_mul(index))).next()
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GAMMA);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number below `bound`, which is not 0. Bounds here are so small that the remainder's bias is under 2^-48.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    /// Fisher-Yates, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn gives_the_reference_outputs_of_splitmix64() {
        let expected = [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4, 0x06C4_5D18_8009_454F];
        let mut random = Random::new(0);
        assert_eq!([random.next(), random.next(), random.next()], expected);
        assert_eq!([0, 1, 2].map(|index| Random::nth(0, index)), expected);
    }
}
