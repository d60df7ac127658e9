//! For a researcher: the bank's ratings against their predictions, its gaps, and adding to it.

use yew::prelude::*;

use crate::classroom::puzzle_set::PuzzleList;
use crate::classroom::school::messages::{Added, BankReport, NewPuzzles, RatedPuzzle, Role};
use crate::classroom::school::ratings::Stock;
use crate::classroom::{weights_file, wording};
use crate::drawing::charts::{Axes, against};
use crate::engine::Level;
use crate::text::{Language, class, lesson, pages, phrases, research, school as words};
use crate::web::kit::{
    Chart, Errors, Folded, Lines, Remark, Section, Share, Status, Table, TableRow, cell, headings,
};
use crate::web::teacher::server::{ask, use_action, use_fetched};
use crate::web::widgets::{Button, Text};

#[derive(PartialEq, Properties)]
pub struct BankProps {
    pub language: Language,
    pub role: Role,
}

#[component]
pub fn Bank(&BankProps { language, role }: &BankProps) -> Html {
    let (typed, action) = (use_state(String::new), use_action());
    let report = use_fetched::<BankReport>("api/research/bank", action.times_done());
    let list = use_memo((*typed).clone(), |text| PuzzleList::read(text.clone()));
    let (puzzles, set) =
        (Vec::from_iter(list.puzzles.iter().map(ToString::to_string)), typed.setter());
    let causes = wording::list_faults(language, &list);
    let disabled = puzzles.is_empty() || !causes.is_empty();
    let add = action.of(move || {
        let (puzzles, set) = (puzzles.clone(), set.clone());
        async move {
            let Added { added, known } =
                ask("POST", "api/research/bank", Some(NewPuzzles { puzzles })).await?;
            set.set(String::new());
            Ok(Some(words::added(language, added, known)))
        }
    });
    html! {
        <Section title={language.say(words::BANK)}>
            <Remark text={language.say(words::ABOUT_BANK)} />
            <div>{ match report.as_deref() {
                Some(Ok(report)) => figures(language, report),
                Some(Err(refusal)) => html! { <Errors causes={vec![refusal.words(language)]} /> },
                None => Html::default(),
            } }</div>
            if role.may_research() {
                <Lines label={language.say(lesson::LIST)} test_id="bank-puzzles" value={(*typed).clone()} on_change={move |text| typed.set(text)} />
                <Errors {causes} />
                <Status test_id="assumed-in-list" lines={wording::assumed_in_list(language, &list)} />
                <div class="controls">
                    <Button word={language.say(words::ADD_TO_BANK)} test_id="add-to-bank" {disabled} on_press={add} />
                    <a href="api/research/log" download="petalogic-school-anonymous.csv"><Text text={language.say(words::SAVE_LOG)} /></a>
                </div>
                { action.view(language) }
            }
        </Section>
    }
}

fn figures(language: Language, report: &BankReport) -> Html {
    let (say, stock, weights) = (|message| language.say(message), report.stock(), report.weights);
    let met: Vec<_> = report
        .puzzles
        .iter()
        .filter(|it| it.children > 0)
        .map(|it| (it.predicted, it.rating))
        .collect();
    let scatter = against(say(research::PREDICTED), say(words::RATING), Level::MAX_LOGITS, &met);
    let gaps: Vec<_> = (0..stock.len()).filter(|&index| stock[index].is_gap()).collect();
    let series = [|it: &Stock| it.pupils.into(), |it: &Stock| it.puzzles as f64]
        .map(|count| stock.iter().map(count).collect());
    let axes = Axes {
        across: say(class::LEVEL),
        up: say(class::NUMBER),
        labels: stock.iter().map(|it| it.level.to_string()).collect(),
    };
    let legend = [("series-0", class::PUPILS), ("series-1", class::PUZZLES), ("gap", words::GAP)]
        .map(|(class, name)| (class, say(name).to_owned()));
    let gap_levels: Vec<_> = gaps.iter().map(|&index| stock[index].level.to_string()).collect();
    let row = |RatedPuzzle { puzzle, predicted, rating, children }: &RatedPuzzle| {
        let logits = |value: f64| cell(phrases::decimal(language, value, 2));
        let cells =
            vec![logits(*predicted), logits(*rating), logits(rating - predicted), cell(children)];
        html! { <TableRow key={puzzle.clone()} heading={html! { <Text class="notation" text={puzzle.clone()} /> }} {cells} /> }
    };
    let mut furthest_first: Vec<_> = report.puzzles.iter().collect();
    let off = |it: &RatedPuzzle| (it.rating - it.predicted).abs();
    furthest_first.sort_by(|one, other| off(other).total_cmp(&off(one)));
    let columns =
        [class::PUZZLE, research::PREDICTED, words::RATING, words::DIFFERENCE, words::CHILDREN];
    html! {
        <div class="stack" data-testid="bank" data-value={report.puzzles.len().to_string()}>
            <Text tag="p" text={words::in_bank(language, report.puzzles.len(), met.len())} />
            <div class="columns">
                <Chart label={say(words::AGAINST)} svg={scatter} legend={vec![("series-0", say(words::AGAINST).to_owned())]} />
                <Chart label={say(class::ONE_SCALE)} svg={axes.bars(&series, &gaps)} legend={Vec::from(legend)} />
            </div>
            if !gap_levels.is_empty() {
                <Text tag="p" text={words::gaps(language, phrases::list(language, &gap_levels))} />
            }
            <Folded title={say(pages::AS_TABLE)}>
                <Table label={say(words::BANK)} headings={headings(columns.map(say))}>
                    for rated in furthest_first { { row(rated) } }
                </Table>
            </Folded>
            <Share {language} label={research::WEIGHTS} file_name="petalogic-weights.csv" text={move |()| weights_file::write(&weights)} />
        </div>
    }
}
