//! The level over time, the kinds of reasoning, and the past puzzles.

use yew::prelude::*;

use crate::drawing::level_chart;
use crate::engine::Code;
use crate::game::Screen;
use crate::game::answer::Outcome;
use crate::game::event::Event;
use crate::game::log::{self, Entry};
use crate::game::skill::{self, Mastery, Skill};
use crate::game::text::{Message, play, players};
use crate::web::browser::page;
use crate::web::components::button::Button;
use crate::web::components::markup::{figure, group, paragraph, text};
use crate::web::components::tag::Tag;
use crate::web::components::{art, avatar, menu};
use crate::web::ui::Ui;

const PUZZLES_A_PAGE: usize = 10;

pub fn view(ui: &Ui, page: usize) -> Html {
    let parts = match ui.game.log.as_deref() {
        None => Vec::new(),
        Some(log) if log.is_empty() => {
            vec![group("panel card", vec![paragraph("", ui.say(&players::NOTHING_YET))])]
        }
        Some(log) => vec![level(ui, log), skills(ui, log), past(ui, log, page)],
    };
    menu::screen(ui, &players::PROGRESS, avatar::view(ui.game.player.picture), parts)
}

fn panel(heading: String, mut parts: Vec<Html>) -> Html {
    parts.insert(0, Tag::new("h2", "").holding(vec![text("", heading)]));
    group("panel card", parts)
}

fn level(ui: &Ui, log: &[Entry]) -> Html {
    let (language, latest) = (ui.language(), &log[log.len() - 1]);
    let levels = log::levels(log);
    let (first, now) = (levels[0], levels[log.len()]);
    let label = players::CHART
        .fill(language, [&first, &now, &players::ANSWERS.of(language, log.len() as i32)]);
    let chart =
        figure("", label, vec![Html::from_html_unchecked(level_chart::svg(&levels).into())]);
    let days = [log[0].date_ms, latest.date_ms].map(|date| text("", page::day(language, date)));
    panel(
        players::LEVEL.fill(language, [&now]),
        vec![chart, group("days", days.map(|day| group("", vec![day])).into())],
    )
}

fn skills(ui: &Ui, log: &[Entry]) -> Html {
    let language = ui.language();
    let rows = Skill::ALL.into_iter().zip(skill::mastery(log)).map(|(skill, mastery)| {
        let picture = match mastery {
            Mastery::Mastered => "flower-B",
            Mastery::Next => "sprout",
            Mastery::Later => "seed",
        };
        let name = players::skill(language, skill);
        let state = players::mastery(language, mastery);
        group("skill", vec![art::drawing("", picture), text("name", name), text("state", state)])
    });
    panel(players::SKILLS.fill(language, []), rows.collect())
}

fn past(ui: &Ui, log: &[Entry], page: usize) -> Html {
    let language = ui.language();
    let mut rows = Vec::new();
    for (index, entry) in
        log.iter().enumerate().rev().skip(page * PUZZLES_A_PAGE).take(PUZZLES_A_PAGE)
    {
        let face = vec![
            text("level", players::LEVEL.fill(language, [&entry.level()])),
            art::flowers("flowers", entry.given.as_ref().map_or(&[], |given: &Code| given)),
            text("day", page::day(language, entry.date_ms)),
            text("unseen", ui.say(play::verdict(entry.outcome))),
            match entry.outcome {
                Outcome::Right => art::drawing("", "dot-green"),
                Outcome::Wrong => art::icon("close"),
                Outcome::Timeout => art::icon("shown"),
                Outcome::Skipped => art::icon("skip"),
            },
        ];
        rows.push(
            Button { class: "button past", face, ..Button::default() }
                .sending(ui, Event::ReviewPast(index)),
        );
    }
    let turn = |icon, word: &Message, to| {
        Button::worded(ui.language(), "button", icon, word)
            .sending(ui, Event::Go(Screen::Progress(to)))
    };
    let newer = page.checked_sub(1).map(|to| turn("back", &players::NEWER, to));
    let older =
        ((page + 1) * PUZZLES_A_PAGE < log.len()).then(|| turn("on", &players::OLDER, page + 1));
    rows.push(group("buttons", vec![newer.unwrap_or_default(), older.unwrap_or_default()]));
    panel(players::PAST.fill(language, []), rows)
}
