//! The words of a puzzle in play.

use super::message::{messages, plurals};
use super::{Language, Message, flowers, phrases};
use crate::engine::{Clue, Kind};
use crate::game::answer::{Answer, Outcome};
use crate::game::row::Row;

messages! {
    PUZZLE_OF<2>: "Puzzle {0} of {1}", "Puzzel {0} van {1}", "Acertijo {0} de {1}";
    CLUES: "Clues", "Aanwijzingen", "Pistas";
    CLUE<3>: "Row {0}: {1}, with {2}.", "Rij {0}: {1}, met {2}.", "Fila {0}: {1}, con {2}.";
    YOUR_ANSWER: "Your answer", "Jouw antwoord", "Tu respuesta";
    PLACE<2>: "Place {0}: {1}", "Plek {0}: {1}", "Lugar {0}: {1}";
    EMPTY: "empty", "leeg", "vacío";
    FLOWERS: "Flowers to choose from", "Bloemen om uit te kiezen", "Flores para elegir";
    KEYS: "Digits place flowers, arrows move, Backspace takes one away, and Enter answers. \
         X crosses out, and H gives a hint.",
        "Met cijfers zet je bloemen neer, met pijltjes schuif je op, Backspace haalt er een weg \
         en Enter geeft antwoord. Met X streep je door, en H geeft een hint.",
        "Los números ponen flores, las flechas te mueven, Retroceso quita una e Intro responde. \
         X tacha y H da una pista.";
    OK: "OK", "OK", "OK";
    SKIP: "Skip", "Overslaan", "Saltar";
    NEXT: "Next", "Verder", "Seguir";
    PAUSE: "Pause", "Pauze", "Pausa";
    RESUME: "Play on", "Speel verder", "Seguir jugando";
    SCORE<1>: "Score: {0}", "Score: {0}", "Puntos: {0}";
    COINS_HIDDEN: "The coins are hidden", "De munten zijn verstopt", "Las monedas están escondidas";

    KEY: "What the dots mean", "Wat de stippen betekenen", "Qué significan los puntos";
    KEY_GREEN: "Right place", "Goede plek", "En su lugar";
    KEY_ORANGE: "Other place", "Andere plek", "En otro lugar";
    KEY_RED: "No match", "Geen maatje", "Sin pareja";
    KEY_RED_EXACT: "Not here", "Niet hier", "Aquí no";
    HELP_GREEN: "Green: a flower of this row is in the right place.",
        "Groen: een bloem uit deze rij staat op de goede plek.",
        "Verde: una flor de esta fila está en su lugar.";
    HELP_ORANGE: "Orange: a flower of this row belongs in another place.",
        "Oranje: een bloem uit deze rij hoort op een andere plek.",
        "Naranja: una flor de esta fila va en otro lugar.";
    HELP_RED: "Red: a flower of this row has no match left in the answer.",
        "Rood: een bloem uit deze rij heeft geen maatje meer in het antwoord.",
        "Rojo: a una flor de esta fila no le queda pareja en la respuesta.";
    HELP_RED_EXACT: "Red: a flower of this row is not in the right place.",
        "Rood: een bloem uit deze rij staat niet op de goede plek.",
        "Rojo: una flor de esta fila no está en su lugar.";
    HELP_GOAL: "One row of flowers fits all the dots. Find it! The dots do not say which flower they mean.",
        "Eén rij bloemen past bij alle stippen. Zoek die rij! De stippen zeggen niet bij welke bloem ze horen.",
        "Solo una fila de flores encaja con todos los puntos. ¡Encuéntrala! Los puntos no dicen de qué flor son.";
    HELP_PAIRS: "Each flower of the answer matches only one flower of a row.",
        "Elke bloem van het antwoord is maatje van maar één bloem uit een rij.",
        "Cada flor de la respuesta es pareja de una sola flor de la fila.";
    NOTE_PAPER: "Here one flower can give several orange dots.",
        "Hier kan één bloem meer oranje stippen geven.",
        "Aquí una flor puede dar varios puntos naranjas.";
    NOTE_NO_REPEATS: "Each flower only once.", "Elke bloem maar één keer.", "Cada flor una sola vez.";

    ROW_FULL: "The row is full. Press OK, or take a flower away.",
        "De rij is vol. Druk op OK, of haal een bloem weg.",
        "La fila está llena. Pulsa OK o quita una flor.";
    RIGHT: "Well done!", "Goed zo!", "¡Muy bien!";
    WRONG: "Not quite", "Net niet", "Casi";
    TIMEOUT: "Time is up", "De tijd is om", "Se acabó el tiempo";
    SKIPPED: "Skipped", "Overgeslagen", "Saltado";
    ANSWER_WAS<1>: "The answer is {0}.", "Het antwoord is {0}.", "La respuesta es {0}.";
    WON<1>: "You win {0}.", "Je wint {0}.", "Ganas {0}.";
    LOST<1>: "That costs {0}.", "Dat kost {0}.", "Te cuesta {0}.";
    CONTRADICTS<1>: "Your answer does not fit {0}.", "Je antwoord past niet bij {0}.",
        "Tu respuesta no encaja con {0}.";
    STILL_EMPTY_ONE<1>: "Place {0} is still empty.", "Plek {0} is nog leeg.", "El lugar {0} sigue vacío.";
    STILL_EMPTY_MORE<1>: "Places {0} are still empty.", "De plekken {0} zijn nog leeg.",
        "Los lugares {0} siguen vacíos.";
}

plurals! {
    COINS: "{0} coin" | "{0} coins", "{0} munt" | "{0} munten", "{0} moneda" | "{0} monedas";
    COINS_LEFT: "{0} coin left" | "{0} coins left", "Nog {0} munt" | "Nog {0} munten",
        "Queda {0} moneda" | "Quedan {0} monedas";
}

pub fn clue(language: Language, index: usize, clue: &Clue) -> String {
    let row = flowers::row(language, clue.guess);
    let dots = flowers::dots(language, clue.feedback);
    CLUE.fill(language, [&(index + 1), &row, &dots])
}

pub fn place(language: Language, place: usize, kind: Option<Kind>) -> String {
    let holds = kind.map_or(EMPTY.get(language), |kind| flowers::name(language, kind));
    PLACE.fill(language, [&(place + 1), &holds])
}

pub fn verdict(outcome: Outcome) -> &'static Message {
    match outcome {
        Outcome::Right => &RIGHT,
        Outcome::Wrong => &WRONG,
        Outcome::Timeout => &TIMEOUT,
        Outcome::Skipped => &SKIPPED,
    }
}

/// Which rows a wrong answer does not fit.
pub fn contradiction(language: Language, answer: &Answer) -> Option<String> {
    let rows = answer.contradicted();
    (!rows.is_empty()).then(|| CONTRADICTS.fill(language, [&phrases::rows(language, &rows)]))
}

pub fn solution(language: Language, answer: &Answer) -> String {
    ANSWER_WAS.fill(language, [&flowers::row(language, answer.puzzle.answer())])
}

/// All that the screen shows after an answer, for a screen reader.
pub fn result(language: Language, answer: &Answer, score: i32) -> String {
    let verdict = verdict(answer.outcome).get(language);
    let coins = COINS.of(language, answer.coins.abs());
    let mut sentences = match answer.outcome {
        Outcome::Right => vec![verdict.to_owned(), WON.fill(language, [&coins])],
        _ => vec![format!("{verdict}."), solution(language, answer)],
    };
    sentences.extend(contradiction(language, answer));
    sentences.extend((answer.coins < 0).then(|| LOST.fill(language, [&coins])));
    sentences.push(SCORE.fill(language, [&score]));
    sentences.join(" ")
}

pub fn still_empty(language: Language, row: &Row) -> String {
    let empty: Vec<_> =
        (0..row.places().len()).filter(|&index| row.places()[index].is_none()).collect();
    phrases::numbered(language, &empty, &STILL_EMPTY_ONE, &STILL_EMPTY_MORE)
}
