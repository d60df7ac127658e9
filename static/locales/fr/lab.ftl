### The lab’s other views.
### Model-made translation.

lab-view-link = Lien vers cette vue
lab-data = Données en CSV
lab-data-excel = Données pour Excel
lab-bad-link = Le réglage « { $name } » du lien est inutilisable. { $cause }
lab-too-many-codes = La limite est ici de { $most } codes, et la grille en a { $count }.
lab-preset = Préréglage
lab-other = Autre
lab-score = Score
lab-dots = Verts + orange
lab-percent = % des paires
lab-pairs = Paires
lab-mean = Moyenne
lab-new-secret = Nouveau secret

lab-distributions = Distributions
lab-about-distributions = Prenez un essai et un secret quelconques. À quelle fréquence chaque score sort-il ? Un score vaut 10 × verts + orange (100 × verts à partir de dix cases), ou les verts seuls avec la règle exacte. Les effectifs sont exacts.
lab-first-board = Première grille
lab-second-board = Deuxième grille
lab-impossible = Scores impossibles sur { $board }
lab-all-possible = Tous les scores sont possibles.
lab-lone-orange = Toutes les fleurs sauf une sont vertes : la dernière n’a donc pas d’autre case où aller.
lab-must-share = Sans répétition, deux lignes ont toujours au moins { $count } de leurs fleurs en commun.
lab-last-flower = Chaque fleur sert une fois : si toutes les autres sont justes, la dernière l’est aussi.
lab-odd-oranges = Avec deux sortes, les points orange vont par paires de fleurs échangées.
lab-all-or-none = Avec deux sortes, les fleurs qui ne sont pas vertes sont toutes orange ou toutes rouges.
lab-experiment = Tirer des paires au hasard sur la première grille
lab-deal = En tirer { $count }
lab-reset = Recommencer
lab-exact = Exact
lab-dealt = Tirage
lab-deviation = Paires tirées : { $pairs }. Plus grand écart avec une barre exacte, en points de pourcentage : { $gap }.

lab-map = Carte des scores
lab-about-map = Un pixel par paire : les essais vont de gauche à droite et les secrets de bas en haut, dans l’ordre alphabétique. Le noir est le score 0, et le blanc le score maximal. Faites glisser pour vous déplacer. Pointez une paire pour la lire, et marquez-la d’un appui ou avec les flèches.
lab-pair = Essai { $guess }, secret { $secret } : score { $score }
lab-save-png = Enregistrer en PNG
lab-data-limit = Les données sont proposées jusqu’à { $most } codes.

lab-dice = Cinq dés
lab-about-dice = Retrouvez les dés secrets ; leur ordre ne compte pas. Le score d’un essai est son nombre de dés justes. Si la somme est annoncée, chaque essai a cette somme : on ne peut donc jamais se tromper d’un seul dé.
lab-dice-count = Dés
lab-faces = Faces
lab-tell-sum = Annoncer la somme
lab-sum = Somme
lab-with-sum = Somme { $sum }
lab-sum-is = La somme du secret est { $sum }.
lab-patterns-left = Combinaisons encore possibles : { $count }.
lab-matches = Dés justes : { $count }
lab-add-die = Ajouter un { $face }
lab-remove-die = Enlever un { $face }
lab-your-sum = Votre somme : { $sum }
lab-wrong-guess =
    { $count ->
        [one] Un essai doit avoir { $count } dé, et la somme du secret si elle est annoncée.
       *[other] Un essai doit avoir { $count } dés, et la somme du secret si elle est annoncée.
    }
lab-guess = Essayer
lab-hint = Coup de pouce
lab-by-sum = Dés communs à deux lancers de même somme
lab-matching = Dés communs
lab-any-sum = Deux lancers quelconques
lab-lowest = Minimum
lab-mean-by-sum = Score moyen et minimal selon la somme
lab-sums = Fréquence de chaque somme
lab-rolls = Lancers
lab-percent-of-rolls = % des lancers

lab-static = Jeu statique
lab-about-static = Choisissez d’abord tous vos essais. Vous recevez ensuite tous les résultats d’un coup, et devez en déduire le secret. Un bon ensemble d’essais fonctionne pour tous les secrets. Combien vous en faut-il au minimum ?
lab-guesses = Vos essais
lab-guesses-as-text = Les essais en texte
lab-too-many-guesses = Il peut y avoir au plus { $most } essais.
lab-in-guess = Essai { $number } : { $cause }.
lab-add-guess = Ajouter un essai
lab-remove-guess = Retirer l’essai { $number }
lab-separates = Ces essais distinguent tous les secrets.
lab-confuses = Ces essais ne distinguent pas ces deux secrets :
lab-search = Chercher un petit ensemble
lab-minimal = Essais trouvés : { $count }. Il est prouvé qu’on ne peut pas faire avec moins.
lab-not-proved = Essais trouvés : { $count }. La recherche n’a pas prouvé qu’on ne peut pas faire avec moins.
lab-use-them = Les utiliser
lab-play = Jouer avec ces essais
lab-get-feedback = Voir tous les résultats
lab-check = Vérifier ma réponse
lab-is-secret = C’est bien le secret !
lab-fits-too = Cela va avec tous les résultats, mais le secret était : { $flowers }. Vos essais ne distinguent pas les deux.
lab-breaks = Cela ne va pas avec { $rows }.

lab-satisfiability = Satisfiabilité
lab-about-satisfiability = Existe-t-il une ligne qui va avec tous ces indices ? En général, ce problème est NP-complet. Les grandes grilles sont confiées à un solveur SAT, qui dispose de { $seconds } secondes.
lab-verdict = Verdict
lab-at-least-two = Il y a plusieurs réponses, par exemple :
lab-undecided = Pas de verdict : le temps est écoulé.
lab-smallest = Aucun ensemble d’indices plus petit n’est contradictoire.
lab-maybe-smaller = La recherche s’est arrêtée avant de savoir si un ensemble d’indices plus petit est contradictoire.

lab-strategies = Stratégies
lab-about-strategies = Chaque stratégie du jeu classique est jouée contre tous les secrets. Une bonne moyenne et un bon pire cas ne vont pas toujours ensemble.
lab-how-they-choose = Un essai divise les secrets possibles en parts, une par résultat. « Simple » joue le premier secret possible. « Knuth » réduit la plus grande part, et « Taille moyenne » la part moyenne. « Entropie » gagne le plus d’information, et « Maximum de parts » en crée le plus possible. « Couleurs d’abord » cherche quelles fleurs sont présentes. « Optimale » anticipe jusqu’au bout. Les colonnes numérotées comptent les secrets qui demandent ce nombre d’essais.
lab-worst = Pire cas
lab-guess-count = Essais
lab-percent-of-secrets = % des secrets
lab-optimal-left-out = La stratégie optimale est omise : sa recherche accepte au plus { $most } codes.
