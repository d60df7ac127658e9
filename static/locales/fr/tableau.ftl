### The lab’s tableau.
### Model-made translation.

tableau-title = Tableau sémantique
tableau-introduction = Chaque indice est une formule sur la réponse : « 1 = tulipe » dit que la case 1 contient une tulipe. Une conjonction prolonge une branche, et une disjonction la divise. Une branche se ferme (×) sur une contradiction, et toute branche ouverte (○) donne la réponse. L’ordre des indices décide de la taille de l’arbre.
tableau-about = Comment lire l’arbre
tableau-puzzle = Énigme
tableau-show = Afficher
tableau-another = Une autre
tableau-refused = Cette énigme est inutilisable : { $cause }.
tableau-too-many-places = Un tableau se construit pour { $most } cases au plus.
tableau-too-many-nodes = Cet arbre dépasse la limite de { $most } nœuds. Essayez un autre ordre des indices.
tableau-too-many-clues = Le plus petit arbre est cherché pour { $most } indices au plus.

tableau-order = Ordre des indices
tableau-earlier = Prendre l’indice { $number } plus tôt
tableau-later = Prendre l’indice { $number } plus tard
tableau-papers-order = Moins de cas d’abord
tableau-best-order = Plus petit arbre
tableau-same-order = Les indices sont déjà dans cet ordre.
tableau-formulas = Formules

tableau-measures = Taille de l’arbre
tableau-dots = Apport des indices avec
tableau-root = (la racine)
tableau-nodes = Nœuds
tableau-branches = Branches
tableau-size = Nœuds : { $nodes }. Branches : { $branches }, dont ouvertes : { $open }. Profondeur : { $depth }.

tableau-tree = L’arbre
tableau-first-step = Début
tableau-whole-tree = Arbre entier
tableau-smaller = Réduire
tableau-larger = Agrandir
tableau-fit = Ajuster
tableau-at-root = On ne sait encore rien.
tableau-filled = Chaque case contient une fleur
tableau-clue = Indice { $number }
tableau-extends = { $source } : une conjonction prolonge la branche avec { $literals }.
tableau-splits = { $source } : une disjonction divise la branche en { $count }.
tableau-closed = Branches qui se ferment : { $count }.
