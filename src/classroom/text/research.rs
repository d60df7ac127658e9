//! Export and calibration.

use crate::game::text::messages;

messages! {
    EXPORT: "The answer log", "Het antwoordenlogboek", "El registro de respuestas";
    EXPORTED<2>: "Pupils: {0}. Answers: {1}.", "Leerlingen: {0}. Antwoorden: {1}.", "Alumnos: {0}. Respuestas: {1}.";
    ANONYMOUS: "Anonymous: no names, dates or ids", "Anoniem: geen namen, datums of id’s", "Anónimo: sin nombres, fechas ni identificadores";
    CSV: "CSV, for R or Python", "CSV, voor R of Python", "CSV, para R o Python";
    EXCEL: "CSV, for Excel in any region", "CSV, voor Excel in elke regio", "CSV, para Excel en cualquier región";
    JSON: "JSON Lines", "JSON Lines", "JSON Lines";
    CODEBOOK: "Codebook (in English)", "Codeboek (in het Engels)", "Libro de códigos (en inglés)";
    CALIBRATE: "Calibrate", "IJken", "Calibrar";
    ABOUT: "Fits the pupils’ abilities and the puzzles’ difficulties to the answers, in logits. Puzzles that differ only by relabelling are pooled.",
        "Schat de vaardigheid van de leerlingen en de moeilijkheid van de puzzels uit de antwoorden, in logits. Puzzels die alleen in de keuze van de bloemen verschillen, tellen samen.",
        "Ajusta la habilidad de los alumnos y la dificultad de los acertijos a las respuestas, en logits. Se agrupan los acertijos que solo cambian las flores.";
    WITH_CLASS: "With this class’s answers", "Met de antwoorden van deze klas", "Con las respuestas de esta clase";
    OPEN_LOGS: "Add answer logs (CSV)", "Logboeken toevoegen (CSV)", "Añadir registros (CSV)";
    LIMIT<1>: "The page takes {0} MB of logs in all. For more, use the command: petalogic calibrate.", "De pagina neemt samen {0} MB aan logboeken. Gebruik voor meer het commando petalogic calibrate.",
        "La página admite {0} MB de registros en total. Para más, usa el comando petalogic calibrate.";
    REMOVE<1>: "Remove {0}", "{0} weghalen", "Quitar {0}";
    NO_ANSWERS: "There are no answers to calibrate.", "Er zijn geen antwoorden om te ijken.", "No hay respuestas que calibrar.";
    SIMILAR<2>: "“{0}” and “{1}” are counted as two pupils.", "“{0}” en “{1}” tellen als twee leerlingen.", "«{0}» y «{1}» cuentan como dos alumnos.";
    EXPLAINED<3>: "Of the variance in the difficulty of {0} puzzles, size alone explains {1}, and size with the logical features {2} (cross-validated).",
        "Van de variantie in de moeilijkheid van {0} puzzels verklaart grootte alleen {1}, en grootte met de logische kenmerken {2} (kruisgevalideerd).",
        "De la varianza en la dificultad de {0} acertijos, el tamaño solo explica el {1}, y con los rasgos lógicos, el {2} (con validación cruzada).";
    TOO_FEW<1>: "Variance explained needs {0} puzzles with {0} answers each.", "Voor verklaarde variantie zijn {0} puzzels met elk {0} antwoorden nodig.",
        "La varianza explicada necesita {0} acertijos con {0} respuestas cada uno.";
    WEIGHTS: "Refitted weights", "Herijkte gewichten", "Pesos reajustados";
    USE_WEIGHTS: "Use them in the lesson", "Gebruik ze in de les", "Usarlos en la lección";
    ESTIMATES: "All estimates (JSON Lines)", "Alle schattingen (JSON Lines)", "Todas las estimaciones (JSON Lines)";
    ABILITY: "Ability", "Vaardigheid", "Habilidad";
    DIFFICULTY: "Difficulty", "Moeilijkheid", "Dificultad";
    PREDICTED: "Predicted", "Voorspeld", "Prevista";
    ERROR: "Standard error", "Standaardfout", "Error típico";
    FIRST_ROWS<1>: "A table shows its first {0} rows.", "Een tabel toont de eerste {0} rijen.", "Cada tabla muestra sus primeras {0} filas.";
}
