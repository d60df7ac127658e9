//! A chapter's first part: trying rows against an answer that shows, the idea in a picture, and an example.

use yew::prelude::*;

use super::outdoors::OutdoorArt;
use crate::engine::Board;
use crate::game::event::Event;
use crate::game::path::{Intro, Sandbox, Scene};
use crate::game::row::Edit;
use crate::game::spotlight::Spotlight;
use crate::game::wording;
use crate::text::{Language, help, menus, path, phrases, play};
use crate::web::widgets::*;

#[derive(PartialEq, Properties)]
pub struct ChapterIntroProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub intro: Intro,
    pub has_voice: bool,
    pub has_path: bool,
}

#[component]
pub fn ChapterIntro(props: &ChapterIntroProps) -> Html {
    let &ChapterIntroProps { language, ref send, ref intro, .. } = props;
    let (chapter, scene) = (intro.run.chapter, intro.scene());
    let (board, rows) = match &scene {
        Scene::Sandbox(sandbox) => (sandbox.board, Sandbox::ROWS_KEPT),
        Scene::Glimpse => (Board::sized(2, 2), 1),
        Scene::Example(review) => {
            (review.answer.puzzle.board(), review.answer.puzzle.clues().len())
        }
    };
    let is_trying = matches!(&scene, Scene::Sandbox(sandbox) if sandbox.pointed_at().is_some());
    html! {
        <>
            <OutdoorArt {language} />
            <PlayFrame {board} {rows}>
                { bar(props) }
                <div class="guide card intro"><Speech words={wording::intro_scene(language, intro)} /></div>
                {
                    match scene {
                        Scene::Sandbox(open) => sandbox(language, send, &open),
                        Scene::Glimpse => html! {
                            <div class="board card large">{ glimpse(language, chapter) }</div>
                        },
                        Scene::Example(review) => html! {
                            <div key={review.position} class="board card example"><ProofRows {language} {review} /></div>
                        },
                    }
                }
                <div class="actions">
                    <Button
                        class="button round"
                        icon="back"
                        label={language.say(help::STEP_BACK)}
                        test_id="why-back"
                        resting={intro.position() == 0}
                        on_press={sends(send, Event::Why(-1))}
                    />
                    <Button
                        class="button know-it"
                        label={language.say(path::KNOW_IT)}
                        test_id="know-it"
                        on_press={sends(send, Event::KnowIt)}
                    >
                        <Icon name="on" />
                        <Icon name="on" />
                        <Drawing class="coin" name="won-star" />
                    </Button>
                    <Button
                        class={if is_trying { "button go waiting" } else { "button go" }}
                        icon="next"
                        word={language.say(play::NEXT)}
                        test_id="next"
                        pointed_at={!is_trying}
                        on_press={sends(send, Event::Next)}
                    />
                </div>
            </PlayFrame>
        </>
    }
}

fn bar(
    &ChapterIntroProps { language, ref send, ref intro, has_voice, has_path }: &ChapterIntroProps,
) -> Html {
    let (plan, number, count) = (intro.run.chapter.plan(), intro.position() + 1, intro.length());
    let (icon, label) = if has_path { ("path", menus::PATH) } else { ("home", menus::HOME) };
    html! {
        <div class="bar">
            <Button class="button round" {icon} label={language.say(label)} test_id={icon} on_press={sends(send, Event::Back)} />
            <div class="chapter-heading">
                <Title text={language.say(plan.title)} />
                <progress aria-label={help::step_of(language, number, count)} max={count.to_string()} value={number.to_string()} />
            </div>
            if has_voice {
                <Button
                    class="button round"
                    icon="sound"
                    label={language.say(help::READ_ALOUD)}
                    test_id="speak"
                    on_press={sends(send, Event::ReadAloud)}
                />
            } else {
                <div class="corner" />
            }
        </div>
    }
}

fn sandbox(language: Language, send: &Callback<Event>, sandbox: &Sandbox) -> Html {
    let &Sandbox { board, answer, ref row, ref tried, .. } = sandbox;
    let label = path::answer_shown(language, phrases::names(language, &answer));
    html! {
        <>
            <div class="board card sandbox">
                <div class="row bed-row" role="img" aria-label={label}>
                    <div class="number" />
                    for (place, &kind) in answer.iter().enumerate() {
                        <div key={place} class="bed-place"><Flower {kind} /></div>
                    }
                    <Drawing class="bee" name="eye" />
                </div>
                <ClueList
                    {language}
                    clues={tried.clone()}
                    rule={board.rule()}
                    light={Spotlight::all_tied(tried, board.rule(), answer)}
                />
                <AnswerRow {language} row={row.clone()} wanted=false on_edit={send.reform(Event::Edit)} />
            </div>
            <Palette
                {language}
                {board}
                used={row.used()}
                pointed_at={sandbox.pointed_at()}
                on_pick={send.reform(|kind| Event::Edit(Edit::Append(kind)))}
            />
        </>
    }
}
