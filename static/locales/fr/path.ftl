### The path, and the parts of a chapter.
### Model-made translation.

path-locked = { $number }. { $title } : chapitre fermé
path-open = { $number }. { $title }
path-starred = { $number }. { $title } : { $stars }
path-stars =
    { $count ->
        [one] { $count } étoile sur 3
       *[other] { $count } étoiles sur 3
    }
path-sandbox = Cette fois, tu vois la réponse. Essaie des fleurs, et regarde les points.
path-answer-shown = La réponse : { $flowers }
path-know-it = Je sais déjà : aller aux trois énigmes à étoile
path-done = Chapitre terminé !
path-almost = Bien essayé ! Il faut deux étoiles pour le terminer.
path-visits = Dans ton jardin : { $animal }
path-again = Rejouer ce chapitre
path-offer = S’entraîner : { $title }
