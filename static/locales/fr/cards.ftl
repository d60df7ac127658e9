### The pupils’ cards, and the link for shared tablets.
### Model-made translation.

cards-about = L’enfant scanne sa carte sur n’importe quel appareil, et joue sous son nom. Une carte contient la séance, le niveau et les chapitres du jour où vous l’imprimez.
cards-with-lesson = Avec la séance attribuée
cards-no-pupils = Ajoutez d’abord les noms de vos élèves
cards-open = Ouvrir le jeu pour { $name }
cards-lesson-too-long = Scanne ceci, puis ouvre le lien de la séance.
cards-shared-tablets = Un seul lien pour les tablettes partagées
cards-class-link = Lien de la classe
cards-about-class-link = Il montre les images de la classe, et chaque enfant appuie sur la sienne. Il change à chaque séance que vous attribuez : scannez-le ou envoyez-le alors de nouveau. Il contient les noms : ne le donnez qu’à la classe.
