//! What each parser must do with any bytes: not panic, and give something that the rest can use.
//! The fuzzer in `tests/fuzz` and the seeded tests below both call these.

use crate::classroom::class::{Archive, Class, ClassRecord, Fact, collect, read_list, roster};
use crate::classroom::lesson::Lesson;
use crate::classroom::log::Log;
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::puzzle_report::puzzle_reports;
use crate::classroom::school::messages::{ClassEdit, Keyed};
use crate::classroom::school::{enrolment, scoring};
use crate::classroom::{calibrate, course, export, table, weights_file};
use crate::engine::typed::{self, Gatherer};
use crate::engine::{Board, Problem, Puzzle, Seed};
use crate::game::classic::{self, Contest};
use crate::game::event::{Event, Now};
use crate::game::save::{Backup, Reply, Request, read_cards, write_cards};
use crate::game::settings::Settings;
use crate::game::wording;
use crate::game::{Game, log};
use crate::store::formats::cards::Cards;
use crate::store::formats::contest;
use crate::store::formats::hand_in::HandIn;
use crate::store::formats::progress::Progress;
use crate::store::{Format, Memory, News, Shelf};
use crate::text::Language;

/// Checks one input.
pub type Check = fn(&[u8]);

/// Each parser's name and check.
pub const PARSERS: [(&str, Check); 7] = [
    ("notation", notation),
    ("settings", settings),
    ("hand-in", hand_in),
    ("save", save),
    ("match", classic_match),
    ("log", answer_log),
    ("server", server_input),
];

fn notation(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    assert!(Gatherer::all(&text).iter().all(|(_, listed)| !listed.is_empty()));
    let problem = match typed::problem(&text) {
        Ok(typed) => typed.read,
        Err(error) => {
            return assert!(
                !wording::mistyped(Language::ENGLISH, &error).contains(char::is_control)
            );
        }
    };
    assert_eq!(Problem::new(problem.board(), problem.clues().to_vec()).as_ref(), Ok(&problem));
    assert_eq!(problem.to_string().parse().as_ref(), Ok(&problem));
    if let Some(Ok(puzzle)) = (problem.board().code_count() <= 5000).then(|| Puzzle::new(problem)) {
        assert!(!puzzle.explain().is_empty() && puzzle.difficulty().logits().is_finite());
    }
}

/// Also a lesson's link, which is settings.
fn settings(bytes: &[u8]) {
    let settings = Settings::in_query(&String::from_utf8_lossy(bytes));
    assert!(
        settings.refused.iter().all(|refusal| !wording::refusal(
            Language::from_tag("nl").unwrap(),
            refusal
        )
        .is_empty())
    );
    let link = Lesson::of(&settings).query();
    assert_eq!(Lesson::of(&Settings::in_query(&link)).query(), link);
    let is_small = |board: Board| board.code_count() <= 5000;
    if settings.board.is_none_or(is_small)
        && settings.puzzles.iter().all(|puzzle| is_small(puzzle.board()))
    {
        play(Game::new(settings.into(), Language::ENGLISH, Seed(1)).in_lms("", Now::default()));
    }
}

fn play(mut game: Game) {
    let key = (game.player.id, game.settings.slot);
    let loaded = Event::Stored(News::Reply(Reply::Round(Shelf::Quick, key, None)));
    for (second, event) in (0..).zip([
        loaded,
        Event::Start,
        Event::Hint,
        Event::Skip,
        Event::Why(1),
        Event::Next,
        Event::Wake,
    ]) {
        game.update(event, Now { clock_ms: 1000 * second, date_ms: 0 });
        game.round.iter().for_each(|round| assert!(round.position() <= round.log.len()));
    }
}

/// As they are, and inside a valid checksum, which no fuzzer would get past.
fn as_codes<F: Format>(bytes: &[u8]) -> Vec<String> {
    F::forge(bytes).chain([String::from_utf8_lossy(bytes).into_owned()]).collect()
}

fn hand_in(bytes: &[u8]) {
    let codes =
        [as_codes::<HandIn>, as_codes::<ClassRecord>, as_codes::<Fact>, as_codes::<Progress>];
    let codes = codes.into_iter().flat_map(|as_codes| as_codes(bytes));
    let sources: Vec<_> = codes.map(|text| (String::new(), text)).collect();
    let mut archive = Archive::default();
    archive.apply(collect(&sources, &Class::default(), &archive).changes);
    for class in archive.classes() {
        let pupils = roster(Language::ENGLISH, &class, None);
        assert!(
            class.set_aside.is_empty()
                && export::csv(&export::rows(&pupils, false), b',').starts_with("pupil,")
        );
        let reports: Vec<_> = pupils.into_iter().map(|pupil| PupilReport::new(pupil, 0)).collect();
        assert!(puzzle_reports(&reports).iter().all(|report| report.right <= report.answers));
        assert!(course::lessons(Language::ENGLISH, &class, &[]).len() >= course::WEEKS.len());
    }
    for cards in as_codes::<Cards>(bytes).iter().filter_map(|code| read_cards(code).ok()) {
        assert_eq!(read_cards(&write_cards(&cards)), Ok(cards));
    }
    let names = read_list(&String::from_utf8_lossy(bytes)).unwrap_or_default();
    assert!(names.iter().all(|name| !name.is_empty() && !name.contains('\n')));
}

fn save(bytes: &[u8]) {
    for code in as_codes::<Progress>(bytes) {
        play(
            Game::new(Settings::default().into(), Language::ENGLISH, Seed(1))
                .in_lms(&code, Now::default()),
        );
        if let Ok(backup) = Backup::read(&code) {
            for (_, answers) in backup.clone().into_answers() {
                assert_eq!(log::levels(&answers, 0).len(), answers.len() + 1);
            }
            assert!(!Memory::default().run(Request::import(backup)).is_empty());
        }
        for (request, key) in [
            (Request::LoadPlayers, "player/0000000000000000"),
            (Request::LoadRound(Shelf::Quick, (0, 0)), "round/0000000000000000/00000000"),
            (Request::LoadDevice, "outbox/0000000000000000/0"),
        ] {
            let mut game = Game::new(Settings::default().into(), Language::ENGLISH, Seed(0));
            for reply in Memory([(key.to_owned(), code.clone())].into()).run(request) {
                game.update(Event::Stored(News::Reply(reply)), Now::default());
            }
            play(game);
        }
    }
}

fn classic_match(bytes: &[u8]) {
    for mut contest in
        as_codes::<contest::Contest>(bytes).iter().flat_map(|code| Contest::read(code))
    {
        contest.play(classic::Move::Mark(contest.setup.board.dots(1, 0)));
        assert_eq!(contest.totals().len(), contest.setup.players());
        assert_eq!(Contest::read(&contest.write()), Ok(contest));
    }
}

fn answer_log(bytes: &[u8]) {
    let (text, mut log) = (table::decode(bytes), Log::default());
    weights_file::read(&text).iter().for_each(|weights| {
        assert_eq!(weights_file::read(&weights_file::write(weights)).as_ref(), Ok(weights))
    });
    let read = table::read(&text, &mut log, &|_| {});
    if read.is_ok() && log.puzzles.iter().all(|puzzle| puzzle.board().code_count() <= 5000) {
        assert!(
            calibrate::calibrate(&log, &|_| {})
                .abilities
                .iter()
                .all(|estimate| estimate.logits.is_finite())
        );
    }
}

/// What a school's server takes from a card or from a desk.
fn server_input(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes).trim().to_owned();
    for record in Progress::forge(bytes).chain([text.clone()]) {
        if let Ok(checked) = scoring::check(&record) {
            assert_eq!(scoring::check(&checked.record), Ok(checked));
        }
    }
    let edit = serde_json::from_str::<ClassEdit>(&text).map(|edit| edit.put).unwrap_or_default();
    let mut records: Vec<_> =
        edit.into_iter().filter(|record| enrolment::vet(record).is_some()).collect();
    let forged = Fact::forge(bytes).filter_map(|text| Fact::decode(&text).ok());
    records.extend(forged.map(|fact| fact.in_class(1)).map(|(key, text)| Keyed { key, text }));
    let class = enrolment::class_in(records);
    assert_eq!(enrolment::enrolled(Language::ENGLISH, &class).len(), class.listed.len());
    enrolment::carried(&class, |_| 0);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fuzzer starts from the same files, and what it finds is added to them.
    #[test]
    fn the_samples_pass_and_so_do_seeded_changes_to_them() {
        for (name, check) in PARSERS {
            for file in
                std::fs::read_dir(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR")))
                    .unwrap()
            {
                let sample = std::fs::read(file.unwrap().path()).unwrap();
                let mut random = Seed(9).random(0);
                check(&sample);
                for _ in 0..150 {
                    let mut changed = sample.clone();
                    let at = random.below(sample.len());
                    match random.below(4) {
                        0 => changed.truncate(at),
                        1 => changed[at] = random.below(256) as u8,
                        2 => changed.insert(at, sample[random.below(sample.len())]),
                        _ => changed.swap(at, random.below(sample.len())),
                    }
                    check(&changed);
                }
            }
        }
    }
}
