//! The coach's bubble during play.

use yew::prelude::*;

use super::{Table, jobs};
use crate::game::classic::coach::{Stage, Survey};
use crate::game::classic::{Action, Screen};
use crate::game::text::{classic as words, phrases};
use crate::web::components::art;
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::jobs::use_job;
use crate::web::kit::layout::{folded, when};

#[derive(PartialEq, Properties)]
pub(super) struct CoachProps {
    pub table: Table,
    /// Of a suggestion that is being worked out.
    pub progress: Html,
}

#[component]
pub(super) fn Coach(CoachProps { table, progress }: &CoachProps) -> Html {
    let language = table.language;
    let state = &table.state;
    let problem = table.state.contest.problem();
    let surveying = use_job(Some(jobs::Survey(problem.to_string())));
    let broken = state
        .pending
        .row
        .code()
        .and_then(|guess| problem.contradicted(guess).ok())
        .unwrap_or_default();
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
            ],
        )
    };
    let is_solved = surveying.output().is_some_and(|survey| survey.stage == Stage::Solved);
    let turn = super::narration::instruction(table).filter(|_| state.contest.setup.players() > 2);
    let lines = vec![
        group(
            "",
            vec![when(!broken.is_empty(), || {
                paragraph(
                    "warning",
                    words::CANNOT_BE.fill(language, [&phrases::rows(language, &broken)]),
                )
            })],
        ),
        group("", turn.map(|turn| paragraph("", turn)).into_iter().collect()),
        group(
            "",
            vec![when(state.pending.sampled, || paragraph("", language.say(&words::SAMPLED)))],
        ),
        group("", vec![surveying.view(language, findings)]),
    ];
    let buttons = vec![
        when(!state.is_told(), || table.plain(&words::SUGGEST, "suggest", Action::AskSuggestion)),
        when(is_solved, || table.plain(&words::PROOF, "prove", Action::Go(Screen::Proof))),
    ];
    html! {
        <div class="prompt coach card" role="status" data-testid="coach">
            <div class="speech" tabindex="0">{ lines }</div>
            { group("controls", buttons) }
            { progress.clone() }
        </div>
    }
}
