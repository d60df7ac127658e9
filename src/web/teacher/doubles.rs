//! Pupils who are on no list and may be another pupil.

use yew::prelude::*;

use super::props::ClassProps;
use crate::text::pupils as words;
use crate::web::widgets::{Button, Text};

#[component]
pub fn Doubles(class: &ClassProps) -> Html {
    let (language, doubles) = (class.language, class.classes.doubles());
    let pair = |index: usize| {
        let (pupil, into) = doubles[index];
        let ids = [pupil.id, into.id];
        let keep_apart = class.editing(move |classes, ()| {
            classes.enlisting(|it| ids.contains(&it.id)).unwrap_or_default()
        });
        html! {
            <div key={pupil.id} class="controls">
                <Text tag="p" text={words::same_child(language, &pupil.label, &into.label)} />
                <Button word={language.say(words::KEEP_APART)} on_press={keep_apart} />
                { class.asking(words::MERGE, move |classes| classes.merging(&classes.doubles()[index..=index])) }
            </div>
        }
    };
    html! {
        if !doubles.is_empty() {
            <div class="notice stack tight screen-only" data-testid="doubles">
                for index in 0..doubles.len() { { pair(index) } }
                if doubles.len() > 1 {
                    { class.asking(words::MERGE_ALL, |classes| classes.merging(&classes.doubles())) }
                }
            </div>
        }
    }
}
