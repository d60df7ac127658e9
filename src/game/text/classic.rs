//! The words of the classic game.

use super::message::plurals;
use super::{Language, Message, flowers, list, messages};
use crate::engine::Feedback;
use crate::engine::strategy::Method;
use crate::game::classic::Setup;
use crate::game::classic::coach::Stage;

messages! {
    WHO_PLAYS: "Who guesses?", "Wie raadt?", "¿Quién adivina?";
    SOLO: "I do", "Ik", "Yo";
    COMPUTER: "The computer", "De computer", "El ordenador";
    DUEL: "Two players", "Twee spelers", "Dos jugadores";
    PARTY: "3 to 5 players", "3 tot 5 spelers", "De 3 a 5 jugadores";
    PLAYERS: "Players", "Spelers", "Jugadores";
    PLAYER<1>: "Player {0}", "Speler {0}", "Jugador {0}";
    STRATEGY: "Strategy", "Strategie", "Estrategia";
    MAKER_GIVES_DOTS: "The maker gives the feedback; a slip costs 20", "De maker geeft zelf de uitslag; een fout kost 20",
        "Quien esconde da la respuesta; un fallo cuesta 20";
    OWN_BOARD: "A board of your own", "Een eigen bord", "Un tablero a tu medida";
    TURNS: "Turns", "Beurten", "Turnos";
    FEEDBACK: "Feedback", "Uitslag", "Respuesta";
    DOTS: "Dots", "Stippen", "Puntos";
    PEGS: "Pegs", "Pinnen", "Clavijas";
    NO_REPEATS: "no repeats", "zonder herhaling", "sin repetir";
    NEW_MATCH: "New match", "Nieuwe wedstrijd", "Nueva partida";
    LOSE_SCORES: "Erase the scores", "Wis de punten", "Borrar los puntos";
    POINTS: "Points", "Punten", "Puntos";
    TOO_LARGE<1>: "This strategy takes at most {0} codes on such a board. Choose another, or a smaller board.",
        "Deze strategie kan op zo’n bord hoogstens {0} codes aan. Kies een andere, of een kleiner bord.",
        "Esta estrategia admite como mucho {0} códigos en un tablero así. Elige otra, o un tablero más pequeño.";
    SET_ASIDE: "The saved match is damaged or from a newer version. It was set aside untouched.",
        "De bewaarde wedstrijd is beschadigd of komt uit een nieuwere versie. Hij is ongewijzigd apart gezet.",
        "La partida guardada está dañada o es de una versión más nueva. Se ha apartado sin tocarla.";

    HIDE<1>: "{0}: choose a secret row. The others look away!", "{0}: kies een geheime rij. De anderen kijken weg!",
        "{0}: elige una fila secreta. ¡Que nadie mire!";
    TURN<2>: "Turn {0} of {1}", "Beurt {0} van {1}", "Turno {0} de {1}";
    FIND_IT: "Find the hidden row. Every guess gets its feedback.", "Vind de verstopte rij. Elke poging krijgt een uitslag.",
        "Encuentra la fila escondida. Cada intento tiene su respuesta.";
    GUESS<1>: "{0}: your guess.", "{0}: jij mag raden.", "{0}: te toca adivinar.";
    THINK_OF_ONE: "Think of a secret row, and give my guess its feedback.", "Bedenk een geheime rij, en geef de uitslag van mijn poging.",
        "Piensa una fila secreta y responde a mi intento.";
    MY_GUESS<1>: "I guess {0}.", "Ik raad {0}.", "Mi intento es {0}.";
    MARK<1>: "{0}: give this guess its feedback.", "{0}: geef de uitslag van deze poging.", "{0}: responde a este intento.";
    CORRECTED: "That feedback was wrong, and is corrected. It costs the maker 20 points.", "Die uitslag klopte niet en is verbeterd. Dat kost de maker 20 punten.",
        "Esa respuesta era errónea y se ha corregido. Cuesta 20 puntos a quien esconde.";
    MARK_OR_CORRECT: "Give my guess its feedback, or press an earlier row to correct it.", "Geef de uitslag van mijn poging, of druk op een eerdere rij om die te verbeteren.",
        "Responde a mi intento, o pulsa una fila anterior para corregirla.";
    PRESS_TO_CORRECT: "Press a row to correct its feedback.", "Druk op een rij om de uitslag te verbeteren.", "Pulsa una fila para corregir su respuesta.";
    CORRECT<1>: "Correct row {0}", "Verbeter rij {0}", "Corregir la fila {0}";
    OTHER_GUESS: "Play another guess", "Een andere poging spelen", "Jugar otro intento";
    PEEK: "Show the secret", "Laat het geheim zien", "Ver el secreto";
    RIGHT_PLACE: "In the right place", "Op de goede plek", "En su lugar";
    OTHER_PLACE: "In another place", "Op een andere plek", "En otro lugar";
    RED_PEG: "Red: right place", "Rood: goede plek", "Roja: en su lugar";
    WHITE_PEG: "White: other place", "Wit: andere plek", "Blanca: otro lugar";
    NO_PEG: "No peg: a miss", "Geen pin: mis", "Sin clavija: fallo";
    NO_PEGS: "no pegs", "geen pinnen", "ninguna clavija";
    GIVE_UP: "Give up", "Opgeven", "Rendirse";
    BROKEN<1>: "Found in {0}!", "Gevonden in {0}!", "¡Encontrada en {0}!";
    NOT_BROKEN: "Not found this time", "Deze keer niet gevonden", "Esta vez no salió";
    NEXT_GAME: "Next game", "Volgend spel", "Otra ronda";
    SCORE_SHEET: "Score sheet", "Scoreblad", "Puntuación";
    GAME: "Game", "Spel", "Ronda";
    TOTAL: "Total", "Totaal", "Total";
    AS_MAKER: "* as the maker", "* als maker", "* al esconder";
    LEADS<1>: "Everyone has hidden a row equally often. Most points: {0}.", "Iedereen heeft even vaak verstopt. De meeste punten: {0}.",
        "Todos han escondido las mismas veces. Más puntos: {0}.";

    COACH: "Coach", "Coach", "Entrenador";
    POSSIBLE<2>: "Rows still possible: {0}. Sets of flowers: {1}.", "Rijen die nog kunnen: {0}. Sets bloemen: {1}.", "Filas aún posibles: {0}. Grupos de flores: {1}.";
    STAGE_COLOURS: "First find which flowers there are.", "Zoek eerst uit welke bloemen het zijn.", "Primero averigua qué flores son.";
    STAGE_ORDER: "The flowers are known. Now find their order.", "De bloemen zijn bekend. Zoek nu de volgorde.", "Ya se saben las flores. Busca ahora su orden.";
    STAGE_SOLVED: "Solved: only one row fits. Can you work it out?", "Opgelost: er past nog maar één rij. Kun je hem vinden?", "Resuelto: solo encaja una fila. ¿Puedes deducirla?";
    SHOW_ROWS: "Show the rows", "Toon de rijen", "Ver las filas";
    SHOW_SETS: "Show the sets", "Toon de sets", "Ver los grupos";
    CANNOT_BE<1>: "This guess cannot be the secret. It does not fit {0}.", "Deze poging kan het geheim niet zijn. Hij past niet bij {0}.",
        "Este intento no puede ser el secreto. No encaja con {0}.";
    SUGGEST: "Suggest a guess", "Stel een poging voor", "Sugerir un intento";
    SAMPLED: "This board is too large to try every guess, so I tried a sample.", "Dit bord is te groot om alles te proberen, dus nam ik een steekproef.",
        "El tablero es demasiado grande para probarlo todo, así que usé una muestra.";
    PROOF: "Deduce it", "Beredeneer het", "Deducirla";
    AS_PUZZLE: "Play it as a puzzle", "Speel het als puzzel", "Jugarla como acertijo";
    REVIEW: "Look back", "Terugkijken", "Repasar";
    RULED_OUT<3>: "Of {0} rows it ruled out {1}, and left {2}.", "Van de {0} rijen vielen er {1} af, en bleven er {2} over.", "De {0} filas descartó el {1} y dejó {2}.";
    ONLY_ONE: "Only one row was still possible.", "Er kon nog maar één rij.", "Ya solo era posible una fila.";
    SKILL<2>: "Skill: {0}. On average this guess leaves {1}.", "Kunde: {0}. Gemiddeld laat deze poging er {1} over.", "Destreza: {0}. De media, este intento deja {1}.";
    LUCKY<1>: "Good luck: {0} fewer were left.", "Geluk: er bleven er {0} minder over.", "Buena suerte: quedaron {0} menos.";
    UNLUCKY<1>: "Bad luck: {0} more were left.", "Pech: er bleven er {0} meer over.", "Mala suerte: quedaron {0} más.";
    NO_LUCK: "Luck played no part.", "Geluk speelde geen rol.", "La suerte no influyó.";
    WAS_BEST: "No guess that I tried is better.", "Geen poging die ik probeerde is beter.", "Ningún intento de los que probé es mejor.";
    BEST<1>: "The best guess leaves {0} on average:", "De beste poging laat er gemiddeld {0} over:", "El mejor intento deja {0} de media:";
    BEST_HERE<1>: "Here it would have left {0}.", "Hier had die er {0} overgelaten.", "Aquí habría dejado {0}.";
    ABOUT_SKILL: "Skill is how much a guess rules out on average, beside the best guess. Luck is what the secret added or took away.",
        "Kunde is hoeveel een poging gemiddeld uitsluit, vergeleken met de beste. Geluk is wat het geheim erbij deed of afhaalde.",
        "La destreza es cuánto descarta un intento de media, frente al mejor. La suerte es lo que el secreto añadió o quitó.";
}

plurals! {
    TURN_COUNT: "{0} turn" | "{0} turns", "{0} beurt" | "{0} beurten", "{0} turno" | "{0} turnos";
    RED_PEGS: "{0} red peg" | "{0} red pegs", "{0} rode pin" | "{0} rode pinnen", "{0} clavija roja" | "{0} clavijas rojas";
    WHITE_PEGS: "{0} white peg" | "{0} white pegs", "{0} witte pin" | "{0} witte pinnen", "{0} clavija blanca" | "{0} clavijas blancas";
}

/// In the order of the presets.
pub static PRESETS: [Message; 5] = [
    Message::new("Classic", "Klassiek", "Clásico"),
    Message::new("Six flowers", "Zes bloemen", "Seis flores"),
    Message::new("Bulls and Cows", "Stieren en koeien", "Toros y vacas"),
    Message::new("Super", "Super", "Súper"),
    Message::new("Jotto: no orange", "Jotto: geen oranje", "Jotto: sin naranja"),
];

static METHODS: [Message; 7] = [
    Message::new("Simple", "Eenvoudig", "Simple"),
    Message::new("Knuth", "Knuth", "Knuth"),
    Message::new("Expected size", "Verwachte grootte", "Tamaño esperado"),
    Message::new("Entropy", "Entropie", "Entropía"),
    Message::new("Most parts", "Meeste delen", "Más partes"),
    Message::new("Colours first", "Eerst de kleuren", "Primero los colores"),
    Message::new("Optimal", "Optimaal", "Óptima"),
];

pub fn method(language: Language, method: Method) -> &'static str {
    language.say(&METHODS[method as usize])
}

pub fn stage(language: Language, stage: Stage) -> &'static str {
    language.say([&STAGE_COLOURS, &STAGE_ORDER, &STAGE_SOLVED][stage as usize])
}

pub fn player(language: Language, setup: &Setup, index: usize) -> String {
    Some(setup.names[index].clone())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| PLAYER.fill(language, [&(index + 1)]))
}

pub fn feedback(language: Language, feedback: Feedback, as_pegs: bool) -> String {
    let pegs = [(&RED_PEGS, feedback.green), (&WHITE_PEGS, feedback.orange)];
    let pegs: Vec<_> = pegs
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .map(|(name, count)| name.of(language, count.into()))
        .collect();
    match as_pegs {
        true if pegs.is_empty() => NO_PEGS.fill(language, []),
        true => list(language, &pegs),
        false => flowers::dots(language, feedback),
    }
}
