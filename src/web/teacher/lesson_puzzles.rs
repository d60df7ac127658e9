//! Choosing a lesson's puzzles.

use yew::prelude::*;

use super::own_list::{OwnList, list_file};
use super::props::DraftProps;
use crate::classroom::draft::{DraftChange, Source};
use crate::classroom::puzzle_set::MOST_DRAWN;
use crate::engine::{Level, Puzzle};
use crate::game::chapters::Chapter;
use crate::game::skill::Skill;
use crate::game::wording;
use crate::text::{Message, lesson as words, path};
use crate::web::browser::page;
use crate::web::kit::{
    BoardFields, Entry, Errors, Remark, Section, Select, numbers, parsing, whole,
};
use crate::web::widgets::Button;

const SOURCES: [(Source, Message); 6] = [
    (Source::Adaptive, words::ADAPTIVE),
    (Source::ByLevel, words::BY_LEVEL),
    (Source::ByBoard, words::BY_BOARD),
    (Source::BySkill, words::BY_SKILL),
    (Source::Chapter, words::BY_CHAPTER),
    (Source::OwnList, words::OWN_LIST),
];

#[component]
pub fn LessonPuzzles(props: &DraftProps) -> Html {
    let language = props.language;
    let titled = |chapter: Chapter| {
        (chapter, path::open(language, chapter.index() + 1, language.say(chapter.plan().title)))
    };
    html! {
        <Section title={language.say(words::STEP_CHOOSE)}>
            <Select<Source>
                label={language.say(words::SOURCE)}
                options={SOURCES.map(|(source, name)| (source, language.say(name).to_owned())).to_vec()}
                chosen={props.draft.source}
                on_change={props.on_change.reform(DraftChange::Source)}
            />
            if props.draft.source == Source::OwnList {
                <OwnList ..props.clone() />
            } else if props.draft.source == Source::Chapter {
                <Select<Chapter>
                    label={language.say(words::CHAPTER)}
                    options={Vec::from_iter(Chapter::all().map(titled))}
                    chosen={props.draft.chapter}
                    on_change={props.on_change.reform(DraftChange::Chapter)}
                />
                <Remark text={language.say(props.draft.chapter.idea().words)} />
            } else {
                <Drawn ..props.clone() />
            }
        </Section>
    }
}

#[component]
fn Drawn(&DraftProps { language, ref draft, ref on_change, .. }: &DraftProps) -> Html {
    let (low, high) = draft.lesson.levels;
    let level = |label, chosen: Level, change: fn(Level) -> DraftChange| {
        let (label, on_change) = (language.say(label), on_change.reform(change));
        html! { <Select<Level> {label} options={numbers(Level::all())} {chosen} {on_change} /> }
    };
    let named = |skill| (skill, language.say(wording::skill(skill)).to_owned());
    let read_count = move |text: &str| whole(language, text, 1..=MOST_DRAWN);
    let (is_fixed, found) = (draft.source != Source::Adaptive, draft.puzzles().len());
    let is_short = found < draft.lesson.count && draft.awaited.is_none();
    let too_few = is_short.then(|| words::too_few(language, found));
    html! {
        <>
            <div class="controls">
                if draft.source == Source::ByBoard {
                    <BoardFields
                        {language}
                        board={draft.board}
                        most_places={Puzzle::MAX_PLACES}
                        on_change={on_change.reform(DraftChange::Board)}
                    />
                } else if draft.source == Source::BySkill {
                    <Select<Skill>
                        label={language.say(words::SKILL)}
                        options={Skill::ALL.map(named).to_vec()}
                        chosen={draft.skill}
                        on_change={on_change.reform(DraftChange::Skill)}
                    />
                } else {
                    { level(words::FROM_LEVEL, low, DraftChange::LowestLevel) }
                    { level(words::TO_LEVEL, high, DraftChange::HighestLevel) }
                }
                <Entry
                    short=true
                    label={language.say(words::COUNT)}
                    value={draft.lesson.count.to_string()}
                    take={parsing(read_count, on_change.reform(DraftChange::Count))}
                    on_fault={on_change.reform(DraftChange::Fault)}
                />
                if is_fixed {
                    <Button
                        word={language.say(words::OTHERS)}
                        on_press={on_change.reform(|()| DraftChange::Seed(page::random_seed()))}
                    />
                }
            </div>
            <Remark text={language.say(words::ABOUT_LEVELS)} />
            if is_fixed {
                <Errors causes={Vec::from_iter(too_few)} />
                { list_file(language, draft.puzzles()) }
            }
        </>
    }
}
