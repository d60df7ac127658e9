### Accounts on a school’s server, and why it refuses a request.
### Model-made translation.

accounts-sign-in = Aanmelden
accounts-about-signing-in = Je klassen staan op de server van de school. De beheerder geeft je een account of een nieuw wachtwoord.
accounts-first-account = Maak het eerste account
accounts-about-first-account = Dit account voegt de andere leerkrachten toe. Kies een wachtwoord van 8 tekens of meer.
accounts-make-account = Maak het account
accounts-name = Naam
accounts-password = Wachtwoord
accounts-your-account = Je account
accounts-sign-out = Afmelden
accounts-sign-out-everywhere = Afmelden in alle browsers
accounts-present-password = Huidig wachtwoord
accounts-new-password = Nieuw wachtwoord
accounts-change-password = Wachtwoord wijzigen
accounts-password-changed = Je wachtwoord is gewijzigd en andere browsers zijn afgemeld.

accounts-accounts = Accounts
accounts-role = Rol
accounts-keeper = Eerste account
accounts-researcher = Onderzoeker
accounts-teacher = Leerkracht
accounts-about-roles = Iedereen ziet alleen de eigen klassen. Een onderzoeker kan ook puzzels aan de bank toevoegen en de antwoorden van de hele school zonder namen opslaan.
accounts-add-account = Account toevoegen
accounts-fresh-password = { $name } meldt zich aan met het wachtwoord { $password } en kan het dan wijzigen. Je ziet het alleen nu.
accounts-reset-password = Nieuw wachtwoord
accounts-resetting = { $name } wordt afgemeld en het oude wachtwoord werkt niet meer.
accounts-remove = Verwijderen
accounts-removing = { $name } kan zich niet meer aanmelden. Klassen die niemand anders heeft, worden van jou.

accounts-not-sent = Je laatste wijzigingen hebben de server niet bereikt. Laat deze pagina open: hij blijft het proberen.
accounts-refused = Je laatste wijziging is niet opgeslagen. { $cause }
accounts-left-out = Een deel van je laatste wijziging ging over een verwijderde leerling en is weggelaten.
accounts-not-signed-in = Je bent niet aangemeld.
accounts-wrong-password = De naam of het wachtwoord klopt niet.
accounts-too-many-tries = Er waren te veel foute wachtwoorden voor deze naam. Wacht een minuut en probeer het opnieuw.
accounts-link-used = Deze link is al gebruikt of hoort niet bij deze server. Meld je gewoon aan.
accounts-bad-name = Een naam heeft 1 tot 60 tekens.
accounts-name-taken = Een ander account heeft deze naam.
accounts-bad-password = Een wachtwoord heeft 8 tot 200 tekens.
accounts-not-allowed = Jouw account mag dit niet.
accounts-not-yours = Dat is weg, of het zit niet in een van jouw klassen.
accounts-class-taken = Een andere leerkracht heeft deze klas op de server. Vraag of die hem met je deelt.
accounts-last-teacher = Een klas heeft minstens één leerkracht nodig.
accounts-unknown-card = Deze kaart is ingetrokken of is niet van deze leerling.
accounts-other-site = Het verzoek kwam van een andere site. Achter een proxy moet de Host-header ongewijzigd worden doorgegeven.
accounts-malformed = De server kan dit niet gebruiken.
accounts-too-large = Dit is meer dan de server aanneemt.
accounts-too-fast = Er zijn te veel verzoeken tegelijk. Probeer het zo opnieuw.
accounts-unavailable = De server van de school of de database is nu niet bereikbaar.
