### Players, their progress and their saves.
### Model-made translation.

players-who = Wer spielt?
players-add = Neuer Spieler
players-profile = Das bin ich
players-animal = Tier
players-colour = Farbe
players-nickname = Spitzname (wenn du magst)
players-done = Fertig
players-delete = Löschen
players-delete-sure = Diesen Spieler löschen?
players-delete-warning = Der Garten und { $answers } sind dann für immer weg.
players-keep = Behalten

players-level = Stufe { $level }
players-chart = Deine Stufe ging im Lauf von { $answers } von { $first } auf { $now }.
players-nothing-yet = Spiel eine Runde und sieh hier, wie deine Stufe steigt.
players-skills = Denkwege
players-past = Frühere Rätsel
players-newer = Neuere
players-older = Ältere

players-transfer = Fortschritt übertragen
players-take-out = Auf ein anderes Gerät mitnehmen
players-this-player = Dieser Spieler
players-everyone = Alle Spieler
players-your-name = Dein Name
players-show-qr = Zeig das Quadrat deiner Lehrkraft, oder schick ihr eins hiervon.
players-too-long-for-qr = Das ist zu viel für einen QR-Code. Schick den Code oder die Datei.
players-holds =
    { $count ->
        [one] Darin steckt { $count } Antwort.
       *[other] Darin stecken { $count } Antworten.
    }
players-holds-everything =
    { $count ->
        [one] Das hier hast du noch nicht gespielt. Darin steckt { $count } andere Antwort von dir.
       *[other] Das hier hast du noch nicht gespielt. Darin stecken deine { $count } anderen Antworten.
    }
players-may-lack-answers = Der Speicher lässt sich gerade nicht lesen. Frühere Antworten können deshalb fehlen.
players-link = Link
players-code = Code
players-copy = Kopieren
players-copied = Kopiert.
players-save-file = Als Datei speichern
players-bring-in = Füge hier einen Code ein, oder öffne eine Datei
players-import = Übernehmen
players-open-file = Datei öffnen
players-imported = Spieler: { $players }. Neue Antworten: { $answers }.
players-not-ours = Das ist kein Fortschrittscode von Petalogic.
players-cut-off = Das Ende dieses Codes fehlt. Kopiere ihn ganz, bis zum Punkt.
players-damaged = Dieser Code ist beschädigt: Ein Teil wurde verändert.
players-from-newer = Dieser Code stammt aus einer neueren Version von Petalogic.
players-too-large = Das ist zu groß. Es gehen höchstens { $most } MB.

players-answers =
    { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }

players-skill-ruling-out = Mit Rot ausschließen
players-skill-moving = Blumen verschieben
players-skill-finding-greens = Grün finden
players-skill-matching = Treffer zählen
players-skill-comparing = Reihen vergleichen
players-skill-supposing = „Was wäre, wenn“ denken

players-mastered = gemeistert
players-comes-next = kommt als Nächstes
players-comes-later = später

players-square = Quadrat { $number } von { $count }. Halte still, bis der Bildschirm deiner Lehrkraft deinen Namen zeigt.
players-one-square = Ein Quadrat zeigen
players-several-squares = Mehrere Quadrate zeigen
players-card-damaged = Der Link dieser Karte ist abgeschnitten oder beschädigt. Scanne die Karte noch mal, oder bitte deine Lehrkraft um eine neue.

players-unsent =
    { $count ->
        [0] Deine Lehrkraft hat alles von dir bekommen.
       *[other] Noch zu senden: { $count }
    }
players-card-withdrawn = Diese Karte gilt nicht mehr. Bitte deine Lehrkraft um eine neue. Dein Fortschritt bleibt auf diesem Gerät.
players-class-paused = Schau zu deiner Lehrkraft.
