//! The words of the screens around a round.

use super::message::{messages, plurals};

messages! {
    TAGLINE: "Which flowers are hiding?", "Welke bloemen zitten verstopt?", "¿Qué flores se esconden?";
    PLAY: "Play", "Spelen", "Jugar";
    PLAY_AGAIN: "Play again", "Nog een keer", "Jugar otra vez";
    HOME: "Home", "Begin", "Inicio";
    CLASSIC: "Classic game", "Klassiek spel", "Juego clásico";
    TEACHERS: "For teachers", "Voor leraren", "Para docentes";
    LAB: "Lab", "Lab", "Laboratorio";
    OPTIONS: "Options", "Keuzes", "Opciones";
    ROUND_DONE: "Round finished!", "Ronde klaar!", "¡Ronda terminada!";
    RIGHT_OF<2>: "{0} of {1} right", "{0} van de {1} goed", "{0} de {1} bien";

    BOARD: "Board", "Bord", "Tablero";
    BOARD_ANY: "Let the game choose", "Laat het spel kiezen", "Que elija el juego";
    PLACES: "Places", "Plekken", "Lugares";
    KINDS: "Flowers", "Bloemen", "Flores";
    CHALLENGE: "Puzzles", "Puzzels", "Acertijos";
    EASY: "Easy", "Makkelijk", "Fáciles";
    NORMAL: "Normal", "Gewoon", "Normales";
    HARD: "Hard", "Moeilijk", "Difíciles";
    BACK: "Back", "Terug", "Volver";
    TIMER: "Timer", "Klok", "Reloj";
    TIMER_SHOWN: "Shown", "Zichtbaar", "Visible";
    TIMER_HIDDEN: "Hidden", "Verstopt", "Oculto";
    TIME: "Time", "Tijd", "Tiempo";
    FROM_NEXT_PUZZLE: "Another board or time starts with the next puzzle.",
        "Een ander bord of een andere tijd geldt vanaf de volgende puzzel.", "Otro tablero u otro tiempo empieza en el siguiente acertijo.";
    LANGUAGE: "Language", "Taal", "Idioma";
    SOUND: "Sound", "Geluid", "Sonido";
    ON: "On", "Aan", "Sí";
    OFF: "Off", "Uit", "No";
}

plurals! {
    PLACE_COUNT: "{0} place" | "{0} places", "{0} plek" | "{0} plekken", "{0} lugar" | "{0} lugares";
    KIND_COUNT: "{0} flower" | "{0} flowers", "{0} bloem" | "{0} bloemen", "{0} flor" | "{0} flores";
}
