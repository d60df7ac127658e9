//! Why a setting was refused.

use super::Language;
use super::message::messages;
use crate::engine::{
    BoardError, ClueError, CodeError, Kind, Problem, ProblemError, Puzzle, PuzzleError,
};
use crate::game::settings::{Cause, MAX_PUZZLES, Refusal};

messages! {
    HEADING: "Part of the settings cannot be used", "Een deel van de instellingen werkt niet",
        "Una parte de los ajustes no sirve";
    PLAY_WITHOUT: "You can play without it.", "Je kunt zonder dat deel spelen.", "Puedes jugar sin ella.";
    AND_MORE<1>: "And {0} more.", "En nog {0}.", "Y {0} más.";

    NOT_IN_RANGE<2>: "it must be a whole number from {0} to {1}",
        "dit moet een heel getal van {0} tot en met {1} zijn", "debe ser un número entero de {0} a {1}";
    NOT_ONE_OF<1>: "it must be one of {0}", "kies uit {0}", "debe ser uno de estos: {0}";
    NOT_AN_ORIGIN: "it must be one site's address, starting with https://",
        "dit moet het adres van één site zijn, met https:// ervoor", "debe ser la dirección de un solo sitio, con https:// delante";
    NOT_LEVELS: "it must be two levels from 1 to 30, such as 5-12", "dit moeten twee niveaus van 1 tot 30 zijn, zoals 5-12",
        "deben ser dos niveles de 1 a 30, por ejemplo 5-12";
    NOT_WEIGHTS: "it must be 17 whole numbers", "dit moeten 17 hele getallen zijn", "deben ser 17 números enteros";
    IN_PUZZLE<2>: "puzzle {0}: {1}", "puzzel {0}: {1}", "acertijo {0}: {1}";
    IN_CLUE<2>: "clue {0}: {1}", "rij {0}: {1}", "pista {0}: {1}";
    TOO_MANY_PUZZLES<2>: "a link holds at most {0} puzzles, not {1}",
        "in een link passen hoogstens {0} puzzels, geen {1}", "en un enlace caben {0} acertijos, no {1}";
    TOO_MANY_CLUES<2>: "a puzzle has at most {0} clues, not {1}",
        "een puzzel heeft hoogstens {0} rijen, geen {1}", "un acertijo tiene como mucho {0} pistas, no {1}";
    NO_ANSWER: "it has no answer: the clues contradict each other",
        "er is geen antwoord: de rijen spreken elkaar tegen", "no tiene respuesta: las pistas se contradicen";
    SEVERAL_ANSWERS<2>: "it has several answers, such as {0} and {1}",
        "er zijn meerdere antwoorden, zoals {0} en {1}", "tiene varias respuestas, como {0} y {1}";
    BOARD_NOTATION: "a board is written as places x kinds, such as 2x3 or 4x8n",
        "een bord schrijf je als plekken x soorten, zoals 2x3 of 4x8n",
        "un tablero se escribe como lugares x tipos, por ejemplo 2x3 o 4x8n";
    PLACES<1>: "a board has 1 to {0} places", "een bord heeft 1 tot {0} plekken",
        "un tablero tiene de 1 a {0} lugares";
    KINDS<1>: "a board has 2 to {0} kinds of flower", "een bord heeft 2 tot {0} soorten bloemen",
        "un tablero tiene de 2 a {0} tipos de flor";
    TOO_FEW_KINDS: "without repeats, a board needs at least as many kinds as places",
        "zonder herhaling zijn er minstens zoveel soorten als plekken nodig",
        "sin repeticiones hacen falta al menos tantos tipos como lugares";
    CLUE_NOTATION: "a clue is written as flowers, a hyphen and dots, such as AB-gr",
        "een rij schrijf je als bloemen, een streepje en stippen, zoals AB-gr",
        "una pista se escribe como flores, un guion y puntos, por ejemplo AB-gr";
    NOT_A_FLOWER<1>: "“{0}” is not a flower of this board", "“{0}” is geen bloem van dit bord",
        "«{0}» no es una flor de este tablero";
    NOT_A_DOT<1>: "“{0}” is not a dot; dots are g, o and r", "“{0}” is geen stip; stippen zijn g, o en r",
        "«{0}» no es un punto; los puntos son g, o y r";
    FLOWER_COUNT<1>: "the row needs one flower for each place, and has {0}",
        "de rij moet één bloem per plek hebben, en heeft er {0}",
        "la fila necesita una flor por lugar, y tiene {0}";
    DOT_COUNT<2>: "the row needs one dot for each flower: {0}, not {1}",
        "de rij moet één stip per bloem hebben: {0}, geen {1}",
        "la fila necesita un punto por flor: {0}, no {1}";
    REPEAT<1>: "flower {0} is repeated on a board without repeats",
        "bloem {0} staat er twee keer, op een bord zonder herhaling",
        "la flor {0} se repite en un tablero sin repeticiones";
    NO_ORANGE: "the exact rule has no orange dots", "de exacte regel kent geen oranje stippen",
        "la regla exacta no tiene puntos naranjas";
}

/// `count=0: it must be a whole number from 1 to 1000.`
pub fn refusal(language: Language, refusal: &Refusal) -> String {
    const SHOWN: usize = 48;
    let start: String = refusal.value.chars().take(SHOWN).collect();
    let ellipsis = if start.len() < refusal.value.len() { "…" } else { "" };
    let cause = match &refusal.cause {
        Cause::NotInRange(least, most) => NOT_IN_RANGE.fill(language, [least, most]),
        Cause::NotOneOf(names) => NOT_ONE_OF.fill(language, [&names.join(", ")]),
        Cause::NotAnOrigin => NOT_AN_ORIGIN.fill(language, []),
        Cause::NotLevels => NOT_LEVELS.fill(language, []),
        Cause::NotWeights => NOT_WEIGHTS.fill(language, []),
        Cause::Board(error) => puzzle(language, error),
        Cause::Puzzle(number, error) => {
            IN_PUZZLE.fill(language, [number, &puzzle(language, error)])
        }
        Cause::TooManyPuzzles(count) => TOO_MANY_PUZZLES.fill(language, [&MAX_PUZZLES, count]),
    };
    format!("{}={start}{ellipsis}: {cause}.", refusal.setting)
}

pub fn puzzle(language: Language, error: &PuzzleError) -> String {
    match error {
        PuzzleError::NoAnswer => NO_ANSWER.fill(language, []),
        PuzzleError::SeveralAnswers(one, other) => SEVERAL_ANSWERS.fill(language, [one, other]),
        PuzzleError::TooManyPlaces(_) => board(language, &BoardError::Places),
        PuzzleError::Problem(ProblemError::Board(error)) => board(language, error),
        PuzzleError::Problem(ProblemError::TooManyClues(count)) => {
            TOO_MANY_CLUES.fill(language, [&Problem::MAX_CLUES, count])
        }
        PuzzleError::Problem(ProblemError::Clue { number, cause }) => {
            IN_CLUE.fill(language, [number, &clue(language, cause)])
        }
    }
}

fn board(language: Language, error: &BoardError) -> String {
    match error {
        BoardError::Notation => BOARD_NOTATION.fill(language, []),
        BoardError::Places => PLACES.fill(language, [&Puzzle::MAX_PLACES]),
        BoardError::Kinds => KINDS.fill(language, [&Kind::COUNT]),
        BoardError::TooFewKinds => TOO_FEW_KINDS.fill(language, []),
    }
}

pub fn clue(language: Language, error: &ClueError) -> String {
    match error {
        ClueError::Notation => CLUE_NOTATION.fill(language, []),
        ClueError::Dot(found) => NOT_A_DOT.fill(language, [found]),
        ClueError::DotCount { found, places } => DOT_COUNT.fill(language, [places, found]),
        ClueError::OrangeUnderExactRule => NO_ORANGE.fill(language, []),
        ClueError::Guess(CodeError::Letter(found)) => NOT_A_FLOWER.fill(language, [found]),
        ClueError::Guess(CodeError::Kind { found, .. }) => NOT_A_FLOWER.fill(language, [found]),
        ClueError::Guess(CodeError::Repeat(kind)) => REPEAT.fill(language, [kind]),
        ClueError::Guess(CodeError::Length(found) | CodeError::Places { found, .. }) => {
            FLOWER_COUNT.fill(language, [found])
        }
    }
}
