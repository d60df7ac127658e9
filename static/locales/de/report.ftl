### The report in plain words, and the page for parents.
### Model-made translation.

report-who-needs-me = Wer braucht mich, und wobei?
report-what-next = Was mache ich als Nächstes?
report-nobody = Nach den bisherigen Antworten braucht niemand Hilfe.
report-first-steps = Es wurde noch nichts abgegeben. Weisen Sie eine Lektion zu, drucken Sie die Karten und lassen Sie die Kinder spielen.
report-too-few-for = Zu wenige Antworten außerhalb der Kapitel für eine Stufe: { $names }.
report-guesses = { $name } rät: fast sofort eine falsche Antwort ({ $count } der letzten { $of }).
report-misreads = { $name } { $habit } ({ $count } der letzten { $of } falschen Antworten).
report-orange-as-green = hält Orange für Grün
report-counted-twice = zählt eine Blume doppelt
report-lined-up = glaubt, dass jeder Punkt zu einem Platz gehört
report-red-as-nowhere = versteht Rot als „nirgends in der Lösung“, auch wenn eine Blume zweimal vorkommt
report-row-ignored = übersieht eine Reihe
report-follows-hints = { $name } verlässt sich auf Tipps ({ $count } der letzten { $of } Rätsel).
report-fails-size =
    { $places ->
        [one] { $name } hat keines der { $count } Rätsel mit einem Platz gelöst.
       *[other] { $name } hat keines der { $count } Rätsel mit { $places } Plätzen gelöst.
    }
report-fails-idea = { $name } scheitert an Rätseln, die die Idee aus „{ $chapter }“ brauchen ({ $count } der letzten { $of }).
report-stuck = { $name } steckt fest: falsch oder nur mit Hilfe gelöst bei { $count } der letzten { $of } Rätsel.
report-misses-chapter = { $name } hat „{ $chapter }“ noch nicht geschafft ({ $count } von { $of } Rätseln nicht gelöst).
report-set-chapter = Kapitel { $number } zuweisen: { $chapter }
report-comes-first = Diese Idee baut auf einem früheren Kapitel auf, das zuerst kommt.
report-set-calm = Leichte Rätsel ohne Uhr zuweisen
report-was-set = Die Lektion ist zugewiesen. Neue Karten und der Klassenlink öffnen sie.
report-missing =
    { $count ->
        [0] Alle haben abgegeben.
       *[other] Noch nicht abgegeben: { $count }
    }
report-next-in-course = Als Nächstes im Kurs: { $lesson }
report-set-for-class = Der Klasse zuweisen
report-to-course = Zum Kurs
report-to-cards = Karten und Klassenlink
report-figures = Zahlen und Diagramme
report-for-parents = Seiten für Eltern
report-grid = Kinder und Lektionen

report-no-answers = Noch keine Antworten
report-too-few = Noch keine Stufe
report-about-level = Ein Kind löst etwa sieben von zehn Rätseln seiner Stufe. Eine Stufe braucht fünf Antworten außerhalb der Kapitel und ist keine Altersnorm.
report-chapters = Kapitel
report-chapters-done = Geschaffte Kapitel: { $count } von { $of }
report-no-chapters = Noch ist kein Kapitel geschafft.
report-finished = Geschafft: { $chapters }.
report-reached = Löst im freien Spiel Rätsel bis zum Kapitel „{ $chapter }“ allein.
report-this-week = Die letzten sieben Tage
report-quiet-week = Keine Antworten.
report-level-moved = Von Stufe { $before } auf { $now }.

report-idea = Die Idee
report-stars = Sterne
report-parents-about = Im Unterricht spielen wir Petalogic, ein Logikspiel. Blumenreihen haben farbige Punkte, und das Kind findet die eine Reihe heraus, die zu allen passt.
report-parents-level = Das Spiel hat 30 Stufen und findet die passende für Ihr Kind. Sie ist keine Note und keine Altersnorm.
report-parents-calm = Was jetzt hilft: sich Zeit lassen und die Antwort vor dem OK an jeder Reihe prüfen.
report-parents-practise = Was jetzt hilft: das Kapitel „{ $chapter }“ gemeinsam spielen.
report-parents-at-home = Scannen Sie diese Karte, um zu Hause zu spielen. Ein Konto ist nicht nötig. Fragen Sie „Woher weißt du das?“ und lassen Sie Ihr Kind erklären.
