### Collecting hand-ins, and the report.
### Model-made translation.

class-class = Klasse
class-first-class = Meine Klasse
class-numbered = Klasse { $number }
class-new-class = Neue Klasse
class-sample = Beispielklasse (simuliert)
class-sample-note = Dies ist eine Beispielklasse. Die Kinder und ihre Antworten sind simuliert.
class-nothing-yet = In dieser Klasse wurde noch nichts abgegeben.
class-lesson = Lektion
class-all-lessons = Alle Lektionen
class-unnamed-lesson = Ohne Namen
class-on-device = Spieler auf diesem Gerät
class-collect = Abgaben einsammeln
class-paste = Fügen Sie hier beliebig viele Codes oder Links ein
class-pasted = Eingefügter Text
class-add = Hinzufügen
class-open-files = Abgaben oder Sicherung öffnen
class-scan = Die Sicherung einer anderen Lehrkraft wird mit Ihrer Kopie zusammengeführt; dabei wird nichts gelöscht. Eine Abgabe lässt sich fälschen.
class-collected = Neue Abgaben: { $added }. Schon vorhanden: { $known }.
class-changes = Änderungen bei Kindern und Lektionen: { $count }.
class-refused = { $source }, Zeile { $line }: { $cause }
class-no-hand-in = Darin ist keine Abgabe. Der Code einer Abgabe beginnt mit PETALOGIC.
class-manage = Diese Klasse umbenennen, sichern oder löschen
class-class-name = Name der Klasse
class-backup = Sicherung
class-kept-here = Klassen liegen nur in diesem Browser, und er kann sie löschen. Bewahren Sie eine Sicherung auf.
class-not-saved = Der Speicher ist gesperrt oder voll, deshalb ist diese Klasse noch nicht gespeichert. Das Pult versucht es weiter. Speichern Sie eine Sicherung, bevor Sie es schließen.
class-set-aside = Gespeicherte Einträge, die beschädigt sind oder aus einer neueren Version stammen: { $count }. Sie bleiben unverändert.
class-delete-class = Diese Klasse löschen

class-pupils = Kinder
class-pupil = Kind
class-level = Stufe
class-answers = Antworten
class-right = Richtig
class-time = Zeit (Median)
class-about-level = Ein Kind löst sieben von zehn Rätseln seiner Stufe. Sie wird aus diesen Antworten geschätzt, ± eine Standardabweichung. Sie ist keine Altersnorm.
class-by-skill = Denkwege
class-about-skills = Über alle Antworten: ohne Hilfe gelöst, von den Rätseln, deren schwerster Schritt diesen Denkweg braucht. Weniger als die Hälfte von mindestens zwei ist markiert.
class-one-scale = Kinder und Rätsel auf einer Skala
class-number = Anzahl
class-gap = Lücke: Kinder ohne Rätsel nahe ihrer Stufe
class-puzzles = Rätsel
class-puzzle = Rätsel
class-show-all = Alle { $count } zeigen
class-to-class = ← Zurück zur Klasse
class-not-found = Das gibt es in dieser Klasse nicht.
class-over-time = Stufe nach jeder Antwort
class-deviation = ± eine Standardabweichung
class-date = Datum
class-given = Gegebene Antwort
class-result = Ergebnis
class-seconds = Zeit
class-hints = Tipps
class-proof = Beweis
class-proof-of = Beweis { $number }
class-wrong = Falsch
class-save-name = Namen speichern
class-puzzle-summary = Vorhergesagte Stufe: { $level }. Richtig: { $right } von { $count }. Zeit (Median): { $time }.
class-wrong-answers = Häufigste falsche Antworten
class-no-wrong-answers = Niemand hat falsch geantwortet.
class-breaks = Widerspricht Hinweis

class-misreadings = Missverständnisse
class-misreading = Missverständnis
class-fits = Passende falsche Antworten
class-by-chance = Durch Zufall erwartet
class-habit = Gewohnheit?
class-is-habit = Ja
class-about-misreadings = Eine falsche Antwort passt zu einem Missverständnis, wenn sie damit richtig wäre. Auch Geratenes kann passen. Als Gewohnheit gilt es deshalb erst bei mindestens drei der letzten 20 falschen Antworten und bei mehr, als der Zufall erklärt.
class-orange-as-green = Hält Orange für Grün
class-counted-twice = Zählt eine Blume doppelt
class-lined-up = Ordnet die Punkte der Reihe nach den Plätzen zu
class-red-as-nowhere = Versteht Rot als „nirgends in der Lösung“
class-row-ignored = Übersieht eine Reihe

class-group = Gruppe
class-make-class = Klasse anlegen
class-from = Von { $names }.
class-deleting =
    { $pupils ->
        [one] Die Klasse „{ $name }“ wird gelöscht, mit ihren Lektionen, { $pupils } Kind und { $answers }.
       *[other] Die Klasse „{ $name }“ wird gelöscht, mit ihren Lektionen, { $pupils } Kindern und { $answers }.
    }
class-yes = Ja, ausführen
class-can-be-undone = Sie können das bis zum nächsten Zusammenführen, Verschieben oder Löschen rückgängig machen.
class-last-change = Letzte Änderung: { $change }
class-undo = Rückgängig
class-keep-change = Endgültig so lassen
class-not-backed-up =
    { $count ->
        [0] Ihre letzten Änderungen an dieser Klasse sind in keiner Sicherung.
        [one] { $count } Abgabe dieser Klasse ist in keiner Sicherung.
       *[other] { $count } Abgaben dieser Klasse sind in keiner Sicherung.
    }
class-back-up-now = Jetzt sichern
class-find-players = Anzeigen
class-about-device = Wenn Sie einen Spieler in die Klasse aufnehmen, kommen seine bisherigen Antworten mit.
class-no-players = Auf diesem Gerät hat noch niemand ein Rätsel beantwortet.
class-put-in-class = In diese Klasse aufnehmen

class-start-scanning = Mit der Kamera einsammeln
class-stop-scanning = Kamera ausschalten
class-camera = Kamera
class-hold-up = Drücke auf „Abgeben“ und halte dein Tablet vor die Kamera.
class-part-seen = Halte still: { $count } von { $of }
class-other-code = Das ist keine Abgabe. Drücke zuerst auf „Abgeben“.
class-camera-refused = Der Browser darf die Kamera nicht benutzen. Erlauben Sie es neben der Adresse, oder fügen Sie die Abgaben unten ein oder ziehen Sie sie dorthin.
class-no-camera = Hier lässt sich keine Kamera benutzen: Es gibt keine, ein anderes Programm belegt sie, oder der Adresse fehlt https. Fügen Sie die Abgaben unten ein oder ziehen Sie sie dorthin.
