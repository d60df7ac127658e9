### A step of a proof: where to look, and what follows.
### Model-made translation.

proof-look-at = Mira { $rows }.
proof-look-at-marks = Mira las flores que quedan.
proof-put = Así que pon { $flowers-in-places }.
proof-cross-out = Tacha { $flowers-in-places }.
proof-only-once = Cada flor sale una sola vez, así que tacha { $flowers-in-places }.
proof-last-kind = Solo queda { flowers-the } para { $places }.
proof-last-kind-unseen = Solo queda { flowers-the } para { $places }, aunque no sale en ninguna fila.

proof-suppose = Imagina que { flowers-the } está en { $place }.
proof-would-put = Entonces, por { $rows }, habría que poner { $flowers-in-places }.
proof-would-rule-out = Entonces, por { $rows }, habría que descartar { $flowers-in-places }.
proof-would-repeat = Cada flor sale una sola vez, y eso descartaría { $flowers-in-places }.
proof-would-leave =
    { $count ->
        [one] Solo quedaría { $flowers-in-places }.
       *[other] Solo quedarían { $flowers-in-places }.
    }
proof-try-each = Ahora prueba cada flor que queda para { $place }: { $flowers }.
proof-and-so-on = Los demás casos fallan de la misma manera.
proof-cannot-be = Lo que imaginamos no puede ser.
proof-too-many-green = Pero entonces a la fila { $row } le sobran puntos verdes.
proof-too-few-green = Pero entonces a la fila { $row } le faltan puntos verdes.
proof-too-many-orange = Pero entonces a la fila { $row } le sobran puntos naranjas.
proof-too-few-orange = Pero entonces a la fila { $row } le faltan puntos naranjas.
proof-too-many-red = Pero entonces a la fila { $row } le sobran puntos rojos.
proof-too-few-red = Pero entonces a la fila { $row } le faltan puntos rojos.
proof-nothing-left = Pero entonces no queda ninguna flor para el lugar { $place }.
