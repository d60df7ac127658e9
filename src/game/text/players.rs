//! The words of players, their garden, their progress and their saves.

use super::message::{messages, plurals};
use super::{Language, Message, flowers};
use crate::engine::Kind;
use crate::game::garden::Item;
use crate::game::player::{Picture, Player};
use crate::game::save::{MAX_CODE_BYTES, Unreadable};
use crate::game::skill::{Mastery, Skill};

messages! {
    WHO: "Who is playing?", "Wie speelt er?", "¿Quién juega?";
    CHANGE_PLAYER<1>: "{0}: change player", "{0}: andere speler", "{0}: cambiar de jugador";
    ADD: "New player", "Nieuwe speler", "Nuevo jugador";
    PROFILE: "This is me", "Dit ben ik", "Mi perfil";
    ANIMAL: "Animal", "Dier", "Animal";
    COLOUR: "Colour", "Kleur", "Color";
    NICKNAME: "Nickname (if you like)", "Bijnaam (als je wilt)", "Apodo (si quieres)";
    DONE: "Done", "Klaar", "Listo";
    DELETE: "Delete", "Verwijderen", "Borrar";
    DELETE_SURE: "Delete this player?", "Deze speler verwijderen?", "¿Borrar este jugador?";
    DELETE_WARNING<1>: "The garden and {0} will be gone for good.", "De tuin en {0} zijn dan voorgoed weg.",
        "El jardín y {0} se perderán para siempre.";
    KEEP: "Keep", "Bewaren", "Conservar";

    GARDEN: "Garden", "Tuin", "Jardín";
    TO_PLANT: "Things to plant", "Dingen om te planten", "Cosas para plantar";
    PLOT<2>: "Plot {0}: {1}", "Vak {0}: {1}", "Parcela {0}: {1}";
    COMING<1>: "Something new comes when you have earned {0}", "Er komt iets nieuws als je {0} hebt verdiend",
        "Llega algo nuevo cuando hayas ganado {0}";
    TOO_FEW_COINS: "Not enough coins yet. Play to earn more!", "Nog niet genoeg munten. Speel om meer te verdienen!",
        "Aún no hay bastantes monedas. ¡Juega para ganar más!";

    PROGRESS: "Progress", "Groei", "Progreso";
    LEVEL<1>: "Level {0}", "Niveau {0}", "Nivel {0}";
    CHART<3>: "Your level went from {0} to {1} in {2}.", "Je niveau ging van {0} naar {1} in {2}.",
        "Tu nivel pasó de {0} a {1} en {2}.";
    NOTHING_YET: "Play a round, and watch your level grow here.", "Speel een ronde en zie hier je niveau groeien.",
        "Juega una ronda y mira cómo crece aquí tu nivel.";
    SKILLS: "Ways of thinking", "Manieren van denken", "Formas de pensar";
    PAST: "Past puzzles", "Eerdere puzzels", "Acertijos anteriores";
    NEWER: "Newer", "Nieuwer", "Más nuevos";
    OLDER: "Older", "Ouder", "Más antiguos";

    TRANSFER: "Move progress", "Voortgang verhuizen", "Llevar el progreso";
    TAKE_OUT: "Take it to another device", "Neem het mee naar een ander apparaat", "Llévalo a otro dispositivo";
    THIS_PLAYER: "This player", "Deze speler", "Este jugador";
    EVERYONE: "All players", "Alle spelers", "Todos los jugadores";
    HAND_IN: "Hand in", "Inleveren", "Entregar";
    YOUR_NAME: "Your name", "Je naam", "Tu nombre";
    SHOW_QR: "Show the square to your teacher, or send one of these.", "Laat het vierkant aan je leraar zien, of stuur een van deze.",
        "Enseña el cuadro a tu docente, o envía uno de estos.";
    TOO_LONG_FOR_QR: "This round is too long for a QR code.", "Deze ronde is te lang voor een QR-code.",
        "Esta ronda es demasiado larga para un código QR.";
    LINK: "Link", "Link", "Enlace";
    CODE: "Code", "Code", "Código";
    COPY: "Copy", "Kopiëren", "Copiar";
    COPIED: "Copied.", "Gekopieerd.", "Copiado.";
    SAVE_FILE: "Save as file", "Opslaan als bestand", "Guardar archivo";
    BRING_IN: "Paste a code here, or open a file", "Plak hier een code, of open een bestand",
        "Pega aquí un código o abre un archivo";
    IMPORT: "Bring in", "Inlezen", "Importar";
    OPEN_FILE: "Open a file", "Bestand openen", "Abrir archivo";
    IMPORTED<2>: "Players: {0}. New answers: {1}.", "Spelers: {0}. Nieuwe antwoorden: {1}.",
        "Jugadores: {0}. Respuestas nuevas: {1}.";
    NOT_OURS: "This is not a Petalogic progress code.", "Dit is geen voortgangscode van Petalogic.",
        "Esto no es un código de progreso de Petalogic.";
    CUT_OFF: "The end of this code is missing. Copy all of it, up to the full stop.",
        "Het eind van deze code ontbreekt. Kopieer alles, tot en met de punt.",
        "Falta el final de este código. Cópialo entero, hasta el punto.";
    DAMAGED: "This code is damaged: part of it was changed.", "Deze code is beschadigd: er is iets in veranderd.",
        "Este código está dañado: algo ha cambiado.";
    FROM_NEWER: "This code comes from a newer version of Petalogic.", "Deze code komt uit een nieuwere versie van Petalogic.",
        "Este código es de una versión más nueva de Petalogic.";
    TOO_LARGE<1>: "This is larger than {0} MB, which is the limit.", "Dit is groter dan {0} MB, en dat is de grens.",
        "Esto ocupa más de {0} MB, que es el límite.";

    SAVE_DAMAGED: "Part of the saved progress is damaged. It was set aside untouched.",
        "Een deel van de bewaarde voortgang is beschadigd. Het is onaangeroerd apart gezet.",
        "Una parte del progreso guardado está dañada. Se ha apartado sin tocarla.";
    SAVE_NEWER: "Part of the saved progress comes from a newer version. It was set aside untouched.",
        "Een deel van de bewaarde voortgang komt uit een nieuwere versie. Het is onaangeroerd apart gezet.",
        "Una parte del progreso guardado es de una versión más nueva. Se ha apartado sin tocarla.";
    NOT_SAVED: "Progress is not being saved: storage is blocked or full.",
        "De voortgang wordt niet bewaard: de opslag is geblokkeerd of vol.",
        "El progreso no se guarda: el almacenamiento está bloqueado o lleno.";
}

plurals! {
    ANSWERS: "{0} answer" | "{0} answers", "{0} antwoord" | "{0} antwoorden", "{0} respuesta" | "{0} respuestas";
}

pub static ANIMALS: [Message; Picture::ANIMALS as usize] = [
    Message::new("Cat", "Kat", "Gato"),
    Message::new("Rabbit", "Konijn", "Conejo"),
    Message::new("Bear", "Beer", "Oso"),
    Message::new("Frog", "Kikker", "Rana"),
    Message::new("Owl", "Uil", "Búho"),
    Message::new("Mouse", "Muis", "Ratón"),
    Message::new("Fish", "Vis", "Pez"),
];

pub static COLOURS: [Message; Picture::COLOURS as usize] = [
    Message::new("orange", "oranje", "naranja"),
    Message::new("blue", "blauw", "azul"),
    Message::new("pink", "roze", "rosa"),
    Message::new("green", "groen", "verde"),
    Message::new("purple", "paars", "violeta"),
    Message::new("grey", "grijs", "gris"),
];

static THINGS: [Message; 5] = [
    Message::new("mushroom", "paddenstoel", "seta"),
    Message::new("butterfly", "vlinder", "mariposa"),
    Message::new("birdhouse", "vogelhuisje", "casita de pájaros"),
    Message::new("pond", "vijver", "estanque"),
    Message::new("tree", "boom", "árbol"),
];

static SKILL_NAMES: [Message; 6] = [
    Message::new("Ruling out with red", "Wegstrepen met rood", "Descartar con el rojo"),
    Message::new("Moving flowers", "Bloemen verplaatsen", "Cambiar flores de lugar"),
    Message::new("Finding the green", "Het groen vinden", "Encontrar el verde"),
    Message::new("Counting matches", "Maatjes tellen", "Contar parejas"),
    Message::new("Comparing rows", "Rijen vergelijken", "Comparar filas"),
    Message::new("Thinking “what if”", "Denken met “stel dat”", "Pensar «¿y si…?»"),
];

static MASTERY: [Message; 3] = [
    Message::new("mastered", "onder de knie", "dominado"),
    Message::new("comes next", "nu aan de beurt", "lo siguiente"),
    Message::new("later", "later", "más adelante"),
];

/// The nickname, or else "Cat, orange".
pub fn name(language: Language, player: &Player) -> String {
    let Picture { animal, colour } = player.picture;
    match player.nickname.trim() {
        "" => {
            [ANIMALS[usize::from(animal)].get(language), COLOURS[usize::from(colour)].get(language)]
                .join(", ")
        }
        nickname => nickname.to_owned(),
    }
}

pub fn item(language: Language, item: Item) -> &'static str {
    let thing = || THINGS[usize::from(item.index()) - Kind::COUNT].get(language);
    item.flower().map_or_else(thing, |kind| flowers::name(language, kind))
}

pub fn plot(language: Language, plot: usize, holds: Option<Item>) -> String {
    let holds = holds.map_or(super::play::EMPTY.get(language), |holds| item(language, holds));
    PLOT.fill(language, [&(plot + 1), &holds])
}

pub fn skill(language: Language, skill: Skill) -> &'static str {
    SKILL_NAMES[skill as usize].get(language)
}

pub fn mastery(language: Language, mastery: Mastery) -> &'static str {
    MASTERY[mastery as usize].get(language)
}

pub fn refused_code(language: Language, cause: Unreadable) -> String {
    match cause {
        Unreadable::NotOurs => NOT_OURS.fill(language, []),
        Unreadable::CutOff => CUT_OFF.fill(language, []),
        Unreadable::Damaged => DAMAGED.fill(language, []),
        Unreadable::Newer => FROM_NEWER.fill(language, []),
        Unreadable::TooLarge => TOO_LARGE.fill(language, [&(MAX_CODE_BYTES / 1_000_000)]),
    }
}
