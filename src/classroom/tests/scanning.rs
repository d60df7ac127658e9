use super::teacher::work;
use crate::classroom::scanning::{Scanning, Seen};
use crate::game::save::HandIn;
use crate::game::save::parts::Part;

fn long_code(pupil: usize) -> String {
    let all = work();
    let log = all[3 * pupil..][..3].iter().flat_map(|work| work.log.clone()).collect();
    HandIn { log, ..all[3 * pupil].clone() }.write()
}

#[test]
fn a_code_counts_once_while_it_is_in_view_and_a_card_is_no_work() {
    let (link, mut scanning) =
        (HandIn::link("https://school.example/", &work()[0].write()).unwrap(), Scanning::default());
    let card = "https://school.example/#card=PETALOGIC-CARD1:abc.";
    let seen = [&*link, &link, card, &link].map(|text| scanning.see(text.to_owned()));
    let work = Some(Seen::HandIn(link));
    assert_eq!(seen, [work.clone(), None, Some(Seen::Other), work]);
}

#[test]
fn the_parts_of_two_children_come_together_in_any_order() {
    let (codes, mut scanning) = ([0, 1].map(long_code), Scanning::default());
    let [first, second] = [0, 1].map(|pupil| Part::split(&codes[pupil]));
    assert!(first.len() >= 3);
    assert_eq!(
        [(); 2].map(|()| scanning.see(first[1].clone())),
        [(); 2].map(|()| Some(Seen::Part(1, first.len())))
    );
    let frames = second.iter().rev().chain(&second).chain(&first).chain(&first);
    let whole = frames
        .filter_map(|part| scanning.see(part.clone()))
        .filter(|seen| !matches!(seen, Seen::Part(..)));
    assert_eq!(Vec::from_iter(whole), [1, 0].map(|pupil| Seen::HandIn(codes[pupil].clone())));
}
