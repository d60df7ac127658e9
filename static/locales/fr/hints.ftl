### What a hint asks and says.
### Model-made translation.

hints-ask-goes-in = Quelle fleur va dans la case { $place } ?
hints-ask-not-in = Quelle fleur ne peut pas aller dans la case { $place } ?
hints-ask-in = Quelle fleur est forcément dans la réponse ?
hints-ask-out = Quelle fleur peux-tu éliminer ?
hints-ask-one-more = Quelle fleur doit être là au moins { $count } fois ?
hints-ask-no-more = Quelle fleur ne peut pas être là { $count } fois ?
hints-check-tray = Regarde ton plateau.
hints-wrong-half = Sur ton plateau, il y a une erreur pour { flowers-the }.
hints-untray = Alors on enlève { flowers-the } du plateau.
hints-check-marks = Regarde tes croix sous la case { $place }.
hints-crossed-too-soon = Sous la case { $place }, une fleur est barrée trop tôt. Aucune ligne ne l’élimine.
hints-uncross = Enlève la croix sur { $flower-in-place }.
hints-all-found = Il reste une fleur pour chaque case. Mets-les dans la ligne et appuie sur OK.
hints-compare = Avec ta réponse, les lignes auraient les points de droite. Ce ne sont pas les bons pour { $rows }.
