### Hints, crossing out, and “Why?”.
### Model-made translation.

help-hint = Tipp, für die Hälfte der Münzen
help-hint-more = Mehr von diesem Tipp
help-close = Schließen
help-next-idea = Nächste Idee
help-read-aloud = Vorlesen
help-show-how = Zeig mir, wie
help-stop-showing = Nicht mehr zeigen

help-marks = Blumen für Platz { $place } streichen. Übrig: { $flowers }
help-crossing = Drücke auf die Blumen, die nicht auf Platz { $place } stehen können.
help-cross = Streiche { flowers-the }, { $digit }
help-left-for = Übrig für Platz { $place }: { $flowers }
help-nothing = nichts

help-tray-in = In der Lösung: { $flowers }
help-tray-out = Nicht in der Lösung: { $flowers }
help-noting-in = Drücke auf die Blumen, die in der Lösung sein müssen.
help-noting-out = Drücke auf die Blumen, die nicht in der Lösung sind.
help-note-in = Die Lösung hat { flowers-a }, { $digit }

help-choices = Wähle eine Blume
help-chose-right = Ja! { $reason }
help-chose-wrong = Probiere eine andere. { $question }
help-working = Ich denke nach
help-stop-working = Stopp

help-orange-as-green = Orange ist nicht Grün. In Reihe { $row } heißt Orange, dass eine Blume auf einen anderen Platz gehört.
help-counted-twice =
    { GENDER($flower) ->
        [neuter] Jedes
       *[feminine] Jede
    } { $flower } in der Lösung zählt nur für { flowers-a } in Reihe { $row }.
help-lined-up = Die Punkte stehen nicht in der Reihenfolge der Blumen. Schau, wie sie in Reihe { $row } zusammengehören.
help-red-as-nowhere = Die Lösung kann { flowers-a } haben, auch wenn { flowers-a } in Reihe { $row } einen roten Punkt bekommt.
help-row-ignored = Deine Antwort passt zu allen Reihen, nur nicht zu Reihe { $row }.

help-why = Warum?
help-show-why = Warum? Zeig es mir
help-step-back = Voriger Schritt
help-step-on = Nächster Schritt
help-step-of = Schritt { $number } von { $count }
help-would-get = Mit deiner Antwort würde die Reihe { $dots } bekommen.
