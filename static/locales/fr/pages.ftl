### What the teacher’s desk, the classic game and the lab share.
### Model-made translation.

pages-to-game = Aller au jeu
pages-whole-number = Il faut un nombre entier de { $least } à { $most }.
pages-most-places = Ici, une grille a de 1 à { $most } cases.
pages-rule = Règle
pages-standard = Standard
pages-paper = Article de 2012
pages-exact = Exacte : sans orange
pages-repeats = Les fleurs peuvent se répéter
pages-kinds-raised = Sans répétition, il faut une fleur différente par case : il y a donc plus de fleurs maintenant.
pages-needs-repeats = Au-delà de 10 cases, il faut des répétitions, car il y a 10 fleurs. La grille ne change pas.
pages-place = Case { $place }
pages-green-dots = Points verts
pages-orange-dots = Points orange
pages-add-clue = Ajouter un indice
pages-most-clues = Une énigme a au plus { $most } indices.
pages-remove-clue = Retirer l’indice { $number }
pages-clear = Retirer tous les indices
pages-as-text = L’énigme en texte
pages-mend-text = Le texte ne peut pas être lu. Corrigez-le pour voir ce qui en découle.
pages-how-to-type = Tapez des lettres ou des chiffres, un indice par ligne si vous voulez : 682 1A0B, 682 1,0 et 682 B veulent tous dire un chiffre bon et bien placé. Parmi les chiffres, 0 vient en dernier.
pages-note = Remarque : { $remark }.
pages-clashes = en conflit
pages-no-answer = Aucune réponse ne convient.
pages-clashing = Ces indices se contredisent : { $numbers }.
pages-impossible-clue = Aucune réponse ne peut donner ces points à l’indice { $number }.
pages-one-answer = Il y a exactement une réponse.
pages-several-answers = Il y a { $count } réponses, par exemple :
pages-or-drop = ou déposez des fichiers ici
pages-unreadable = Ce fichier ne peut pas être lu.
pages-as-table = Les données en tableau
pages-cancel = Annuler
pages-cancelled = Annulé.
pages-again = Recommencer
pages-no-worker = Le calcul n’a pas pu se faire : le navigateur ne l’a pas lancé en arrière-plan. Il faut recharger la page, ou essayer un navigateur plus récent.
pages-working = Calcul en cours…
