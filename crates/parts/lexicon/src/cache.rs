//! A bounded memory of answers, by the text that was asked about.

use std::sync::{PoisonError, RwLock};

use rustc_hash::FxHashMap;

/// Above the distinct labels of a full scene; about ten megabytes at most.
const MOST_ENTRIES: usize = 8192;
/// Longer text is no name, and would make the cache's size depend on its input.
const MOST_BYTES: usize = 256;

#[derive(Default)]
pub(crate) struct Cache<T>(RwLock<FxHashMap<String, T>>);

impl<T: Clone> Cache<T> {
    pub fn get_or_insert(&self, text: &str, work_out: impl FnOnce() -> T) -> T {
        if let Some(known) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(text) {
            return known.clone();
        }
        let answer = work_out();
        if text.len() <= MOST_BYTES {
            let mut entries = self.0.write().unwrap_or_else(PoisonError::into_inner);
            if entries.len() >= MOST_ENTRIES {
                entries.clear();
            }
            entries.insert(text.to_owned(), answer.clone());
        }
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_stays_bounded() {
        let cache = Cache::default();
        for number in 0..MOST_ENTRIES + 10 {
            cache.get_or_insert(&number.to_string(), || number);
        }
        cache.get_or_insert(&"x".repeat(MOST_BYTES + 1), || 0);
        assert_eq!(cache.0.read().unwrap().len(), 10);
    }
}
