//! Which class and lesson the report or the export is about.

use yew::prelude::*;

use super::props::ClassProps;
use crate::classroom::classes::ClassesChange;
use crate::text::class as words;
use crate::web::browser::page;
use crate::web::kit::{Checkbox, Errors, Select};
use crate::web::widgets::{Button, Text};

#[derive(PartialEq, Properties)]
pub struct ClassChooserProps {
    pub class: ClassProps,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ClassChooser(ClassChooserProps { class, children }: &ClassChooserProps) -> Html {
    let ClassProps { language, classes, on_change, on_edit, .. } = class;
    let (view, say) = (&classes.view, |message| language.say(message).to_owned());
    let stored = classes.all.iter().map(|class| (Some(class.id), classes.name_of(class)));
    let named = |title: String| {
        (Some(title.clone()), if title.is_empty() { say(words::UNNAMED_LESSON) } else { title })
    };
    let lessons: Vec<_> = classes.lessons().into_iter().map(named).collect();
    let add_class = {
        let classes = classes.clone();
        on_edit.reform(move |()| classes.adding(page::random_seed().0))
    };
    let set_aside = classes.shown.set_aside.len();
    let faults = [
        classes.storage_failed.then(|| say(words::NOT_SAVED)),
        (set_aside > 0).then(|| words::set_aside(*language, set_aside)),
    ];
    html! {
        <div class="stack">
            <div class="controls chooser">
                <Select<Option<u64>>
                    label={language.say(words::CLASS)}
                    options={Vec::from_iter(stored.chain([(None, say(words::SAMPLE))]))}
                    chosen={(!view.sample).then_some(classes.open().id)}
                    on_change={on_change.reform(ClassesChange::Open)}
                />
                if !lessons.is_empty() {
                    <Select<Option<String>>
                        label={language.say(words::LESSON)}
                        options={[vec![(None, say(words::ALL_LESSONS))], lessons].concat()}
                        chosen={view.lesson.clone()}
                        on_change={on_change.reform(ClassesChange::Lesson)}
                    />
                }
                if !classes.on_device.is_empty() && !view.sample {
                    <Checkbox
                        label={language.say(words::ON_DEVICE)}
                        checked={view.with_device}
                        on_change={on_change.reform(ClassesChange::WithDevice)}
                    />
                }
                <Button word={language.say(words::NEW_CLASS)} on_press={add_class} />
                { children.clone() }
            </div>
            <Errors causes={Vec::from_iter(faults.into_iter().flatten())} />
            if view.sample {
                <Text tag="p" class="badge" text={language.say(words::SAMPLE_NOTE)} />
            }
        </div>
    }
}
