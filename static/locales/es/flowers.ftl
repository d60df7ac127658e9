### The flowers, and the dots in words.
### Model-made translation.

-tulip = tulipán
    .gender = masculine
-sunflower = girasol
    .gender = masculine
-bluebell = campanilla
    .gender = feminine
-daisy = margarita
    .gender = feminine
-lavender = lavanda
    .gender = feminine
-rose = rosa
    .gender = feminine
-lily = lirio
    .gender = masculine
-clover = trébol
    .gender = masculine
-lotus = loto
    .gender = masculine
-dandelion = diente de león
    .gender = masculine

flowers-name = { $flower }
flowers-the =
    { GENDER($flower) ->
        [masculine] el { $flower }
       *[feminine] la { $flower }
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
