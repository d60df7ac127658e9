### Hints, crossing out, and “Why?”.
### Model-made translation.

help-hint = Coup de pouce, pour la moitié des pièces
help-hint-more = La suite du coup de pouce
help-close = Fermer
help-next-idea = Idée suivante
help-read-aloud = Lire à voix haute
help-show-how = Montre-moi
help-stop-showing = Ne plus me montrer

help-marks = Barrer des fleurs pour la case { $place }. Il reste : { $flowers }
help-crossing = Appuie sur les fleurs qui ne peuvent pas aller dans la case { $place }.
help-cross = Barrer { flowers-the }, { $digit }
help-left-for = Il reste pour la case { $place } : { $flowers }
help-nothing = rien

help-tray-in = Dans la réponse : { $flowers }
help-tray-out = Pas dans la réponse : { $flowers }
help-noting-in = Appuie sur les fleurs qui sont forcément dans la réponse.
help-noting-out = Appuie sur les fleurs qui ne sont pas dans la réponse.
help-note-in = La réponse contient { flowers-a }, { $digit }

help-choices = Choisis une fleur
help-chose-right = Oui ! { $reason }
help-chose-wrong = Essaie encore. { $question }
help-working = Je réfléchis
help-stop-working = Arrêter

## After a wrong answer that a misreading would explain.

help-orange-as-green = Orange, ce n’est pas vert. Dans la ligne { $row }, orange veut dire qu’une fleur va dans une autre case.
help-counted-twice =
    { GENDER($flower) ->
        [masculine] Un { $flower } de la réponse compte pour un seul { $flower } de la ligne { $row }.
       *[feminine] Une { $flower } de la réponse compte pour une seule { $flower } de la ligne { $row }.
    }
help-lined-up = Les points ne sont pas dans l’ordre des fleurs. Regarde comment ils vont dans la ligne { $row }.
help-red-as-nowhere = La réponse peut contenir { flowers-a }, même si { flowers-a } de la ligne { $row } a un point rouge.
help-row-ignored = Ta réponse va avec toutes les lignes, sauf la ligne { $row }.

help-why = Pourquoi ?
help-show-why = Pourquoi ? Montre-moi
help-step-back = Étape précédente
help-step-on = Étape suivante
help-step-of = Étape { $number } sur { $count }
help-would-get = Ta réponse lui donnerait { $dots }.
