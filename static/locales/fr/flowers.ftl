### The flowers, and the dots in words.
### Model-made translation.

-tulip =
    { $form ->
        [plural] tulipes
       *[singular] tulipe
    }
    .gender = feminine
-sunflower =
    { $form ->
        [plural] tournesols
       *[singular] tournesol
    }
    .gender = masculine
-bluebell =
    { $form ->
        [plural] clochettes
       *[singular] clochette
    }
    .gender = feminine
-daisy =
    { $form ->
        [plural] marguerites
       *[singular] marguerite
    }
    .gender = feminine
-lavender =
    { $form ->
        [plural] lavandes
       *[singular] lavande
    }
    .gender = feminine
-rose =
    { $form ->
        [plural] roses
       *[singular] rose
    }
    .gender = feminine
-lily =
    { $form ->
        [plural] lys
       *[singular] lys
    }
    .gender = masculine
-clover =
    { $form ->
        [plural] trèfles
       *[singular] trèfle
    }
    .gender = masculine
-lotus =
    { $form ->
        [plural] lotus
       *[singular] lotus
    }
    .gender = masculine
-dandelion =
    { $form ->
        [plural] pissenlits
       *[singular] pissenlit
    }
    .gender = masculine

flowers-name = { $flower }
flowers-the =
    { GENDER($flower) ->
        [masculine] le { $flower }
       *[feminine] la { $flower }
    }
flowers-plural = { FLOWER($flower, form: "plural") }
flowers-a =
    { GENDER($flower) ->
        [masculine] un { $flower }
       *[feminine] une { $flower }
    }
flowers-its =
    { GENDER($flower) ->
        [masculine] son { $flower }
       *[feminine] sa { $flower }
    }
# The adjective, in agreement with the flower.
flowers-is-green =
    { GENDER($flower) ->
        [masculine] vert
       *[feminine] verte
    }
flowers-are-green = { flowers-is-green }s
flowers-no = pas de { $flower }
flowers-count =
    { $count ->
        [0] { $count } { $flower }
        [one] { flowers-a }
       *[other] { $count } { flowers-plural }
    }
flowers-at-least = au moins { flowers-count }
flowers-more = { $count } autres { flowers-plural }
flowers-the-count =
    { $count ->
        [one] { flowers-the }
       *[other] les { flowers-plural }
    }
flowers-nth =
    { $number ->
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
       *[other] sixième
    }
flowers-a-nth =
    { GENDER($flower) ->
        [masculine] un { flowers-nth } { $flower }
       *[feminine] une { flowers-nth } { $flower }
    }
flowers-no-nth = pas de { flowers-nth } { $flower }
flowers-no-room = pas de place pour { $a-nth-flower }
flowers-no-repeats = pas de répétition

flowers-green-dots =
    { $count ->
        [0] { $count } point vert
        [one] un point vert
       *[other] { $count } points verts
    }

flowers-green =
    { $count ->
        [one] { $count } vert
       *[other] { $count } verts
    }
flowers-orange = { $count } orange
flowers-red =
    { $count ->
        [one] { $count } rouge
       *[other] { $count } rouges
    }
