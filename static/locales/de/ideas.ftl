### Each chapter's idea in a sentence, beside its picture.
### Model-made translation.

ideas-red = Rot heißt nein. Diese Blume ist nicht in der Lösung.
ideas-green = Grün heißt ja. Eine Blume steht auf dem richtigen Platz, aber der Punkt verrät nicht, welche.
ideas-unseen = In der Lösung kann eine Blume sein, die keine Reihe zeigt.
ideas-orange = Orange heißt: richtige Blume, falscher Platz. Verschiebe sie!
ideas-in-turn = Eine Reihe schließt eine Blume aus. Dann hilft dir eine andere Reihe weiter.
ideas-one-kind = Eine Reihe mit nur einer Sorte verrät, wie viele davon die Lösung hat.
ideas-repeats = Eine Blume kann zweimal vorkommen. Jede Blume der Lösung gibt nur einen Punkt.
ideas-comparing = Zwei Reihen sind fast gleich. Die Blume, die anders ist, ändert die Punkte.
ideas-counting = Zähle die Punkte, die nicht rot sind. So viele von diesen Blumen sind dabei.
ideas-supposing = Probiere eine Blume im Kopf aus. Stimmen die Punkte dann nicht, kann sie dort nicht stehen.
ideas-mixed = Nutze jetzt alles, was du weißt.
