### The screens around a round.
### Model-made translation.

menus-tagline = Welche Blumen verstecken sich?
menus-play = Spielen
menus-play-again = Noch mal
menus-go-on = Weiter
menus-new-round = Neustart
menus-home = Start
menus-path = Pfad
menus-garden = Garten
menus-purse = Dein Geldbeutel: { $coins }
menus-classic = Klassisches Spiel
menus-teachers = Für Lehrkräfte
menus-lab = Labor
menus-options = Optionen
menus-round-done = Runde geschafft!
menus-right-of = { $right } von { $count } richtig

menus-board = Spielfeld
menus-back = Zurück
menus-timer-shown = Sichtbar
menus-timer-hidden = Versteckt
menus-language = Sprache
menus-language-missing = { $language } konnte nicht geladen werden.
menus-screen-missing = Ein Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch mal.
menus-shortcuts = Buchstaben- und Zifferntasten
menus-on = An
menus-off = Aus
