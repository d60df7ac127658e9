### The flowers, and the dots in words.
### Model-made translation.

-tulip =
    { $form ->
        [plural] tulipanes
       *[singular] tulipán
    }
    .gender = masculine
-sunflower =
    { $form ->
        [plural] girasoles
       *[singular] girasol
    }
    .gender = masculine
-bluebell =
    { $form ->
        [plural] campanillas
       *[singular] campanilla
    }
    .gender = feminine
-daisy =
    { $form ->
        [plural] margaritas
       *[singular] margarita
    }
    .gender = feminine
-lavender =
    { $form ->
        [plural] lavandas
       *[singular] lavanda
    }
    .gender = feminine
-rose =
    { $form ->
        [plural] rosas
       *[singular] rosa
    }
    .gender = feminine
-lily =
    { $form ->
        [plural] lirios
       *[singular] lirio
    }
    .gender = masculine
-clover =
    { $form ->
        [plural] tréboles
       *[singular] trébol
    }
    .gender = masculine
-lotus =
    { $form ->
        [plural] lotos
       *[singular] loto
    }
    .gender = masculine
-dandelion =
    { $form ->
        [plural] dientes de león
       *[singular] diente de león
    }
    .gender = masculine

flowers-name = { $flower }
flowers-the =
    { GENDER($flower) ->
        [masculine] el { $flower }
       *[feminine] la { $flower }
    }
flowers-plural = { FLOWER($flower, form: "plural") }
flowers-a =
    { GENDER($flower) ->
        [masculine] un { $flower }
       *[feminine] una { $flower }
    }
flowers-no =
    { GENDER($flower) ->
        [masculine] ningún { $flower }
       *[feminine] ninguna { $flower }
    }
flowers-count =
    { $count ->
        [one] { flowers-a }
       *[other] { $count } { flowers-plural }
    }
flowers-at-least = al menos { $count } { flowers-plural }
flowers-more = { $count } { flowers-plural } más
flowers-the-count =
    { $count ->
        [one] { flowers-the }
       *[other]
            { GENDER($flower) ->
                [masculine] los { flowers-plural }
               *[feminine] las { flowers-plural }
            }
    }
flowers-nth =
    { $number ->
        [2] segundo
        [3] tercer
        [4] cuarto
        [5] quinto
       *[other] sexto
    }
flowers-a-nth =
    { GENDER($flower) ->
        [masculine] un { flowers-nth } { $flower }
       *[feminine]
            una { $number ->
                [2] segunda
                [3] tercera
                [4] cuarta
                [5] quinta
               *[other] sexta
            } { $flower }
    }
flowers-no-nth = { flowers-a-nth }
flowers-no-room = sitio para { $a-nth-flower }
flowers-no-repeats = repeticiones

flowers-green-dots =
    { $count ->
        [one] un punto verde
       *[other] { $count } puntos verdes
    }

flowers-green =
    { $count ->
        [one] { $count } verde
       *[other] { $count } verdes
    }
flowers-orange =
    { $count ->
        [one] { $count } naranja
       *[other] { $count } naranjas
    }
flowers-red =
    { $count ->
        [one] { $count } rojo
       *[other] { $count } rojos
    }
