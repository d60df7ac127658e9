### The classic game.
### Model-made translation.

classic-who-plays = Qui devine ?
classic-solo = Moi
classic-computer = L’ordinateur
classic-duel = Deux joueurs
classic-party = 3 à 5 joueurs
classic-players = Joueurs
classic-player = Joueur { $number }
classic-strategy = Stratégie
classic-maker-gives-dots = Le codeur donne le résultat ; une erreur coûte 20
classic-own-board = Une grille à toi
classic-turns = Tours
classic-feedback = Résultat
classic-dots = Points
classic-pegs = Pions
classic-size = { $places } × { $kinds }
classic-size-without-repeats = { $places } × { $kinds }, sans répétition
classic-new-match = Nouveau match
classic-rename = Continuer avec ces noms
classic-under-way = Un match est en cours. Un nouveau match efface ses lignes et ses scores.
classic-lose-match = L’effacer
classic-points = Scores
classic-too-large = Sur une telle grille, cette stratégie accepte au plus { $most } codes. Choisis-en une autre, ou une grille plus petite.
classic-set-aside = Le match enregistré est abîmé ou vient d’une version plus récente. Il a été mis de côté tel quel.

classic-hide = { $name } : choisis une ligne secrète. Les autres ne regardent pas !
classic-turn = Tour { $number } sur { $count }
classic-find-it = Trouve la ligne secrète. Chaque essai reçoit son résultat.
classic-guess = { $name } : à toi de deviner.
classic-think-of-one = Pense à une ligne secrète, et donne le résultat de mon essai.
classic-my-guess = Mon essai : { $flowers }.
classic-mark = { $name } : donne le résultat de cet essai.
classic-corrected = Ce résultat était faux, il est corrigé. Le score du codeur baisse de 20.
classic-mark-or-correct = Donne le résultat de mon essai, ou appuie sur une ligne d’avant pour la corriger.
classic-press-to-correct = Appuie sur une ligne pour corriger son résultat.
classic-correct = Corriger la ligne { $row }
classic-drops-rows =
    { $count ->
        [1] Cela termine la partie ici, et efface la ligne suivante. Appuie encore sur OK pour le faire.
       *[other] Cela termine la partie ici, et efface les { $count } lignes suivantes. Appuie encore sur OK pour le faire.
    }
classic-too-many-dots = C’est trop : ensemble, les deux nombres font { $places } au plus.
classic-other-guess = Faire un autre essai
classic-peek = Voir le secret
classic-right-place = Dans la bonne case
classic-other-place = Dans une autre case
classic-red-peg = Rouge : bonne case
classic-white-peg = Blanc : autre case
classic-no-peg = Pas de pion : raté
classic-no-pegs = zéro pion
classic-give-up = Abandonner
classic-ends-for-all = Cela termine la partie pour tout le monde.
classic-broken = Trouvé en { $turns } !
classic-not-broken = Pas trouvé cette fois
classic-next-game = Partie suivante
classic-score-sheet = Feuille de scores
classic-game = Partie { $number }
classic-total = Total
classic-as-maker = * comme codeur
classic-leads = Tout le monde a caché le même nombre de lignes. Meilleur score : { $names }.

classic-coach = Coach
classic-possible = Lignes encore possibles : { $rows }. Bouquets possibles : { $sets }.
classic-stage-colours = Trouve d’abord quelles fleurs il y a.
classic-stage-order = On connaît les fleurs. Maintenant, trouve leur ordre.
classic-stage-solved = Résolu : une seule ligne convient. Sauras-tu la trouver ?
classic-show-rows = Voir les lignes
classic-show-sets = Voir les bouquets
classic-cannot-be = Cet essai ne peut pas être le secret. Il ne va pas avec { $rows }.
classic-suggest = Proposer un essai
classic-sampled = Cette grille est trop grande pour tester tous les essais, alors j’en ai testé une partie.
classic-proof = Le déduire
classic-as-puzzle = En faire une énigme
classic-review = Revoir
classic-ruled-out = Sur { $before } lignes, cet essai en a éliminé { $percent } et en a laissé { $after }.
classic-only-one = Une seule ligne était encore possible.
classic-skill = Habileté : { $percent }. En moyenne, cet essai en laisse { $average }.
classic-lucky = Coup de chance : il en est resté { $difference } de moins.
classic-unlucky = Pas de chance : il en est resté { $difference } de plus.
classic-no-luck = La chance n’y est pour rien.
classic-was-best = Aucun essai que j’ai testé n’est meilleur.
classic-best = Le meilleur essai en laisse { $average } en moyenne :
classic-best-here = Ici, il en aurait laissé { $count }.
classic-about-skill = L’habileté, c’est ce qu’un essai élimine en moyenne, comparé au meilleur essai. La chance, c’est ce que le secret a ajouté ou enlevé.

classic-turn-count =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
classic-red-pegs =
    { $count ->
        [one] { $count } pion rouge
       *[other] { $count } pions rouges
    }
classic-white-pegs =
    { $count ->
        [one] { $count } pion blanc
       *[other] { $count } pions blancs
    }

classic-preset-classic = Classique
classic-preset-six = Six fleurs
classic-preset-bulls = Taureaux et vaches
classic-preset-super = Super
classic-preset-jotto = Jotto : sans orange

classic-method-simple = Simple
classic-method-knuth = Knuth
classic-method-expected-size = Taille moyenne
classic-method-entropy = Entropie
classic-method-most-parts = Maximum de parts
classic-method-colours-first = Couleurs d’abord
classic-method-optimal = Optimale
