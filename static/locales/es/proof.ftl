### A step of a proof: where to look, and what follows. reasons.ftl has why.
### Model-made translation.

proof-look-at = Mira { $rows }.
proof-look-at-marks = Mira la bandeja y lo tachado.

proof-has = Así que la respuesta tiene { $has }.
proof-lacks = Así que no hay { $lacks }.
proof-has-and-lacks = Así que la respuesta tiene { $has }, pero no hay { $lacks }.
proof-just = Así que la respuesta tiene justo { $has }.
proof-just-moved = Así que la respuesta tiene justo { $has }, cada flor en otro lugar.
proof-exactly = Así que la respuesta tiene justo { $has }.
proof-only-fits = Eso solo cabe en { $places }.
proof-put = Así que pon { $flowers-in-places }.
proof-cross-out = Así que tacha { $flowers-in-places }.
proof-put-there = Así que pon ahí { $flowers }.
proof-copy = Así que copia { $flowers } de esa fila.
proof-cross-out-there = Así que tacha ahí { $flowers }.
proof-also-cross-out = Tacha { $flowers-in-places }.
proof-leaves = Eso deja { $flowers-in-places }.
proof-leaves-unseen = Ninguna fila muestra esa flor, pero eso deja { $flowers-in-places }.
proof-used-up = Con eso ya usaste { $flowers }.
proof-used-up-and-leaves = Con eso ya usaste { $flowers }, y eso deja { $flowers-in-places }.

proof-suppose = Imagina que pones { $flower-in-place }.
proof-still-supposing = Seguimos imaginando. { $thought }
proof-would-have = La respuesta tendría { $has }.
proof-would-lack = No habría { $lacks }.
proof-would-put = Habría que poner { $flowers-in-places }.
proof-would-rule-out = Habría que descartar { $flowers-in-places }.
proof-try-each = Ahora prueba cada flor que queda para { $place }: { $flowers }.
proof-and-so-on = Los demás casos fallan de la misma manera.
proof-nothing-left = Pero entonces no queda ninguna flor para el lugar { $place }.
proof-no-room = Pero la respuesta necesita { $has }, y entonces no hay sitio.
proof-overfull = Pero entonces la respuesta tiene { $has }, y no cabe tanto.
proof-too-many-green =
    { $count ->
        [0] Pero entonces la fila { $row } es verde en { $places }, y no tiene ningún punto verde.
        [one] Pero entonces la fila { $row } es verde en { $places }, y solo tiene un punto verde.
       *[other] Pero entonces la fila { $row } es verde en { $places }, y solo tiene { $count } puntos verdes.
    }
proof-no-green-left = Pero entonces nada puede ser verde en la fila { $row }, y tiene { $green-dots }.
proof-too-few-green = Pero la fila { $row } tiene { $green-dots }, y entonces solo puede haber verde en { $places }.
proof-too-few-red = Pero con { $has } en la respuesta, a la fila { $row } le faltarían puntos rojos.
proof-too-many-red = Pero entonces no hay { $lacks }, y a la fila { $row } le sobrarían puntos rojos.
proof-other-dots = Pero entonces la fila { $row } tendría { $would-get }, y tiene { $dots }.
