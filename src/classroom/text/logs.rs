//! Why an answer log is refused. The command says the same, in English.

use crate::classroom::log::RowError;
use crate::classroom::table::{Fault, NEEDED, TableError};
use crate::game::text::{Language, messages, refusals};

messages! {
    WORKBOOK: "this is a workbook or another zip file; save it as CSV first",
        "dit is een werkmap of een ander zipbestand; sla het eerst op als CSV",
        "esto es un libro de cálculo u otro archivo zip; guárdalo primero como CSV";
    NO_HEADER<1>: "this is no answer log: no row names the columns {0}",
        "dit is geen antwoordenlogboek: geen enkele rij noemt de kolommen {0}",
        "esto no es un registro de respuestas: ninguna fila nombra las columnas {0}";
    MISSING<2>: "the header lacks {0}; it needs {1}", "in de kopregel ontbreekt {0}; nodig zijn {1}",
        "a la cabecera le falta {0}; necesita {1}";
    TWICE<1>: "the header has two columns called {0}", "de kopregel heeft twee kolommen met de naam {0}",
        "la cabecera tiene dos columnas llamadas {0}";
    IN_ROW<2>: "row {0}: {1}", "rij {0}: {1}", "fila {0}: {1}";
    NUMBER<2>: "{0} is “{1}”, which is not a number of milliseconds",
        "{0} is “{1}”, en dat is geen aantal milliseconden",
        "{0} es «{1}», que no es un número de milisegundos";
    WIDTH<2>: "it has {0} cells and the header has {1}; is there a delimiter in a cell without quotes?",
        "ze heeft {0} cellen en de kopregel {1}; staat er een scheidingsteken in een cel zonder aanhalingstekens?",
        "tiene {0} celdas y la cabecera {1}; ¿hay un separador en una celda sin comillas?";
    NO_PUPIL: "the pupil is empty", "de leerling is niet ingevuld", "falta el alumno";
    PUZZLE<1>: "the puzzle cannot be used: {0}", "de puzzel is niet te gebruiken: {0}", "el acertijo no sirve: {0}";
    ANSWER<1>: "the answer cannot be used: {0}", "het antwoord is niet te gebruiken: {0}", "la respuesta no sirve: {0}";
    PAST_LIMIT<2>: "time_ms is {0}, far past the limit of {1}; are both in milliseconds?",
        "time_ms is {0}, ver boven de limiet van {1}; staan beide in milliseconden?",
        "time_ms es {0}, muy por encima del límite de {1}; ¿están ambos en milisegundos?";
    NO_TIME: "limit_ms is 0; leave it empty for the timer off", "limit_ms is 0; laat het leeg als de klok uit stond",
        "limit_ms es 0; déjalo vacío si no había reloj";
}

pub fn fault(language: Language, error: &TableError) -> String {
    match error {
        TableError::Workbook => WORKBOOK.fill(language, []),
        TableError::NoHeader => NO_HEADER.fill(language, [&NEEDED.join(", ")]),
        TableError::Missing(names) => {
            MISSING.fill(language, [&names.join(", "), &NEEDED.join(", ")])
        }
        TableError::Twice(name) => TWICE.fill(language, [name]),
        TableError::Row(row, fault) => IN_ROW.fill(language, [row, &in_row(language, fault)]),
    }
}

fn in_row(language: Language, fault: &Fault) -> String {
    match fault {
        Fault::Number(column, cell) => NUMBER.fill(language, [column, &cell.escape_debug()]),
        Fault::Width(cells, columns) => WIDTH.fill(language, [cells, columns]),
        Fault::Csv(error) => error.to_string(),
        Fault::Answer(RowError::NoPupil) => NO_PUPIL.fill(language, []),
        Fault::Answer(RowError::NoTime) => NO_TIME.fill(language, []),
        Fault::Answer(RowError::PastLimit(time, limit)) => PAST_LIMIT.fill(language, [time, limit]),
        Fault::Answer(RowError::Puzzle(error)) => {
            PUZZLE.fill(language, [&refusals::puzzle(language, error)])
        }
        Fault::Answer(RowError::Answer(error)) => {
            ANSWER.fill(language, [&refusals::clue(language, &error.clone().into())])
        }
    }
}
