### The path, and the parts of a chapter.
### Model-made translation.

path-locked = { $number }. { $title }: gesperrt
path-open = { $number }. { $title }
path-starred = { $number }. { $title }: { $stars }
path-stars = { $count } von 3 Sternen
path-sandbox = Diesmal siehst du die Lösung. Probiere Blumen aus und achte auf die Punkte.
path-answer-shown = Die Lösung: { $flowers }
path-know-it = Kann ich schon: zu den drei Sternrätseln
path-done = Kapitel geschafft!
path-almost = Guter Versuch! Mit zwei Sternen hast du es geschafft.
path-visits = In deinem Garten: { $animal }
path-again = Kapitel noch mal spielen
path-offer = Üben: { $title }
