### The flowers, and the dots in words.
### Model-made translation.

-tulip =
    { $form ->
        [plural] tulpen
       *[singular] tulp
    }
    .gender = common
-sunflower =
    { $form ->
        [plural] zonnebloemen
       *[singular] zonnebloem
    }
    .gender = common
-bluebell =
    { $form ->
        [plural] klokjes
       *[singular] klokje
    }
    .gender = neuter
-daisy =
    { $form ->
        [plural] madeliefjes
       *[singular] madeliefje
    }
    .gender = neuter
-lavender =
    { $form ->
        [plural] lavendels
       *[singular] lavendel
    }
    .gender = common
-rose =
    { $form ->
        [plural] rozen
       *[singular] roos
    }
    .gender = common
-lily =
    { $form ->
        [plural] lelies
       *[singular] lelie
    }
    .gender = common
-clover =
    { $form ->
        [plural] klavers
       *[singular] klaver
    }
    .gender = common
-lotus =
    { $form ->
        [plural] lotussen
       *[singular] lotus
    }
    .gender = common
-dandelion =
    { $form ->
        [plural] paardenbloemen
       *[singular] paardenbloem
    }
    .gender = common

flowers-name = { $flower }
flowers-the =
    { GENDER($flower) ->
        [neuter] het { $flower }
       *[common] de { $flower }
    }
flowers-plural = { FLOWER($flower, form: "plural") }
flowers-a = een { $flower }
flowers-no = geen { $flower }
flowers-count =
    { $count ->
        [one] één { $flower }
       *[other] { $count } { flowers-plural }
    }
flowers-at-least = minstens { $count } { flowers-plural }
flowers-more = nog { $count } { flowers-plural }
flowers-the-count =
    { $count ->
        [one] { flowers-the }
       *[other] de { flowers-plural }
    }
flowers-nth =
    { $number ->
        [2] tweede
        [3] derde
        [4] vierde
        [5] vijfde
       *[other] zesde
    }
flowers-a-nth = een { flowers-nth } { $flower }
flowers-no-nth = geen { flowers-nth } { $flower }
flowers-no-room = geen plek voor { $a-nth-flower }
flowers-no-repeats = geen herhaling

flowers-green-dots =
    { $count ->
        [one] één groene stip
       *[other] { $count } groene stippen
    }

flowers-green = { $count } groen
flowers-orange = { $count } oranje
flowers-red = { $count } rood
