//! Lists of puzzles, in and out as text.

use std::rc::Rc;

use yew::prelude::*;

use super::props::DraftProps;
use crate::classroom::draft::DraftChange;
use crate::classroom::puzzle_set::write_list;
use crate::classroom::wording;
use crate::engine::Puzzle;
use crate::text::{Language, lesson as words};
use crate::web::kit::{DropZone, Errors, Lines, Share, Status, Upload};

#[component]
pub fn OwnList(&DraftProps { language, ref draft, ref on_change, .. }: &DraftProps) -> Html {
    let (list, faults) = (&draft.own_list, use_state(Vec::new));
    let causes = [(*faults).clone(), wording::list_faults(language, list)].concat();
    let add = on_change.reform(DraftChange::AddToOwnList);
    let on_files = move |upload: Upload| {
        upload.files.into_iter().for_each(|(_, text)| add.emit(text));
        faults.set(upload.faults);
    };
    html! {
        <div class="stack">
            <DropZone {language} label={words::OPEN_LIST} most_mb=1 {on_files}>
                <div class="stack">
                    <Lines
                        label={language.say(words::LIST)}
                        value={list.text.clone()}
                        on_change={on_change.reform(DraftChange::OwnList)}
                    />
                    <Errors {causes} />
                    <Status test_id="assumed-in-list" lines={wording::assumed_in_list(language, list)} />
                </div>
            </DropZone>
            { list_file(language, &list.puzzles) }
        </div>
    }
}

pub fn list_file(language: Language, puzzles: &[Rc<Puzzle>]) -> Html {
    let puzzles = puzzles.to_vec();
    let text = move |()| write_list(&puzzles);
    html! { <Share {language} label={words::LIST_FILE} file_name="petalogic-puzzles.txt" {text} /> }
}
