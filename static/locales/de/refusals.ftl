### Why a setting was refused. A cause follows a colon, and gets its full stop later.
### Model-made translation.

refusals-heading = Ein Teil der Einstellungen lässt sich nicht verwenden
refusals-play-without = Du kannst trotzdem spielen.
refusals-and-more = Und noch { $count } mehr.

refusals-not-in-range = der Wert muss eine ganze Zahl von { $least } bis { $most } sein
refusals-not-one-of = der Wert muss einer von diesen sein: { $names }
refusals-not-an-origin = der Wert muss die Adresse einer einzelnen Website sein und mit https:// beginnen
refusals-not-levels = es müssen zwei Stufen von 1 bis 30 sein, etwa 5-12
refusals-not-weights = es müssen 17 ganze Zahlen sein
refusals-nearly-ours = diese Einstellung gibt es nicht; vielleicht ist „{ $name }“ gemeint
refusals-in-puzzle = Rätsel { $number }: { $cause }
refusals-in-clue = Hinweis { $number }: { $cause }
refusals-in-typed-clue = Hinweis { $number }, „{ $typed }“: { $cause }
refusals-in-board = „{ $typed }“ ist kein Spielfeld: { $cause }
refusals-too-many-puzzles = ein Link fasst höchstens { $most } Rätsel, nicht { $count }
refusals-too-many-clues = ein Rätsel hat höchstens { $most } Hinweise, nicht { $count }
refusals-no-answer = es hat keine Lösung: die Hinweise widersprechen sich
refusals-several-answers = es hat mehrere Lösungen, etwa { $one } und { $other }
refusals-board-notation = ein Spielfeld schreibt man als Plätze x Sorten, etwa 2x3 oder 4x8n
refusals-places = ein Spielfeld hat 1 bis { $most } Plätze
refusals-kinds = ein Spielfeld hat 2 bis { $most } Blumensorten
refusals-too-few-kinds = ohne Wiederholung braucht ein Spielfeld mindestens so viele Sorten wie Plätze
refusals-clue-notation = einen Hinweis schreibt man als Blumen, Bindestrich und Punkte, etwa AB-gr
refusals-not-a-flower = „{ $letter }“ ist keine Blume dieses Spielfelds
refusals-not-a-dot = „{ $letter }“ ist kein Punkt; Punkte sind g, o und r
refusals-flower-count = die Reihe braucht eine Blume pro Platz, hat aber { $count }
refusals-dot-count = die Reihe braucht einen Punkt pro Blume: { $places }, nicht { $count }
refusals-repeat = „{ $letter }“ wiederholt sich auf einem Spielfeld ohne Wiederholung
refusals-no-orange = bei der exakten Regel gibt es keine orangen Punkte
refusals-not-on-board = „{ $sign }“ gibt es auf diesem Spielfeld nicht, nur { $first } bis { $last }
refusals-letters-and-digits = eine Reihe hat Buchstaben oder Ziffern, nicht beides
refusals-no-feedback = eine Rückmeldung schreibt man als gor, 1A1B, 1,1 oder BW, und keinen Treffer als 0,0
refusals-too-many-hits = er hat { $count } grüne und orange Punkte, die Reihe aber nur die Länge { $places }
refusals-two-meanings = das kann { $one } oder { $other } bedeuten; bitte eines dieser Zahlenpaare schreiben
refusals-which-board = diese Hinweise legen das Spielfeld nicht fest, es kann { $one } oder { $other } sein; bitte das Spielfeld davorschreiben
refusals-assumed = als Spielfeld wird { $board } angenommen (Plätze: { $places }; Blumen oder Ziffern: { $kinds }; mit Wiederholung)
refusals-assumed-without-repeats = als Spielfeld wird { $board } angenommen (Plätze: { $places }; Blumen oder Ziffern: { $kinds }; ohne Wiederholung)
