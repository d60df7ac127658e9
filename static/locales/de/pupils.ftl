### The class list, and looking after its pupils.
### Model-made translation.

pupils-list = Klassenliste
pupils-paste = Namen der Kinder eintippen oder einfügen, einen pro Zeile
pupils-add = Diese Kinder hinzufügen
pupils-open-list = Liste der Schule öffnen
pupils-about-list = Auch eine als CSV gespeicherte Tabelle geht, mit einer Spalte oder mit Vor- und Nachnamen.
pupils-add-more = Kinder hinzufügen
pupils-added = Hinzugefügte Kinder: { $count }.
pupils-known = Schon auf der Liste: { $names }.
pupils-take-off = Das ist falsch: wieder entfernen
pupils-add-anyway = Das sind andere Kinder: hinzufügen
pupils-not-listed = nicht auf der Liste

pupils-in-row = Zeile { $row }: { $cause }. Niemand wurde hinzugefügt.
pupils-open-quote = ein Anführungszeichen ist nicht geschlossen
pupils-which-columns = es ist unklar, in welchen Spalten der Name steht. Setzen Sie Überschriften darüber, etwa „Vorname“ und „Nachname“
pupils-wide = sie hat mehr Zellen, als es Überschriften gibt
pupils-no-name = sie enthält keinen Namen
pupils-too-long = der Name ist länger als { $most } Zeichen
pupils-empty = Darin stehen keine Namen.
pupils-not-text = Das ist kein Text. Wählen Sie in der Tabelle „Speichern unter“ und CSV, oder kopieren Sie die Namen und fügen Sie sie hier ein.
pupils-one-or-two = „{ $text }“ kann ein Kind sein oder zwei. Schreiben Sie jedes Kind in eine eigene Zeile, und trennen Sie die Teile des Namens nur mit Leerzeichen.
pupils-too-many = Diese Liste hat mehr als { $most } Namen. Behalten Sie nur die aus dieser Klasse.

pupils-groups = Gruppe bilden
pupils-group-name = Name der Gruppe
pupils-put-in-group = In diese Gruppe aufnehmen
pupils-ungroup = Aus ihren Gruppen nehmen

pupils-manage = Umbenennen, zusammenführen, verschieben oder löschen
pupils-name = Name
pupils-save = Speichern
pupils-namesake = Ein anderes Kind heißt ähnlich. Es bleiben zwei Kinder, solange Sie sie nicht zusammenführen.
pupils-same-child = „{ $name }“ steht nicht auf der Liste. Ist es dasselbe Kind wie „{ $other }“?
pupils-keep-apart = Nein, ein anderes Kind
pupils-merge = Zusammenführen
pupils-merge-all = Alle diese zusammenführen
pupils-merge-into = Ist dasselbe Kind wie
pupils-merging = { $name } ({ $answers }) wird mit { $other } ({ $its }) zusammengeführt.
pupils-separate = { $name } wieder getrennt führen
pupils-move-to-class = Wechselt in die Klasse
pupils-move = Kind verschieben
pupils-moving = { $name } wechselt mit { $answers } in die Klasse „{ $class }“.
pupils-hand-in = Die Abgabe
pupils-belongs-to = Gehört zu
pupils-move-hand-in = Abgabe verschieben
pupils-moving-work = Eine Abgabe mit { $answers } wird von { $from } zu { $to } in der Klasse „{ $class }“ verschoben.
pupils-delete = Dieses Kind löschen
pupils-deleting = { $name } wird gelöscht, mit der Arbeit aus allen Lektionen: { $answers }.
