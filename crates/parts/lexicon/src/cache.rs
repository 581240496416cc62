//! A bounded memory of answers, by the text that was asked about.

/// Above the distinct labels of a full scene; about ten megabytes at most.
const MOST_ENTRIES: usize = 8192;
/// Longer text is no name, and would make the cache's size depend on its input.
const MOST_BYTES: usize = 256;

pub(crate) struct Cache<T>(quick_cache::sync::Cache<String, T>);

impl<T: Clone> Default for Cache<T> {
    fn default() -> Self {
        Self(quick_cache::sync::Cache::new(MOST_ENTRIES))
    }
}

impl<T: Clone> Cache<T> {
    pub fn get_or_insert(&self, text: &str, work_out: impl FnOnce() -> T) -> T {
        self.0.get(text).unwrap_or_else(|| {
            let answer = work_out();
            if text.len() <= MOST_BYTES {
                self.0.insert(text.to_owned(), answer.clone());
            }
            answer
        })
    }
}

/// The length keeps one pair's key apart from another's, whatever the two hold.
pub(crate) fn pair_key(said: &str, label: &str) -> String {
    [said, label, char::from(said.len() as u8).encode_utf8(&mut [0; 2])].concat()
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
        assert!((MOST_ENTRIES / 2..=MOST_ENTRIES).contains(&cache.0.len()));
        let long = "x".repeat(MOST_BYTES + 1);
        assert_eq!([1, 2].map(|answer| cache.get_or_insert(&long, || answer)), [1, 2]);
    }
}
