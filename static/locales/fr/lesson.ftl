### Setting a lesson, writing a puzzle, projecting and printing.
### Model-made translation.

lesson-desk = Bureau de l’enseignant
lesson-tab-lesson = Créer une séance
lesson-tab-puzzle = Écrire une énigme
lesson-tab-projector = Projecteur
lesson-tab-worksheet = Fiche
lesson-tab-class = Classe
lesson-tab-research = Recherche

lesson-step-choose = 1. Choisissez les énigmes
lesson-step-rules = 2. Choisissez la façon de jouer
lesson-step-share = 3. Donnez la séance à vos élèves
lesson-title = Nom de la séance (facultatif)
lesson-title-too-long = Seuls les { $most } premiers caractères sont utilisés.
lesson-source = Énigmes
lesson-adaptive = Adaptées à chaque élève
lesson-by-level = Les mêmes pour tous, par niveau
lesson-by-board = Les mêmes pour tous, par grille
lesson-by-skill = Les mêmes pour tous, par raisonnement
lesson-by-chapter = Un chapitre du chemin
lesson-chapter = Chapitre
lesson-own-list = Ma propre liste
lesson-from-level = Du niveau
lesson-to-level = Au niveau
lesson-about-levels = Le niveau 1 a une case à remplir, le niveau 10 en a deux ou trois, et le niveau 30 en a cinq. Les niveaux sont prévus d’après la logique, et ne sont pas des normes d’âge.
lesson-skill = Type de raisonnement
lesson-count = Combien
lesson-others = Autres énigmes
lesson-too-few =
    { $count ->
        [0] Ce choix n’offre aucune énigme.
        [one] Ce choix n’offre qu’une énigme.
       *[other] Ce choix n’offre que { $count } énigmes différentes.
    }
lesson-list = Les énigmes en texte : une par ligne, ou un indice par ligne avec une ligne vide après chaque énigme. Les lignes qui commencent par # sont ignorées.
lesson-list-file = Cette liste
lesson-open-list = Ouvrir une liste
lesson-in-line = Ligne { $line } : { $cause }.
lesson-empty-list = La liste est vide. Collez-y des énigmes, ou écrivez-en une.
lesson-not-saved = La séance et votre liste ne sont pas encore enregistrées : le stockage est bloqué ou plein. Gardez le lien, ou enregistrez la liste dans un fichier.
lesson-pupils-choice = Au choix de chaque élève
lesson-seconds = Secondes par énigme (vide : durée habituelle)
lesson-hints = Coups de pouce autorisés
lesson-in-digits = En chiffres, comme un cadenas
lesson-lesson-language = Langue de la séance
lesson-more = Séances précédentes et fichiers de recherche
lesson-open-link = Collez le lien d’une séance pour la rouvrir
lesson-not-a-lesson = Ce n’est pas le lien d’une séance.
lesson-open-weights = Ouvrir un fichier de poids
lesson-usual-weights = Revenir aux poids habituels
lesson-refitted = Cette séance évalue les énigmes avec des poids réajustés.
lesson-weight-missing = Ce n’est pas un fichier de poids : il y manque « { $feature } ».
lesson-weight-number = le poids doit être un nombre entier de −99999 à 99999
lesson-weight-twice = cette caractéristique a déjà un poids
lesson-preview = Aperçu (rien n’est enregistré ici)
lesson-qr = Code QR du lien
lesson-qr-too-long = Ce lien est trop long pour un code QR.
lesson-link-too-long = Beaucoup de serveurs refusent un lien aussi long. Utilisez plutôt le fichier unique.
lesson-local-link = Ces liens ne fonctionnent que sur cet ordinateur. Tapez l’adresse à laquelle vos élèves trouvent le jeu, ou utilisez le fichier unique.
lesson-save-qr = Enregistrer le code QR
lesson-afterwards = À la fin, chaque élève appuie sur « Rendre ». Dans « Classe », scannez ou collez ce qu’il vous montre.
lesson-embed = Sur un site de classe, un ENT ou une clé USB
lesson-iframe = Comme iframe
lesson-element = Comme élément
lesson-one-file = Enregistrer en fichier unique
lesson-scorm = Enregistrer en paquet SCORM
lesson-no-blank = Il faut petalogic.html à côté de cette page, et ce fichier n’a pas pu être chargé. scripts/build le crée.

lesson-clues = Grille et indices
lesson-findings = Ce qui en découle
lesson-spare = superflu
lesson-spare-clues = On peut retirer un de ces indices, au choix : { $numbers }.
lesson-fair = L’énigme est équitable : les deux façons de compter les points orange donnent le même résultat.
lesson-unfair = L’énigme n’est pas équitable : un élève qui compte les points orange autrement obtient un autre résultat. On peut tout de même y jouer.
lesson-predicted = Niveau prévu : { $level }. Raisonnement le plus difficile : { $skill }.
lesson-offer-unique = Cet indice rend la réponse unique :
lesson-offer-narrows = Aucun indice trouvé ne suffit à lui seul. Celui-ci laisse { $count } réponses :
lesson-add-offer = Ajouter cet indice
lesson-complete = Ajouter des indices jusqu’à une réponse unique
lesson-add-to-list = L’ajouter à ma liste
lesson-in-list = Elle est dans votre liste
lesson-play-it = Y jouer
lesson-lock = Exemple : l’énigme du cadenas

lesson-from-lesson = Ces énigmes suivent vos choix dans « Créer une séance ».
lesson-previous = Énigme précédente
lesson-next = Énigme suivante
lesson-full-screen = Plein écran
lesson-print = Imprimer
lesson-with-key = Avec un corrigé
lesson-with-proofs = Avec le raisonnement dans le corrigé
lesson-name-line = Nom :
lesson-task = Une seule ligne de fleurs va avec tous les points. Trouve-la, et entoure une fleur dans chaque case.
lesson-long-step = Ici, il faut essayer de nombreux cas ; le projecteur les montre.
lesson-answer-key = Corrigé
lesson-drawing = Tirage des énigmes de la séance

lesson-tab-course = Séquence
lesson-tab-cards = Cartes
lesson-tab-guide = Guide
lesson-guide-in-english = Ce guide est en anglais, et donne aux boutons leurs noms anglais.
lesson-keep = L’ajouter aux séances de la classe « { $class } »
lesson-mend-first = Corrigez le champ signalé, et le lien apparaîtra ici.
lesson-show-qr = Afficher le code QR
lesson-show-puzzles = Afficher les énigmes
lesson-no-site = Ce bureau est ouvert depuis un fichier : les liens ont donc besoin d’une adresse. Tapez celle à laquelle vos élèves trouvent le jeu.
lesson-site = Adresse du jeu
lesson-use-site = Utiliser cette adresse
lesson-not-a-site = Ce n’est pas une adresse web. Copiez-la depuis un navigateur qui affiche le jeu.
lesson-links-name = Les liens mènent à { $address }
