### What the first screen says of the player, and of saving.
### Model-made translation.

home-change-player = { $name }: Spieler wechseln
home-picture = { $animal }, { $colour }
home-progress = Fortschritt
home-hand-in = Abgeben

home-save-damaged = Ein Teil des gespeicherten Fortschritts ist beschädigt. Er wurde unverändert beiseitegelegt.
home-save-newer = Ein Teil des gespeicherten Fortschritts stammt aus einer neueren Version. Er wurde unverändert beiseitegelegt.
home-partly-known = Dein früherer Fortschritt lässt sich gerade nicht lesen und fehlt deshalb hier. Du kannst weiterspielen, aber diesen Spieler nicht ändern. Das Spiel versucht es weiter.
home-not-saved = Der Fortschritt ist noch nicht gespeichert: Der Speicher ist langsam, gesperrt oder voll. Das Spiel versucht es weiter.
home-frame-forgets = Safari vergisst beim Beenden den Fortschritt in diesem Rahmen. Gib vorher ab, oder öffne das Spiel in einem eigenen Tab.

home-cat = Katze
home-rabbit = Hase
home-bear = Bär
home-frog = Frosch
home-owl = Eule
home-mouse = Maus
home-fish = Fisch

home-orange = orange
home-blue = blau
home-pink = rosa
home-green = grün
home-purple = lila
home-grey = grau
