//! Work that runs on rayon when the feature is on, and gives the same result when it is off.

#[cfg(feature = "rayon")]
use rayon::prelude::*;

pub(crate) fn map<'a, T: Sync, U: Send>(items: &'a [T], work: impl Fn(&'a T) -> U + Sync + Send) -> Vec<U> {
    #[cfg(feature = "rayon")]
    return items.par_iter().map(work).collect();
    #[cfg(not(feature = "rayon"))]
    return items.iter().map(work).collect();
}

/// A stable sort.
#[cfg(feature = "builder")]
pub(crate) fn sort_by<T: Send>(items: &mut [T], compare: impl Fn(&T, &T) -> std::cmp::Ordering + Sync) {
    #[cfg(feature = "rayon")]
    items.par_sort_by(compare);
    #[cfg(not(feature = "rayon"))]
    items.sort_by(compare);
}
