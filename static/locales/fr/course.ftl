### A class’s lessons, and the six weeks of the course.
### Model-made translation.

course-lessons = Séances
course-about = Une séance par semaine : cinq minutes au projecteur, une vingtaine sur les tablettes, et une fiche. Nous avons conçu cette séquence, mais ne l’avons pas essayée en classe.
course-set-for = Attribuer les séances à
course-whole-class = toute la classe
course-set = Attribuer à : { $whom }
course-set-adaptive = Attribuer le jeu libre à : { $whom }
course-now-for = Attribution en cours : { $whom }
course-earlier = L’avancer
course-later = La reculer
course-notes = Notes pour vous, et lien
course-more = Le lien
course-show = Cinq minutes au projecteur
course-look-for = À observer
course-remove = La retirer de la liste (ses réponses restent)
course-restore = Rétablir « { $lesson } »
course-add-own = Ajouter votre propre séance
course-untitled = Séance { $number }
course-calm = Prends ton temps
course-nothing-yet = rien encore
course-begun = commencée
course-done = terminée
course-about-grid = Terminée : ses chapitres sont réussis, ou l’élève a répondu à une série entière. Un tiret : non attribuée à cet élève.
course-gradebook = Carnet de notes (CSV)
course-gradebook-excel = Carnet de notes pour Excel

course-dots-aim = Les élèves savent dire ce que leur apprennent un point rouge et un point vert.
course-dots-show = Cachez une fleur dans votre main, et répondez à chaque essai par « rouge » ou « vert ». Montrez ensuite la première énigme. Avant chaque étape, demandez : « Quelle fleur est impossible ? »
course-dots-look-for = Certains enfants pensent que le premier point va avec la première fleur. Demandez : « Le point dit-il quelle fleur est la bonne ? »
course-orange-aim = Les élèves trouvent une fleur qu’aucune ligne ne montre, et déplacent une fleur qui reçoit un point orange.
course-orange-show = Dans la première énigme, laissez la classe barrer des fleurs jusqu’à ce qu’il n’en reste qu’une. Pour l’orange, deux enfants tiennent chacun une image et échangent leurs places. Demandez : « Les bons enfants ? Aux bonnes places ? »
course-orange-look-for = Un enfant qui recopie une ligne à points orange prend l’orange pour du vert. Faites-lui échanger deux vrais objets sur la table.
course-rows-aim = Les élèves commencent par la ligne qui en dit le plus, et s’en servent pour lire la suivante.
course-rows-show = Faites voter la classe pour la ligne la plus facile, et ne lisez que celle-là. Demandez ensuite : « Que nous dit maintenant la ligne suivante ? » Pour une ligne de fleurs toutes pareilles, demandez : « Combien y en a-t-il dans la réponse ? »
course-rows-look-for = Certains enfants commencent toujours par le haut, ou s’arrêtent après une ligne. Demandez-leur de vérifier leur réponse avec chaque ligne.
course-twins-aim = Les élèves pensent qu’une fleur peut être là deux fois, et tirent parti de deux lignes presque pareilles.
course-twins-show = Demandez : « La même fleur peut-elle être là deux fois ? » et résolvez ensemble la première énigme. Jouez ensuite au jeu des différences avec deux lignes : quelle fleur a changé, et qu’ont fait les points ?
course-twins-look-for = Certains enfants ne placent jamais une fleur deux fois, ou donnent deux points à une même fleur. Faites-leur relier chaque point à une seule fleur de leur réponse.
course-counting-aim = Les élèves cherchent d’abord quelles fleurs sont dans la réponse, puis où elles vont.
course-counting-show = Pour chaque ligne, comptez à voix haute les points qui ne sont pas rouges. Tenez deux listes au tableau, « dedans » et « dehors ». Ne placez les fleurs que lorsque la liste « dedans » est complète.
course-counting-look-for = Certains enfants placent des fleurs avant de savoir lesquelles sont dedans. Demandez : « Qu’est-ce qui est forcément dedans ? Comment le sais-tu ? »
course-supposing-aim = Les élèves essaient une fleur dans leur tête, et y renoncent quand les points d’une ligne ne vont plus.
course-supposing-show = Laissez un enfant choisir une fleur pour la première case, et dites : « Et si… ? » Suivez ensemble cette idée de ligne en ligne. Si une ligne ne va plus, réjouissez-vous : vous savez maintenant que la fleur ne peut pas être là.
course-supposing-look-for = Supposer n’est pas répondre au hasard : l’enfant vérifie avant d’appuyer sur OK. C’est difficile pour les plus jeunes, qui peuvent rejouer un chapitre précédent.
