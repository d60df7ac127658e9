### What the first screen says of the player, and of saving.
### Model-made translation.

home-change-player = { $name } : changer de joueur
home-picture = { $animal }, { $colour }
home-progress = Progrès
home-hand-in = Rendre

home-save-damaged = Une partie des progrès enregistrés est abîmée. Elle a été mise de côté telle quelle.
home-save-newer = Une partie des progrès enregistrés vient d’une version plus récente. Elle a été mise de côté telle quelle.
home-partly-known = Tes anciens progrès ne peuvent pas être lus pour l’instant, alors ils manquent ici. Tu peux jouer, mais pas modifier ce joueur. Le jeu continue d’essayer.
home-not-saved = Les progrès ne sont pas encore enregistrés : le stockage est lent, bloqué ou plein. Le jeu continue d’essayer.
home-frame-forgets = Quand Safari se ferme, il oublie les progrès faits dans ce cadre. Rends d’abord ton travail, ou ouvre le jeu dans son propre onglet.

home-cat = Chat
home-rabbit = Lapin
home-bear = Ours
home-frog = Grenouille
home-owl = Hibou
home-mouse = Souris
home-fish = Poisson

home-orange = orange
home-blue = bleu
home-pink = rose
home-green = vert
home-purple = violet
home-grey = gris
