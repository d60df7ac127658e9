### Each chapter's title, and the animal that visits the garden when it is done.
### Model-made translation.

chapters-red = Rot
chapters-red-visitor = Marienkäfer
chapters-green = Grün
chapters-green-visitor = Frosch
chapters-unseen = Die versteckte Blume
chapters-unseen-visitor = Maulwurf
chapters-orange = Orange
chapters-orange-visitor = Fuchs
chapters-in-turn = Reihe für Reihe
chapters-in-turn-visitor = Entenküken
chapters-one-kind = Alle gleich
chapters-one-kind-visitor = Raupe
chapters-repeats = Zwillinge
chapters-repeats-visitor = Hasen
chapters-comparing = Finde den Unterschied
chapters-comparing-visitor = Rotkehlchen
chapters-counting = Zählen
chapters-counting-visitor = Igel
chapters-supposing = Was wäre, wenn?
chapters-supposing-visitor = Eule
chapters-mixed = Alles zusammen
chapters-mixed-visitor = Reh
