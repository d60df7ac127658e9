### The class list, and looking after its pupils.
### Model-made translation.

pupils-list = Liste de la classe
pupils-paste = Tapez ou collez les noms de vos élèves, un par ligne
pupils-add = Ajouter ces élèves
pupils-open-list = Ouvrir la liste de l’école
pupils-about-list = Une feuille de calcul enregistrée en CSV convient aussi, avec une seule colonne, ou avec les prénoms et les noms.
pupils-add-more = Ajouter des élèves
pupils-added = Élèves ajoutés : { $count }.
pupils-known = Déjà sur la liste : { $names }.
pupils-take-off = C’est une erreur : les retirer
pupils-add-anyway = Ce sont d’autres enfants : les ajouter
pupils-not-listed = hors liste

pupils-in-row = Ligne { $row } : { $cause }. Personne n’a été ajouté.
pupils-open-quote = un guillemet n’est pas fermé
pupils-which-columns = on ne sait pas quelles colonnes contiennent le nom. Donnez-leur des titres, comme « Prénom » et « Nom »
pupils-wide = elle a plus de cellules qu’il n’y a de titres
pupils-no-name = elle ne contient pas de nom
pupils-too-long = le nom dépasse { $most } caractères
pupils-empty = Il n’y a ici aucun nom.
pupils-not-text = Ce n’est pas du texte. Dans le tableur, choisissez « Enregistrer sous » et CSV, ou copiez les noms et collez-les ici.
pupils-one-or-two = « { $text } » peut désigner un élève ou deux. Mettez un seul élève par ligne, sans autre séparateur que des espaces dans le nom.
pupils-too-many = Cette liste contient plus de { $most } noms. Ne gardez que ceux de cette classe.

pupils-groups = Créer un groupe
pupils-group-name = Nom du groupe
pupils-put-in-group = Les mettre dans ce groupe
pupils-ungroup = Les retirer de leurs groupes

pupils-manage = Renommer, fusionner, transférer ou supprimer
pupils-name = Nom
pupils-save = Enregistrer
pupils-namesake = Un autre élève porte un nom semblable. Ils restent deux élèves, sauf si vous les fusionnez.
pupils-same-child = « { $name } » n’est pas sur la liste. Ce nom et « { $other } » désignent-ils le même enfant ?
pupils-keep-apart = Non, un autre enfant
pupils-merge = Fusionner
pupils-merge-all = Tous les fusionner
pupils-merge-into = Est le même enfant que
pupils-merging = { $name } ({ $answers }) fusionne avec { $other } ({ $its }).
pupils-separate = Séparer de nouveau { $name }
pupils-move-to-class = Passe dans la classe
pupils-move = Transférer l’élève
pupils-moving = { $name } passe dans la classe « { $class } », avec { $answers }.
pupils-hand-in = Le travail rendu
pupils-belongs-to = Appartient à
pupils-move-hand-in = Transférer le travail
pupils-moving-work = Un travail ({ $answers }) est retiré à { $from } et donné à { $to }, dans la classe « { $class } ».
pupils-delete = Supprimer cet élève
pupils-deleting = Vous supprimez { $name }, avec le travail de toutes les séances : { $answers }.
