### The lab’s tableau.
### Model-made translation.

tableau-title = Tableau
tableau-introduction = Elke rij is een formule over het antwoord: “1 = tulp” zegt dat op plek 1 een tulp staat. Een conjunctie verlengt een tak, en een disjunctie splitst hem. Een tak sluit (×) bij een tegenspraak, en elke open tak (○) geeft het antwoord. De volgorde van de rijen bepaalt hoe groot de boom wordt.
tableau-about = Zo lees je de boom
tableau-puzzle = Puzzel
tableau-show = Toon
tableau-another = Een andere
tableau-refused = Deze puzzel werkt niet: { $cause }.
tableau-too-many-places = Een tableau kan voor hoogstens { $most } plekken.
tableau-too-many-nodes = Deze boom heeft meer dan { $most } knopen, en dat is de grens. Probeer een andere volgorde.
tableau-too-many-clues = De kleinste boom wordt gezocht voor hoogstens { $most } rijen.

tableau-order = Volgorde van de rijen
tableau-earlier = Neem rij { $number } eerder
tableau-later = Neem rij { $number } later
tableau-papers-order = Minste gevallen eerst
tableau-best-order = Kleinste boom
tableau-same-order = De rijen staan al in die volgorde.
tableau-formulas = Formules

tableau-measures = Grootte van de boom
tableau-dots = Door rijen met
tableau-root = (de wortel)
tableau-nodes = Knopen
tableau-branches = Takken
tableau-size = Knopen: { $nodes }. Takken: { $branches }, waarvan open: { $open }. Diepte: { $depth }.

tableau-tree = De boom
tableau-first-step = Begin
tableau-whole-tree = Hele boom
tableau-smaller = Uitzoomen
tableau-larger = Inzoomen
tableau-fit = Passend
tableau-at-root = Er is nog niets bekend.
tableau-filled = Op elke plek staat een bloem
tableau-clue = Rij { $number }
tableau-extends = { $source }: een conjunctie verlengt de tak met { $literals }.
tableau-splits = { $source }: een disjunctie splitst de tak in { $count }.
tableau-closed = Takken die sluiten: { $count }.
