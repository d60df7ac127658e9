### The flowers, and the dots in words.
### Model-made translation.

## No name is masculine, so each piece made of them is both nominative and accusative.
## None may follow a preposition that takes the dative.

-tulip =
    { $form ->
        [plural] Tulpen
       *[singular] Tulpe
    }
    .gender = feminine
-sunflower =
    { $form ->
        [plural] Sonnenblumen
       *[singular] Sonnenblume
    }
    .gender = feminine
-bluebell =
    { $form ->
        [plural] Glockenblumen
       *[singular] Glockenblume
    }
    .gender = feminine
-daisy =
    { $form ->
        [plural] Margeriten
       *[singular] Margerite
    }
    .gender = feminine
-lavender =
    { $form ->
        [plural] Lavendelblüten
       *[singular] Lavendelblüte
    }
    .gender = feminine
-rose =
    { $form ->
        [plural] Rosen
       *[singular] Rose
    }
    .gender = feminine
-lily =
    { $form ->
        [plural] Lilien
       *[singular] Lilie
    }
    .gender = feminine
-clover =
    { $form ->
        [plural] Kleeblätter
       *[singular] Kleeblatt
    }
    .gender = neuter
-lotus =
    { $form ->
        [plural] Lotusblumen
       *[singular] Lotusblume
    }
    .gender = feminine
-dandelion =
    { $form ->
        [plural] Pusteblumen
       *[singular] Pusteblume
    }
    .gender = feminine

# Counts are in words, since they often follow the number of a row or a place.
flowers-number =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }
flowers-times =
    { $count ->
        [1] einmal
        [2] zweimal
        [3] dreimal
        [4] viermal
        [5] fünfmal
        [6] sechsmal
       *[other] { $count }-mal
    }

flowers-name = { $flower }
flowers-the =
    { GENDER($flower) ->
        [neuter] das { $flower }
       *[feminine] die { $flower }
    }
flowers-plural = { FLOWER($flower, form: "plural") }
flowers-a =
    { GENDER($flower) ->
        [neuter] ein { $flower }
       *[feminine] eine { $flower }
    }
flowers-no =
    { GENDER($flower) ->
        [neuter] kein { $flower }
       *[feminine] keine { $flower }
    }
flowers-count =
    { $count ->
        [one] { flowers-a }
       *[other] { flowers-number } { flowers-plural }
    }
flowers-at-least = mindestens { flowers-number } { flowers-plural }
flowers-more = { flowers-number } weitere { flowers-plural }
flowers-the-count =
    { $count ->
        [one] { flowers-the }
       *[other] die { flowers-plural }
    }
flowers-nth =
    { $number ->
        [2] zweite
        [3] dritte
        [4] vierte
        [5] fünfte
       *[other] sechste
    }
flowers-a-nth =
    { GENDER($flower) ->
        [neuter] ein { flowers-nth }s { $flower }
       *[feminine] eine { flowers-nth } { $flower }
    }
flowers-no-nth =
    { GENDER($flower) ->
        [neuter] kein { flowers-nth }s { $flower }
       *[feminine] keine { flowers-nth } { $flower }
    }
# Accusative, so $lacks is always an object.
flowers-no-room = keinen Platz für { $a-nth-flower }
flowers-no-repeats = keine Wiederholungen

# Accusative.
flowers-green-dots =
    { $count ->
        [0] keinen grünen Punkt
        [one] einen grünen Punkt
       *[other] { flowers-number } grüne Punkte
    }

flowers-green = { flowers-times } Grün
flowers-orange = { flowers-times } Orange
flowers-red = { flowers-times } Rot
