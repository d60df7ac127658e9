### The garden, and the things for it.

garden-to-plant = Things to plant
# $thing (String), $coins (String)
garden-priced = { $thing }, { $coins }
# $plot (Number), $holds (String)
garden-plot = Plot { $plot }: { $holds }
garden-empty = empty
# $thing (String)
garden-young = { $thing }, just planted
# $thing (String)
garden-lush = { $thing }, fully grown
# $thing (String)
garden-lifted = Picked up: { $thing }. Press another plot to move it, or the spade to dig it up.
# $coins (String)
garden-dig = Dig up, and get { $coins } back
garden-too-few-coins = Not enough coins yet. Play to earn more!
# $thing (String), $count (Number)
garden-coming =
    { $count ->
        [one] Next comes: { $thing }. It needs one more drop of water. Think a puzzle through to get it.
       *[other] Next comes: { $thing }. It needs { $count } more drops of water. Each puzzle that you think through gives one.
    }
# $animals (String)
garden-visitors = Visitors: { $animals }
garden-no-visitors = No visitors yet. Each chapter of the path brings one.
garden-save-picture = Save a picture
garden-picture-failed = This page does not let the game save a picture.

garden-mushroom = mushroom
garden-butterfly = butterfly
garden-birdhouse = birdhouse
garden-pond = duck pond
garden-tree = apple tree
garden-stone-path = stone path
garden-stream = stream
garden-sand-path = sand path
garden-fence = fence
garden-strawberry = strawberries
garden-carrot = carrots
garden-pumpkin = pumpkin
garden-watering-can = watering can
garden-hedge = hedge
garden-gnome = gnome
garden-bench = bench
garden-lantern = lantern
garden-pinwheel = pinwheel
garden-beehive = beehive
garden-scarecrow = scarecrow
garden-wheelbarrow = wheelbarrow
garden-cherry-tree = cherry tree
garden-fir = fir
garden-swing = swing
garden-well = well
garden-lily-pond = lily pond
garden-fountain = fountain
garden-tent = tent
garden-windmill = windmill
garden-treehouse = tree house
