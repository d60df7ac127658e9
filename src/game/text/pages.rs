//! Words that the teacher's page, the classic game and the lab share.

use super::{Language, messages};
use crate::engine::Rule;

messages! {
    TO_GAME: "To the game", "Naar het spel", "Al juego";
    WHOLE_NUMBER<2>: "Use a whole number from {0} to {1}.", "Gebruik een heel getal van {0} tot en met {1}.", "Usa un número entero de {0} a {1}.";
    MOST_PLACES<1>: "Here a board has 1 to {0} places.", "Hier heeft een bord 1 tot {0} plekken.", "Aquí un tablero tiene de 1 a {0} lugares.";
    RULE: "Rule", "Regel", "Regla";
    STANDARD: "Standard", "Standaard", "Estándar";
    PAPER: "The 2012 paper’s", "Van het artikel uit 2012", "La del artículo de 2012";
    EXACT: "Exact: no orange", "Exact: geen oranje", "Exacta: sin naranja";
    REPEATS: "Flowers may repeat", "Bloemen mogen vaker voorkomen", "Las flores pueden repetirse";
    PLACE<1>: "Place {0}", "Plek {0}", "Lugar {0}";
    GREEN_DOTS: "Green dots", "Groene stippen", "Puntos verdes";
    ORANGE_DOTS: "Orange dots", "Oranje stippen", "Puntos naranjas";
    ADD_CLUE: "Add a clue", "Rij toevoegen", "Añadir una pista";
    REMOVE_CLUE<1>: "Remove clue {0}", "Rij {0} weghalen", "Quitar la pista {0}";
    CLEAR: "Remove all clues", "Alle rijen weghalen", "Quitar todas las pistas";
    AS_TEXT: "The puzzle as text", "De puzzel als tekst", "El acertijo como texto";
    CLASHES: "clashes", "botst", "choca";
    NO_ANSWER: "No answer fits.", "Er past geen antwoord.", "No encaja ninguna respuesta.";
    CLASHING<1>: "These clues contradict each other: {0}.", "Deze rijen spreken elkaar tegen: {0}.", "Estas pistas se contradicen: {0}.";
    IMPOSSIBLE_CLUE<1>: "No answer can give clue {0} these dots.", "Geen antwoord geeft rij {0} deze stippen.",
        "Ninguna respuesta da estos puntos a la pista {0}.";
    ONE_ANSWER: "There is exactly one answer.", "Er is precies één antwoord.", "Hay exactamente una respuesta.";
    SEVERAL_ANSWERS<1>: "There are {0} answers, such as:", "Er zijn {0} antwoorden, zoals:", "Hay {0} respuestas, como:";
    OR_DROP: "or drop files here", "of sleep bestanden hierheen", "o suelta aquí los archivos";
    UNREADABLE: "This file cannot be read.", "Dit bestand is niet te lezen.", "Este archivo no se puede leer.";
    AS_TABLE: "The figures as a table", "De cijfers in een tabel", "Las cifras en una tabla";
    CANCEL: "Cancel", "Annuleren", "Cancelar";
    CANCELLED: "Cancelled.", "Geannuleerd.", "Cancelado.";
    AGAIN: "Start again", "Opnieuw", "Empezar de nuevo";
    NO_WORKER: "This could not be worked out: the browser did not run it in the background. Reload the page, or try a newer browser.",
        "Dit is niet gelukt: de browser kon het niet op de achtergrond doen. Laad de pagina opnieuw, of probeer een nieuwere browser.",
        "No se pudo calcular: el navegador no lo ejecutó en segundo plano. Recarga la página o prueba un navegador más nuevo.";
    WORKING: "Working…", "Bezig…", "Calculando…";
}

pub fn rule(language: Language, rule: Rule) -> &'static str {
    language.say([&STANDARD, &PAPER, &EXACT][rule as usize])
}

/// Given the indices of clues that clash.
pub fn clashing(language: Language, clues: &[usize]) -> String {
    let message = if clues.len() == 1 { &IMPOSSIBLE_CLUE } else { &CLASHING };
    message.fill(language, [&numbers(language, clues)])
}

/// "1, 2 and 4", given indices from 0.
pub fn numbers(language: Language, indices: &[usize]) -> String {
    super::list(language, &indices.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>())
}

/// With the language's decimal mark.
pub fn decimal(language: Language, value: f64, digits: usize) -> String {
    let text = format!("{value:.digits$}").replace('-', "−");
    if language == Language::English { text } else { text.replace('.', ",") }
}

pub fn percent(part: usize, whole: usize) -> String {
    format!("{}%", (100 * part + whole / 2) / whole.max(1))
}
