### The flowers, and the dots in words.

-tulip =
    { $form ->
        [plural] tulips
       *[singular] tulip
    }
-sunflower =
    { $form ->
        [plural] sunflowers
       *[singular] sunflower
    }
-bluebell =
    { $form ->
        [plural] bluebells
       *[singular] bluebell
    }
-daisy =
    { $form ->
        [plural] daisies
       *[singular] daisy
    }
-lavender =
    { $form ->
        [plural] lavenders
       *[singular] lavender
    }
-rose =
    { $form ->
        [plural] roses
       *[singular] rose
    }
-lily =
    { $form ->
        [plural] lilies
       *[singular] lily
    }
-clover =
    { $form ->
        [plural] clovers
       *[singular] clover
    }
-lotus =
    { $form ->
        [plural] lotuses
       *[singular] lotus
    }
-dandelion =
    { $form ->
        [plural] dandelions
       *[singular] dandelion
    }

# $flower (Flower)
flowers-name = { $flower }
# $flower (Flower)
flowers-the = the { $flower }
# $flower (Flower)
flowers-plural = { FLOWER($flower, form: "plural") }
# $flower (Flower)
flowers-a = a { $flower }
# $flower (Flower)
flowers-no = no { $flower }
# $count (Number), $flower (Flower)
flowers-count =
    { $count ->
        [one] one { $flower }
       *[other] { $count } { flowers-plural }
    }
# In these two, $count is 2 or more.
# $count (Number), $flower (Flower)
flowers-at-least = at least { $count } { flowers-plural }
# $count (Number), $flower (Flower)
flowers-more = { $count } more { flowers-plural }
# $count (Number), $flower (Flower)
flowers-the-count =
    { $count ->
        [one] { flowers-the }
       *[other] the { flowers-plural }
    }
# $number (Number)
flowers-nth =
    { $number ->
        [2] second
        [3] third
        [4] fourth
        [5] fifth
       *[other] sixth
    }
# $number (Number), $flower (Flower)
flowers-a-nth = a { flowers-nth } { $flower }
# $number (Number), $flower (Flower)
flowers-no-nth = no { flowers-nth } { $flower }
# $a-nth-flower (String)
flowers-no-room = no room for { $a-nth-flower }
flowers-no-repeats = no repeats

# $count (Number)
flowers-green-dots =
    { $count ->
        [one] one green dot
       *[other] { $count } green dots
    }

# $count (Number)
flowers-green = { $count } green
# $count (Number)
flowers-orange = { $count } orange
# $count (Number)
flowers-red = { $count } red
