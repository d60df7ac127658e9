### What each technique tells, in words for a child of eight.
### Model-made translation.

reasons-all-red = La fila { $row } solo tiene puntos rojos. Ninguna de sus flores está en la respuesta.
reasons-all-orange = La fila { $row } solo tiene puntos naranjas. La respuesta tiene las mismas flores, pero cada una en otro lugar.
reasons-no-green = La fila { $row } no tiene ningún punto verde. Ninguna de sus flores está en su lugar.
reasons-no-red = La fila { $row } no tiene ningún punto rojo. La respuesta solo tiene estas flores.
reasons-count = En la fila { $row } solo está { flowers-the }. Sus puntos verdes cuentan cuántas veces sale en la respuesta: { $count }.
reasons-only-fits = Solo cabe en { $places }.
reasons-already-have =
    { GENDER($flower) ->
        [masculine] Ya lo tienes en { $places }.
       *[feminine] Ya la tienes en { $places }.
    }
reasons-greens-needed = La fila { $row } tiene { $green-dots }. El verde solo puede estar en { $places }.
reasons-greens-found = La fila { $row } tiene { $green-dots }. Ya encontraste el verde en { $places }, así que lo demás no es verde.
reasons-no-orange = La fila { $row } no tiene ningún punto naranja. Ya sabes que no hay verde para { $flowers-in-places }. Sin naranja, esa flor solo puede estar donde la muestra esta fila.
reasons-matches-found = Lo que encontraste en { $places } ya le da a la fila { $row } todos sus puntos que no son rojos. Sus otras flores son rojas.
reasons-kind-needed =
    { $count ->
        [one] La fila { $row } necesita { $matches }, y ya no caben más flores suyas. Así que hace falta también { $flowers }, y solo hay una manera.
       *[other] La fila { $row } necesita { $matches }, y ya no caben más flores suyas. Así que hacen falta también { $flowers }, y solo hay una manera.
    }
reasons-matches-needed = A la fila { $row } aún le faltan parejas para sus puntos. Solo caben en { $places }, así que ahí no va otra flor.
reasons-one-difference = Las filas { $row } y { $other-row } solo cambian en { $place }, y tienen los mismos verdes. Así que ninguna es verde ahí.
reasons-equal-greens = Las filas { $row } y { $other-row } tienen los mismos verdes. Donde cambian, la fila { $row } no puede ser verde. Así que la fila { $other-row } tampoco.
reasons-extra-greens = La fila { $row } tiene { $green-dots } más que la fila { $other-row }. Mira dónde cambian: ese verde solo puede estar en { $places }.
reasons-compare-flowers = No mires el orden. La fila { $other-row } tiene { $how-many } que la fila { $row } no tiene, y justo esos puntos rojos de más. Así que el rojo es para { $flowers }.
reasons-rows-together = Las filas { $row } y { $other-row } no comparten ninguna flor. Juntas tienen pareja para todos los lugares. Así que la respuesta no tiene otras flores.

reasons-matches =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
reasons-green-dots =
    { $count ->
        [one] { $count } punto verde
       *[other] { $count } puntos verdes
    }
