### The flowers, and the dots in words.
### Model-made translation.

-tulip = tulp
    .gender = common
-sunflower = zonnebloem
    .gender = common
-bluebell = klokje
    .gender = neuter
-daisy = madeliefje
    .gender = neuter
-lavender = lavendel
    .gender = common
-rose = roos
    .gender = common
-lily = lelie
    .gender = common
-clover = klaver
    .gender = common
-lotus = lotus
    .gender = common
-dandelion = paardenbloem
    .gender = common

flowers-name = { $flower }
flowers-the =
    { GENDER($flower) ->
        [neuter] het { $flower }
       *[common] de { $flower }
    }

flowers-green = { $count } groen
flowers-orange = { $count } oranje
flowers-red = { $count } rood
