### The screens around a round.
### Model-made translation.

menus-tagline = Quelles fleurs se cachent ?
menus-play = Jouer
menus-play-again = Rejouer
menus-go-on = Continuer
menus-new-round = Recommencer
menus-home = Accueil
menus-path = Chemin
menus-garden = Jardin
menus-purse = Ta tirelire : { $coins }
menus-classic = Jeu classique
menus-teachers = Enseignants
menus-lab = Labo
menus-options = Options
menus-round-done = Série terminée !
menus-right-of =
    { $right ->
        [one] { $right } réussie sur { $count }
       *[other] { $right } réussies sur { $count }
    }

menus-board = Grille
menus-back = Retour
menus-timer-shown = Visible
menus-timer-hidden = Caché
menus-language = Langue
menus-language-missing = Impossible de charger cette langue : { $language }.
menus-screen-missing = Une partie du jeu n’a pas pu être chargée. Vérifie la connexion, puis réessaie.
menus-shortcuts = Touches lettres et chiffres
menus-on = Oui
menus-off = Non
