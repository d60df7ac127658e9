### Players, their progress and their saves.
### Model-made translation.

players-who = Qui joue ?
players-add = Nouveau joueur
players-profile = C’est moi
players-animal = Animal
players-colour = Couleur
players-nickname = Surnom (si tu veux)
players-done = Terminé
players-delete = Supprimer
players-delete-sure = Supprimer ce joueur ?
players-delete-warning = Le jardin et { $answers } disparaîtront pour toujours.
players-keep = Garder

players-level = Niveau { $level }
players-chart = Ton niveau est passé de { $first } à { $now } en { $answers }.
players-nothing-yet = Joue une série, et regarde ton niveau monter ici.
players-skills = Façons de réfléchir
players-past = Énigmes passées
players-newer = Plus récentes
players-older = Plus anciennes

players-transfer = Transférer les progrès
players-take-out = Les emporter sur un autre appareil
players-this-player = Ce joueur
players-everyone = Tous les joueurs
players-your-name = Ton nom
players-show-qr = Montre le carré à ton enseignant, ou envoie le lien, le code ou le fichier.
players-too-long-for-qr = C’est trop long pour un code QR. Envoie le code ou le fichier.
players-holds =
    { $count ->
        [one] Il y a { $count } réponse dedans.
       *[other] Il y a { $count } réponses dedans.
    }
players-holds-everything =
    { $count ->
        [one] Tu n’as pas encore joué à cette séance. Il y a { $count } autre réponse à toi dedans.
       *[other] Tu n’as pas encore joué à cette séance. Il y a tes { $count } autres réponses dedans.
    }
players-may-lack-answers = Le stockage ne peut pas être lu pour l’instant : il manque peut-être d’anciennes réponses.
players-link = Lien
players-code = Code
players-copy = Copier
players-copied = Copié.
players-save-file = Enregistrer le fichier
players-bring-in = Colle un code ici, ou ouvre un fichier
players-import = Importer
players-open-file = Ouvrir un fichier
players-imported = Joueurs : { $players }. Nouvelles réponses : { $answers }.
players-not-ours = Ce n’est pas un code de progrès Petalogic.
players-cut-off = Il manque la fin de ce code. Il faut le copier en entier, jusqu’au point final.
players-damaged = Ce code est abîmé : une partie a été modifiée.
players-from-newer = Ce code vient d’une version plus récente de Petalogic.
players-too-large = Cela dépasse la limite de { $most } Mo.

players-answers =
    { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }

players-skill-ruling-out = Éliminer avec le rouge
players-skill-moving = Déplacer les fleurs
players-skill-finding-greens = Trouver le vert
players-skill-matching = Compter les partenaires
players-skill-comparing = Comparer les lignes
players-skill-supposing = Se dire « et si… »

players-mastered = acquis
players-comes-next = bientôt
players-comes-later = plus tard

players-square = Carré { $number } sur { $count }. Ne bouge pas, et attends de voir ton nom sur l’écran de ton enseignant.
players-one-square = Un seul carré
players-several-squares = Plusieurs carrés
players-card-damaged = Le lien de cette carte est coupé ou abîmé. Scanne encore la carte, ou demandes-en une nouvelle à ton enseignant.

players-unsent =
    { $count ->
        [0] Ton enseignant a tout ton travail.
       *[other] Encore à envoyer : { $count }
    }
players-card-withdrawn = Cette carte ne marche plus. Demandes-en une nouvelle à ton enseignant. Ton travail reste sur cet appareil.
players-class-paused = Regarde ton enseignant.
