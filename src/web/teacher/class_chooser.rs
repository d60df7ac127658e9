//! Which class, and for figures which lesson, a view is about.

use yew::prelude::*;

use super::props::ClassProps;
use crate::classroom::classes::ClassesChange;
use crate::text::class as words;
use crate::web::kit::{Errors, Select};
use crate::web::widgets::Text;

#[derive(PartialEq, Properties)]
pub struct ClassChooserProps {
    pub class: ClassProps,
    #[prop_or_default]
    pub with_lessons: bool,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ClassChooser(
    ClassChooserProps { class, with_lessons, children }: &ClassChooserProps,
) -> Html {
    let ClassProps { language, classes, on_change, .. } = class;
    let (view, say) = (&classes.view, |message| language.say(message).to_owned());
    let stored = classes.all.iter().map(|class| (Some(class.id), classes.name_of(class)));
    let named = |title: String| {
        (Some(title.clone()), if title.is_empty() { say(words::UNNAMED_LESSON) } else { title })
    };
    let lessons: Vec<_> =
        with_lessons.then(|| classes.titles()).into_iter().flatten().map(named).collect();
    let set_aside = classes.shown.set_aside.len();
    let faults = [
        classes.storage_failed.then(|| say(words::NOT_SAVED)),
        (set_aside > 0).then(|| words::set_aside(*language, set_aside)),
    ];
    html! {
        <div class="stack">
            <div class="controls chooser screen-only">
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
                { children.clone() }
            </div>
            <Errors causes={Vec::from_iter(faults.into_iter().flatten())} />
            if view.sample {
                <Text tag="p" class="badge" text={language.say(words::SAMPLE_NOTE)} />
            }
        </div>
    }
}
