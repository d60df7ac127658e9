//! The classroom's findings and refusals in words.

use std::rc::Rc;

use super::class::{Collected, ListFault};
use super::editor::{Analysis, Verdict};
use super::log::RowError;
use super::puzzle_set::PuzzleList;
use super::table::{Doubt, Fault, NEEDED, TableError};
use super::weights_file::WeightsFault;
use crate::engine::pause::{Share, pause};
use crate::engine::{Level, Puzzle, Rule, Step, Weights};
use crate::game::misreading::Misreading;
use crate::game::player::MAX_NICKNAME_CHARS;
use crate::game::settings::MAX_PUZZLES;
use crate::game::skill::Skill;
use crate::game::wording;
use crate::store::Unreadable;
use crate::text::{Language, Message, class, lesson, logs, pages, phrases, pupils, refusals};

const LIST_FAULTS_SHOWN: usize = 8;
/// In bytes. On large boards a supposition can fill pages.
const LONGEST_PRINTED_STEP: usize = 900;

pub fn log_fault(language: Language, error: &TableError) -> String {
    match error {
        TableError::Workbook => language.say(logs::WORKBOOK).to_owned(),
        TableError::NoHeader => logs::no_header(language, NEEDED.join(", ")),
        TableError::Missing(names) => logs::missing(language, names.join(", "), NEEDED.join(", ")),
        TableError::Twice(name) => logs::twice(language, name),
        TableError::Seconds(cell) => logs::in_seconds(language, cell),
        TableError::Row(row, fault) => logs::in_row(language, *row, row_fault(language, fault)),
    }
}

pub fn doubt(language: Language, doubt: &Doubt) -> String {
    match doubt {
        Doubt::Seconds => language.say(logs::MAYBE_SECONDS).to_owned(),
        Doubt::Thousands(cell) => logs::thousands(language, cell),
        Doubt::Outcomes(rows) => logs::outcomes(language, *rows),
    }
}

pub fn row_fault(language: Language, fault: &Fault) -> String {
    match fault {
        Fault::Number(column, cell) => logs::number(language, column, cell.escape_debug()),
        Fault::Wide(cells, columns) => logs::width(language, *cells, *columns),
        Fault::Short(cells, columns) => logs::short(language, *cells, *columns),
        Fault::OpenQuote => language.say(logs::OPEN_QUOTE).to_owned(),
        Fault::AboveHeader => language.say(logs::ABOVE_HEADER).to_owned(),
        Fault::Csv(error) => error.to_string(),
        Fault::Answer(RowError::NoPupil) => language.say(logs::NO_PUPIL).to_owned(),
        Fault::Answer(RowError::NoTime) => language.say(logs::NO_TIME).to_owned(),
        Fault::Answer(RowError::PastLimit(time, limit)) => {
            logs::past_limit(language, *time, *limit)
        }
        Fault::Answer(RowError::Puzzle(error)) => {
            logs::puzzle(language, wording::puzzle_error(language, error))
        }
        Fault::Answer(RowError::Answer(error)) => {
            logs::answer(language, wording::clue_error(language, &error.clone().into()))
        }
    }
}

pub fn weights_fault(language: Language, fault: WeightsFault) -> String {
    let (line, cause) = match fault {
        WeightsFault::Missing(feature) => return lesson::weight_missing(language, feature),
        WeightsFault::Number(line) => (line, lesson::WEIGHT_NUMBER),
        WeightsFault::Twice(line) => (line, lesson::WEIGHT_TWICE),
    };
    lesson::in_line(language, line, language.say(cause))
}

pub fn list_faults(language: Language, list: &PuzzleList) -> Vec<String> {
    let in_line = |(line, error): &(usize, _)| {
        lesson::in_line(language, *line, wording::mistyped(language, error))
    };
    let mut faults: Vec<_> = list.faults.iter().take(LIST_FAULTS_SHOWN).map(in_line).collect();
    if list.faults.len() > LIST_FAULTS_SHOWN {
        faults.push(refusals::and_more(language, list.faults.len() - LIST_FAULTS_SHOWN));
    }
    if list.surplus > 0 {
        faults.push(refusals::too_many_puzzles(language, MAX_PUZZLES, MAX_PUZZLES + list.surplus));
    }
    faults
}

/// A line for each of the first few puzzles that name no board.
pub fn assumed_in_list(language: Language, list: &PuzzleList) -> Vec<String> {
    let in_line = |&(line, board): &(usize, _)| {
        lesson::in_line(language, line, wording::assumed(language, board))
    };
    list.assumed.iter().take(LIST_FAULTS_SHOWN).map(in_line).collect()
}

pub fn list_fault(language: Language, fault: &ListFault) -> String {
    let (row, cause) = match *fault {
        ListFault::Empty => return language.say(pupils::EMPTY).to_owned(),
        ListFault::NotText => return language.say(pupils::NOT_TEXT).to_owned(),
        ListFault::OneOrTwo(ref text) => return pupils::one_or_two(language, text),
        ListFault::TooMany(most) => return pupils::too_many(language, most),
        ListFault::OpenQuote(row) => (row, language.say(pupils::OPEN_QUOTE).to_owned()),
        ListFault::WhichColumns(row) => (row, language.say(pupils::WHICH_COLUMNS).to_owned()),
        ListFault::Wide(row) => (row, language.say(pupils::WIDE).to_owned()),
        ListFault::NoName(row) => (row, language.say(pupils::NO_NAME).to_owned()),
        ListFault::TooLong(row) => (row, pupils::too_long(language, MAX_NICKNAME_CHARS)),
    };
    pupils::in_row(language, row, cause)
}

pub fn refused_hand_ins(language: Language, collected: &Collected) -> Vec<String> {
    let cause = |cause| match cause {
        Unreadable::NotOurs => language.say(class::NO_HAND_IN).to_owned(),
        cause => wording::refused_code(language, cause),
    };
    let refused = collected.refused.iter();
    refused
        .map(|(source, line, why)| class::refused(language, source, *line, cause(*why)))
        .collect()
}

/// What the editor says of a puzzle, a sentence a line.
pub fn findings(language: Language, analysis: &Analysis, weights: &Weights) -> Vec<String> {
    let say = |message| language.say(message).to_owned();
    let spare = (!analysis.spare.is_empty())
        .then(|| lesson::spare_clues(language, phrases::numbers(language, &analysis.spare)));
    let lines = match &analysis.verdict {
        Verdict::NoAnswer(clashing) => {
            vec![Some(say(pages::NO_ANSWER)), Some(wording::clashing(language, &clashing.clues))]
        }
        Verdict::Several { count, .. } => {
            vec![spare, Some(pages::several_answers(language, *count))]
        }
        Verdict::One(puzzle) => {
            let level = Level::of_logits(puzzle.difficulty().under(weights));
            let skill = language.say(wording::skill(Skill::of(puzzle)));
            let fairness = if puzzle.is_fair() { lesson::FAIR } else { lesson::UNFAIR };
            vec![
                Some(say(pages::ONE_ANSWER)),
                spare,
                Some(lesson::predicted(language, level, skill)),
                (puzzle.board().rule() != Rule::Exact).then(|| say(fairness)),
            ]
        }
    };
    lines.into_iter().flatten().collect()
}

/// For a worksheet's key: the steps of each.
pub async fn printed_proofs(
    language: Language,
    puzzles: &[Rc<Puzzle>],
    done: &Share,
) -> Vec<Vec<String>> {
    let mut proofs = Vec::new();
    for puzzle in puzzles {
        let mut steps = Vec::new();
        for step in puzzle.prove(&Share::default()).await {
            pause().await;
            steps.push(printed_step(language, puzzle, &step));
        }
        proofs.push(steps);
        done.set(proofs.len() as f64 / puzzles.len() as f64);
    }
    proofs
}

pub fn printed_step(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    let whole = wording::whole_step(language, puzzle, step);
    if whole.len() <= LONGEST_PRINTED_STEP {
        return whole;
    }
    [language.say(lesson::LONG_STEP), &wording::conclusion(language, puzzle, &step.evidence)]
        .join(" ")
}

pub fn misreading(how: Misreading) -> Message {
    match how {
        Misreading::OrangeAsGreen => class::ORANGE_AS_GREEN,
        Misreading::CountedTwice => class::COUNTED_TWICE,
        Misreading::LinedUp => class::LINED_UP,
        Misreading::RedAsNowhere => class::RED_AS_NOWHERE,
        Misreading::RowIgnored => class::ROW_IGNORED,
    }
}
