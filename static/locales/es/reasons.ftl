### Why each technique holds, in words for a child of eight. proof.ftl has what follows from it.
### Model-made translation.

reasons-all-red = La fila { $row } solo tiene puntos rojos.
reasons-all-orange = La fila { $row } solo tiene puntos naranjas.
reasons-no-green = La fila { $row } no tiene ningún punto verde.
reasons-no-red = La fila { $row } no tiene ningún punto rojo.
reasons-one-place-left =
    { $count ->
        [one] La respuesta tiene { $has }, y solo le queda { $places }.
       *[other] La respuesta tiene { $has }, y solo les quedan { $places }.
    }
reasons-count = La fila { $row } solo tiene { flowers-plural }, y { $green-dots }.
reasons-greens-needed =
    { $count ->
        [one] El punto verde de la fila { $row } solo lo puede dar { $places }.
       *[other] Los { $count } puntos verdes de la fila { $row } solo los pueden dar { $places }.
    }
reasons-greens-found =
    { $count ->
        [one] El único punto verde de la fila { $row } es para { $places }.
       *[other] Los { $count } puntos verdes de la fila { $row } son para { $places }.
    }
reasons-no-orange =
    { $count ->
        [one] La fila { $row } no tiene ningún punto naranja, y su { $flower } no puede ser verde.
       *[other] La fila { $row } no tiene ningún punto naranja, y sus { flowers-plural } no pueden ser verdes.
    }
reasons-would-be-orange = La fila { $row } no tiene ningún punto naranja. Su { $flower } en { $places } no puede ser verde, así que { flowers-a } en { $elsewhere } daría naranja.
reasons-green-or-out = La fila { $row } no tiene ningún punto naranja. Como no hay { $lacks }, { flowers-a } en { $elsewhere } le daría uno.
reasons-not-all-green =
    { $count ->
        [one] A la fila { $row } no le queda verde para su { $flower }, y no tiene naranja. Poner { flowers-a } en { $elsewhere } daría naranja.
       *[other] La fila { $row } no tiene verde para sus { $count } { flowers-plural }, y no tiene naranja. Poner { flowers-a } en { $elsewhere } daría naranja.
    }
reasons-kind-out = La respuesta tiene { $has }, y eso explica { $dots } de la fila { $row }.
reasons-its-greens =
    { $count ->
        [one] el punto verde
       *[other] los puntos verdes
    }
reasons-its-oranges =
    { $count ->
        [one] el punto naranja
       *[other] los puntos naranjas
    }
reasons-its-greens-and-oranges = los puntos verdes y naranjas
reasons-kind-in =
    { $count ->
        [one] No hay { $lacks }, y eso explica el punto rojo de la fila { $row }.
       *[other] No hay { $lacks }, y eso explica los puntos rojos de la fila { $row }.
    }
reasons-must-be-green = La respuesta tiene { $has }, y la fila { $row } no tiene ningún punto naranja.
reasons-places-full = La respuesta tiene { $has }, y eso llena todos los lugares.
reasons-at-most =
    { $count ->
        [one] La fila { $row } tiene { $flowers }, pero solo un punto verde o naranja.
       *[other] La fila { $row } tiene { $flowers }, pero solo { $count } puntos verdes o naranjas.
    }
reasons-at-most-left =
    { $count ->
        [one] La respuesta tiene { $has }, así que a la fila { $row } solo le queda un punto verde o naranja para { $flowers }.
       *[other] La respuesta tiene { $has }, así que a la fila { $row } solo le quedan { $count } puntos verdes o naranjas para { $flowers }.
    }
reasons-at-least =
    { $count ->
        [one] La fila { $row } tiene { $flowers }, pero solo un punto rojo.
       *[other] La fila { $row } tiene { $flowers }, pero solo { $count } puntos rojos.
    }
reasons-at-least-left =
    { $count ->
        [one] No hay { $lacks }, así que a la fila { $row } solo le queda un punto rojo para { $flowers }.
       *[other] No hay { $lacks }, así que a la fila { $row } solo le quedan { $count } puntos rojos para { $flowers }.
    }

reasons-not-red =
    { $count ->
        [0] La respuesta no tiene ninguna flor de la fila { $row }.
       *[other] La respuesta tiene justo { $count } de las flores de la fila { $row }.
    }
reasons-not-red-and =
    { $count ->
        [0] La respuesta no tiene ninguna flor de la fila { $row }, pero tiene { $has }.
       *[other] La respuesta tiene { $count } de las flores de la fila { $row }, y también { $has }.
    }
reasons-fills = Eso llena todos los lugares.
reasons-room-for =
    { $shown ->
        [0] Solo queda sitio para { $flowers }.
       *[other] Solo queda sitio para { $flowers } más de lo que muestra la fila.
    }
reasons-rest-is = La respuesta solo se puede llenar con más { flowers-plural }.
reasons-rest-is-but = Aparte de { $has }, la respuesta solo se puede llenar con más { flowers-plural }.
reasons-matches-needed = La respuesta tiene { $count } de las flores de la fila { $row }, y solo hay sitio en { $places }.
reasons-more-matches-needed = La respuesta tiene { $count } de las flores de la fila { $row }. Ya pusiste { $has }, y el resto solo cabe en { $places }.

reasons-spoils-greens = La fila { $row } necesita { $green-dots } en { $places }. Como no hay { $lacks }, { flowers-a } en { $elsewhere } estropearía demasiados.
reasons-forces-greens =
    { $count ->
        [one] La respuesta tiene { $has }. Poner { flowers-a } en { $elsewhere } empuja esa flor a su lugar de la fila { $row }: demasiados verdes.
       *[other] La respuesta tiene { $has }. Poner { flowers-a } en { $elsewhere } empuja esas flores a sus lugares de la fila { $row }: demasiados verdes.
    }
reasons-has-and-lacks = La respuesta tiene { $has }, pero no hay { $lacks }.
reasons-makes-oranges =
    { $count ->
        [one] Con { flowers-a } en { $elsewhere }, habría naranja para { $flowers } en la fila { $row }, que solo tiene un punto naranja.
       *[other] Con { flowers-a } en { $elsewhere }, habría naranja para { $flowers } en la fila { $row }, que solo tiene { $count } puntos naranjas.
    }

reasons-swap = Comparada con la fila { $row }, la fila { $other-row } tiene { $new } en vez de { $old }, y { $reds }.
reasons-more-red =
    { $count ->
        [one] un rojo más
       *[other] { $count } rojos más
    }
reasons-same-red = igual número de rojos
reasons-less-red =
    { $count ->
        [one] un rojo menos
       *[other] { $count } rojos menos
    }
reasons-known-in = La respuesta tiene { $has }.
reasons-known-out = No hay { $lacks }.

reasons-differ-equally = Las filas { $row } y { $other-row } solo difieren en { $places }, y tienen igual número de verdes.
reasons-differ =
    { $count ->
        [one] Las filas { $row } y { $other-row } solo difieren en { $places }, y la fila { $greener-row } tiene un verde más.
       *[other] Las filas { $row } y { $other-row } solo difieren en { $places }, y la fila { $greener-row } tiene { $count } verdes más.
    }
reasons-same-green = Las filas { $row } y { $other-row } tienen igual número de verdes.
reasons-more-green =
    { $count ->
        [one] La fila { $row } tiene un verde más que la fila { $other-row }.
       *[other] La fila { $row } tiene { $count } verdes más que la fila { $other-row }.
    }
reasons-apart = Donde difieren, { $greens }.
reasons-apart-and = Donde difieren, la fila { $row } es verde en { $places }, y { $greens }.
reasons-not-green = la fila { $row } no puede ser verde
reasons-green-only-in = la fila { $row } solo puede ser verde en { $places }

reasons-together-apart = La respuesta tiene { $count } de las flores de la fila { $row } y { $other-count } de la fila { $other-row }, y no comparten ninguna.
reasons-together-sharing = La respuesta tiene { $count } de las flores de la fila { $row } y { $other-count } de la fila { $other-row }, y solo comparten { $shared }.
reasons-fills-even-so = Aun contando eso una vez, es toda la respuesta.
reasons-greens-together =
    { $count ->
        [one] Juntas, { $rows } tienen un verde.
       *[other] Juntas, { $rows } tienen { $count } verdes.
    }
reasons-one-each =
    { $count ->
        [one] Para eso hace falta un verde en { $places }.
       *[other] Para eso hace falta un verde en cada uno de { $places }.
    }
reasons-few-apart =
    { $count ->
        [0] Solo pueden venir de donde coinciden.
       *[other] Donde difieren hay sitio solo para { $count }, y el resto viene de donde coinciden.
    }
reasons-two-and-one-each = Para eso hacen falta dos verdes en { $places }, y uno en { $other-places }.
