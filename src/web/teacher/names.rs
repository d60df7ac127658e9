//! The class list on its way in.

use yew::prelude::*;

use super::props::ClassProps;
use crate::classroom::class::read_list;
use crate::classroom::wording::list_fault;
use crate::store::MARK;
use crate::text::{parts, pupils as words};
use crate::web::kit::{DropZone, Errors, Lines, Remark, Upload};
use crate::web::widgets::Button;

#[component]
pub fn Names(class: &ClassProps) -> Html {
    let (language, typed, faults) = (class.language, use_state(String::new), use_state(Vec::new));
    let add = class.editing(|classes, names: Vec<String>| classes.adding_names(&names, false));
    let add_typed = {
        let (typed, faults, add) = (typed.clone(), faults.setter(), add.clone());
        move |()| match read_list(&typed) {
            Ok(names) => {
                add.emit(names);
                typed.set(String::new());
                faults.set(Vec::new());
            }
            Err(fault) => faults.set(vec![list_fault(language, &fault)]),
        }
    };
    let causes = (*faults).clone();
    let restore = class.editing(|classes, files: Vec<_>| classes.collecting(&files));
    let on_files = move |Upload { files, faults: mut found }| {
        // On a new desk this is the first place to drop a backup.
        if files.iter().any(|(_, text)| text.starts_with(MARK)) {
            restore.emit(files);
            return faults.set(found);
        }
        let mut names = Vec::new();
        for (file, text) in files {
            match read_list(&text) {
                Ok(more) => names.extend(more),
                Err(fault) => {
                    found.push(parts::labelled(language, file, list_fault(language, &fault)))
                }
            }
        }
        found.is_empty().then(|| add.emit(names));
        faults.set(found);
    };
    let (value, is_empty) = ((*typed).clone(), typed.is_empty());
    html! {
        <DropZone {language} label={words::OPEN_LIST} most_mb=5 {on_files}>
            <Lines label={language.say(words::PASTE)} test_id="names" {value} on_change={move |text| typed.set(text)} />
            <div class="controls">
                <Button class="main" word={language.say(words::ADD)} test_id="add-names" disabled={is_empty} on_press={add_typed} />
                <Remark text={language.say(words::ABOUT_LIST)} />
            </div>
            <Errors {causes} />
        </DropZone>
    }
}
