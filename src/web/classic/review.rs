//! Looking back on a game: each guess, and the proof that its rows allow.

use yew::prelude::*;

use super::{Table, board, jobs};
use crate::game::classic::Action;
use crate::game::classic::coach::Appraisal;
use crate::game::text::{Language, classic as words, help, pages};
use crate::web::components::button::Button;
use crate::web::components::markup::{figure, group, paragraph, text, title};
use crate::web::components::tag::Tag;
use crate::web::components::{art, play_frame, proof};
use crate::web::kit::frame::game_address;
use crate::web::kit::jobs::use_job;

#[component]
pub(super) fn Review(table: &Table) -> Html {
    let (language, contest) = (table.language, &table.state.contest);
    let (game, pegs) = (contest.game(), contest.setup.pegs);
    let secret =
        game.secret.or(game.rows.last().filter(|_| game.is_broken()).map(|row| row.clue.guess));
    let reviewing = use_job(Some(jobs::Review(
        contest.problem().to_string(),
        secret.map(|secret| secret.to_string()),
    )));
    let card = |(index, appraisal): (usize, &Appraisal)| {
        let clue = game.rows[index].clue;
        let row = figure(
            "row clue",
            board::label(language, index, clue, pegs),
            board::cells(index, clue, pegs),
        );
        let mut parts = vec![group("board", vec![group("clues", vec![row])])];
        parts.extend(remarks(language, appraisal, &clue.guess.to_string()));
        Tag::div("panel card appraisal")
            .with("data-places", clue.guess.len().to_string())
            .set("data-testid", "appraisal")
            .holding(parts)
    };
    let cards = reviewing.view(language, |appraisals| {
        group("appraisals", appraisals.iter().enumerate().map(card).collect())
    });
    table.side_screen(
        &words::REVIEW,
        vec![
            group("panel card", vec![paragraph("note", language.say(&words::ABOUT_SKILL))]),
            cards,
        ],
    )
}

fn remarks(language: Language, appraisal: &Appraisal, guess: &str) -> Vec<Html> {
    let Appraisal { before, after, expected, best_expected, ref best, best_after, sampled } =
        *appraisal;
    if before == 1 {
        return vec![paragraph("", language.say(&words::ONLY_ONE))];
    }
    let number = |value: f64| pages::decimal(language, value, usize::from(value < 100.0));
    let luck = match appraisal.luck() {
        luck if luck >= 0.05 => words::LUCKY.fill(language, [&number(luck)]),
        luck if luck <= -0.05 => words::UNLUCKY.fill(language, [&number(-luck)]),
        _ => words::NO_LUCK.fill(language, []),
    };
    let skill = words::SKILL
        .fill(language, [&format!("{}%", (100.0 * appraisal.skill()).floor()), &number(expected)]);
    let mut parts = vec![
        paragraph(
            "strong",
            words::RULED_OUT
                .fill(language, [&before, &pages::percent(before - after, before), &after]),
        ),
        paragraph("", format!("{skill} {luck}")),
    ];
    match best.parse().ok().filter(|_| best != guess) {
        Some(best) => {
            parts.extend([
                paragraph("", words::BEST.fill(language, [&number(best_expected)])),
                art::code(language, best),
            ]);
            parts.extend(
                best_after.map(|left| paragraph("", words::BEST_HERE.fill(language, [&left]))),
            );
        }
        None => parts.push(paragraph("", language.say(&words::WAS_BEST))),
    }
    parts.extend(sampled.then(|| paragraph("", language.say(&words::SAMPLED))));
    parts
}

pub(super) fn proof(table: &Table) -> Html {
    let (language, Some(review)) = (table.language, &table.state.proof) else {
        return Html::default();
    };
    let turn = |icon, word, test_id, by| {
        let on_press = review.clone().turned(by).and(table.on_press(Action::TurnProof(by)));
        Button::round(language, icon, word).test_id(test_id).calling(on_press)
    };
    let puzzle = &review.answer.puzzle;
    let play =
        Tag::new("a", "button").with("href", game_address(&format!("puzzle={puzzle}&timer=off")));
    play_frame::view(
        puzzle,
        true,
        0,
        vec![
            group(
                "bar",
                vec![table.back(), title(language.say(&words::PROOF)), group("corner", Vec::new())],
            ),
            group("board card", proof::rows(language, review)),
            Tag::div("result card")
                .set("aria-live", "polite")
                .holding(vec![proof::words(language, review)]),
            group(
                "actions",
                vec![
                    turn("back", &help::STEP_BACK, "why-back", -1),
                    turn("on", &help::STEP_ON, "why-on", 1),
                    play.holding(vec![text("word", language.say(&words::AS_PUZZLE))]),
                ],
            ),
        ],
    )
}
