//! How sure a share is that was counted over several people.

/// The normal deviate that leaves 2.5% above it.
const Z: f64 = 1.959_964;
/// Student's, for 1 to 10 degrees of freedom.
const T: [f64; 10] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/// The 95% interval of a share, in percent, from each person's count of successes and of trials.
///
/// One person's trials are alike, so they count as fewer as far as people differ. This is Wilson's interval on the
/// effective number of trials of Korn and Graubard, which is never more than the real one.
pub fn interval(people: &[(usize, usize)]) -> Option<[f64; 2]> {
    let people = people.iter().filter(|(_, whole)| *whole > 0).map(|&(part, whole)| (part as f64, whole as f64));
    let people: Vec<_> = people.collect();
    let freedom = people.len().checked_sub(1)?;
    let trials: f64 = people.iter().map(|(_, whole)| whole).sum();
    let share = people.iter().map(|(part, _)| part).sum::<f64>() / trials;
    let scatter: f64 = people.iter().map(|(part, whole)| ((part - share * whole) / trials).powi(2)).sum();
    let effective = if freedom > 0 && scatter > 0.0 {
        let variance = scatter * people.len() as f64 / freedom as f64;
        trials.min(share * (1.0 - share) / variance * (Z / student(freedom)).powi(2))
    } else {
        trials
    };
    let pull = Z * Z / effective;
    let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    Some([-reach, reach].map(|side| (100.0 * (share + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 100.0)))
}

/// Past the table, two terms of the expansion in 1/n are right to three digits.
fn student(freedom: usize) -> f64 {
    let count = freedom as f64;
    T.get(freedom - 1).copied().unwrap_or(Z + 2.372 / count + 2.823 / (count * count))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(people: &[(usize, usize)]) -> [f64; 2] {
        interval(people).unwrap().map(|end| (end * 10.0).round() / 10.0)
    }

    #[test]
    fn one_person_or_people_who_agree_get_wilsons_interval() {
        assert_eq!(rounded(&[(8, 10)]), [49.0, 94.3]);
        assert_eq!(rounded(&[(4, 5), (0, 0), (4, 5)]), [49.0, 94.3]);
        assert_eq!(rounded(&[(5, 5), (5, 5)]), [72.2, 100.0]);
        assert_eq!(interval(&[(0, 0)]), None);
    }

    #[test]
    fn people_who_differ_widen_it() {
        // Their mean has a variance of 0.04 / 3, so 60 trials count as 12 * (1.96 / 4.303)², or 2.49.
        assert_eq!(rounded(&[(20, 20), (16, 20), (12, 20)]), [25.7, 97.9]);
        assert!((student(11) - 2.201).abs() < 0.003 && (student(30) - 2.042).abs() < 0.001);
    }
}
