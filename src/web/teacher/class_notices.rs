//! What came of the last edit, how to undo it, and the reminder to make a backup.

use yew::prelude::*;

use super::manage_class::backup;
use super::props::ClassProps;
use crate::classroom::class::{Edit, Told};
use crate::classroom::wording;
use crate::text::{class as words, phrases, pupils};
use crate::web::kit::{Errors, Status};
use crate::web::widgets::{Button, Text};

#[component]
pub fn Notices(class: &ClassProps) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let told = classes.told.as_deref().map(|told| match told {
        Told::Collected(collected) => {
            let (counts, senders) = (words::collected(language, collected.added, collected.known), classes.senders(collected));
            let senders = (!senders.is_empty()).then(|| words::from(language, phrases::list(language, &senders)));
            let changes = (collected.changes > 0).then(|| words::changes(language, collected.changes));
            html! {
                <>
                    <Status test_id="collected" lines={Vec::from_iter([counts].into_iter().chain(senders).chain(changes))} />
                    <Errors causes={wording::refused_hand_ins(language, collected)} />
                </>
            }
        }
        Told::Listed { added, known, new_ids } => {
            let (names, ids) = (known.clone(), new_ids.clone());
            html! {
                <div class="controls">
                    <Status test_id="listed" lines={vec![pupils::added(language, *added)]} />
                    if !new_ids.is_empty() {
                        <Button word={language.say(pupils::TAKE_OFF)} on_press={class.editing(move |classes, ()| classes.taking_off(&ids))} />
                    }
                    if !known.is_empty() {
                        <Text tag="p" text={pupils::known(language, phrases::list(language, known))} />
                        <Button
                            word={language.say(pupils::ADD_ANYWAY)}
                            on_press={class.editing(move |classes, ()| classes.adding_names(&names, true))}
                        />
                    }
                </div>
            }
        }
    });
    html! {
        <div class="stack screen-only">
            if let Some(told) = told {
                { told }
            }
            if let Some(description) = &classes.undoable {
                <div class="notice controls" role="status" data-testid="undoable">
                    <Text tag="p" text={words::last_change(language, description)} />
                    <Button word={language.say(words::UNDO)} test_id="undo" on_press={class.editing(|classes, ()| classes.undoing())} />
                    <Button word={language.say(words::KEEP_CHANGE)} on_press={class.editing(|_, ()| Edit::forgetting())} />
                </div>
            }
        </div>
    }
}

#[component]
pub fn BackupReminder(class: &ClassProps) -> Html {
    let (hand_ins, any) = class.classes.unheld();
    html! {
        if any && class.school.is_none() {
            <div class="notice stack tight screen-only" data-testid="no-backup">
                <Text tag="p" text={words::not_backed_up(class.language, hand_ins)} />
                { backup(class, words::BACK_UP_NOW) }
            </div>
        }
    }
}
