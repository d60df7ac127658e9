### Accounts on a school’s server, and why it refuses a request.
### Model-made translation.

accounts-sign-in = Anmelden
accounts-about-signing-in = Ihre Klassen liegen auf dem Server der Schule. Wer ihn betreut, gibt Ihnen ein Konto oder ein neues Passwort.
accounts-first-account = Das erste Konto anlegen
accounts-about-first-account = Dieses Konto fügt die anderen Lehrkräfte hinzu. Wählen Sie ein Passwort mit mindestens 8 Zeichen.
accounts-make-account = Konto anlegen
accounts-name = Name
accounts-password = Passwort
accounts-your-account = Ihr Konto
accounts-sign-out = Abmelden
accounts-sign-out-everywhere = In allen Browsern abmelden
accounts-present-password = Bisheriges Passwort
accounts-new-password = Neues Passwort
accounts-change-password = Passwort ändern
accounts-password-changed = Ihr Passwort ist geändert, und andere Browser sind abgemeldet.

accounts-accounts = Konten
accounts-role = Rolle
accounts-keeper = Erstes Konto
accounts-researcher = Forschung
accounts-teacher = Lehrkraft
accounts-about-roles = Alle sehen nur ihre eigenen Klassen. Wer die Rolle „Forschung“ hat, kann auch Rätsel in die Sammlung aufnehmen und die Antworten der ganzen Schule ohne Namen speichern.
accounts-add-account = Konto hinzufügen
accounts-fresh-password = { $name } meldet sich mit dem Passwort { $password } an und kann es dann ändern. Es wird nur jetzt angezeigt.
accounts-reset-password = Neues Passwort
accounts-resetting = { $name } wird abgemeldet, und das alte Passwort gilt nicht mehr.
accounts-remove = Entfernen
accounts-removing = { $name } kann sich nicht mehr anmelden. Klassen, die sonst niemand hat, gehen an Sie.

accounts-not-sent = Ihre letzten Änderungen haben den Server nicht erreicht. Lassen Sie diese Seite offen: Sie versucht es weiter.
accounts-refused = Ihre letzte Änderung wurde nicht gespeichert. { $cause }
accounts-left-out = Ein Teil Ihrer letzten Änderung betraf ein gelöschtes Kind und wurde ausgelassen.
accounts-not-signed-in = Sie sind nicht angemeldet.
accounts-wrong-password = Der Name oder das Passwort ist falsch.
accounts-too-many-tries = Für diesen Namen gab es zu viele falsche Passwörter. Warten Sie eine Minute und versuchen Sie es erneut.
accounts-link-used = Dieser Link wurde schon benutzt oder gehört nicht zu diesem Server. Melden Sie sich stattdessen an.
accounts-bad-name = Ein Name hat 1 bis 60 Zeichen.
accounts-name-taken = Ein anderes Konto hat schon diesen Namen.
accounts-bad-password = Ein Passwort hat 8 bis 200 Zeichen.
accounts-not-allowed = Ihr Konto darf das nicht.
accounts-not-yours = Das gibt es nicht mehr, oder es gehört zu keiner Ihrer Klassen.
accounts-class-taken = Eine andere Lehrkraft hat diese Klasse auf dem Server. Bitten Sie sie, die Klasse mit Ihnen zu teilen.
accounts-last-teacher = Eine Klasse braucht mindestens eine Lehrkraft.
accounts-unknown-card = Diese Karte wurde gesperrt oder gehört nicht diesem Kind.
accounts-other-site = Die Anfrage kam von einer anderen Website. Hinter einem Proxy muss der Host-Header unverändert weitergegeben werden.
accounts-malformed = Damit kann der Server nichts anfangen.
accounts-too-large = Das ist mehr, als der Server annimmt.
accounts-too-fast = Es kommen zu viele Anfragen auf einmal. Versuchen Sie es gleich noch einmal.
accounts-unavailable = Der Server der Schule oder seine Datenbank ist gerade nicht erreichbar.
