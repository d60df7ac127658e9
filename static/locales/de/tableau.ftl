### The lab’s tableau.
### Model-made translation.

tableau-title = Tableau
tableau-introduction = Jeder Hinweis ist eine Formel über die Lösung: „1 = Tulpe“ besagt, dass auf Platz 1 eine Tulpe steht. Eine Konjunktion verlängert einen Ast, eine Disjunktion teilt ihn. Ein Ast schließt (×) bei einem Widerspruch, und jeder offene (○) ergibt die Lösung. Die Reihenfolge der Hinweise bestimmt, wie groß der Baum wird.
tableau-about = So liest man den Baum
tableau-puzzle = Rätsel
tableau-show = Zeigen
tableau-another = Ein anderes
tableau-refused = Dieses Rätsel lässt sich nicht verwenden: { $cause }.
tableau-too-many-places = Ein Tableau wird für höchstens { $most } Plätze gebaut.
tableau-too-many-nodes = Dieser Baum überschreitet die Grenze von { $most } Knoten. Vielleicht hilft eine andere Reihenfolge der Hinweise.
tableau-too-many-clues = Der kleinste Baum wird für höchstens { $most } Hinweise gesucht.

tableau-order = Reihenfolge der Hinweise
tableau-earlier = Hinweis { $number } früher nehmen
tableau-later = Hinweis { $number } später nehmen
tableau-papers-order = Wenigste Fälle zuerst
tableau-best-order = Kleinster Baum
tableau-same-order = Die Hinweise stehen schon in dieser Reihenfolge.
tableau-formulas = Formeln

tableau-measures = Größe des Baums
tableau-dots = Durch Hinweise mit
tableau-root = (die Wurzel)
tableau-nodes = Knoten
tableau-branches = Äste
tableau-size = Knoten: { $nodes }. Äste: { $branches }, davon offen: { $open }. Tiefe: { $depth }.

tableau-tree = Der Baum
tableau-first-step = Anfang
tableau-whole-tree = Ganzer Baum
tableau-smaller = Verkleinern
tableau-larger = Vergrößern
tableau-fit = Einpassen
tableau-at-root = Noch ist nichts bekannt.
tableau-filled = Auf jedem Platz steht eine Blume
tableau-clue = Hinweis { $number }
tableau-extends = { $source }: Eine Konjunktion verlängert den Ast um { $literals }.
tableau-splits = { $source }: Eine Disjunktion teilt den Ast in { $count } Äste.
tableau-closed = Äste, die schließen: { $count }.
