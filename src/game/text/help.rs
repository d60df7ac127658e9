//! The words of hints, crossing out, and "show me why".

use super::message::messages;
use super::{Language, flowers, phrases, play, proof};
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Technique};
use crate::game::hint::{Advice, Hint, Stage};
use crate::game::review::{Page, Review};

messages! {
    HINT: "Hint, for half the coins", "Hint, voor de helft van de munten", "Pista, por la mitad de las monedas";
    HINT_MORE: "More of this hint", "Meer van deze hint", "Más de esta pista";
    CLOSE: "Close", "Sluiten", "Cerrar";
    READ_ALOUD: "Read aloud", "Voorlezen", "Leer en voz alta";
    SHOW_HOW: "Show me how", "Doe het voor", "Enséñame";
    STOP_SHOWING: "Stop showing me how", "Stop met voordoen", "Deja de enseñarme";

    MARKS<2>: "Cross out flowers for place {0}. Left: {1}", "Bloemen doorstrepen voor plek {0}. Over: {1}",
        "Tachar flores del lugar {0}. Quedan: {1}";
    CROSSING<1>: "Press the flowers that cannot be in place {0}.", "Druk op de bloemen die niet op plek {0} kunnen.",
        "Pulsa las flores que no pueden ir en el lugar {0}.";
    CROSS<2>: "Cross out {0}, {1}", "Streep {0} door, {1}", "Tachar {0}, {1}";
    LEFT_FOR<2>: "Left for place {0}: {1}", "Over voor plek {0}: {1}", "Quedan para el lugar {0}: {1}";
    NOTHING: "nothing", "niets", "nada";

    CHECK_MARKS<1>: "Look at your crosses under place {0}.", "Kijk naar je kruisjes onder plek {0}.",
        "Mira lo que tachaste en el lugar {0}.";
    CROSSED_TOO_SOON<1>: "One flower under place {0} is crossed out too soon. No row rules it out.",
        "Onder plek {0} is één bloem te vroeg doorgestreept. Geen enkele rij sluit die uit.",
        "En el lugar {0} tachaste una flor antes de tiempo. Ninguna fila la descarta.";
    UNCROSS<1>: "Take the cross off {0}.", "Haal het kruisje weg bij {0}.", "Ya no hace falta tachar {0}.";
    ALL_FOUND: "One flower is left for each place. Put them in the row and press OK.",
        "Voor elke plek is nog één bloem over. Zet ze in de rij en druk op OK.",
        "Queda una flor para cada lugar. Ponlas en la fila y pulsa OK.";

    WHY: "Why?", "Waarom?", "¿Por qué?";
    SHOW_WHY: "Why? Show me", "Waarom? Laat zien", "¿Por qué? Muéstramelo";
    STEP_BACK: "Previous step", "Vorige stap", "Paso anterior";
    STEP_ON: "Next step", "Volgende stap", "Paso siguiente";
    STEP_OF<2>: "Step {0} of {1}", "Stap {0} van {1}", "Paso {0} de {1}";
    COMPARE<1>: "With your answer, the rows would get the dots on the right. Those do not match for {0}.",
        "Met jouw antwoord krijgen de rijen de stippen helemaal rechts. Die kloppen niet voor {0}.",
        "Con tu respuesta, las filas tendrían los puntos de la derecha. No coinciden en {0}.";
    WOULD_GET<1>: "Your answer would give it {0}.", "Met jouw antwoord wordt dat {0}.", "Con tu respuesta tendría {0}.";
}

/// The flowers that are left for a place, by name.
pub fn left_for(language: Language, left: Grid, place: usize) -> String {
    let names: Vec<_> =
        left.at(place).kinds().map(|kind| flowers::name(language, kind).to_owned()).collect();
    if names.is_empty() { NOTHING.fill(language, []) } else { names.join(", ") }
}

pub fn hint(language: Language, puzzle: &Puzzle, hint: &Hint) -> String {
    match (&hint.advice, hint.stage) {
        (Advice::Step(step, _), Stage::Look) => proof::where_to_look(language, step),
        (Advice::Step(_, scenes), Stage::Tell(index)) => {
            proof::scene(language, puzzle, &scenes[index])
        }
        (Advice::Step(step, _), Stage::Draw) => proof::conclusion(language, puzzle, step),
        (Advice::WrongMark(place), Stage::Look) => CHECK_MARKS.fill(language, [&(place + 1)]),
        (Advice::WrongMark(place), Stage::Tell(_)) => {
            CROSSED_TOO_SOON.fill(language, [&(place + 1)])
        }
        (Advice::WrongMark(place), Stage::Draw) => UNCROSS
            .fill(language, [&phrases::cells(language, Grid::of_code(puzzle.answer()).at(*place))]),
        (Advice::AllFound, _) => ALL_FOUND.fill(language, []),
    }
}

pub fn review(language: Language, review: &Review) -> String {
    let answer = &review.answer;
    match review.page() {
        Page::Comparison(_) => {
            COMPARE.fill(language, [&phrases::rows(language, &answer.contradicted())])
        }
        Page::Scene(scene) => proof::scene(language, &answer.puzzle, scene),
        Page::Step(step) if step.technique() == Technique::Suppose => {
            proof::conclusion(language, &answer.puzzle, step)
        }
        Page::Step(step) => proof::whole(language, &answer.puzzle, step),
        Page::Answer => play::solution(language, answer),
    }
}
