//! The class as it plays: a tile for each child, and what the teacher can do at once.

use std::collections::BTreeSet;
use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::course::{ADAPTIVE_PLAY, State};
use crate::classroom::lesson::Lesson;
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::school::live::{self, Doing, Missed};
use crate::classroom::school::messages::Pause;
use crate::classroom::sentences;
use crate::engine::Puzzle;
use crate::game::answer::Outcome;
use crate::game::settings::Settings;
use crate::game::wording;
use crate::text::{cards, class as class_words, course, parts, players, school as words};
use crate::web::browser::page;
use crate::web::kit::{Link, Remark, Section, Select, Status};
use crate::web::teacher::class_chooser::ClassChooser;
use crate::web::teacher::projector::Projector;
use crate::web::teacher::props::ClassProps;
use crate::web::teacher::server::{ask, use_action};
use crate::web::widgets::{Avatar, Button, Text};

#[component]
pub fn Live(class: &ClassProps) -> Html {
    let (language, classes, action) = (class.language, &class.classes, use_action());
    let ticked = use_state(BTreeSet::<u64>::new);
    let missed = use_memo(classes.clone(), |classes| {
        live::most_missed(classes.pupils.iter().map(|report| &report.pupil), page::now().date_ms)
    });
    let is_paused = class.glance().is_some_and(|glance| glance.is_paused);
    let (path, refresh) = (class.path("pause"), class.refresh());
    let pause = action.of(move || {
        let (path, refresh) = (path.clone(), refresh.clone());
        async move {
            ask::<()>("PUT", &path, Some(Pause { is_paused: !is_paused })).await?;
            refresh.emit(());
            Ok(None)
        }
    });
    let toggle = {
        let ticked = ticked.clone();
        Callback::from(move |id| ticked.set(&*ticked ^ &BTreeSet::from([id])))
    };
    let pupils: Vec<_> = classes.pupils.iter().filter(|report| report.pupil.is_listed).collect();
    let chosen: Vec<_> =
        pupils.iter().map(|it| it.pupil.id).filter(|id| ticked.contains(id)).collect();
    let (is_real, untick) = (class.glance().is_some() && !pupils.is_empty(), ticked.setter());
    html! {
        <div class="stack">
            <ClassChooser class={class.clone()}>
                if is_real {
                    <Button word={language.say(if is_paused { words::RESUME } else { words::PAUSE })} test_id="pause-class" on_press={pause} />
                    <Sending key={classes.open().id} class={class.clone()} {chosen} on_sent={move |()| untick.set(BTreeSet::new())} />
                }
            </ClassChooser>
            { action.view(language) }
            if is_paused {
                <div class="notice"><Status test_id="paused" lines={vec![language.say(words::IS_PAUSED).to_owned()]} /></div>
            }
            if classes.is_loaded && classes.pupils.is_empty() {
                <Link href="#/teacher/class" text={language.say(cards::NO_PUPILS)} />
            }
            <div class="live-tiles">
                for report in pupils { { tile(class, report, ticked.contains(&report.pupil.id), &toggle) } }
            </div>
            <Remark text={language.say(words::ABOUT_TILES)} />
            if !missed.is_empty() {
                <Section title={language.say(words::MOST_MISSED)}>
                    for Missed { puzzle, children } in missed.iter() {
                        <div key={puzzle.clone()} class="controls" data-testid="missed">
                            <Text tag="p" text={words::missed_by(language, *children)} />
                            <Text tag="p" class="notation" text={puzzle.clone()} />
                            <Link href={format!("#/teacher/live/puzzle?puzzle={puzzle}")} text={language.say(words::PROJECT)} />
                        </div>
                    }
                </Section>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SendingProps {
    class: ClassProps,
    /// With none, it is for the class.
    chosen: Vec<u64>,
    on_sent: Callback<()>,
}

#[component]
fn Sending(SendingProps { class, chosen, on_sent }: &SendingProps) -> Html {
    let (language, classes, lesson, is_resting) =
        (class.language, &class.classes, use_state(|| ADAPTIVE_PLAY), use_state(|| false));
    let kept = classes
        .lessons
        .iter()
        .filter(|it| !it.kept.is_removed)
        .map(|it| (it.kept.id, it.title(language)));
    let options: Vec<_> = [(ADAPTIVE_PLAY, language.say(words::FREE_PLAY).to_owned())]
        .into_iter()
        .chain(kept)
        .collect();
    let word = if chosen.is_empty() {
        language.say(words::SEND_TO_ALL).to_owned()
    } else {
        words::send_to(language, chosen.len())
    };
    // Sending clears the ticks, so a second press would reach the whole class.
    let resting = *is_resting && chosen.is_empty();
    let (id, pupils, on_sent, rest) =
        (*lesson, chosen.clone(), on_sent.clone(), is_resting.setter());
    let send = class.editing(move |classes, ()| {
        rest.set(true);
        on_sent.emit(());
        classes.planner().send(id, &pupils)
    });
    let on_change = move |id| {
        is_resting.set(false);
        lesson.set(id)
    };
    html! {
        <>
            <Select<u64> label={language.say(class_words::LESSON)} {options} chosen={id} {on_change} />
            if resting {
                <div role="status"><Text text={language.say(words::SENT)} /></div>
            } else {
                <Button class="main" {word} test_id="send-lesson" on_press={send} />
            }
        </>
    }
}

fn tile(class: &ClassProps, report: &PupilReport, checked: bool, toggle: &Callback<u64>) -> Html {
    let (language, pupil) = (class.language, &report.pupil);
    let quiet =
        class.glance().and_then(|glance| glance.quiet_minutes_of(&class.classes.shown, pupil.id));
    let live::Tile { doing, answers_today, latest } = live::tile(pupil, quiet, page::now().date_ms);
    let progress = class.classes.lesson_of(pupil).map(|planned| {
        let mark = planned.mark(&pupil.log);
        let how_far = match mark.state {
            State::Done => language.say(course::DONE).to_owned(),
            _ if planned.lesson.chapters.is_empty() => {
                words::so_far(language, mark.answers, planned.lesson.count)
            }
            _ => players::answers(language, mark.answers),
        };
        parts::labelled(language, planned.title(language), how_far)
    });
    let progress = progress.unwrap_or_else(|| words::today(language, answers_today));
    let state =
        [words::AWAY, words::IDLE, words::GUESSING, words::STUCK, words::WORKING][doing as usize];
    let badge = match doing {
        Doing::Guessing | Doing::Stuck => "badge bad",
        Doing::Idle => "badge",
        Doing::Working => "badge good",
        Doing::Away => "remark",
    };
    let sign = |(key, &outcome): (usize, &Outcome)| {
        let (label, face) =
            (language.say(wording::verdict(outcome)), ["✓", "✗", "…", "»"][outcome as usize]);
        html! { <span {key} class={outcome.name()} role="img" title={label} aria-label={label}>{ face }</span> }
    };
    let id = pupil.id;
    html! {
        <div key={id} class="live-tile" data-testid="tile" data-name={pupil.name.clone()} data-state={doing.name()} data-answers={pupil.log.len().to_string()}>
            <label class="who">
                <input type="checkbox" {checked} onchange={toggle.reform(move |_| id)} />
                <Avatar picture={pupil.picture} />
                <Text text={pupil.label.clone()} />
            </label>
            <div class="latest">
                for outcome in latest.iter().enumerate() { { sign(outcome) } }
                <Text class={badge} text={language.say(state)} />
            </div>
            <Text class="remark" text={progress} />
            <Link href={format!("#/teacher/class/pupil?id={id}")} text={sentences::level(language, report)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct MissedPuzzleProps {
    pub class: ClassProps,
    pub puzzle: String,
}

/// The projector's page has no names.
#[component]
pub fn MissedPuzzle(MissedPuzzleProps { class, puzzle }: &MissedPuzzleProps) -> Html {
    let (language, puzzles) =
        (class.language, Vec::from_iter(puzzle.parse::<Puzzle>().map(Rc::new)));
    let lesson = Lesson::of(&Settings { puzzles: puzzles.clone(), ..Settings::default() });
    html! { <Projector {language} lesson={Some(lesson)} {puzzles} site={class.site.clone()} /> }
}
