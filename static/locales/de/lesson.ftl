### Setting a lesson, writing a puzzle, projecting and printing.
### Model-made translation.

lesson-desk = Lehrerpult
lesson-tab-lesson = Lektion erstellen
lesson-tab-puzzle = Rätsel schreiben
lesson-tab-projector = Beamer
lesson-tab-worksheet = Arbeitsblatt
lesson-tab-class = Klasse
lesson-tab-research = Forschung

lesson-step-choose = 1. Rätsel wählen
lesson-step-rules = 2. Spielweise wählen
lesson-step-share = 3. An die Kinder verteilen
lesson-title = Name der Lektion (wenn Sie mögen)
lesson-title-too-long = Nur die ersten { $most } Zeichen werden verwendet.
lesson-source = Rätsel
lesson-adaptive = An jedes Kind anpassen
lesson-by-level = Für alle gleich, nach Stufe
lesson-by-board = Für alle gleich, nach Spielfeld
lesson-by-skill = Für alle gleich, nach Denkweg
lesson-by-chapter = Ein Kapitel des Pfads
lesson-chapter = Kapitel
lesson-own-list = Meine eigene Liste
lesson-from-level = Von Stufe
lesson-to-level = Bis Stufe
lesson-about-levels = Auf Stufe 1 ist ein Platz zu füllen, auf Stufe 10 sind es zwei oder drei und auf Stufe 30 fünf. Die Stufen werden aus der Logik vorhergesagt und sind keine Altersnormen.
lesson-skill = Denkweg
lesson-count = Anzahl
lesson-others = Andere Rätsel
lesson-too-few =
    { $count ->
        [one] Bei dieser Auswahl gibt es nur { $count } Rätsel.
       *[other] Bei dieser Auswahl gibt es nur { $count } verschiedene Rätsel.
    }
lesson-list = Die Rätsel als Text: eines pro Zeile, oder ein Hinweis pro Zeile mit einer Leerzeile nach jedem Rätsel. Zeilen, die mit # beginnen, werden ausgelassen.
lesson-list-file = Diese Liste
lesson-open-list = Liste öffnen
lesson-in-line = Zeile { $line }: { $cause }.
lesson-empty-list = Die Liste ist leer. Fügen Sie Rätsel ein, oder schreiben Sie eines.
lesson-not-saved = Die Lektion und Ihre Liste sind noch nicht gespeichert: Der Speicher ist gesperrt oder voll. Bewahren Sie den Link auf, oder speichern Sie die Liste als Datei.
lesson-pupils-choice = Jedes Kind wählt selbst
lesson-seconds = Sekunden pro Rätsel (leer: wie üblich)
lesson-hints = Tipps erlaubt
lesson-in-digits = Mit Ziffern, als Zahlenschloss
lesson-lesson-language = Sprache der Lektion
lesson-more = Frühere Lektionen und Dateien aus der Forschung
lesson-open-link = Link einer Lektion einfügen, um sie wieder zu öffnen
lesson-not-a-lesson = Das ist nicht der Link einer Lektion.
lesson-open-weights = Gewichtsdatei öffnen
lesson-usual-weights = Wieder die üblichen Gewichte verwenden
lesson-refitted = Diese Lektion stuft Rätsel mit neu geschätzten Gewichten ein.
lesson-weight-missing = Das ist keine Gewichtsdatei: „{ $feature }“ fehlt.
lesson-weight-number = das Gewicht muss eine ganze Zahl von −99999 bis 99999 sein
lesson-weight-twice = dieses Merkmal hat schon ein Gewicht
lesson-preview = Vorschau (hier wird nichts gespeichert)
lesson-qr = QR-Code des Links
lesson-qr-too-long = Dieser Link ist zu lang für einen QR-Code.
lesson-link-too-long = Viele Server lehnen einen so langen Link ab. Verwenden Sie stattdessen die Einzeldatei.
lesson-local-link = Diese Links funktionieren nur auf diesem Computer. Geben Sie die Adresse ein, unter der die Kinder das Spiel erreichen, oder verwenden Sie die Einzeldatei.
lesson-save-qr = QR-Code speichern
lesson-afterwards = Am Ende drückt jedes Kind auf „Abgeben“. Was es Ihnen dann zeigt, können Sie unter „Klasse“ scannen oder einfügen.
lesson-embed = Auf einer Klassenseite, einer Lernplattform oder einem USB-Stick
lesson-iframe = Als iframe
lesson-element = Als Element
lesson-one-file = Als Einzeldatei speichern
lesson-scorm = Als SCORM-Paket speichern
lesson-no-blank = Dafür muss petalogic.html neben dieser Seite liegen, und die Datei ließ sich nicht laden. scripts/build erzeugt sie.

lesson-clues = Spielfeld und Hinweise
lesson-findings = Was daraus folgt
lesson-spare = entbehrlich
lesson-spare-clues = Ein beliebiger dieser Hinweise kann wegfallen: { $numbers }.
lesson-fair = Das Rätsel ist fair: Beide Arten, orange Punkte zu zählen, ergeben dasselbe.
lesson-unfair = Das Rätsel ist nicht fair: Ein Kind, das orange Punkte anders zählt, kommt zu einem anderen Ergebnis. Spielen lässt es sich trotzdem.
lesson-predicted = Vorhergesagte Stufe: { $level }. Schwerster Denkweg: { $skill }.
lesson-offer-unique = Dieser Hinweis macht die Lösung eindeutig:
lesson-offer-narrows = Es wurde kein Hinweis gefunden, der allein genügt. Dieser lässt { $count } Lösungen übrig:
lesson-add-offer = Diesen Hinweis hinzufügen
lesson-complete = Hinweise hinzufügen, bis eine Lösung bleibt
lesson-add-to-list = In meine Liste aufnehmen
lesson-in-list = Es steht in Ihrer Liste
lesson-play-it = Spielen
lesson-lock = Beispiel: das Zahlenschloss

lesson-from-lesson = Diese Rätsel folgen Ihrer Auswahl unter „Lektion erstellen“.
lesson-previous = Voriges Rätsel
lesson-next = Nächstes Rätsel
lesson-full-screen = Vollbild
lesson-print = Drucken
lesson-with-key = Mit Lösungsblatt
lesson-with-proofs = Mit Begründungen auf dem Lösungsblatt
lesson-name-line = Name:
lesson-task = Eine Blumenreihe passt zu allen Punkten. Finde sie und kreise in jedem Kästchen eine Blume ein.
lesson-long-step = Hier sind viele Fälle durchzuprobieren; die Ansicht „Beamer“ zeigt sie.
lesson-answer-key = Lösungsblatt
lesson-drawing = Die Rätsel der Lektion werden ausgewählt

lesson-tab-course = Kurs
lesson-tab-cards = Karten
lesson-tab-guide = Anleitung
lesson-guide-in-english = Diese Anleitung ist auf Englisch und nennt die Schaltflächen bei ihren englischen Namen.
lesson-keep = Zu den Lektionen von „{ $class }“ hinzufügen
lesson-mend-first = Korrigieren Sie das markierte Feld, dann erscheint hier der Link.
lesson-show-qr = QR-Code zeigen
lesson-show-puzzles = Rätsel zeigen
lesson-no-site = Dieses Pult läuft aus einer Datei, deshalb brauchen Links eine Adresse. Geben Sie die ein, unter der die Kinder das Spiel erreichen.
lesson-site = Adresse des Spiels
lesson-use-site = Diese Adresse verwenden
lesson-not-a-site = Das ist keine Webadresse. Kopieren Sie sie aus einem Browser, der das Spiel zeigt.
lesson-links-name = Links führen zu { $address }
