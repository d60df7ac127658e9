### The garden, and the things for it.
### Model-made translation.

garden-to-plant = Dinge zum Pflanzen
garden-priced = { $thing }, { $coins }
garden-plot = Beet { $plot }: { $holds }
garden-empty = leer
garden-young = { $thing }, frisch gepflanzt
garden-lush = { $thing }, ausgewachsen
garden-lifted = Aufgehoben: { $thing }. Drücke zum Umsetzen auf ein anderes Beet oder zum Ausgraben auf den Spaten.
garden-dig = Ausgraben und { $coins } zurückbekommen
garden-too-few-coins = Die Münzen reichen noch nicht. Spiel weiter, dann bekommst du mehr!
garden-coming =
    { $count ->
        [one] Als Nächstes: { $thing }. Dafür fehlt noch ein Tropfen Wasser. Denk ein Rätsel gut durch, dann bekommst du ihn.
       *[other] Als Nächstes: { $thing }. Dafür fehlen noch { $count } Tropfen Wasser. Für jedes Rätsel, das du gut durchdenkst, gibt es einen.
    }
garden-visitors = Zu Besuch: { $animals }
garden-no-visitors = Noch keine Besucher. Jedes Kapitel auf dem Pfad bringt einen.
garden-save-picture = Bild speichern
garden-picture-failed = Auf dieser Seite darf das Spiel kein Bild speichern.

garden-mushroom = Pilz
garden-butterfly = Schmetterling
garden-birdhouse = Vogelhaus
garden-pond = Ententeich
garden-tree = Apfelbaum
garden-stone-path = Steinweg
garden-stream = Bach
garden-sand-path = Sandweg
garden-fence = Zaun
garden-strawberry = Erdbeeren
garden-carrot = Karotten
garden-pumpkin = Kürbis
garden-watering-can = Gießkanne
garden-hedge = Hecke
garden-gnome = Gartenzwerg
garden-bench = Bank
garden-lantern = Laterne
garden-pinwheel = Windrad
garden-beehive = Bienenstock
garden-scarecrow = Vogelscheuche
garden-wheelbarrow = Schubkarre
garden-cherry-tree = Kirschbaum
garden-fir = Tanne
garden-swing = Schaukel
garden-well = Brunnen
garden-lily-pond = Seerosenteich
garden-fountain = Springbrunnen
garden-tent = Zelt
garden-windmill = Windmühle
garden-treehouse = Baumhaus
