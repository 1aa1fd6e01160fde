//! The weighted edit distance from a typed text to a key that grows a letter at a time.

use crate::letter_set::set_bits;

/// Any wrong or extra letter. No single edit costs more.
pub(crate) const EDIT: u8 = 12;
/// Two adjacent letters in the wrong order.
pub(crate) const SWAP: u8 = 8;
/// The dearest distance that can be asked for: any two edits.
pub(crate) const MAX_COST: u8 = 2 * EDIT;
/// How many places a row covers. Slips cannot spread the affordable ones wider within `MAX_COST`.
const BAND: usize = 16;

/// What each edit costs at one place of a text. None costs more than [`MAX_COST`].
pub(crate) trait Prices {
    /// The cost of having left `letter` out here.
    fn missing(&self, letter: u8) -> u8;
    /// The cost of the letter here being one too many.
    fn extra(&self) -> u8;
    /// The cost of the letter here standing for `meant`.
    fn replaced(&self, meant: u8) -> u8;
}

/// The prices of one place, tabled.
struct Costs {
    missing: [u8; 26],
    replaced: [u8; 26],
    extra: u8,
    /// By the cost that can still be spent: a bit for each letter that may come next in the key.
    affordable: [u32; MAX_COST as usize + 1],
}

impl Costs {
    /// `next` is the typed letter after this place's, which a swap brings forward.
    fn new(prices: &impl Prices, next: Option<&u8>, dearest: u8) -> Costs {
        let allowed = |cost: u8| if cost <= dearest { cost } else { MAX_COST };
        let missing: [u8; 26] = std::array::from_fn(|letter| allowed(prices.missing(b'a' + letter as u8)));
        let replaced: [u8; 26] = std::array::from_fn(|letter| allowed(prices.replaced(b'a' + letter as u8)));
        let mut affordable = [0; MAX_COST as usize + 1];
        for letter in 0..26 {
            affordable[usize::from(missing[letter].min(replaced[letter]))] |= 1 << letter;
        }
        affordable[usize::from(SWAP)] |= next.map_or(0, |&next| bit(next));
        for cost in 1..affordable.len() {
            affordable[cost] |= affordable[cost - 1];
        }
        Costs { missing, replaced, extra: allowed(prices.extra()), affordable }
    }
}

/// The distances from a key to the beginnings of the typed text, kept only where they are within the budget.
#[derive(Clone, Copy)]
struct Row {
    /// The length of the first beginning.
    first: usize,
    len: usize,
    distances: [u8; BAND],
}

impl Default for Row {
    fn default() -> Row {
        Row { first: 0, len: 0, distances: [u8::MAX; BAND] }
    }
}

impl Row {
    /// Sets a place past all those that are set.
    #[inline]
    fn push(&mut self, place: usize, distance: u8) {
        if self.len == 0 {
            self.first = place;
        }
        if let Some(cell) = self.distances.get_mut(place - self.first) {
            *cell = distance;
            self.len = place - self.first + 1;
        }
    }

    #[inline]
    fn at(&self, place: usize) -> u8 {
        self.distances.get(place.wrapping_sub(self.first)).copied().unwrap_or(u8::MAX)
    }

    #[inline]
    fn cells(&self) -> impl Iterator<Item = (usize, u8)> {
        (self.first..).zip(self.distances[..self.len].iter().copied())
    }
}

/// A key's row, and the swaps that its last letter began.
#[derive(Clone, Copy, Default)]
pub(super) struct Prefix {
    row: Row,
    /// For each place, the cost of the key if its last letter is the one after that place, and the next is the one there.
    half_swapped: Row,
}

/// A typed text with its costs tabled.
pub(crate) struct Typed<'a> {
    letters: &'a [u8],
    /// One for each letter, and one for the end.
    places: Vec<Costs>,
}

impl<'a> Typed<'a> {
    /// With the costs that `prices_at` gives for each place.
    pub(crate) fn priced<P: Prices>(letters: &'a [u8], prices_at: impl Fn(usize) -> P) -> Typed<'a> {
        Typed::priced_up_to(MAX_COST, letters, prices_at)
    }

    /// The same, as if nobody made an edit that costs more than `dearest`.
    pub(crate) fn priced_up_to<P: Prices>(dearest: u8, letters: &'a [u8], prices_at: impl Fn(usize) -> P) -> Typed<'a> {
        let places = (0..=letters.len()).map(|at| Costs::new(&prices_at(at), letters.get(at + 1), dearest));
        Typed { letters, places: places.collect() }
    }

    /// The empty key.
    pub(super) fn start(&self, budget: u8) -> Prefix {
        let mut prefix = Prefix::default();
        let mut distance = 0;
        for (place, costs) in self.places.iter().enumerate() {
            if distance > budget {
                break;
            }
            prefix.row.push(place, distance);
            distance += costs.extra;
        }
        prefix
    }

    /// The distance from the key to the whole text, or more than the budget.
    #[inline]
    pub(super) fn distance(&self, prefix: &Prefix) -> u8 {
        prefix.row.at(self.letters.len())
    }

    /// Whether `key` is within `budget` of the text.
    pub(crate) fn is_within(&self, budget: u8, key: &[u8]) -> bool {
        self.distance(&key.iter().fold(self.start(budget), |prefix, &letter| self.step(&prefix, letter, budget)))
            <= budget
    }

    /// A bit for each letter that can follow the key within the budget.
    #[inline]
    pub(super) fn next_letters(&self, prefix: &Prefix, budget: u8) -> u32 {
        let mut letters = 0;
        for (place, distance) in prefix.row.cells() {
            if let Some(left) = budget.checked_sub(distance) {
                letters |= self.places[place].affordable[usize::from(left)];
            }
        }
        let swaps = prefix.half_swapped.cells().filter(|&(_, distance)| distance <= budget);
        swaps.fold(letters, |letters, (place, _)| letters | bit(self.letters[place]))
    }

    /// The key of `prefix` followed by `letter`.
    #[inline]
    pub(super) fn step(&self, prefix: &Prefix, letter: u8, budget: u8) -> Prefix {
        let Prefix { row, half_swapped } = prefix;
        let number = usize::from(letter - b'a');
        let mut next = Prefix::default();
        let (mut first, mut last) = (row.first, row.first + row.len);
        if half_swapped.len > 0 {
            let swapped = half_swapped.first + 2;
            first = if row.len == 0 { swapped } else { first.min(swapped) };
            last = last.max(swapped + half_swapped.len - 1);
        }
        // The cheapest way into a place from the one before it.
        let mut carried = u8::MAX;
        for (place, costs) in self.places.iter().enumerate().skip(first) {
            let above = row.at(place);
            let mut distance = carried.min(above.saturating_add(costs.missing[number]));
            if half_swapped.len > 0 && place >= 2 && self.letters[place - 2] == letter {
                distance = distance.min(half_swapped.at(place - 2));
            }
            if distance <= budget {
                next.row.push(place, distance);
            } else if place >= last {
                break;
            }
            if self.letters.get(place + 1) == Some(&letter) && above.saturating_add(SWAP) <= budget {
                next.half_swapped.push(place, above + SWAP);
            }
            carried = above.saturating_add(costs.replaced[number]).min(distance.saturating_add(costs.extra));
        }
        next
    }
}

#[inline]
fn bit(letter: u8) -> u32 {
    1 << (letter - b'a')
}

/// The letters whose bits are set.
#[inline]
pub(super) fn letters_of(bits: u32) -> impl Iterator<Item = u8> {
    set_bits(u64::from(bits)).map(|number| b'a' + number as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suggest::Place;

    /// The whole table, with no band and no budget.
    fn plain_distance(typed: &[u8], key: &[u8]) -> u32 {
        let mut table = vec![vec![u32::MAX; typed.len() + 1]; key.len() + 1];
        table[0][0] = 0;
        for row in 0..=key.len() {
            for at in 0..=typed.len() {
                let (place, distance) = (Place::new(typed, at), table[row][at]);
                let mut reach = |row: usize, at: usize, cost: u8| {
                    if let Some(cell) = table[row].get_mut(at) {
                        *cell = (*cell).min(distance + u32::from(cost));
                    }
                };
                reach(row, at + 1, place.extra());
                if let Some(&letter) = key.get(row) {
                    reach(row + 1, at, place.missing(letter));
                    reach(row + 1, at + 1, place.replaced(letter));
                }
                if matches!((&key[row..], &typed[at..]), ([a, b, ..], [c, d, ..]) if a == d && b == c) {
                    reach(row + 2, at + 2, SWAP);
                }
            }
        }
        table[key.len()][typed.len()]
    }

    #[test]
    fn the_pruned_band_gives_the_distances_of_the_whole_table() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut within = 0;
        for _ in 0..30_000 {
            let alphabet = *random.choice(&[&b"ta"[..], b"cqhi", b"glnis"]).unwrap();
            let mut text = || (0..random.usize(2..11)).map(|_| *random.choice(alphabet).unwrap()).collect::<Vec<u8>>();
            let (letters, key) = (text(), text());
            let (typed, budget) = (Typed::priced(&letters, |at| Place::new(&letters, at)), random.u8(..=MAX_COST));
            let end = key.iter().try_fold(typed.start(budget), |prefix, &letter| {
                (typed.next_letters(&prefix, budget) & bit(letter) != 0).then(|| typed.step(&prefix, letter, budget))
            });
            let found = end.map(|end| typed.distance(&end)).filter(|&distance| distance <= budget).map(u32::from);
            let expected = Some(plain_distance(&letters, &key)).filter(|&distance| distance <= u32::from(budget));
            assert_eq!(found, expected, "{} to {} within {budget}", letters.escape_ascii(), key.escape_ascii());
            within += usize::from(found.is_some());
        }
        assert!(within > 1000, "{within}");
    }
}
