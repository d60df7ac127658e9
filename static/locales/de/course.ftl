### A class’s lessons, and the six weeks of the course.
### Model-made translation.

course-lessons = Lektionen
course-about = Eine Lektion pro Woche: fünf Minuten am Beamer, etwa zwanzig an den Tablets und ein Arbeitsblatt. Wir haben den Kurs entworfen, aber nicht mit einer Klasse erprobt.
course-set-for = Lektionen zuweisen für
course-whole-class = die ganze Klasse
course-set = Für { $whom } zuweisen
course-set-adaptive = Freies Spiel für { $whom } zuweisen
course-now-for = Zurzeit für { $whom } zugewiesen
course-earlier = Nach vorn schieben
course-later = Nach hinten schieben
course-notes = Notizen für Sie und der Link
course-more = Der Link
course-show = Fünf Minuten am Beamer
course-look-for = Worauf Sie achten können
course-remove = Von der Liste nehmen (die Antworten bleiben)
course-restore = „{ $lesson }“ zurückholen
course-add-own = Eigene Lektion hinzufügen
course-untitled = Lektion { $number }
course-calm = Lass dir Zeit
course-nothing-yet = noch nichts
course-begun = begonnen
course-done = fertig
course-about-grid = Fertig: Die Kapitel der Lektion sind geschafft, oder eine ganze Runde ist beantwortet. Ein Strich: diesem Kind nicht zugewiesen.
course-gradebook = Ergebnisliste (CSV)
course-gradebook-excel = Ergebnisliste für Excel

course-dots-aim = Die Kinder können sagen, was ein roter und ein grüner Punkt ihnen verraten.
course-dots-show = Verstecken Sie eine Blume in der Hand und antworten Sie auf jeden Versuch mit „Rot“ oder „Grün“. Zeigen Sie dann das erste Rätsel. Fragen Sie vor jedem Schritt: „Welche Blume kann es nicht sein?“
course-dots-look-for = Manche Kinder glauben, der erste Punkt gehöre zur ersten Blume. Fragen Sie: „Verrät der Punkt, welche Blume richtig ist?“
course-orange-aim = Die Kinder finden eine Blume, die keine Reihe zeigt, und verschieben eine Blume, die einen orangen Punkt bekommt.
course-orange-show = Lassen Sie die Klasse im ersten Rätsel Blumen streichen, bis eine übrig ist. Für Orange halten zwei Kinder je ein Bild und tauschen die Plätze. Fragen Sie: „Richtige Kinder? Richtige Plätze?“
course-orange-look-for = Ein Kind, das eine Reihe mit orangen Punkten abschreibt, hält Orange für Grün. Lassen Sie es zwei echte Dinge auf dem Tisch vertauschen.
course-rows-aim = Die Kinder beginnen mit der Reihe, die am meisten verrät, und nehmen das Ergebnis zur nächsten Reihe mit.
course-rows-show = Lassen Sie die Klasse über die leichteste Reihe abstimmen, und lesen Sie nur diese. Fragen Sie dann: „Was verrät uns jetzt die nächste Reihe?“ Fragen Sie bei einer Reihe mit nur einer Sorte: „Wie viele davon sind in der Lösung?“
course-rows-look-for = Manche Kinder beginnen immer oben oder hören nach einer Reihe auf. Bitten Sie sie, ihre Antwort an jeder Reihe zu prüfen.
course-twins-aim = Die Kinder rechnen damit, dass eine Blume zweimal vorkommt, und lernen aus zwei fast gleichen Reihen.
course-twins-show = Fragen Sie „Darf dieselbe Blume zweimal vorkommen?“ und lösen Sie das erste Rätsel gemeinsam. Suchen Sie dann den Unterschied zwischen zwei Reihen: Welche Blume ist anders, und was ist mit den Punkten passiert?
course-twins-look-for = Manche Kinder setzen nie eine Blume zweimal oder geben einer Blume zwei Punkte. Lassen Sie sie von jedem Punkt eine Linie zu einer Blume ihrer Antwort ziehen.
course-counting-aim = Die Kinder finden zuerst heraus, welche Blumen in der Lösung sind, und dann, wohin sie gehören.
course-counting-show = Zählen Sie bei jeder Reihe laut die Punkte, die nicht rot sind. Führen Sie an der Tafel zwei Listen: „dabei“ und „nicht dabei“. Setzen Sie die Blumen erst, wenn die Liste „dabei“ voll ist.
course-counting-look-for = Manche Kinder setzen Blumen, bevor sie wissen, welche dabei sind. Fragen Sie: „Was ist sicher dabei? Woher weißt du das?“
course-supposing-aim = Die Kinder probieren eine Blume im Kopf aus und verwerfen sie, wenn die Punkte einer Reihe nicht stimmen.
course-supposing-show = Lassen Sie ein Kind eine Blume für den ersten Platz wählen und fragen Sie: „Was wäre, wenn?“ Gehen Sie damit gemeinsam die Reihen durch. Wenn eine Reihe nicht aufgeht, jubeln Sie: Jetzt wissen alle, dass die Blume dort nicht stehen kann.
course-supposing-look-for = Anders als beim Raten prüft das Kind hier, bevor es OK drückt. Den Jüngsten fällt das schwer; sie können ein früheres Kapitel noch einmal spielen.
