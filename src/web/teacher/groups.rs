//! Putting pupils in a group.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::manage_class::name_field;
use super::props::ClassProps;
use crate::text::pupils as words;
use crate::web::kit::Checkbox;
use crate::web::widgets::Button;

#[component]
pub fn Groups(class: &ClassProps) -> Html {
    let (language, name, chosen) =
        (class.language, use_state(String::new), use_state(BTreeSet::new));
    let choose = |id: u64| {
        let chosen = chosen.clone();
        move |is_chosen: bool| {
            let others = chosen.iter().copied().filter(|&other| other != id);
            chosen.set(others.chain(is_chosen.then_some(id)).collect());
        }
    };
    let put = {
        let (name, chosen) = (name.clone(), chosen.clone());
        class.editing(move |classes, ()| {
            let pupils =
                chosen.iter().filter_map(|&id| classes.pupil(id)).map(|report| &report.pupil);
            chosen.set(BTreeSet::new());
            classes.grouping(&pupils.collect::<Vec<_>>(), &name)
        })
    };
    html! {
        <>
            <div class="names">
                for pupil in class.classes.pupils.iter().map(|report| &report.pupil) {
                    <Checkbox key={pupil.id} label={pupil.label.clone()} checked={chosen.contains(&pupil.id)} on_change={choose(pupil.id)} />
                }
            </div>
            <div class="controls">
                { name_field(language.say(words::GROUP_NAME), &name) }
                <Button
                    word={language.say(if name.is_empty() { words::UNGROUP } else { words::PUT_IN_GROUP })}
                    disabled={chosen.is_empty()}
                    on_press={put}
                />
            </div>
        </>
    }
}
