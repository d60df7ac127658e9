### Accounts on a school’s server, and why it refuses a request.
### Model-made translation.

accounts-sign-in = Se connecter
accounts-about-signing-in = Vos classes sont sur le serveur de l’école. La personne qui s’en occupe vous donne un compte, ou un nouveau mot de passe.
accounts-first-account = Créer le premier compte
accounts-about-first-account = Ce compte ajoute les autres enseignants. Choisissez un mot de passe d’au moins 8 caractères.
accounts-make-account = Créer le compte
accounts-name = Nom
accounts-password = Mot de passe
accounts-your-account = Votre compte
accounts-sign-out = Se déconnecter
accounts-sign-out-everywhere = Se déconnecter de tous les navigateurs
accounts-present-password = Mot de passe actuel
accounts-new-password = Nouveau mot de passe
accounts-change-password = Changer le mot de passe
accounts-password-changed = Votre mot de passe est changé, et les autres navigateurs sont déconnectés.

accounts-accounts = Comptes
accounts-role = Rôle
accounts-keeper = Premier compte
accounts-researcher = Chercheur
accounts-teacher = Enseignant
accounts-about-roles = Chacun ne voit que ses propres classes. Un chercheur peut aussi ajouter des énigmes à la banque, et enregistrer les réponses de toute l’école sans les noms.
accounts-add-account = Ajouter le compte
accounts-fresh-password = { $name } se connecte avec le mot de passe { $password } et peut ensuite le changer. Il n’est affiché que cette fois-ci.
accounts-reset-password = Nouveau mot de passe
accounts-resetting = { $name } devra se reconnecter, et l’ancien mot de passe ne fonctionnera plus.
accounts-remove = Retirer
accounts-removing = { $name } ne pourra plus se connecter. Les classes que personne d’autre n’a deviennent les vôtres.

accounts-not-sent = Vos dernières modifications ne sont pas arrivées au serveur. Laissez cette page ouverte : elle continue d’essayer.
accounts-refused = Votre dernière modification n’a pas été enregistrée. { $cause }
accounts-left-out = Une partie de votre dernière modification concernait un élève supprimé, et a été ignorée.
accounts-not-signed-in = Votre session n’est pas ouverte.
accounts-wrong-password = Le nom ou le mot de passe est incorrect.
accounts-too-many-tries = Il y a eu trop de mots de passe incorrects pour ce nom. Attendez une minute, puis réessayez.
accounts-link-used = Ce lien a déjà servi, ou ne vient pas de ce serveur. Connectez-vous plutôt.
accounts-bad-name = Un nom a de 1 à 60 caractères.
accounts-name-taken = Un autre compte porte ce nom.
accounts-bad-password = Un mot de passe a de 8 à 200 caractères.
accounts-not-allowed = Votre compte n’a pas le droit de faire cela.
accounts-not-yours = Cela n’existe plus, ou n’est pas dans l’une de vos classes.
accounts-class-taken = Un autre enseignant a cette classe sur le serveur. Demandez-lui de la partager avec vous.
accounts-last-teacher = Il faut au moins un enseignant par classe.
accounts-unknown-card = Cette carte a été désactivée, ou n’est pas celle de cet élève.
accounts-other-site = La requête vient d’un autre site. Derrière un proxy, l’en-tête Host doit être transmis tel quel.
accounts-malformed = Le serveur ne peut pas utiliser ces données.
accounts-too-large = C’est plus que ce que le serveur accepte.
accounts-too-fast = Il y a trop de requêtes à la fois. Réessayez dans un instant.
accounts-unavailable = Le serveur de l’école ou sa base de données est injoignable pour le moment.
