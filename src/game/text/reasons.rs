//! What each technique tells, in words for a child of eight.

use super::message::{messages, plurals};
use super::{Language, menus, phrases};
use crate::engine::explain::Deduction;
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Technique};

messages! {
    ALL_RED<1>: "Row {0} has only red dots. None of its flowers is in the answer.",
        "Rij {0} heeft alleen rode stippen. Geen van die bloemen zit in het antwoord.",
        "La fila {0} solo tiene puntos rojos. Ninguna de sus flores está en la respuesta.";
    ALL_ORANGE<1>: "Row {0} has only orange dots. The answer has the same flowers, but each in another place.",
        "Rij {0} heeft alleen oranje stippen. Het antwoord heeft dezelfde bloemen, maar elk op een andere plek.",
        "La fila {0} solo tiene puntos naranjas. La respuesta tiene las mismas flores, pero cada una en otro lugar.";
    NO_GREEN<1>: "Row {0} has no green dot. None of its flowers is in the right place.",
        "Rij {0} heeft geen groene stip. Geen van die bloemen staat op de goede plek.",
        "La fila {0} no tiene ningún punto verde. Ninguna de sus flores está en su lugar.";
    NO_RED<1>: "Row {0} has no red dot. The answer has only these flowers.",
        "Rij {0} heeft geen rode stip. Het antwoord heeft alleen deze bloemen.",
        "La fila {0} no tiene ningún punto rojo. La respuesta solo tiene estas flores.";
    COUNT<3>: "Row {0} shows only {1}. Its green dots count how many the answer has: {2}.",
        "In rij {0} staat alleen {1}. De groene stippen tellen hoeveel er in het antwoord zitten: {2}.",
        "En la fila {0} solo está {1}. Sus puntos verdes cuentan cuántas veces sale en la respuesta: {2}.";
    ONLY_FITS<1>: "It fits only in {0}.", "Die past alleen nog op {0}.", "Solo cabe en {0}.";
    ALREADY_HAVE<1>: "You already have it in {0}.", "Die heb je al op {0}.", "Ya la tienes en {0}.";
    GREENS_NEEDED<3>: "Row {0} has {1}. Green is only possible in {2}.",
        "Rij {0} heeft {1}. Groen kan alleen nog op {2}.",
        "La fila {0} tiene {1}. El verde solo puede estar en {2}.";
    GREENS_FOUND<3>: "Row {0} has {1}. You already found green in {2}, so the rest is not green.",
        "Rij {0} heeft {1}. Je vond al groen op {2}, dus de rest is niet groen.",
        "La fila {0} tiene {1}. Ya encontraste el verde en {2}, así que lo demás no es verde.";
    NO_ORANGE<2>: "Row {0} has no orange dot. You know that {1} cannot be green. Without orange, that flower can stand only where this row shows it.",
        "Rij {0} heeft geen oranje stip. Je weet dat groen niet kan voor {1}. Zonder oranje kan zo'n bloem alleen staan waar deze rij hem laat zien.",
        "La fila {0} no tiene ningún punto naranja. Ya sabes que no hay verde para {1}. Sin naranja, esa flor solo puede estar donde la muestra esta fila.";
    MATCHES_FOUND<2>: "What you found in {1} already gives row {0} all its dots that are not red. Its other flowers are red.",
        "Wat je op {1} vond, geeft rij {0} al alle stippen die niet rood zijn. De andere bloemen van die rij zijn rood.",
        "Lo que encontraste en {1} ya le da a la fila {0} todos sus puntos que no son rojos. Sus otras flores son rojas.";
    KIND_NEEDED<3>: "Row {0} needs {2}, and no more of its flowers still fit than that. So it needs {1} too, and there is only one way.",
        "Rij {0} heeft {2} nodig, en meer bloemen van die rij passen er ook niet. Dus moet ook {1} erin, en dat kan maar op één manier.",
        "La fila {0} necesita {2}, y ya no caben más flores suyas. Así que hace falta también {1}, y solo hay una manera.";
    MATCHES_NEEDED<2>: "Row {0} still needs matches for its dots. They fit only in {1}, so no other flower goes there.",
        "Rij {0} heeft nog maatjes nodig voor de stippen. Die passen alleen op {1}, dus daar komt geen andere bloem.",
        "A la fila {0} aún le faltan parejas para sus puntos. Solo caben en {1}, así que ahí no va otra flor.";
    ONE_DIFFERENCE<3>: "Rows {0} and {1} differ only in {2}, and have just as much green. So neither is green there.",
        "Rij {0} en {1} verschillen alleen op {2}, en hebben evenveel groen. Daar is dus geen van beide groen.",
        "Las filas {0} y {1} solo cambian en {2}, y tienen los mismos verdes. Así que ninguna es verde ahí.";
    EQUAL_GREENS<2>: "Rows {0} and {1} have just as much green. Where they differ, row {0} cannot be green. So row {1} is not green there either.",
        "Rij {0} en {1} hebben evenveel groen. Waar ze verschillen, kan rij {0} niet groen zijn. Rij {1} is daar dus ook niet groen.",
        "Las filas {0} y {1} tienen los mismos verdes. Donde cambian, la fila {0} no puede ser verde. Así que la fila {1} tampoco.";
    EXTRA_GREENS<4>: "Row {0} has {2} more than row {1}. Look where they differ: the extra green can only be in {3}.",
        "Rij {0} heeft {2} meer dan rij {1}. Kijk waar ze verschillen: dat extra groen kan alleen op {3}.",
        "La fila {0} tiene {2} más que la fila {1}. Mira dónde cambian: ese verde solo puede estar en {3}.";
    COMPARE_FLOWERS<4>: "Forget the order. Row {1} has {2} that row {0} does not have, and just as many more red dots. So red goes to {3}.",
        "Let niet op de volgorde. Rij {1} heeft {2} anders dan rij {0}, en precies zoveel meer rode stippen. Het rood is dus voor {3}.",
        "No mires el orden. La fila {1} tiene {2} que la fila {0} no tiene, y justo esos puntos rojos de más. Así que el rojo es para {3}.";
    ROWS_TOGETHER<2>: "Rows {0} and {1} share no flower. Together they have a match for every place. So the answer has no other flowers.",
        "Rij {0} en {1} hebben geen bloem hetzelfde. Samen hebben ze voor elke plek een maatje. Het antwoord heeft dus geen andere bloemen.",
        "Las filas {0} y {1} no comparten ninguna flor. Juntas tienen pareja para todos los lugares. Así que la respuesta no tiene otras flores.";
}

plurals! {
    MATCHES: "{0} match" | "{0} matches", "{0} maatje" | "{0} maatjes", "{0} pareja" | "{0} parejas";
    GREEN_DOTS: "{0} green dot" | "{0} green dots", "{0} groene stip" | "{0} groene stippen",
        "{0} punto verde" | "{0} puntos verdes";
}

pub fn of(language: Language, puzzle: &Puzzle, deduction: &Deduction) -> String {
    let [clue, other_clue] = deduction.clues.map(|index| puzzle.clues()[index]);
    let [row, other] = &deduction.clues.map(|index| index + 1);
    let (grounds, green) = (deduction.grounds, clue.feedback.green);
    let places = &phrases::places(language, grounds);
    let kinds = &phrases::kinds(language, grounds);
    let green_dots = |count: u8| GREEN_DOTS.of(language, count.into());
    match deduction.technique {
        Technique::AllRed => ALL_RED.fill(language, [row]),
        Technique::AllOrange => ALL_ORANGE.fill(language, [row]),
        Technique::NoGreen => NO_GREEN.fill(language, [row]),
        Technique::NoRed => NO_RED.fill(language, [row]),
        Technique::CountKind => {
            let then = if deduction.planted().is_empty() { &ALREADY_HAVE } else { &ONLY_FITS };
            [COUNT.fill(language, [row, kinds, &green]), then.fill(language, [places])].join(" ")
        }
        Technique::GreensNeeded => GREENS_NEEDED.fill(language, [row, &green_dots(green), places]),
        Technique::GreensFound => GREENS_FOUND.fill(language, [row, &green_dots(green), places]),
        Technique::NoOrange => NO_ORANGE.fill(language, [row, &phrases::cells(language, grounds)]),
        Technique::MatchesFound => MATCHES_FOUND.fill(language, [row, places]),
        Technique::KindNeeded => KIND_NEEDED
            .fill(language, [row, kinds, &MATCHES.of(language, clue.feedback.hits().into())]),
        Technique::MatchesNeeded => MATCHES_NEEDED.fill(language, [row, places]),
        Technique::ComparePlaces => match green - other_clue.feedback.green {
            0 if grounds.len() == 1 => ONE_DIFFERENCE.fill(language, [row, other, places]),
            0 => EQUAL_GREENS.fill(language, [row, other]),
            extra => {
                let greens = Grid::of_code(clue.guess) & grounds.whole_places() & deduction.before;
                EXTRA_GREENS.fill(
                    language,
                    [row, other, &green_dots(extra), &phrases::places(language, greens)],
                )
            }
        },
        Technique::CompareFlowers => {
            let different = menus::KIND_COUNT
                .of(language, (other_clue.feedback.red - clue.feedback.red).into());
            COMPARE_FLOWERS.fill(language, [row, other, &different, kinds])
        }
        Technique::RowsTogether => ROWS_TOGETHER.fill(language, [row, other]),
        Technique::Suppose => unreachable!("a supposition is not a single deduction"),
    }
}
