//! Collecting hand-ins, and the report.

use crate::classroom::pupil_report::Concern;
use crate::game::text::{Language, messages, players};

messages! {
    CLASS: "Class", "Klas", "Clase";
    FIRST_CLASS: "My class", "Mijn klas", "Mi clase";
    NUMBERED<1>: "Class {0}", "Klas {0}", "Clase {0}";
    NEW_CLASS: "New class", "Nieuwe klas", "Nueva clase";
    SAMPLE: "Sample class (simulated)", "Voorbeeldklas (gesimuleerd)", "Clase de ejemplo (simulada)";
    SAMPLE_NOTE: "This is a sample class. Its pupils and answers are simulated.", "Dit is een voorbeeldklas. De leerlingen en antwoorden zijn gesimuleerd.",
        "Esta es una clase de ejemplo. Sus alumnos y respuestas son simulados.";
    NOTHING_YET: "Nothing has been handed in to this class yet.", "Voor deze klas is nog niets ingeleverd.", "Aún no hay entregas en esta clase.";
    LESSON: "Lesson", "Les", "Lección";
    ALL_LESSONS: "All lessons", "Alle lessen", "Todas las lecciones";
    UNNAMED_LESSON: "Without a name", "Zonder naam", "Sin nombre";
    ON_DEVICE: "With the players on this device", "Met de spelers op dit apparaat", "Con los jugadores de este dispositivo";
    COLLECT: "Collect hand-ins", "Ingeleverd werk verzamelen", "Recoger entregas";
    PASTE: "Paste codes or links here, as many as you like", "Plak hier codes of links, zoveel je wilt", "Pega aquí códigos o enlaces, tantos como quieras";
    PASTED: "Pasted text", "Geplakte tekst", "Texto pegado";
    ADD: "Add them", "Toevoegen", "Añadir";
    OPEN_FILES: "Open hand-ins or a backup", "Ingeleverd werk of reservekopie openen", "Abrir entregas o una copia";
    SCAN: "A pupil’s QR code, scanned with this device’s camera, goes straight into this class. A hand-in can be forged.",
        "De QR-code van een leerling, gescand met de camera van dit apparaat, komt meteen in deze klas. Ingeleverd werk is te vervalsen.",
        "El código QR de un alumno, escaneado con la cámara de este dispositivo, entra directamente en esta clase. Una entrega se puede falsificar.";
    COLLECTED<2>: "New hand-ins: {0}. Already there: {1}.", "Nieuw ingeleverd: {0}. Was er al: {1}.", "Entregas nuevas: {0}. Ya estaban: {1}.";
    REFUSED<3>: "{0}, line {1}: {2}", "{0}, regel {1}: {2}", "{0}, línea {1}: {2}";
    NO_HAND_IN: "There is no hand-in in this. A hand-in’s code starts with PETALOGIC.", "Hier staat geen ingeleverd werk in. Zo’n code begint met PETALOGIC.",
        "Aquí no hay ninguna entrega. Su código empieza por PETALOGIC.";
    MANAGE: "Rename, back up or delete this class", "Deze klas hernoemen, bewaren of verwijderen", "Renombrar, copiar o borrar esta clase";
    CLASS_NAME: "Name of the class", "Naam van de klas", "Nombre de la clase";
    BACKUP: "Backup", "Reservekopie", "Copia de seguridad";
    KEPT_HERE: "Classes are kept in this browser alone, which may clear them. Keep a backup.", "Klassen staan alleen in deze browser, en die kan ze wissen. Bewaar een reservekopie.",
        "Las clases solo se guardan en este navegador, que puede borrarlas. Guarda una copia.";
    NOT_SAVED: "Storage is blocked or full, so this class goes when the page closes. Save a backup.",
        "De opslag is geblokkeerd of vol, dus deze klas verdwijnt als de pagina sluit. Bewaar een reservekopie.",
        "El almacenamiento está bloqueado o lleno: la clase se perderá al cerrar la página. Guarda una copia.";
    SET_ASIDE<1>: "Stored records that are damaged or from a newer version: {0}. They are left untouched.",
        "Opgeslagen delen die beschadigd zijn of uit een nieuwere versie komen: {0}. Ze blijven ongewijzigd.",
        "Registros dañados o de una versión más nueva: {0}. Se dejan intactos.";
    DELETE_CLASS: "Delete this class", "Deze klas verwijderen", "Borrar esta clase";
    DELETE_PUPIL: "Delete this pupil’s hand-ins", "Het werk van deze leerling verwijderen", "Borrar las entregas de este alumno";
    FOR_GOOD: "Yes, delete for good", "Ja, voorgoed verwijderen", "Sí, borrar para siempre";

    WHOM_TO_HELP: "Whom to help", "Wie heeft hulp nodig", "A quién ayudar";
    NOBODY: "Nobody is guessing fast or stuck.", "Niemand gokt snel of zit vast.", "Nadie responde al azar ni está atascado.";
    GUESSES: "Guessing fast", "Gokt snel", "Responde al azar";
    STUCK<1>: "Stuck: {0}", "Zit vast: {0}", "Atascado: {0}";
    NEXT_LESSON: "Make the next lesson", "Volgende les maken", "Crear la siguiente lección";
    ABOUT_CONCERNS: "Guessing: a third of the last 20 answers were wrong and very quick. Stuck: at most a quarter of the last 8 were solved alone.",
        "Gokken: een derde van de laatste 20 antwoorden was fout en heel snel. Vast: hoogstens een kwart van de laatste 8 is zelf opgelost.",
        "Al azar: un tercio de las últimas 20 respuestas fue erróneo y muy rápido. Atascado: resolvió solo como mucho un cuarto de las últimas 8.";
    PUPILS: "Pupils", "Leerlingen", "Alumnos";
    PUPIL: "Pupil", "Leerling", "Alumno";
    LEVEL: "Level", "Niveau", "Nivel";
    ANSWERS: "Answers", "Antwoorden", "Respuestas";
    RIGHT: "Right", "Goed", "Aciertos";
    TIME: "Median time", "Mediane tijd", "Tiempo mediano";
    CONCERN: "Needs help", "Hulp nodig", "Necesita ayuda";
    ABOUT_LEVEL: "A pupil solves seven in ten puzzles of their level. It is estimated from these answers, ± one standard deviation. It is no age norm.",
        "Een leerling lost zeven van de tien puzzels van het eigen niveau op. Het is geschat uit deze antwoorden, ± één standaardafwijking. Het is geen leeftijdsnorm.",
        "Un alumno resuelve siete de cada diez acertijos de su nivel. Se estima con estas respuestas, ± una desviación típica. No es una norma por edad.";
    BY_SKILL: "Kinds of reasoning", "Denkwijzen", "Tipos de razonamiento";
    ABOUT_SKILLS: "Over all answers: solved without help, of the puzzles whose hardest step is of that kind. Under half of two or more is marked.",
        "Over alle antwoorden: zonder hulp opgelost, van de puzzels waarvan de moeilijkste stap van die soort is. Minder dan de helft van twee of meer is gemarkeerd.",
        "En todas las respuestas: resueltos sin ayuda, entre los acertijos cuyo paso más difícil es de ese tipo. Se marca menos de la mitad de dos o más.";
    ONE_SCALE: "Pupils and puzzles on one scale", "Leerlingen en puzzels op één schaal", "Alumnos y acertijos en una misma escala";
    NUMBER: "Number", "Aantal", "Cantidad";
    GAP: "Gap: pupils with no puzzle near their level", "Gat: leerlingen zonder puzzel rond hun niveau", "Hueco: alumnos sin acertijos cerca de su nivel";
    PUZZLES: "Puzzles", "Puzzels", "Acertijos";
    PUZZLE: "Puzzle", "Puzzel", "Acertijo";
    SHOW_ALL<1>: "Show all {0}", "Toon alle {0}", "Mostrar los {0}";
    TO_CLASS: "← Back to the class", "← Terug naar de klas", "← Volver a la clase";
    NOT_FOUND: "That is not in this class.", "Dat staat niet in deze klas.", "Eso no está en esta clase.";
    OVER_TIME: "Level after each answer", "Niveau na elk antwoord", "Nivel tras cada respuesta";
    DEVIATION: "± one standard deviation", "± één standaardafwijking", "± una desviación típica";
    DATE: "Date", "Datum", "Fecha";
    GIVEN: "Answer given", "Gegeven antwoord", "Respuesta dada";
    RESULT: "Result", "Uitkomst", "Resultado";
    SECONDS: "Time", "Tijd", "Tiempo";
    HINTS: "Hints", "Hints", "Ayudas";
    PROOF: "Proof", "Bewijs", "Demostración";
    WRONG: "Wrong", "Fout", "Error";
    RENAME: "Rename, merge or delete", "Hernoemen, samenvoegen of verwijderen", "Renombrar, unir o borrar";
    PUPIL_NAME: "Name (another pupil’s name merges the two)", "Naam (de naam van een andere leerling voegt ze samen)", "Nombre (el de otro alumno une a los dos)";
    SAVE_NAME: "Save the name", "Naam opslaan", "Guardar el nombre";
    PUZZLE_SUMMARY<4>: "Predicted level {0}. Right: {1} of {2}. Median time: {3}.", "Voorspeld niveau {0}. Goed: {1} van de {2}. Mediane tijd: {3}.",
        "Nivel previsto {0}. Aciertos: {1} de {2}. Tiempo mediano: {3}.";
    WRONG_ANSWERS: "Most frequent wrong answers", "Meest gegeven foute antwoorden", "Respuestas erróneas más frecuentes";
    NO_WRONG_ANSWERS: "Nobody gave a wrong answer.", "Niemand gaf een fout antwoord.", "Nadie dio una respuesta errónea.";
    BREAKS: "Breaks clue", "Botst met rij", "Contradice la pista";
}

pub fn concern(language: Language, concern: Concern) -> String {
    match concern {
        Concern::GuessesFast => GUESSES.fill(language, []),
        Concern::Stuck(skill) => STUCK.fill(language, [&players::skill(language, skill)]),
    }
}

pub fn seconds(ms: u32) -> String {
    format!("{} s", ms.saturating_add(500) / 1000)
}
