//! A class's page: its report, its inbox, and looking after it.

use yew::prelude::*;

use super::class_chooser::ClassChooser;
use super::class_report::ClassReport;
use super::inbox::Inbox;
use super::props::ClassProps;
use crate::classroom::class::{ClassEdit, ClassRecord};
use crate::classroom::classes::ClassesChange;
use crate::classroom::wording;
use crate::game::settings::MAX_TITLE_CHARS;
use crate::text::{class as words, one_line};
use crate::web::browser::page;
use crate::web::kit::{Confirm, Entry, Errors, Folded, Remark, Section, Share, Status, parsing};
use crate::web::widgets::{Button, Text, sends};

#[component]
pub fn ClassView(class: &ClassProps) -> Html {
    let &ClassProps { language, ref classes, ref on_change, .. } = class;
    if !classes.is_loaded {
        return Html::default();
    }
    html! {
        <div class="stack">
            <ClassChooser class={class.clone()}>
                <Button
                    word={language.say(words::COLLECT)}
                    on_press={|()| page::focus_first(".inbox textarea")}
                />
            </ClassChooser>
            if let Some(collected) = &classes.collected {
                <div class="stack screen-only">
                    <Status
                        test_id="collected"
                        lines={vec![words::collected(language, collected.added, collected.known)]}
                    />
                    <Errors causes={wording::refused_hand_ins(language, collected)} />
                </div>
            }
            if classes.pupils.is_empty() {
                <div class="controls">
                    <Text tag="p" text={language.say(words::NOTHING_YET)} />
                    <Button
                        class="main"
                        word={language.say(words::SAMPLE)}
                        on_press={sends(on_change, ClassesChange::Open(None))}
                    />
                </div>
            } else {
                <ClassReport ..class.clone() />
            }
            <div class="screen-only">
                <Section title={language.say(words::COLLECT)}><Inbox ..class.clone() /></Section>
            </div>
            if !classes.view.sample {
                <div class="screen-only">
                    <Folded title={language.say(words::MANAGE)}>
                        <Manage key={classes.open().id} ..class.clone() />
                    </Folded>
                </div>
            }
        </div>
    }
}

#[component]
fn Manage(&ClassProps { language, ref classes, ref on_edit, .. }: &ClassProps) -> Html {
    let (id, name) = (classes.open().id, classes.name_of(classes.open()));
    let rename =
        on_edit.reform(move |name| ClassEdit::Put(id, vec![ClassRecord::Class { id, name }]));
    let delete = sends(on_edit, classes.deleting());
    let (file_name, classes) = (format!("petalogic-{name}.txt"), classes.clone());
    html! {
        <>
            <Entry
                label={language.say(words::CLASS_NAME)}
                value={name}
                take={parsing(|text| Ok(one_line(text, MAX_TITLE_CHARS)), rename)}
            />
            <Remark text={language.say(words::KEPT_HERE)} />
            <Share {language} label={words::BACKUP} {file_name} text={move |()| classes.backup()} />
            <Confirm
                {language}
                word={language.say(words::DELETE_CLASS)}
                on_confirm={delete}
            />
        </>
    }
}
