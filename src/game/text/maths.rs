//! The words of the lab's views other than the tableau.

use super::{Language, messages};
use crate::engine::counting::Impossible;

messages! {
    VIEW_LINK: "Link to this view", "Link naar deze weergave", "Enlace a esta vista";
    DATA: "Data as CSV", "Gegevens als CSV", "Datos en CSV";
    DATA_EXCEL: "Data for Excel", "Gegevens voor Excel", "Datos para Excel";
    BAD_LINK<2>: "The link’s “{0}” cannot be used. {1}", "“{0}” uit de link werkt niet. {1}", "«{0}» del enlace no sirve. {1}";
    TOO_MANY_CODES<2>: "This takes at most {0} codes, and the board has {1}.", "Dit kan tot {0} codes, en het bord heeft er {1}.",
        "Esto admite como mucho {0} códigos, y el tablero tiene {1}.";
    PRESET: "Preset", "Voorbeeld", "Ejemplo";
    OTHER: "Other", "Anders", "Otro";
    SCORE: "Score", "Score", "Puntuación";
    PERCENT: "% of pairs", "% van de paren", "% de los pares";
    PAIRS: "Pairs", "Paren", "Pares";
    MEAN: "Mean", "Gemiddelde", "Media";
    NEW_SECRET: "New secret", "Nieuw geheim", "Nuevo secreto";

    DISTRIBUTIONS: "Distributions", "Verdelingen", "Distribuciones";
    ABOUT_DISTRIBUTIONS: "Take any guess and any secret. How often does each score come up? A score is 10 × green + orange (100 × green from ten places on), or under the exact rule the greens alone. The counts are exact.",
        "Neem een willekeurige poging en een willekeurig geheim. Hoe vaak komt elke score voor? Een score is 10 × groen + oranje (100 × groen vanaf tien plekken), of bij de exacte regel alleen groen. De aantallen zijn exact.",
        "Toma un intento y un secreto cualesquiera. ¿Con qué frecuencia sale cada puntuación? Es 10 × verdes + naranjas (100 × verdes a partir de diez lugares), o solo los verdes con la regla exacta. Los recuentos son exactos.";
    FIRST_BOARD: "First board", "Eerste bord", "Primer tablero";
    SECOND_BOARD: "Second board", "Tweede bord", "Segundo tablero";
    IMPOSSIBLE<1>: "Scores that cannot happen on {0}", "Scores die op {0} niet kunnen", "Puntuaciones imposibles en {0}";
    ALL_POSSIBLE: "Every score can happen.", "Elke score kan.", "Todas las puntuaciones son posibles.";
    LONE_ORANGE: "All but one are green, so the last flower has no other place to belong in.", "Op één na is alles groen, dus de laatste bloem heeft geen andere plek.",
        "Todas menos una son verdes, así que la última flor no tiene otro lugar.";
    MUST_SHARE<1>: "Without repeats, any two rows share at least {0} of their flowers.", "Zonder herhaling hebben twee rijen minstens {0} van hun bloemen gemeen.",
        "Sin repeticiones, dos filas comparten al menos {0} de sus flores.";
    LAST_FLOWER: "Every flower is used once, so if all the others are right, the last is too.", "Elke bloem komt één keer voor, dus als de rest goed is, is de laatste dat ook.",
        "Cada flor se usa una vez: si las demás están bien, la última también.";
    ODD_ORANGES: "With two kinds, oranges come in swapped pairs.", "Met twee soorten komt oranje in verwisselde paren.", "Con dos tipos, los naranjas van en parejas intercambiadas.";
    ALL_OR_NONE: "With two kinds, the flowers that are not green are all orange or all red.", "Met twee soorten zijn de bloemen die niet groen zijn allemaal oranje of allemaal rood.",
        "Con dos tipos, las flores que no son verdes son todas naranjas o todas rojas.";
    EXPERIMENT: "Deal random pairs on the first board", "Deel willekeurige paren op het eerste bord", "Reparte pares al azar en el primer tablero";
    DEAL<1>: "Deal {0}", "Deel er {0}", "Repartir {0}";
    RESET: "Start over", "Opnieuw beginnen", "Empezar de cero";
    EXACT: "Exact", "Exact", "Exacto";
    DEALT: "Dealt", "Gedeeld", "Repartido";
    DEVIATION<2>: "Pairs dealt: {0}. The largest gap to an exact bar is {1} percentage points.", "Paren gedeeld: {0}. Het grootste verschil met een exacte staaf is {1} procentpunt.",
        "Pares repartidos: {0}. La mayor diferencia con una barra exacta es de {1} puntos porcentuales.";

    MAP: "Score map", "Scorekaart", "Mapa de puntuaciones";
    ABOUT_MAP: "One pixel for each pair: guesses run from left to right and secrets from the bottom up, in alphabetical order. Black is the score 0, and white the top score. Drag to move, and point or use the arrow keys to read a pair.",
        "Eén pixel per paar: pogingen lopen van links naar rechts en geheimen van onder naar boven, op alfabet. Zwart is score 0 en wit de hoogste. Sleep om te schuiven, en wijs of gebruik de pijltjes om een paar af te lezen.",
        "Un píxel por par: los intentos van de izquierda a derecha y los secretos de abajo arriba, en orden alfabético. El negro es 0 y el blanco la puntuación máxima. Arrastra para moverte, y señala o usa las flechas para leer un par.";
    PAIR<3>: "Guess {0}, secret {1}: score {2}", "Poging {0}, geheim {1}: score {2}", "Intento {0}, secreto {1}: puntuación {2}";
    SAVE_PNG: "Save as PNG", "Opslaan als PNG", "Guardar como PNG";
    DATA_LIMIT<1>: "The data is offered for up to {0} codes.", "De gegevens zijn er tot {0} codes.", "Los datos se ofrecen hasta {0} códigos.";

    DICE: "Five Dice", "Vijf dobbelstenen", "Cinco dados";
    ABOUT_DICE: "Match the secret dice; their order does not matter. A guess scores how many of its dice match. If the sum is told, every guess has that sum, so you can never be just one die off.",
        "Raad de geheime dobbelstenen; de volgorde telt niet. Een poging scoort hoeveel stenen kloppen. Als de som bekend is, heeft elke poging die som, dus je zit er nooit precies één steen naast.",
        "Acierta los dados secretos; el orden no importa. Un intento puntúa cuántos dados coinciden. Si se dice la suma, cada intento tiene esa suma, así que nunca falla un solo dado.";
    DICE_COUNT: "Dice", "Stenen", "Dados";
    FACES: "Faces", "Kanten", "Caras";
    TELL_SUM: "Tell the sum", "Vertel de som", "Decir la suma";
    SUM: "Sum", "Som", "Suma";
    SUM_IS<1>: "The secret’s sum is {0}.", "De som van het geheim is {0}.", "La suma del secreto es {0}.";
    PATTERNS_LEFT<1>: "Patterns still possible: {0}.", "Patronen die nog kunnen: {0}.", "Combinaciones aún posibles: {0}.";
    MATCHES<1>: "Matching: {0}", "Goed: {0}", "Coinciden: {0}";
    ADD_DIE<1>: "Add a {0}", "Leg een {0}", "Añadir un {0}";
    REMOVE_DIE<1>: "Take away a {0}", "Haal een {0} weg", "Quitar un {0}";
    YOUR_SUM<1>: "Your sum: {0}", "Jouw som: {0}", "Tu suma: {0}";
    WRONG_GUESS<1>: "A guess needs {0} dice, and the secret’s sum if that is told.", "Een poging heeft {0} stenen, en de som van het geheim als die bekend is.",
        "Un intento necesita {0} dados, y la suma del secreto si se ha dicho.";
    GUESS: "Guess", "Raad", "Probar";
    HINT: "Hint", "Hint", "Ayuda";
    BY_SUM: "Matches between two rolls with the same sum", "Overeenkomst tussen twee worpen met dezelfde som", "Coincidencias entre dos tiradas con la misma suma";
    MATCHING: "Matching dice", "Stenen die kloppen", "Dados que coinciden";
    ANY_SUM: "Any two rolls", "Twee willekeurige worpen", "Dos tiradas cualesquiera";
    LOWEST: "Lowest", "Laagste", "Mínima";
    MEAN_BY_SUM: "Mean and lowest score by sum", "Gemiddelde en laagste score per som", "Media y mínima por suma";
    SUMS: "How often each sum is rolled", "Hoe vaak elke som valt", "Con qué frecuencia sale cada suma";
    ROLLS: "Rolls", "Worpen", "Tiradas";
    PERCENT_OF_ROLLS: "% of rolls", "% van de worpen", "% de las tiradas";

    STATIC: "Static game", "Statisch spel", "Juego estático";
    ABOUT_STATIC: "Choose all your guesses first. Then you get all the feedback at once, and must deduce the secret. A good set of guesses works for every secret. How few can you do with?",
        "Kies eerst al je pogingen. Daarna krijg je alle uitslagen tegelijk, en moet je het geheim afleiden. Een goede set werkt voor elk geheim. Met hoe weinig lukt het?",
        "Elige primero todos tus intentos. Luego recibes todas las respuestas a la vez y debes deducir el secreto. Un buen conjunto sirve para cualquier secreto. ¿Con cuántos te basta?";
    GUESSES: "Your guesses", "Je pogingen", "Tus intentos";
    GUESSES_AS_TEXT: "The guesses as text", "De pogingen als tekst", "Los intentos como texto";
    TOO_MANY_GUESSES<1>: "There can be at most {0} guesses.", "Er kunnen hoogstens {0} pogingen zijn.", "Puede haber como mucho {0} intentos.";
    IN_GUESS<2>: "Guess {0}: {1}.", "Poging {0}: {1}.", "Intento {0}: {1}.";
    ADD_GUESS: "Add a guess", "Poging toevoegen", "Añadir un intento";
    REMOVE_GUESS<1>: "Remove guess {0}", "Poging {0} weghalen", "Quitar el intento {0}";
    SEPARATES: "These guesses tell every secret apart.", "Deze pogingen onderscheiden elk geheim.", "Estos intentos distinguen todos los secretos.";
    CONFUSES: "These guesses cannot tell these two secrets apart:", "Deze pogingen zien geen verschil tussen deze twee geheimen:", "Estos intentos no distinguen estos dos secretos:";
    SEARCH: "Search for a small set", "Zoek een kleine set", "Buscar un conjunto pequeño";
    MINIMAL<1>: "Guesses found: {0}. It is proved that no fewer will do.", "Pogingen gevonden: {0}. Het is bewezen dat minder niet kan.", "Intentos encontrados: {0}. Está demostrado que no bastan menos.";
    NOT_PROVED<1>: "Guesses found: {0}. The search did not prove that no fewer will do.", "Pogingen gevonden: {0}. Dat minder niet kan, is niet bewezen.",
        "Intentos encontrados: {0}. La búsqueda no demostró que no basten menos.";
    USE_THEM: "Use these", "Gebruik deze", "Usar estos";
    PLAY: "Play with these guesses", "Speel met deze pogingen", "Juega con estos intentos";
    GET_FEEDBACK: "Get all the feedback", "Geef alle uitslagen", "Recibir todas las respuestas";
    CHECK: "Check my answer", "Controleer mijn antwoord", "Comprobar mi respuesta";
    IS_SECRET: "That is the secret!", "Dat is het geheim!", "¡Ese es el secreto!";
    FITS_TOO<1>: "That fits all the feedback, but the secret was {0}. Your guesses cannot tell the two apart.", "Dat past bij alle uitslagen, maar het geheim was {0}. Je pogingen zien het verschil niet.",
        "Encaja con todas las respuestas, pero el secreto era {0}. Tus intentos no los distinguen.";
    BREAKS<1>: "That does not fit {0}.", "Dat past niet bij {0}.", "No encaja con {0}.";

    SATISFIABILITY: "Satisfiability", "Vervulbaarheid", "Satisfacibilidad";
    ABOUT_SATISFIABILITY<1>: "Is there a row that fits all these clues? In general that question is NP-complete. Large boards go to a SAT solver, which gets {0} seconds.",
        "Is er een rij die bij al deze aanwijzingen past? In het algemeen is die vraag NP-volledig. Grote borden gaan naar een SAT-solver, die {0} seconden krijgt.",
        "¿Hay una fila que encaje con todas estas pistas? En general esa pregunta es NP-completa. Los tableros grandes van a un resolutor SAT, que tiene {0} segundos.";
    VERDICT: "Verdict", "Uitkomst", "Veredicto";
    AT_LEAST_TWO: "There are several answers, such as:", "Er zijn meerdere antwoorden, zoals:", "Hay varias respuestas, como:";
    UNDECIDED: "Undecided: the time ran out.", "Onbeslist: de tijd is op.", "Sin decidir: se acabó el tiempo.";
    SMALLEST: "No fewer clues clash.", "Met minder rijen botst het niet.", "Con menos pistas no hay choque.";
    MAYBE_SMALLER: "The search ended before it knew whether fewer clues clash.", "Het zoeken stopte voordat bekend was of minder rijen ook botsen.",
        "La búsqueda terminó sin saber si chocan menos pistas.";

    STRATEGIES: "Strategies", "Strategieën", "Estrategias";
    ABOUT_STRATEGIES: "Each strategy of the classic game is played against every secret. A good mean and a good worst case do not always go together.",
        "Elke strategie van het klassieke spel speelt tegen elk geheim. Een goed gemiddelde en een goed slechtste geval gaan niet altijd samen.",
        "Cada estrategia del juego clásico se enfrenta a todos los secretos. Una buena media y un buen peor caso no siempre van juntos.";
    HOW_THEY_CHOOSE: "A guess splits the possible secrets into parts, one for each feedback. Simple plays the first possible secret. Knuth keeps the largest part small, and expected size the average part. Entropy gains the most information, and most parts makes as many as it can. Colours first asks which flowers there are. Optimal looks all the way ahead. The numbered columns count the secrets that take that many guesses.",
        "Een poging verdeelt de mogelijke geheimen in delen, één per uitslag. Eenvoudig speelt het eerste mogelijke geheim. Knuth houdt het grootste deel klein, en verwachte grootte het gemiddelde deel. Entropie wint de meeste informatie, en meeste delen maakt er zoveel mogelijk. Eerst de kleuren vraagt welke bloemen het zijn. Optimaal kijkt helemaal vooruit. De genummerde kolommen tellen de geheimen die zoveel pogingen kosten.",
        "Un intento divide los secretos posibles en partes, una por respuesta. Simple juega el primer secreto posible. Knuth reduce la parte mayor, y tamaño esperado la parte media. Entropía gana la mayor información, y más partes crea todas las que puede. Primero los colores averigua qué flores son. Óptima mira hasta el final. Las columnas numeradas cuentan los secretos que necesitan esos intentos.";
    WORST: "Worst case", "Slechtste geval", "Peor caso";
    GUESS_COUNT: "Guesses", "Pogingen", "Intentos";
    PERCENT_OF_SECRETS: "% of secrets", "% van de geheimen", "% de los secretos";
    OPTIMAL_LEFT_OUT<1>: "The optimal strategy is left out: its search takes at most {0} codes.", "De optimale strategie ontbreekt: die kan tot {0} codes.",
        "Falta la estrategia óptima: su búsqueda admite como mucho {0} códigos.";
}

pub fn impossible(language: Language, reason: Impossible) -> String {
    match reason {
        Impossible::LoneOrange => LONE_ORANGE.fill(language, []),
        Impossible::MustShare(count) => MUST_SHARE.fill(language, [&count]),
        Impossible::LastFlower => LAST_FLOWER.fill(language, []),
        Impossible::OddOranges => ODD_ORANGES.fill(language, []),
        Impossible::AllOrNone => ALL_OR_NONE.fill(language, []),
    }
}
