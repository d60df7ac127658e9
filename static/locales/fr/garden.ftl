### The garden, and the things for it.
### Model-made translation.

garden-to-plant = À planter
garden-priced = { $thing }, { $coins }
garden-plot = Parcelle { $plot } : { $holds }
garden-empty = vide
garden-young = { $thing }, à peine en terre
garden-lush = { $thing }, à sa taille adulte
garden-lifted = Tu as pris : { $thing }. Appuie sur une autre parcelle pour l’y mettre, ou sur la pelle pour l’enlever.
garden-dig = Enlever, et récupérer { $coins }
garden-too-few-coins = Pas encore assez de pièces. Joue pour en gagner !
garden-coming =
    { $count ->
        [1] Bientôt : { $thing }. Il faut encore une goutte d’eau. Réfléchis bien à une énigme pour la gagner.
       *[other] Bientôt : { $thing }. Il faut encore { $count } gouttes d’eau. Chaque énigme où tu réfléchis bien en donne une.
    }
garden-visitors = Visiteurs : { $animals }
garden-no-visitors = Pas encore de visiteurs. Chaque chapitre du chemin en amène un.
garden-save-picture = Enregistrer l’image
garden-picture-failed = Cette page ne laisse pas le jeu enregistrer une image.

garden-mushroom = champignon
garden-butterfly = papillon
garden-birdhouse = nichoir
garden-pond = mare aux canards
garden-tree = pommier
garden-stone-path = allée de pierres
garden-stream = ruisseau
garden-sand-path = allée de sable
garden-fence = barrière
garden-strawberry = fraisier
garden-carrot = rang de carottes
garden-pumpkin = citrouille
garden-watering-can = arrosoir
garden-hedge = haie
garden-gnome = nain de jardin
garden-bench = banc
garden-lantern = lanterne
garden-pinwheel = moulinet
garden-beehive = ruche
garden-scarecrow = épouvantail
garden-wheelbarrow = brouette
garden-cherry-tree = cerisier
garden-fir = sapin
garden-swing = balançoire
garden-well = puits
garden-lily-pond = mare aux nénuphars
garden-fountain = fontaine
garden-tent = tente
garden-windmill = moulin à vent
garden-treehouse = cabane perchée
