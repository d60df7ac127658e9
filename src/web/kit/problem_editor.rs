//! A board and its clues, edited as pictures or in the notation.

use yew::prelude::*;

use super::form::{self, button, select, select_number, sign_button};
use crate::classroom::editor::{moved_to, with_letters};
use crate::engine::{Board, BoardError, Clue, Code, Kind, Problem, ProblemError, Rule};
use crate::game::text::{Language, flowers, pages, play, refusals};
use crate::web::browser::page;
use crate::web::components::art;
use crate::web::components::markup::{group, text};

/// `remark` gives a word to stand beside the clue with this index, and its class.
pub fn view(
    language: Language,
    problem: &Problem,
    most_places: usize,
    remark: &dyn Fn(usize) -> Option<(&'static str, &'static str)>,
    on_change: &Callback<Problem>,
) -> Html {
    let board = problem.board();
    let with_clues = {
        let on_change = on_change.clone();
        Callback::from(move |clues| {
            Problem::new(board, clues).into_iter().for_each(|problem| on_change.emit(problem))
        })
    };
    let row = |(index, clue): (usize, &Clue)| {
        let clues = problem.clues().to_vec();
        let replace = with_clues.reform(move |clue: Option<Clue>| {
            [&clues[..index], clue.as_slice(), &clues[index + 1..]].concat()
        });
        let mut parts = clue_fields(language, problem, *clue, &replace.reform(Some));
        parts.insert(0, text("number", (index + 1).to_string()));
        parts.push(sign_button(
            "×",
            pages::REMOVE_CLUE.fill(language, [&(index + 1)]),
            Some(replace.reform(|_| None)),
        ));
        parts.extend(remark(index).map(|(class, word)| text(class, word)));
        html! { <div class="edited-clue" role="group" aria-label={play::clue(language, index, clue)}>{ parts }</div> }
    };
    let clues = problem.clues().to_vec();
    let add = with_clues.reform(move |_| {
        let guess = page::random_code(board);
        [&clues[..], &[Clue { guess, feedback: board.dots(0, 0) }]].concat()
    });
    group(
        "stack",
        vec![
            html! { <BoardFields {language} problem={problem.clone()} {most_places} on_change={on_change.clone()} /> },
            group("stack tight", problem.clues().iter().enumerate().map(row).collect()),
            group(
                "controls",
                vec![
                    button(language.say(&pages::ADD_CLUE), add),
                    button(language.say(&pages::CLEAR), with_clues.reform(|_| Vec::new())),
                ],
            ),
            form::parsed(
                "long",
                language.say(&pages::AS_TEXT),
                problem.to_string(),
                move |text| read(language, text, most_places),
                on_change.clone(),
            ),
        ],
    )
}

#[derive(PartialEq, Properties)]
struct BoardFieldsProps {
    language: Language,
    problem: Problem,
    most_places: usize,
    on_change: Callback<Problem>,
}

/// Another board may change the clues. Going back to the first brings them back, until one is edited.
#[component]
fn BoardFields(
    BoardFieldsProps { language, problem, most_places, on_change }: &BoardFieldsProps,
) -> Html {
    let written = use_mut_ref(|| problem.clone());
    if moved_to(&written.borrow(), problem.board()) != *problem {
        written.replace(problem.clone());
    }
    form::board(
        *language,
        problem.board(),
        *most_places,
        on_change.reform(move |board| moved_to(&written.borrow(), board)),
    )
}

pub fn read(language: Language, text: &str, most_places: usize) -> Result<Problem, String> {
    match with_letters(text).parse::<Problem>() {
        Ok(problem) if problem.board().places() <= most_places => Ok(problem),
        Ok(_) | Err(ProblemError::Board(BoardError::Places)) => {
            Err(pages::MOST_PLACES.fill(language, [&most_places]))
        }
        Err(error) => Err(refusals::puzzle(language, &error.into())),
    }
}

/// Without repeats, a flower that stands elsewhere changes places.
pub fn code_fields(
    language: Language,
    board: Board,
    code: Code,
    on_change: &Callback<Code>,
) -> Vec<Html> {
    let flower = |place: usize| {
        let kinds = board.kinds().map(|kind| {
            (kind, format!("{} {} ({kind})", kind.digit(), flowers::name(language, kind)))
        });
        let put = on_change.reform(move |kind: Kind| {
            let mut changed = code;
            if let Some(other) =
                code.iter().position(|&known| known == kind).filter(|_| !board.repeats())
            {
                changed.set(other, code[place]);
            }
            changed.set(place, kind);
            changed
        });
        let label = pages::PLACE.fill(language, [&(place + 1)]);
        group(
            "flower-field",
            vec![art::flower(code[place]), select(&label, kinds, &code[place], put)],
        )
    };
    (0..board.places()).map(flower).collect()
}

fn clue_fields(
    language: Language,
    problem: &Problem,
    clue: Clue,
    on_change: &Callback<Clue>,
) -> Vec<Html> {
    let (board, Clue { guess, feedback }) = (problem.board(), clue);
    let dots = |picture, label, count, most, on_change| {
        group(
            "dot-field",
            vec![
                art::drawing("dot", picture),
                select_number(language.say(label), 0..=most, count, on_change),
            ],
        )
    };
    let places = board.places() as u8;
    let green = feedback.green;
    let orange = feedback.orange;
    let mut fields = code_fields(
        language,
        board,
        guess,
        &on_change.reform(move |guess| Clue { guess, feedback }),
    );
    let set_green =
        on_change.reform(move |green| Clue { guess, feedback: board.dots(green, orange) });
    fields.push(dots("dot-green", &pages::GREEN_DOTS, green, places, set_green));
    if board.rule() != Rule::Exact {
        let set_orange =
            on_change.reform(move |orange| Clue { guess, feedback: board.dots(green, orange) });
        fields.push(dots("dot-orange", &pages::ORANGE_DOTS, orange, places - green, set_orange));
    }
    fields
}
