### Model-made translation.

chapters-red = Rood
chapters-red-visitor = lieveheersbeestje
chapters-green = Groen
chapters-green-visitor = kikker
chapters-unseen = De verstopte bloem
chapters-unseen-visitor = mol
chapters-orange = Oranje
chapters-orange-visitor = vos
chapters-in-turn = Rij voor rij
chapters-in-turn-visitor = eendjes
chapters-one-kind = Allemaal gelijk
chapters-one-kind-visitor = rups
chapters-repeats = Tweelingen
chapters-repeats-visitor = konijnen
chapters-comparing = Zoek het verschil
chapters-comparing-visitor = roodborstje
chapters-counting = Tellen
chapters-counting-visitor = egel
chapters-supposing = Stel dat…
chapters-supposing-visitor = uil
chapters-mixed = Alles samen
chapters-mixed-visitor = hert
