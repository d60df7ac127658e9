### In place of the usual words, where a puzzle is a lock with digits.
### Model-made translation.

-tulip =
    { $form ->
        [plural] chiffres 1
       *[singular] 1
    }
    .gender = masculine
-sunflower =
    { $form ->
        [plural] chiffres 2
       *[singular] 2
    }
    .gender = masculine
-bluebell =
    { $form ->
        [plural] chiffres 3
       *[singular] 3
    }
    .gender = masculine
-daisy =
    { $form ->
        [plural] chiffres 4
       *[singular] 4
    }
    .gender = masculine
-lavender =
    { $form ->
        [plural] chiffres 5
       *[singular] 5
    }
    .gender = masculine
-rose =
    { $form ->
        [plural] chiffres 6
       *[singular] 6
    }
    .gender = masculine
-lily =
    { $form ->
        [plural] chiffres 7
       *[singular] 7
    }
    .gender = masculine
-clover =
    { $form ->
        [plural] chiffres 8
       *[singular] 8
    }
    .gender = masculine
-lotus =
    { $form ->
        [plural] chiffres 9
       *[singular] 9
    }
    .gender = masculine
-dandelion =
    { $form ->
        [plural] chiffres 0
       *[singular] 0
    }
    .gender = masculine

# A count in words, and the noun after it, keep two numerals apart.
flowers-count =
    { $count ->
        [0] zéro chiffre { $flower }
        [1] un { $flower }
        [2] deux { flowers-plural }
        [3] trois { flowers-plural }
        [4] quatre { flowers-plural }
        [5] cinq { flowers-plural }
        [6] six { flowers-plural }
       *[other] { $count } { flowers-plural }
    }
play-pick = { $digit }
play-keys = Tape les chiffres. Les flèches changent de case, Retour arrière enlève un chiffre et Entrée valide. X barre, et H donne un coup de pouce.
play-help-goal = Un seul code ouvre le cadenas et va avec tous les indices. Trouve-le ! Les indices ne disent pas de quel chiffre ils parlent.
help-cross = Barrer le { $digit }
help-note-in = La réponse contient le chiffre { $digit }
lesson-task = Un seul code ouvre le cadenas et va avec tous les indices. Trouve-le, et entoure un chiffre dans chaque case.

play-flowers = Chiffres à choisir
play-keys-off = Les flèches choisissent les chiffres, Retour arrière en enlève un et Entrée valide.
play-help-green = Vert : un chiffre de cette ligne est dans la bonne case.
play-help-orange = Orange : un chiffre de cette ligne va dans une autre case.
play-help-red = Rouge : un chiffre de cette ligne n’a pas de partenaire libre dans la réponse.
play-help-red-exact = Rouge : un chiffre de cette ligne n’est pas dans la bonne case.
play-help-pairs = Chaque chiffre de la réponse est le partenaire d’un seul chiffre par ligne.
play-note-paper = Ici, un chiffre peut donner plusieurs points orange.
play-note-no-repeats = Chaque chiffre une seule fois.
play-row-full = La ligne est pleine. Appuie sur OK, ou enlève un chiffre.
help-marks = Barrer des chiffres pour la case { $place }. Il reste : { $flowers }
help-crossing = Appuie sur les chiffres qui ne peuvent pas aller dans la case { $place }.
help-noting-in = Appuie sur les chiffres qui sont forcément dans la réponse.
help-noting-out = Appuie sur les chiffres qui ne sont pas dans la réponse.
help-choices = Choisis un chiffre
help-orange-as-green = Orange, ce n’est pas vert. Dans la ligne { $row }, orange veut dire qu’un chiffre va dans une autre case.
help-lined-up = Les points ne sont pas dans l’ordre des chiffres. Regarde comment ils vont dans la ligne { $row }.
hints-ask-goes-in = Quel chiffre va dans la case { $place } ?
hints-ask-not-in = Quel chiffre ne peut pas aller dans la case { $place } ?
hints-ask-in = Quel chiffre est forcément dans la réponse ?
hints-ask-out = Quel chiffre peux-tu éliminer ?
hints-ask-one-more = Quel chiffre doit être là au moins { $count } fois ?
hints-ask-no-more = Quel chiffre ne peut pas être là { $count } fois ?
hints-crossed-too-soon = Sous la case { $place }, un chiffre est barré trop tôt. Aucune ligne ne l’élimine.
hints-all-found = Il reste un chiffre pour chaque case. Mets-les dans la ligne et appuie sur OK.
ideas-red = Rouge veut dire non. Ce chiffre n’est pas dans la réponse.
ideas-green = Vert veut dire oui. Un chiffre est dans la bonne case, mais le point ne dit pas lequel.
ideas-unseen = La réponse peut contenir un chiffre qu’aucune ligne ne montre.
ideas-orange = Orange veut dire : bon chiffre, mauvaise case. Déplace-le !
ideas-in-turn = Une ligne élimine un chiffre. Alors une autre ligne devient claire.
ideas-one-kind = Une ligne de chiffres tous pareils dit combien il y en a dans la réponse.
ideas-repeats = Un chiffre peut être là deux fois. Chaque chiffre de la réponse ne donne qu’un point.
ideas-comparing = Deux lignes sont presque pareilles. Le chiffre qui change fait changer les points.
ideas-counting = Compte les points qui ne sont pas rouges. C’est le nombre de ces chiffres qui sont dans la réponse.
ideas-supposing = Essaie un chiffre dans ta tête. Si les points ne vont plus, il ne peut pas être là.
proof-try-each = Maintenant, essaie chaque chiffre qui reste pour { $place } : { $flowers }.
proof-nothing-left = Mais alors, il ne reste aucun chiffre pour la case { $place }.
reasons-none-of-row = aucun chiffre de la ligne { $row }
reasons-of-row =
    { $count ->
        [one] { $count } chiffre de la ligne { $row }
       *[other] { $count } chiffres de la ligne { $row }
    }
reasons-of-other-row =
    { $other-count ->
        [one] { $other-count } chiffre de la ligne { $other-row }
       *[other] { $other-count } chiffres de la ligne { $other-row }
    }

chapters-unseen = Le chiffre caché
menus-tagline = Quels chiffres se cachent ?
options-kinds = Chiffres
options-kind-count =
    { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }
path-sandbox = Cette fois, tu vois la réponse. Essaie des chiffres, et regarde les points.
players-skill-moving = Déplacer les chiffres
pages-repeats = Les chiffres peuvent se répéter
