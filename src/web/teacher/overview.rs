//! The first three questions: who needs me, with what, and what shall I do next.

use yew::prelude::*;

use super::props::ClassProps;
use super::report_page::{pupil_link, use_insights};
use crate::classroom::needs::{Need, Remedy};
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::sentences;
use crate::text::{phrases, report as words, school};
use crate::web::kit::{Link, Remark, Section};
use crate::web::widgets::{Button, Text};

#[component]
pub fn Overview(class: &ClassProps) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let needs = use_insights(classes).view(language, |()| {
        let groups = classes.needs();
        let few = classes.pupils.iter().filter(|it| it.figures.level.is_none() && it.insight().need.is_none());
        let few: Vec<_> = few.filter(|it| !it.pupil.log.is_empty()).map(|it| it.pupil.label.clone()).collect();
        let has_answers = classes.pupils.iter().any(|report| !report.pupil.log.is_empty());
        html! {
            <div class="stack" data-testid="needs">
                if groups.is_empty() {
                    <Text tag="p" text={language.say(if has_answers { words::NOBODY } else { words::FIRST_STEPS })} />
                }
                for (remedy, pupils) in &groups { { need_group(class, *remedy, pupils) } }
                if !few.is_empty() {
                    <Remark text={words::too_few_for(language, phrases::list(language, &few))} />
                }
            </div>
        }
    });
    html! {
        <div class="columns">
            <Section title={language.say(words::WHO_NEEDS_ME)}>{ needs }</Section>
            <Section title={language.say(words::WHAT_NEXT)}>
                { missing(class) }
                if let Some(planned) = classes.next_lesson().filter(|_| !classes.view.sample) {
                    <div class="stack tight screen-only">
                        <Text tag="p" text={words::next_in_course(language, planned.title(language))} />
                        if let Some(week) = planned.week {
                            <Remark text={language.say(week.aim)} />
                        }
                        <div class="controls">
                            <Link href="#/teacher/course" text={language.say(words::TO_COURSE)} />
                            <Link href="#/teacher/cards" text={language.say(words::TO_CARDS)} />
                            <SetNext key={classes.open().id} class={class.clone()} lesson={planned.kept.id} />
                        </div>
                    </div>
                }
            </Section>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SetNextProps {
    class: ClassProps,
    lesson: u64,
}

/// It works once, or a double press would also set the lesson after.
#[component]
fn SetNext(&SetNextProps { ref class, lesson }: &SetNextProps) -> Html {
    let is_set = use_state(|| false);
    let resting = *is_set;
    let set = class.editing(move |classes, ()| {
        is_set.set(true);
        classes.going_on(lesson)
    });
    html! {
        if resting {
            <div role="status"><Text text={class.was_set()} /></div>
        } else {
            <Button word={class.language.say(words::SET_FOR_CLASS)} test_id="set-next" on_press={set} />
        }
    }
}

pub fn need_group(class: &ClassProps, remedy: Remedy, pupils: &[(&PupilReport, Need)]) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let ids: Vec<_> = pupils.iter().map(|(report, _)| report.pupil.id).collect();
    let prescribe = class.editing(move |classes, ()| {
        let pupils: Vec<_> = ids.iter().filter_map(|&id| classes.pupil(id)).collect();
        classes.planner().prescribe(language, remedy, &pupils)
    });
    let word = sentences::remedy(language, remedy);
    html! {
        <div key={word.clone()} class="need stack tight" data-testid="need">
            for (report, need) in pupils {
                <Text key={report.pupil.id} tag="p" text={sentences::trouble(language, &report.pupil.label, *need)} />
            }
            if pupils.iter().any(|(_, need)| need.starts_earlier()) {
                <Remark text={language.say(words::COMES_FIRST)} />
            }
            <div class="controls">
                if pupils.iter().all(|(report, _)| classes.is_prescribed(remedy, &report.pupil)) {
                    <div role="status"><Text text={class.was_set()} /></div>
                    if class.school.is_none() {
                        <Link href="#/teacher/cards" text={language.say(words::TO_CARDS)} />
                    }
                } else {
                    <Button class="main" word={word.clone()} disabled={classes.view.sample} on_press={prescribe} />
                }
            </div>
        </div>
    }
}

pub fn missing(class: &ClassProps) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let missing = classes.missing();
    html! {
        <div class="stack tight" data-testid="missing" data-value={missing.len().to_string()}>
            <Text tag="p" text={if class.school.is_some() { school::missing(language, missing.len()) } else { words::missing(language, missing.len()) }} />
            <div class="names">for report in missing { { pupil_link(report) } }</div>
        </div>
    }
}
