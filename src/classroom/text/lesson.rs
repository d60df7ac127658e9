//! Setting a lesson, writing a puzzle, projecting and printing.

use crate::game::text::messages;

messages! {
    DESK: "Teacher’s desk", "Voor de leraar", "Mesa del docente";
    TAB_LESSON: "Set a lesson", "Les maken", "Crear una lección";
    TAB_PUZZLE: "Write a puzzle", "Puzzel schrijven", "Escribir un acertijo";
    TAB_PROJECTOR: "Projector", "Digibord", "Proyector";
    TAB_WORKSHEET: "Worksheet", "Werkblad", "Ficha";
    TAB_CLASS: "Class report", "Klasoverzicht", "Informe de clase";
    TAB_RESEARCH: "Research", "Onderzoek", "Investigación";

    MEANT_FOR<1>: "This lesson was made for: {0}.", "Deze les is gemaakt voor: {0}.", "Esta lección se creó para: {0}.";
    STEP_CHOOSE: "1. Choose the puzzles", "1. Kies de puzzels", "1. Elige los acertijos";
    STEP_RULES: "2. Choose how they play", "2. Kies hoe ze spelen", "2. Elige cómo juegan";
    STEP_SHARE: "3. Give it to your pupils", "3. Geef hem aan je leerlingen", "3. Dásela a tu alumnado";
    TITLE: "Name of the lesson (if you like)", "Naam van de les (als je wilt)", "Nombre de la lección (si quieres)";
    TITLE_TOO_LONG<1>: "Only the first {0} characters are used.", "Alleen de eerste {0} tekens tellen.", "Solo se usan los primeros {0} caracteres.";
    SOURCE: "Puzzles", "Puzzels", "Acertijos";
    ADAPTIVE: "Adapt to each pupil", "Aangepast aan elke leerling", "Adaptados a cada alumno";
    BY_LEVEL: "The same for all, by level", "Voor iedereen gelijk, op niveau", "Iguales para todos, por nivel";
    BY_BOARD: "The same for all, by board", "Voor iedereen gelijk, op bord", "Iguales para todos, por tablero";
    BY_SKILL: "The same for all, by reasoning", "Voor iedereen gelijk, op denkwijze", "Iguales para todos, por razonamiento";
    OWN_LIST: "My own list", "Mijn eigen lijst", "Mi propia lista";
    FROM_LEVEL: "From level", "Van niveau", "Desde el nivel";
    TO_LEVEL: "To level", "Tot niveau", "Hasta el nivel";
    ABOUT_LEVELS: "Level 1 has one place to fill, level 10 two or three, and level 30 five. Levels are predicted from the logic, and are no age norms.",
        "Niveau 1 heeft één plek, niveau 10 twee of drie, en niveau 30 vijf. Niveaus zijn voorspeld uit de logica en zijn geen leeftijdsnormen.",
        "El nivel 1 tiene un lugar, el 10 dos o tres, y el 30 cinco. Los niveles se predicen a partir de la lógica y no son normas por edad.";
    SKILL: "Kind of reasoning", "Denkwijze", "Tipo de razonamiento";
    COUNT: "How many", "Hoeveel", "Cuántos";
    OTHERS: "Other puzzles", "Andere puzzels", "Otros acertijos";
    TOO_FEW<1>: "This choice has only {0} different puzzles.", "Deze keuze heeft maar {0} verschillende puzzels.", "Esta opción solo tiene {0} acertijos distintos.";
    LIST: "The puzzles as text, one a line", "De puzzels als tekst, één per regel", "Los acertijos como texto, uno por línea";
    LIST_FILE: "This list", "Deze lijst", "Esta lista";
    OPEN_LIST: "Open a list", "Lijst openen", "Abrir una lista";
    IN_LINE<2>: "Line {0}: {1}.", "Regel {0}: {1}.", "Línea {0}: {1}.";
    EMPTY_LIST: "The list is empty. Paste puzzles into it, or write one.", "De lijst is leeg. Plak er puzzels in, of schrijf er een.",
        "La lista está vacía. Pega acertijos en ella, o escribe uno.";
    PUPILS_CHOICE: "Each pupil’s own choice", "Keuze van de leerling", "A elección del alumno";
    SECONDS: "Seconds a puzzle (empty: the usual)", "Seconden per puzzel (leeg: standaard)", "Segundos por acertijo (vacío: lo normal)";
    HINTS: "Hints allowed", "Hints toegestaan", "Se permiten ayudas";
    LESSON_LANGUAGE: "Language of the lesson", "Taal van de les", "Idioma de la lección";
    MORE: "Earlier lessons and refitted weights", "Eerdere lessen en herijkte gewichten", "Lecciones anteriores y pesos reajustados";
    OPEN_LINK: "Paste a lesson’s link to open it again", "Plak de link van een les om hem weer te openen", "Pega el enlace de una lección para reabrirla";
    NOT_A_LESSON: "This is not the link of a lesson.", "Dit is geen link van een les.", "Este no es el enlace de una lección.";
    OPEN_WEIGHTS: "Open a weights file", "Bestand met gewichten openen", "Abrir un archivo de pesos";
    USUAL_WEIGHTS: "Use the usual weights again", "Weer de gewone gewichten gebruiken", "Volver a los pesos habituales";
    REFITTED: "This lesson rates puzzles with refitted weights.", "Deze les schat puzzels met herijkte gewichten.", "Esta lección usa pesos reajustados.";
    WEIGHT_MISSING<1>: "This is no weights file: it lacks “{0}”.", "Dit is geen bestand met gewichten: “{0}” ontbreekt.", "No es un archivo de pesos: falta «{0}».";
    WEIGHT_NUMBER: "the weight must be a whole number from −99999 to 99999", "het gewicht moet een heel getal van −99999 tot 99999 zijn",
        "el peso debe ser un número entero de −99999 a 99999";
    WEIGHT_TWICE: "this feature has a weight already", "dit kenmerk heeft al een gewicht", "este rasgo ya tiene un peso";
    PREVIEW: "Preview (nothing here is saved)", "Voorbeeld (hier wordt niets bewaard)", "Vista previa (aquí no se guarda nada)";
    QR: "QR code of the link", "QR-code van de link", "Código QR del enlace";
    QR_TOO_LONG: "This link is too long for a QR code.", "Deze link is te lang voor een QR-code.", "Este enlace es demasiado largo para un código QR.";
    LINK_TOO_LONG: "Many servers refuse a link this long. Use the one file instead.", "Veel servers weigeren zo’n lange link. Gebruik het losse bestand.",
        "Muchos servidores rechazan un enlace tan largo. Usa el archivo único.";
    LOCAL_LINK: "This address works on this computer only. Put the site on a server, or use the one file.",
        "Dit adres werkt alleen op deze computer. Zet de site op een server, of gebruik het losse bestand.",
        "Esta dirección solo funciona en este ordenador. Sube el sitio a un servidor, o usa el archivo único.";
    SAVE_QR: "Save the QR code", "QR-code opslaan", "Guardar el código QR";
    AFTERWARDS: "At the end, each pupil presses “Hand in”. Scan or paste what they show you under “Class report”.",
        "Aan het eind drukt elke leerling op “Inleveren”. Scan of plak wat ze laten zien bij “Klasoverzicht”.",
        "Al final, cada alumno pulsa «Entregar». Escanea o pega lo que te muestre en «Informe de clase».";
    EMBED: "In a class site, an LMS or on a USB stick", "In een klassensite, een elo of op een USB-stick", "En una web de clase, un LMS o una memoria USB";
    IFRAME: "As an iframe", "Als iframe", "Como iframe";
    ELEMENT: "As an element", "Als element", "Como elemento";
    ONE_FILE: "Save as one file", "Opslaan als los bestand", "Guardar como archivo único";
    SCORM: "Save as SCORM package", "Opslaan als SCORM-pakket", "Guardar como paquete SCORM";
    NO_BLANK: "This needs petalogic.html beside this page, and it could not be loaded. scripts/build makes it.",
        "Hiervoor moet petalogic.html naast deze pagina staan, en dat is niet te laden. scripts/build maakt het.",
        "Hace falta petalogic.html junto a esta página, y no se pudo cargar. scripts/build lo genera.";

    CLUES: "Board and clues", "Bord en rijen", "Tablero y pistas";
    FINDINGS: "What follows from them", "Wat eruit volgt", "Lo que se deduce";
    SPARE: "spare", "overbodig", "sobra";
    SPARE_CLUES<1>: "Any one of these clues can go: {0}.", "Elk van deze rijen kan weg, één tegelijk: {0}.", "Puede quitarse cualquiera de estas pistas: {0}.";
    FAIR: "It is fair: both ways to count orange dots give the same.", "Hij is eerlijk: beide manieren om oranje te tellen geven hetzelfde.",
        "Es justo: las dos formas de contar los naranjas dan lo mismo.";
    UNFAIR: "It is not fair: a pupil who counts orange dots in another way gets another result. It can still be played.",
        "Hij is niet eerlijk: wie oranje anders telt, komt op iets anders uit. Spelen kan wel.",
        "No es justo: quien cuente los naranjas de otra forma obtiene otro resultado. Aun así se puede jugar.";
    PREDICTED<2>: "Predicted level: {0}. Hardest reasoning: {1}.", "Voorspeld niveau: {0}. Moeilijkste denkwijze: {1}.", "Nivel previsto: {0}. Razonamiento más difícil: {1}.";
    OFFER_UNIQUE: "This clue makes the answer unique:", "Met deze rij is er één antwoord:", "Con esta pista la respuesta es única:";
    OFFER_NARROWS<1>: "No single clue was found that is enough. This one leaves {0} answers:", "Eén rij die genoeg is, is niet gevonden. Deze laat {0} antwoorden over:",
        "No se encontró una sola pista que baste. Esta deja {0} respuestas:";
    ADD_OFFER: "Add this clue", "Deze rij toevoegen", "Añadir esta pista";
    COMPLETE: "Add clues until one answer is left", "Rijen toevoegen tot er één antwoord is", "Añadir pistas hasta dejar una respuesta";
    ADD_TO_LIST: "Add it to my list", "Aan mijn lijst toevoegen", "Añadirlo a mi lista";
    IN_LIST: "It is in your list", "Hij staat in je lijst", "Ya está en tu lista";
    PLAY_IT: "Play it", "Speel hem", "Jugarlo";
    LOCK: "Example: the lock riddle", "Voorbeeld: het cijferslot", "Ejemplo: el acertijo del candado";
    ABOUT_DIGITS: "For a riddle with digits, use the flowers’ numbers: A is 1, B is 2, and J is 0.",
        "Gebruik voor een raadsel met cijfers de nummers van de bloemen: A is 1, B is 2 en J is 0.",
        "Para un acertijo con cifras, usa los números de las flores: A es 1, B es 2 y J es 0.";

    FROM_LESSON: "These puzzles follow your choices under “Set a lesson”.", "Deze puzzels volgen je keuzes bij “Les maken”.",
        "Estos acertijos siguen lo que elegiste en «Crear una lección».";
    PREVIOUS: "Previous puzzle", "Vorige puzzel", "Acertijo anterior";
    NEXT: "Next puzzle", "Volgende puzzel", "Acertijo siguiente";
    FULL_SCREEN: "Full screen", "Volledig scherm", "Pantalla completa";
    PRINT: "Print", "Afdrukken", "Imprimir";
    WITH_KEY: "With an answer key", "Met antwoordblad", "Con soluciones";
    WITH_PROOFS: "With the reasoning in the key", "Met de redenering op het antwoordblad", "Con el razonamiento en las soluciones";
    NAME_LINE: "Name:", "Naam:", "Nombre:";
    TASK: "One row of flowers fits all the dots. Find it, and circle one flower in each box.", "Eén rij bloemen past bij alle stippen. Zoek die rij, en omcirkel in elk vakje één bloem.",
        "Una fila de flores encaja con todos los puntos. Búscala, y rodea una flor en cada casilla.";
    LONG_STEP: "Here many cases must be tried; the projector shows them.", "Hier moet je veel gevallen proberen; het digibord laat ze zien.",
        "Aquí hay que probar muchos casos; el proyector los muestra.";
    ANSWER_KEY: "Answer key", "Antwoordblad", "Soluciones";
}
