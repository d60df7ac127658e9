//! The puzzle, with the answer and the marks under it. It stays in the page between puzzles.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::{Level, Puzzle};
use crate::game::answer::Outcome;
use crate::game::event::Event;
use crate::game::marks::{Mark, Marks};
use crate::game::pencil::Pencil;
use crate::game::row::Row;
use crate::game::spotlight::Spotlight;
use crate::game::tutorial::Target;
use crate::text::Language;
use crate::web::widgets::{AnswerRow, ClueList, MarksRow, TrayHalf, sends};

#[derive(PartialEq, Properties)]
pub struct PuzzleBoardProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub heading: AttrValue,
    pub puzzle: Rc<Puzzle>,
    pub level: Level,
    pub row: Row,
    pub marks: Marks,
    pub light: Spotlight,
    pub wanted: bool,
    pub pointed_at: Option<Target>,
    pub outcome: Option<Outcome>,
    /// A page of the proof, in place of the rows.
    pub proof: Option<Html>,
}

#[component]
pub fn PuzzleBoard(props: &PuzzleBoardProps) -> Html {
    let &PuzzleBoardProps { language, ref send, ref heading, ref puzzle, outcome, .. } = props;
    let (board, light) = (puzzle.board(), || props.light.clone());
    let pointed_at = match props.pointed_at {
        Some(Target::Place(place)) => Some(place),
        _ => None,
    };
    html! {
        <div
            class="board card"
            role="group"
            aria-label={heading}
            tabindex="-1"
            data-focus={outcome.is_none().then(|| heading.clone())}
            data-testid="board"
            data-puzzle={puzzle.to_string()}
            data-level={props.level.to_string()}
        >
            if let Some(proof) = props.proof.clone() {
                { proof }
            } else {
                <ClueList
                    {language}
                    clues={puzzle.clues().to_vec()}
                    rule={board.rule()}
                    light={light()}
                />
                <AnswerRow
                    {language}
                    {outcome}
                    {pointed_at}
                    row={props.row.clone()}
                    wanted={props.wanted}
                    light={light()}
                    on_edit={send.reform(Event::Edit)}
                >
                    if outcome.is_none() {
                        <TrayHalf
                            {language}
                            {board}
                            known={props.light.shown(props.marks)}
                            is_in=true
                            lit={props.light.tray}
                            has_pencil={props.marks.pencil == Some(Pencil::In)}
                            on_press={sends(send, Event::Mark(Mark::Open(Pencil::In)))}
                        />
                    }
                </AnswerRow>
                if outcome.is_none() {
                    <MarksRow
                        {language}
                        {board}
                        marks={props.marks}
                        light={light()}
                        on_mark={send.reform(Event::Mark)}
                    />
                }
            }
        </div>
    }
}
