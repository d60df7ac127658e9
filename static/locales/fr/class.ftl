### Collecting hand-ins, and the report.
### Model-made translation.

class-class = Classe
class-first-class = Ma classe
class-numbered = Classe { $number }
class-new-class = Nouvelle classe
class-sample = Classe d’exemple (simulée)
class-sample-note = C’est une classe d’exemple. Ses élèves et ses réponses sont simulés.
class-nothing-yet = Rien n’a encore été rendu dans cette classe.
class-lesson = Séance
class-all-lessons = Toutes les séances
class-unnamed-lesson = Sans nom
class-on-device = Joueurs sur cet appareil
class-collect = Ramasser les travaux
class-paste = Collez ici des codes ou des liens, autant que vous voulez
class-pasted = Texte collé
class-add = Les ajouter
class-open-files = Ouvrir des travaux ou une sauvegarde
class-scan = La sauvegarde d’un autre enseignant fusionne avec votre copie, sans rien supprimer. Un travail rendu peut être falsifié.
class-collected = Nouveaux travaux : { $added }. Déjà présents : { $known }.
class-changes = Modifications d’élèves et de séances : { $count }.
class-refused = { $source }, ligne { $line } : { $cause }
class-no-hand-in = Il n’y a ici aucun travail rendu. Le code d’un travail commence par PETALOGIC.
class-manage = Renommer, sauvegarder ou supprimer cette classe
class-class-name = Nom de la classe
class-backup = Sauvegarde
class-kept-here = Les classes ne sont conservées que dans ce navigateur, qui peut les effacer. Gardez une sauvegarde.
class-not-saved = Le stockage est bloqué ou plein : cette classe n’est pas encore enregistrée. Le bureau continue d’essayer. Faites une sauvegarde avant de le fermer.
class-set-aside = Enregistrements abîmés ou issus d’une version plus récente : { $count }. Ils sont laissés tels quels.
class-delete-class = Supprimer cette classe

class-pupils = Élèves
class-pupil = Élève
class-level = Niveau
class-answers = Réponses
class-right = Juste
class-time = Temps médian
class-about-level = Un élève résout sept énigmes sur dix à son niveau. Celui-ci est estimé d’après ces réponses, ± un écart type. Ce n’est pas une norme d’âge.
class-by-skill = Types de raisonnement
class-about-skills = Sur toutes les réponses : les énigmes résolues sans aide, parmi celles dont l’étape la plus difficile est de ce type. À partir de deux énigmes, un résultat sous la moitié est signalé.
class-one-scale = Élèves et énigmes sur une même échelle
class-number = Nombre
class-gap = Manque : élèves sans énigme proche de leur niveau
class-puzzles = Énigmes
class-puzzle = Énigme
class-show-all = Tout afficher ({ $count })
class-to-class = ← Retour à la classe
class-not-found = Cela ne se trouve pas dans cette classe.
class-over-time = Niveau après chaque réponse
class-deviation = ± un écart type
class-date = Date
class-given = Réponse donnée
class-result = Résultat
class-seconds = Temps
class-hints = Coups de pouce
class-proof = Preuve
class-proof-of = Preuve { $number }
class-wrong = Faux
class-save-name = Enregistrer le nom
class-puzzle-summary = Niveau prévu : { $level }. Réponses justes : { $right } sur { $count }. Temps médian : { $time }.
class-wrong-answers = Réponses fausses les plus fréquentes
class-no-wrong-answers = Personne n’a donné de réponse fausse.
class-breaks = Contredit l’indice

class-misreadings = Erreurs de lecture
class-misreading = Erreur de lecture
class-fits = Réponses fausses compatibles
class-by-chance = Attendues par hasard
class-habit = Une habitude ?
class-is-habit = Oui
class-about-misreadings = Une réponse fausse est compatible avec une erreur de lecture si cette lecture la rendrait juste. Une réponse au hasard peut l’être aussi : pour parler d’habitude, il en faut donc au moins trois parmi les 20 dernières réponses fausses, et plus que le hasard n’en explique.
class-orange-as-green = Prend l’orange pour du vert
class-counted-twice = Compte une fleur deux fois
class-lined-up = Lit les points dans l’ordre des cases
class-red-as-nowhere = Comprend le rouge comme « nulle part dans la réponse »
class-row-ignored = Oublie une ligne

class-group = Groupe
class-make-class = Créer la classe
class-from = Provenance : { $names }.
class-deleting =
    { $pupils ->
        [one] La classe « { $name } » est supprimée, avec ses séances, { $pupils } élève et { $answers }.
       *[other] La classe « { $name } » est supprimée, avec ses séances, { $pupils } élèves et { $answers }.
    }
class-yes = Oui, confirmer
class-can-be-undone = Vous pouvez annuler jusqu’à la prochaine fusion, au prochain transfert ou à la prochaine suppression.
class-last-change = Dernière modification : { $change }
class-undo = Annuler
class-keep-change = Garder définitivement
class-not-backed-up =
    { $count ->
        [0] Vos dernières modifications de cette classe ne sont dans aucune sauvegarde.
        [one] { $count } travail de cette classe n’est dans aucune sauvegarde.
       *[other] { $count } travaux de cette classe ne sont dans aucune sauvegarde.
    }
class-back-up-now = Faire une sauvegarde
class-find-players = Les afficher
class-about-device = Leurs réponses rejoignent la classe quand vous les y ajoutez.
class-no-players = Personne n’a répondu à une énigme sur cet appareil.
class-put-in-class = Ajouter à cette classe

class-start-scanning = Ramasser avec la caméra
class-stop-scanning = Arrêter la caméra
class-camera = Caméra
class-hold-up = Appuie sur « Rendre », et montre ta tablette à la caméra.
class-part-seen = Ne bouge pas : { $count } sur { $of }
class-other-code = Ce n’est pas un travail à rendre. Appuie d’abord sur « Rendre ».
class-camera-refused = Le navigateur n’a pas été autorisé à utiliser la caméra. Autorisez-la à côté de l’adresse, ou bien collez ou déposez les travaux ci-dessous.
class-no-camera = Aucune caméra n’est utilisable ici : il n’y en a pas, un autre programme l’utilise, ou l’adresse n’est pas en https. Collez ou déposez les travaux ci-dessous.
