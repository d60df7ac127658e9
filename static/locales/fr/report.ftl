### The report in plain words, and the page for parents.
### Model-made translation.

report-who-needs-me = Qui a besoin de moi, et pour quoi ?
report-what-next = Que faire ensuite ?
report-nobody = D’après les réponses reçues, personne n’a besoin d’aide.
report-first-steps = Rien n’a encore été rendu. Attribuez une séance, imprimez les cartes et laissez jouer les enfants.
report-too-few-for = Trop peu de réponses hors des chapitres pour donner un niveau : { $names }.
report-guesses = { $name } répond au hasard : une réponse fausse presque aussitôt ({ $count } sur les { $of } dernières).
report-misreads = { $name } { $habit } ({ $count } sur les { $of } dernières réponses fausses).
report-orange-as-green = prend l’orange pour du vert
report-counted-twice = compte une fleur deux fois
report-lined-up = pense que chaque point correspond à une case
report-red-as-nowhere = comprend le rouge comme « nulle part dans la réponse », même quand une fleur est là deux fois
report-row-ignored = oublie une ligne
report-follows-hints = { $name } s’appuie sur les coups de pouce ({ $count } sur les { $of } dernières énigmes).
report-fails-size =
    { $places ->
        [one] { $name } a manqué chacune des { $count } énigmes à une case.
       *[other] { $name } a manqué chacune des { $count } énigmes à { $places } cases.
    }
report-fails-idea = { $name } manque les énigmes qui demandent l’idée du chapitre « { $chapter } » ({ $count } sur les { $of } dernières).
report-stuck = { $name } bloque : erreur ou besoin d’aide pour { $count } des { $of } dernières énigmes.
report-misses-chapter = { $name } n’a pas encore réussi « { $chapter } » (énigmes manquées : { $count } sur { $of }).
report-set-chapter = Attribuer le chapitre { $number } : { $chapter }
report-comes-first = Cette idée s’appuie sur un chapitre précédent, qui vient d’abord.
report-set-calm = Attribuer des énigmes faciles sans chrono
report-was-set = La séance est attribuée. Les nouvelles cartes et le lien de la classe l’ouvrent.
report-missing =
    { $count ->
        [0] Tout le monde a rendu son travail.
       *[other] Travaux encore attendus : { $count }
    }
report-next-in-course = Suite de la séquence : { $lesson }
report-set-for-class = L’attribuer à la classe
report-to-course = Voir la séquence
report-to-cards = Cartes et lien de la classe
report-figures = Données et graphiques
report-for-parents = Pages pour les parents
report-grid = Élèves et séances

report-no-answers = Pas encore de réponses
report-too-few = Pas encore de niveau
report-about-level = Un élève résout environ sept énigmes sur dix à son niveau. Il faut cinq réponses hors des chapitres pour donner un niveau, et ce n’est pas une norme d’âge.
report-chapters = Chapitres
report-chapters-done = Chapitres terminés : { $count } sur { $of }
report-no-chapters = Aucun chapitre n’est encore terminé.
report-finished = Chapitres terminés : { $chapters }.
report-reached = En jeu libre, résout sans aide les énigmes jusqu’au chapitre « { $chapter } ».
report-this-week = Les sept derniers jours
report-quiet-week = Aucune réponse.
report-level-moved = Du niveau { $before } au niveau { $now }.

report-idea = Son idée
report-stars = Étoiles
report-parents-about = En classe, nous jouons à Petalogic, un jeu de logique. Des lignes de fleurs portent des points de couleur, et l’enfant déduit la seule ligne qui va avec tous ces points.
report-parents-level = Le jeu a 30 niveaux et trouve celui qui convient à votre enfant. Ce n’est ni une note ni une norme d’âge.
report-parents-calm = Ce qui peut aider maintenant : prendre son temps, et vérifier sa réponse avec chaque ligne avant d’appuyer sur OK.
report-parents-practise = Ce qui peut aider maintenant : jouer ensemble au chapitre « { $chapter } ».
report-parents-at-home = Pour jouer à la maison, scannez cette carte. Aucun compte n’est nécessaire. Demandez « Comment le sais-tu ? » et laissez votre enfant expliquer.
