### In place of the usual words, where a puzzle is a lock with digits.
### Model-made translation.

-tulip =
    { $form ->
        [plural] unos
       *[singular] 1
    }
    .gender = masculine
-sunflower =
    { $form ->
        [plural] doses
       *[singular] 2
    }
    .gender = masculine
-bluebell =
    { $form ->
        [plural] treses
       *[singular] 3
    }
    .gender = masculine
-daisy =
    { $form ->
        [plural] cuatros
       *[singular] 4
    }
    .gender = masculine
-lavender =
    { $form ->
        [plural] cincos
       *[singular] 5
    }
    .gender = masculine
-rose =
    { $form ->
        [plural] seises
       *[singular] 6
    }
    .gender = masculine
-lily =
    { $form ->
        [plural] sietes
       *[singular] 7
    }
    .gender = masculine
-clover =
    { $form ->
        [plural] ochos
       *[singular] 8
    }
    .gender = masculine
-lotus =
    { $form ->
        [plural] nueves
       *[singular] 9
    }
    .gender = masculine
-dandelion =
    { $form ->
        [plural] ceros
       *[singular] 0
    }
    .gender = masculine

play-pick = { $digit }
play-keys = Escribe las cifras. Las flechas te mueven, Retroceso quita una e Intro responde. X tacha y H da una pista.
play-help-goal = Solo un código abre el candado y encaja con todas las pistas. ¡Encuéntralo! Las pistas no dicen de qué cifra hablan.
help-cross = Tachar el { $digit }
help-note-in = La respuesta tiene un { $digit }
lesson-task = Solo un código abre el candado y encaja con todas las pistas. Búscalo, y rodea una cifra en cada casilla.

play-flowers = Cifras para elegir
play-keys-off = Las flechas eligen cifras, Retroceso quita una e Intro responde.
play-help-green = Verde: una cifra de esta fila está en su lugar.
play-help-orange = Naranja: una cifra de esta fila va en otro lugar.
play-help-red = Rojo: a una cifra de esta fila no le queda pareja en la respuesta.
play-help-red-exact = Rojo: una cifra de esta fila no está en su lugar.
play-help-pairs = Cada cifra de la respuesta es pareja de una sola cifra de la fila.
play-note-paper = Aquí una cifra puede dar varios puntos naranjas.
play-note-no-repeats = Cada cifra una sola vez.
play-row-full = La fila está llena. Pulsa OK o quita una cifra.
help-marks = Tachar cifras del lugar { $place }. Quedan: { $flowers }
help-crossing = Pulsa las cifras que no pueden ir en el lugar { $place }.
help-noting-in = Pulsa las cifras que tienen que estar en la respuesta.
help-noting-out = Pulsa las cifras que no están en la respuesta.
help-choices = Elige una cifra
help-orange-as-green = Naranja no es verde. En la fila { $row }, naranja quiere decir que una cifra va en otro lugar.
help-lined-up = Los puntos no van en el orden de las cifras. Mira cómo van en la fila { $row }.
help-red-as-nowhere = La respuesta puede tener { flowers-a }, aunque esa cifra tenga un punto rojo en la fila { $row }.
hints-ask-goes-in = ¿Qué cifra va en el lugar { $place }?
hints-ask-not-in = ¿Qué cifra no puede ir en el lugar { $place }?
hints-ask-in = ¿Qué cifra tiene que estar en la respuesta?
hints-ask-out = ¿Qué cifra puedes descartar?
hints-ask-one-more = ¿Qué cifra tiene que salir al menos { $count } veces?
hints-ask-no-more = ¿Qué cifra no puede salir { $count } veces?
hints-crossed-too-soon = En el lugar { $place } tachaste una cifra antes de tiempo. Ninguna fila la descarta.
hints-all-found = Queda una cifra para cada lugar. Ponlas en la fila y pulsa OK.
ideas-red = Rojo significa no. Esta cifra no está en la respuesta.
ideas-green = Verde significa sí. Una cifra está en su lugar, pero el punto no dice cuál.
ideas-unseen = La respuesta puede tener una cifra que no sale en ninguna fila.
ideas-orange = Naranja significa: cifra correcta, lugar equivocado. ¡Muévela!
ideas-in-turn = Una fila descarta una cifra. Entonces se entiende otra fila.
ideas-one-kind = Una fila de cifras iguales dice cuántas de ellas tiene la respuesta.
ideas-repeats = Una cifra puede repetirse. Cada cifra de la respuesta da un solo punto.
ideas-comparing = Dos filas son casi iguales. La cifra que cambia hace cambiar los puntos.
ideas-counting = Cuenta los puntos que no son rojos. Ese es el número de estas cifras que están en la respuesta.
ideas-supposing = Prueba una cifra en tu cabeza. Si los puntos no cuadran, no puede ir ahí.
proof-just-moved = Así que la respuesta tiene justo { $has }, cada cifra en otro lugar.
proof-leaves-unseen = Ninguna fila muestra esa cifra, pero eso deja { $flowers-in-places }.
proof-try-each = Ahora prueba cada cifra que queda para { $place }: { $flowers }.
proof-nothing-left = Pero entonces no queda ninguna cifra para el lugar { $place }.
reasons-not-red =
    { $count ->
        [0] La respuesta no tiene ninguna cifra de la fila { $row }.
       *[other] La respuesta tiene justo { $count } de las cifras de la fila { $row }.
    }
reasons-not-red-and =
    { $count ->
        [0] La respuesta no tiene ninguna cifra de la fila { $row }, pero tiene { $has }.
       *[other] La respuesta tiene { $count } de las cifras de la fila { $row }, y también { $has }.
    }
reasons-matches-needed = La respuesta tiene { $count } de las cifras de la fila { $row }, y solo hay sitio en { $places }.
reasons-more-matches-needed = La respuesta tiene { $count } de las cifras de la fila { $row }. Ya pusiste { $has }, y el resto solo cabe en { $places }.
reasons-forces-greens =
    { $count ->
        [one] La respuesta tiene { $has }. Poner { flowers-a } en { $elsewhere } empuja esa cifra a su lugar de la fila { $row }: demasiados verdes.
       *[other] La respuesta tiene { $has }. Poner { flowers-a } en { $elsewhere } empuja esas cifras a sus lugares de la fila { $row }: demasiados verdes.
    }
reasons-together-apart = La respuesta tiene { $count } de las cifras de la fila { $row } y { $other-count } de la fila { $other-row }, y no comparten ninguna.
reasons-together-sharing = La respuesta tiene { $count } de las cifras de la fila { $row } y { $other-count } de la fila { $other-row }, y solo comparten { $shared }.
options-kinds = Cifras
pages-repeats = Las cifras pueden repetirse
