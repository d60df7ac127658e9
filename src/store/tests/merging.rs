use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::store::formats::progress::{
    Answer, Deed, Edited, Entry, History, Looks, Options, Profile,
};

/// One of a few entries, so that copies overlap. Some have no order, and many share one.
fn entry(id: u64) -> Entry {
    let deed = match id % 3 {
        0 => Deed::Answer(Answer { lesson: id as u32, ..Answer::default() }),
        1 => Deed::Plant { plot: id as u8 % 4, item: 0 },
        _ => Deed::Dig(id - 1),
    };
    Entry { id, order: id * 7 % 5, date_ms: id * 11 % 6, deed }
}

fn history() -> impl Strategy<Value = History> {
    let profile = (0..3u64, "[ab]?", 0..3u64, 0..3u8, any::<bool>()).prop_map(
        |(looks_ms, nickname, options_ms, timer, tutorial_seen)| {
            let (language, board) = (String::new(), String::new());
            let options =
                Options { language, timer, stretch: 1, challenge: 1, sound: false, board };
            Profile {
                id: 1,
                looks: Edited { at_ms: looks_ms, part: Looks { animal: 0, colour: 0, nickname } },
                options: Edited { at_ms: options_ms, part: options },
                tutorial_seen,
                ideas_met: vec![["green", "orange", "red"][usize::from(timer) % 3].to_owned()],
            }
        },
    );
    let log = prop::collection::vec((0..30u64).prop_map(entry), 0..20);
    (profile, log).prop_map(|(profile, log)| History { profile, log })
}

fn merged(copies: &[&History]) -> History {
    let mut merged = copies[0].clone();
    copies[1..].iter().for_each(|&copy| merged.merge([copy.clone()]));
    merged
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13), ..ProptestConfig::default() })]

    #[test]
    fn copies_merge_alike_in_any_order_and_twice(a in history(), b in history(), c in history()) {
        let all = merged(&[&a, &b, &c]);
        for other in [[&a, &c, &b], [&b, &a, &c], [&b, &c, &a], [&c, &a, &b], [&c, &b, &a]] {
            prop_assert_eq!(&merged(&other), &all);
        }
        prop_assert_eq!(&merged(&[&a, &merged(&[&b, &c])]), &all);
        prop_assert_eq!(&merged(&[&all, &b, &all]), &all);
    }

    #[test]
    fn a_merged_log_has_each_entry_of_each_copy_once(a in history(), b in history()) {
        let log = merged(&[&a, &b]).log;
        for entry in a.log.iter().chain(&b.log) {
            prop_assert_eq!(log.iter().filter(|other| *other == entry).count(), 1);
        }
        prop_assert!(log.iter().all(|entry| a.log.contains(entry) || b.log.contains(entry)));
        prop_assert!(log.is_sorted_by_key(|entry| entry.order));
    }
}
