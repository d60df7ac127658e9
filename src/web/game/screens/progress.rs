//! The level over time, the kinds of reasoning, and the past puzzles.

use std::rc::Rc;

use yew::prelude::*;

use crate::drawing::level_chart;
use crate::game::answer::Outcome;
use crate::game::event::Event;
use crate::game::log::{self, Entry};
use crate::game::mastery::{Mastery, mastery};
use crate::game::skill::Skill;
use crate::game::{Screen, player, wording};
use crate::text::{Language, home, players};
use crate::web::browser::page;
use crate::web::game::menu_screen::MenuScreen;
use crate::web::widgets::{Avatar, Button, Drawing, Flowers, Icon, Picture, Text, sends};

const PUZZLES_A_PAGE: usize = 10;

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub picture: player::Picture,
    /// None until it has been read.
    pub log: Option<Rc<Vec<Entry>>>,
    pub rating: f64,
    /// The level that a card has brought, or 0.
    pub elsewhere: u8,
    /// Of past puzzles, the latest first.
    pub page: usize,
}

#[component]
pub fn Progress(
    &ProgressProps { language, ref send, picture, ref log, rating, elsewhere, page }: &ProgressProps,
) -> Html {
    let panels = match log.as_deref().map(Vec::as_slice) {
        None => Html::default(),
        Some([]) => html! {
            <div class="panel card">
                if elsewhere > 0 {
                    <Text tag="h2" text={players::level(language, log::level(&[], rating, elsewhere))} />
                }
                <Text tag="p" text={language.say(players::NOTHING_YET)} />
            </div>
        },
        Some(log) => html! {
            <>
                { level(language, log, rating, elsewhere) }
                { skills(language, log) }
                { past(language, send, log, page) }
            </>
        },
    };
    html! {
        <MenuScreen
            {language}
            {send}
            title={home::PROGRESS}
            corner={html! { <Avatar {picture} /> }}
        >
            { panels }
        </MenuScreen>
    }
}

fn level(language: Language, log: &[Entry], rating: f64, elsewhere: u8) -> Html {
    let mut levels = log::levels(log, elsewhere);
    // The log may have been merged since its last rating was noted.
    levels[log.len()] = log::level(log, rating, elsewhere).number();
    let (first, now) = (levels[0], levels[log.len()]);
    let label = players::chart(language, first, now, players::answers(language, log.len()));
    html! {
        <div class="panel card">
            <Text tag="h2" text={players::level(language, now)} />
            <Picture svg={level_chart::svg(&levels)} {label} />
            <div class="days">
                <Text text={page::day(language, log[0].date_ms)} />
                <Text text={page::day(language, log[log.len() - 1].date_ms)} />
            </div>
        </div>
    }
}

fn skills(language: Language, log: &[Entry]) -> Html {
    let picture = |mastery| match mastery {
        Mastery::Mastered => "flower-B",
        Mastery::Next => "sprout",
        Mastery::Later => "seed",
    };
    html! {
        <div class="panel card">
            <Text tag="h2" text={language.say(players::SKILLS)} />
            for (skill, mastery) in Skill::ALL.into_iter().zip(mastery(log)) {
                <div key={skill as u8} class="skill">
                    <Drawing name={picture(mastery)} />
                    <Text class="name" text={language.say(wording::skill(skill))} />
                    <Text class="state" text={language.say(wording::mastery(mastery))} />
                </div>
            }
        </div>
    }
}

fn past(language: Language, send: &Callback<Event>, log: &[Entry], page: usize) -> Html {
    let shown = log.iter().enumerate().rev().skip(page * PUZZLES_A_PAGE).take(PUZZLES_A_PAGE);
    let sign = |outcome| match outcome {
        Outcome::Right => html! { <Drawing name="dot-green" /> },
        Outcome::Wrong => html! { <Icon name="close" /> },
        Outcome::Timeout => html! { <Icon name="shown" /> },
        Outcome::Skipped => html! { <Icon name="skip" /> },
    };
    let turn = |icon: &'static str, word, to| {
        let on_press = sends(send, Event::Go(Screen::Progress(to)));
        html! { <Button class="button" {icon} word={language.say(word)} {on_press} /> }
    };
    html! {
        <div class="panel card">
            <Text tag="h2" text={language.say(players::PAST)} />
            for (index, entry) in shown {
                <Button
                    key={index}
                    class="button past"
                    on_press={sends(send, Event::ReviewPast(index))}
                >
                    <Text class="level" text={players::level(language, entry.level())} />
                    <Flowers
                        class="flowers"
                        kinds={entry.given.as_deref().unwrap_or_default().to_vec()}
                    />
                    <Text class="day" text={page::day(language, entry.date_ms)} />
                    <Text class="unseen" text={language.say(wording::verdict(entry.outcome))} />
                    { sign(entry.outcome) }
                </Button>
            }
            <div class="buttons">
                if page > 0 {
                    { turn("back", players::NEWER, page - 1) }
                }
                if (page + 1) * PUZZLES_A_PAGE < log.len() {
                    { turn("on", players::OLDER, page + 1) }
                }
            </div>
        </div>
    }
}
