//! The words of the lab.

use super::message::messages;
use super::{Language, flowers};
use crate::engine::tableau::Literal;

messages! {
    TITLE: "Tableau", "Tableau", "Árbol lógico";
    INTRODUCTION: "Each clue is a formula about the answer: “1 = tulip” says that place 1 holds a tulip. \
         A conjunction extends a branch, and a disjunction splits it. A branch closes (×) on a \
         contradiction, and every open one (○) gives the answer. The order of the clues decides how \
         large the tree grows.",
        "Elke rij is een formule over het antwoord: “1 = tulp” zegt dat op plek 1 een tulp staat. Een \
         conjunctie verlengt een tak, en een disjunctie splitst hem. Een tak sluit (×) bij een \
         tegenspraak, en elke open tak (○) geeft het antwoord. De volgorde van de rijen bepaalt hoe \
         groot de boom wordt.",
        "Cada pista es una fórmula sobre la respuesta: «1 = tulipán» dice que en el lugar 1 hay un \
         tulipán. Una conjunción alarga una rama, y una disyunción la divide. Una rama se cierra (×) \
         con una contradicción, y cada rama abierta (○) da la respuesta. El orden de las pistas decide \
         cuánto crece el árbol.";
    ABOUT: "How to read the tree", "Zo lees je de boom", "Cómo leer el árbol";
    PUZZLE: "Puzzle", "Puzzel", "Acertijo";
    SHOW: "Show", "Toon", "Mostrar";
    ANOTHER: "Another", "Een andere", "Otro";
    REFUSED<1>: "This puzzle cannot be used: {0}.", "Deze puzzel werkt niet: {0}.", "Este acertijo no sirve: {0}.";
    TOO_MANY_PLACES<1>: "A tableau is built for at most {0} places.", "Een tableau kan voor hoogstens {0} plekken.",
        "El árbol se construye para {0} lugares como mucho.";
    TOO_MANY_NODES<1>: "This tree has more than {0} nodes, which is the limit. Try another order of the clues.",
        "Deze boom heeft meer dan {0} knopen, en dat is de grens. Probeer een andere volgorde.",
        "Este árbol tiene más de {0} nodos, que es el límite. Prueba otro orden de las pistas.";
    TOO_MANY_CLUES<1>: "The smallest tree is found for at most {0} clues.",
        "De kleinste boom wordt gezocht voor hoogstens {0} rijen.", "El árbol más pequeño se busca con {0} pistas como mucho.";

    ORDER: "Order of the clues", "Volgorde van de rijen", "Orden de las pistas";
    EARLIER<1>: "Take clue {0} earlier", "Neem rij {0} eerder", "Usar antes la pista {0}";
    LATER<1>: "Take clue {0} later", "Neem rij {0} later", "Usar después la pista {0}";
    PAPERS_ORDER: "Fewest cases first", "Minste gevallen eerst", "Menos casos primero";
    BEST_ORDER: "Smallest tree", "Kleinste boom", "Árbol más pequeño";
    FORMULAS: "Formulas", "Formules", "Fórmulas";

    MEASURES: "Size of the tree", "Grootte van de boom", "Tamaño del árbol";
    DOTS: "Added by clues with", "Door rijen met", "Por pistas con";
    ROOT: "(the root)", "(de wortel)", "(la raíz)";
    NODES: "Nodes", "Knopen", "Nodos";
    BRANCHES: "Branches", "Takken", "Ramas";
    SIZE<4>: "Nodes: {0}. Branches: {1}, of which open: {2}. Depth: {3}.",
        "Knopen: {0}. Takken: {1}, waarvan open: {2}. Diepte: {3}.", "Nodos: {0}. Ramas: {1}; abiertas: {2}. Profundidad: {3}.";

    TREE: "The tree", "De boom", "El árbol";
    FIRST_STEP: "Start", "Begin", "Inicio";
    WHOLE_TREE: "Whole tree", "Hele boom", "Árbol entero";
    SMALLER: "Zoom out", "Uitzoomen", "Alejar";
    LARGER: "Zoom in", "Inzoomen", "Acercar";
    FIT: "Fit", "Passend", "Ajustar";
    AT_ROOT: "Nothing is known yet.", "Er is nog niets bekend.", "Aún no se sabe nada.";
    FILLED: "Every place holds a flower", "Op elke plek staat een bloem", "En cada lugar hay una flor";
    CLUE<1>: "Clue {0}", "Rij {0}", "Pista {0}";
    EXTENDS<2>: "{0}: a conjunction extends the branch with {1}.", "{0}: een conjunctie verlengt de tak met {1}.",
        "{0}: una conjunción alarga la rama con {1}.";
    SPLITS<2>: "{0}: a disjunction splits the branch in {1}.", "{0}: een disjunctie splitst de tak in {1}.",
        "{0}: una disyunción divide la rama en {1}.";
    CLOSED<1>: "Branches that close: {0}.", "Takken die sluiten: {0}.", "Ramas que se cierran: {0}.";
}

/// "1 ≠ tulip"
pub fn literal(language: Language, Literal { place, kind, holds }: Literal) -> String {
    format!("{} {} {}", place + 1, if holds { '=' } else { '≠' }, flowers::name(language, kind))
}
