//! The coach's bubble during play.

use yew::prelude::*;

use super::state::State;
use super::{Table, jobs};
use crate::game::classic::coach::{Stage, Survey};
use crate::game::text::{classic as words, pages};
use crate::web::components::art;
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::jobs::use_job;
use crate::web::kit::layout::{folded, when};
use crate::web::kit::working;

#[derive(PartialEq, Properties)]
pub(super) struct CoachProps {
    pub table: Table,
    /// Of a suggestion that is being worked out.
    pub progress: Html,
}

#[component]
pub(super) fn Coach(CoachProps { table, progress }: &CoachProps) -> Html {
    let (language, state, problem) = (table.language, &table.state, table.state.contest.problem());
    let surveying = use_job(Some(jobs::Survey(problem.to_string())));
    let broken =
        state.row.code().and_then(|guess| problem.contradicted(guess).ok()).unwrap_or_default();
    let findings = |survey: &Survey| {
        let listed: Vec<_> = survey
            .listed
            .iter()
            .filter_map(|code| code.parse().ok())
            .map(|code| art::code(language, code))
            .collect();
        let counts = words::POSSIBLE.fill(language, [&survey.codes, &survey.sets]);
        group(
            "",
            vec![
                group(
                    "",
                    vec![paragraph(
                        "",
                        format!("{counts} {}", words::stage(language, survey.stage)),
                    )],
                ),
                when(!listed.is_empty(), || {
                    folded(
                        language.say(if survey.lists_sets {
                            &words::SHOW_SETS
                        } else {
                            &words::SHOW_ROWS
                        }),
                        vec![group("controls", listed)],
                    )
                }),
                group(
                    "controls",
                    vec![
                        table.worded("button", &words::SUGGEST, "suggest", |state| {
                            state.wants_suggestion = true
                        }),
                        when(survey.stage == Stage::Solved, || {
                            table.worded("button", &words::PROOF, "prove", State::prove)
                        }),
                    ],
                ),
            ],
        )
    };
    html! {
        <div class="prompt coach card" role="status" data-testid="coach">
            { art::drawing("bee", "bee") }
            <div class="speech" tabindex="0">
                <div>{ when(!broken.is_empty(), || paragraph("warning", words::CANNOT_BE.fill(language, [&pages::numbers(language, &broken)]))) }</div>
                <div>{ when(state.sampled, || paragraph("", language.say(&words::SAMPLED))) }</div>
                <div>{ working::view(language, &surveying, findings) }</div>
                { progress.clone() }
            </div>
        </div>
    }
}
