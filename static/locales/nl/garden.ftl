### The garden, and the things for it.
### Model-made translation.

garden-to-plant = Dingen om te planten
garden-priced = { $thing }, { $coins }
garden-plot = Vak { $plot }: { $holds }
garden-empty = leeg
garden-young = { $thing }, net geplant
garden-lush = { $thing }, volgroeid
garden-lifted = Opgepakt: { $thing }. Kies een ander vak om het te verplaatsen, of de schep om het uit te graven.
garden-dig = Uitgraven, en { $coins } terugkrijgen
garden-too-few-coins = Nog niet genoeg munten. Speel om meer te verdienen!
garden-coming =
    { $count ->
        [one] Hierna komt: { $thing }. Daarvoor is nog één druppel water nodig. Denk een puzzel goed door om die te krijgen.
       *[other] Hierna komt: { $thing }. Daarvoor zijn nog { $count } druppels water nodig. Je krijgt er één voor elke puzzel waar je goed over nadenkt.
    }
garden-visitors = Op bezoek: { $animals }
garden-no-visitors = Nog geen bezoek. Elk hoofdstuk van het pad brengt een dier.
garden-save-picture = Foto opslaan
garden-picture-failed = Op deze pagina kan het spel geen foto opslaan.

garden-mushroom = paddenstoel
garden-butterfly = vlinder
garden-birdhouse = vogelhuisje
garden-pond = eendenvijver
garden-tree = appelboom
garden-stone-path = stenen pad
garden-stream = beekje
garden-sand-path = zandpad
garden-fence = hekje
garden-strawberry = aardbeien
garden-carrot = wortels
garden-pumpkin = pompoen
garden-watering-can = gieter
garden-hedge = heg
garden-gnome = kabouter
garden-bench = bankje
garden-lantern = lantaarn
garden-pinwheel = windmolentje
garden-beehive = bijenkorf
garden-scarecrow = vogelverschrikker
garden-wheelbarrow = kruiwagen
garden-cherry-tree = kersenboom
garden-fir = spar
garden-swing = schommel
garden-well = waterput
garden-lily-pond = lelievijver
garden-fountain = fontein
garden-tent = tent
garden-windmill = molen
garden-treehouse = boomhut
