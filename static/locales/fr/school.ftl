### The desk on a school’s server: the live view, sharing, cards and the bank.
### Model-made translation.

school-tab-live = En direct
school-pause = Mettre la classe en pause
school-resume = Les laisser continuer
school-is-paused = La classe est en pause : chaque jeu est masqué, et ses pièces attendent. La pause se termine d’elle-même après une demi-heure.
school-free-play = Jeu libre
school-send-to-all = L’envoyer à la classe
school-send-to =
    { $count ->
        [one] L’envoyer à { $count } élève
       *[other] L’envoyer à { $count } élèves
    }
school-sent = La séance est envoyée. Elle s’ouvre pour chaque enfant après son énigme en cours.
school-away = hors ligne
school-idle = sans activité
school-guessing = au hasard
school-stuck = bloque
school-working = au travail
school-so-far = { $count } sur { $of }
school-today = Jeu libre : { $count } aujourd’hui
school-about-tiles = Cochez des élèves pour n’envoyer une séance qu’à eux. Bloque : trois échecs de suite. Au hasard : trois des cinq dernières réponses étaient fausses et presque immédiates. Sans activité : le jeu est ouvert, sans réponse depuis trois minutes.
school-most-missed = Énigmes souvent manquées aujourd’hui
school-missed-by =
    { $count ->
        [one] Manquée par { $count } enfant :
       *[other] Manquée par { $count } enfants :
    }
school-project = La projeter

school-missing =
    { $count ->
        [0] Tout le monde a joué.
       *[other] Élèves qui doivent encore jouer : { $count }
    }
school-was-set = La séance est attribuée, et s’ouvre toute seule.
school-kept-there = Le serveur de l’école conserve cette classe. Une sauvegarde s’ouvre dans n’importe quel bureau, avec ou sans serveur.
school-can-be-undone = Vous pouvez annuler tant que cette page reste ouverte, jusqu’à la prochaine fusion, au prochain transfert ou à la prochaine suppression. Un élève supprimé aura alors besoin d’une nouvelle carte, et son jardin ne sera plus que sur ses propres appareils.
school-in-browser = Ce navigateur contient la classe « { $name } », qui n’est pas parmi les vôtres sur le serveur.
school-move-in = La copier sur le serveur
school-teachers = Enseignants de cette classe
school-about-sharing = Chacun d’eux peut tout y voir et tout y modifier.
school-colleague = Collègue
school-share = Partager la classe
school-unshare = Retirer
school-unsharing = { $name } ne verra plus cette classe. Cette personne a pu garder des copies des cartes, que vous pouvez désactiver sur la page de chaque élève.

school-about-cards = L’enfant scanne sa carte sur n’importe quel appareil, et reprend là où il en était. Une carte dure toute l’année. C’est la clé de l’enfant : désactivez une carte perdue sur la page de l’élève.
school-about-class-link = Il montre les images de la classe, et chaque enfant appuie sur la sienne. Il contient la clé de chaque élève : réservez-le aux appareils de la classe. Il change quand vous ajoutez un élève ou désactivez une carte.
school-card-and-data = Carte et données
school-withdraw = Désactiver cette carte
school-withdrawing = { $name } ne pourra plus utiliser sa carte sur aucun appareil, et vous en aurez une nouvelle à imprimer. Tout son travail est conservé.
school-card-replaced = L’ancienne carte est désactivée. Imprimez la nouvelle.
school-save-progress = Enregistrer tout ce que ses jeux ont envoyé, dans un fichier de progrès
school-answers-of-one = Ses réponses (CSV)

school-bank = La banque d’énigmes de l’école
school-about-bank = La moitié du jeu libre vient de la banque, pour que beaucoup d’enfants rencontrent chaque énigme. La cote part de la prévision, et évolue avec la première réponse de chaque enfant. Les deux sont en logits.
school-in-bank = Énigmes dans la banque : { $count }. Rencontrées par un enfant : { $met }.
school-rating = Cote
school-against = La cote de chaque énigme, comparée à sa prévision
school-difference = Écart
school-children = Enfants
school-gap = Manque : des élèves, et moins de trois énigmes
school-gaps = Niveaux où il manque des énigmes : { $levels }.
school-add-to-bank = Les ajouter à la banque
school-added = Nouvelles dans la banque : { $added }. Déjà présentes, peut-être avec d’autres fleurs : { $known }.
school-save-log = Enregistrer le journal anonyme de toute l’école (CSV)
