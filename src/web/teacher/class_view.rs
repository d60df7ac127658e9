//! A class's page: who needs help, its pupils, its inbox, and looking after it.

use yew::prelude::*;

use super::camera::Camera;
use super::class_chooser::ClassChooser;
use super::class_notices::{BackupReminder, Notices};
use super::device_players::DevicePlayers;
use super::doubles::Doubles;
use super::groups::Groups;
use super::inbox::Inbox;
use super::manage_class::{ManageClass, NewClass};
use super::names::Names;
use super::overview::Overview;
use super::props::ClassProps;
use super::pupil_list::PupilList;
use super::school::{MovingIn, Sharing};
use crate::classroom::classes::ClassesChange;
use crate::text::{class as words, pupils, report};
use crate::web::browser::page;
use crate::web::kit::{Folded, Link, Section};
use crate::web::widgets::{Button, Text, sends};

#[component]
pub fn ClassView(class: &ClassProps) -> Html {
    let &ClassProps { language, ref classes, ref on_change, .. } = class;
    let (is_adding, scanning) = (use_state(|| false), use_state(|| false));
    let is_scanning = *scanning;
    // What came of a collection stands at the top.
    use_effect_with(classes.times_told, move |_| {
        (!is_scanning).then(|| page::window().scroll_to_with_x_and_y(0.0, 0.0));
    });
    if !classes.is_loaded {
        return Html::default();
    }
    let (is_real, id) = (!classes.view.sample, classes.open().id);
    let set_adding = Callback::from({
        let is_adding = is_adding.setter();
        move |wanted| is_adding.set(wanted)
    });
    html! {
        <div class="stack">
            <ClassChooser class={class.clone()}>
                <Button word={language.say(words::NEW_CLASS)} on_press={sends(&set_adding, true)} />
                <Button
                    class={if class.school.is_some() { "" } else { "main" }}
                    word={language.say(if is_scanning { words::STOP_SCANNING } else { words::START_SCANNING })}
                    test_id="scan"
                    on_press={move |()| scanning.set(!is_scanning)}
                />
                <Button
                    word={language.say(words::COLLECT)}
                    test_id="collect"
                    on_press={|()| page::focus_first(".inbox textarea")}
                />
            </ClassChooser>
            if *is_adding {
                <NewClass class={class.clone()} on_close={sends(&set_adding, false)} />
            }
            if is_scanning {
                <Camera ..class.clone() />
            }
            <Notices ..class.clone() />
            if class.school.is_some() {
                <MovingIn ..class.clone() />
            }
            if classes.pupils.is_empty() {
                <Section title={language.say(pupils::LIST)}>
                    <Names key={id} ..class.clone() />
                    <div class="controls">
                        <Text tag="p" text={language.say(words::NOTHING_YET)} />
                        <Button word={language.say(words::SAMPLE)} on_press={sends(on_change, ClassesChange::Open(None))} />
                    </div>
                </Section>
            } else {
                if is_real {
                    <Doubles ..class.clone() />
                }
                <Overview ..class.clone() />
                <PupilList ..class.clone() />
                <div class="controls screen-only">
                    <Link href="#/teacher/class/figures" text={language.say(report::FIGURES)} />
                    <Link href="#/teacher/class/parents" text={language.say(report::FOR_PARENTS)} />
                    <Link href="#/teacher/course" text={language.say(report::GRID)} />
                </div>
                if is_real {
                    <BackupReminder ..class.clone() />
                }
            }
            <div class="screen-only">
                <Section title={language.say(words::COLLECT)}><Inbox ..class.clone() /></Section>
            </div>
            if is_real {
                <div class="screen-only" key={id}>
                    if !classes.pupils.is_empty() {
                        <Folded title={language.say(pupils::ADD_MORE)}><Names ..class.clone() /></Folded>
                        <Folded title={language.say(pupils::GROUPS)}><Groups ..class.clone() /></Folded>
                    }
                    <Folded title={language.say(words::ON_DEVICE)}><DevicePlayers ..class.clone() /></Folded>
                    if class.school.is_some() {
                        <Sharing ..class.clone() />
                    }
                    <Folded title={language.say(words::MANAGE)}><ManageClass ..class.clone() /></Folded>
                </div>
            }
        </div>
    }
}
