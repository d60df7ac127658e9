### A puzzle in play.
### Model-made translation.

play-puzzle-of = Énigme { $number } sur { $count }
play-clues = Indices
play-clue = Ligne { $row } : { $flowers }, avec { $dots }.
play-your-answer = Ta réponse
play-place = Case { $place } : { $holds }
play-empty = vide
play-flowers = Fleurs à choisir
play-pick = { $flower }, { $digit }
play-keys = Les chiffres placent les fleurs, les flèches changent de case, Retour arrière enlève une fleur et Entrée valide. X barre, et H donne un coup de pouce.
play-keys-off = Les flèches choisissent les fleurs, Retour arrière en enlève une et Entrée valide.
play-ok = OK
play-skip = Passer
play-next = Suite
play-pause = Pause
play-resume = Continuer
play-score = Score : { $score }
play-coins-hidden = Les pièces sont cachées

play-key = Ce que disent les points
play-key-green = Bonne case
play-key-orange = Autre case
play-key-red = En trop
play-key-red-exact = Pas ici
play-help-green = Vert : une fleur de cette ligne est dans la bonne case.
play-help-orange = Orange : une fleur de cette ligne va dans une autre case.
play-help-red = Rouge : une fleur de cette ligne n’a pas de partenaire libre dans la réponse.
play-help-red-exact = Rouge : une fleur de cette ligne n’est pas dans la bonne case.
play-help-goal = Une seule ligne de fleurs va avec tous les points. Trouve-la ! Les points ne disent pas de quelle fleur ils parlent.
play-help-pairs = Chaque fleur de la réponse est la partenaire d’une seule fleur par ligne.
play-note-paper = Ici, une fleur peut donner plusieurs points orange.
play-note-no-repeats = Chaque fleur une seule fois.

play-row-full = La ligne est pleine. Appuie sur OK, ou enlève une fleur.
play-right = Bravo !
play-wrong = Pas tout à fait
play-timeout = Temps écoulé
play-skipped = Énigme passée
play-answer-was = La réponse est : { $flowers }.
play-won = Tu gagnes { $coins }.
play-lost = Cela coûte { $coins }.
play-contradicts = Ta réponse ne va pas avec { $rows }.
play-still-empty =
    { $count ->
        [one] La case { $numbers } est encore vide.
       *[other] Les cases { $numbers } sont encore vides.
    }

play-coins =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
play-coins-left = Il reste { play-coins }
