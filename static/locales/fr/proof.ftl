### A step of a proof: where to look, and what follows. reasons.ftl has why.
### $has is a list such as “a tulip and 2 roses”, and $lacks one such as “no tulip and no second rose”.
### Model-made translation.

proof-look-at = Regarde { $rows }.
proof-look-at-marks = Regarde le plateau et les croix.

proof-has = Donc la réponse contient { $has }.
proof-lacks = Donc il n’y a { $lacks }.
proof-has-and-lacks = Donc la réponse contient { $has }, mais il n’y a { $lacks }.
proof-just = Donc la réponse contient juste { $has }.
proof-just-moved = Donc la réponse contient juste { $has }, mais tout change de case.
proof-exactly = Donc la réponse contient exactement { $has }.
proof-only-fits = Cela ne peut aller que dans { $places }.
proof-put = Alors mets { $flowers-in-places }.
proof-cross-out = Alors barre { $flowers-in-places }.
proof-put-there = C’est donc là qu’il faut mettre { $flowers }.
proof-copy = Alors recopie { $flowers } comme dans cette ligne.
proof-cross-out-there = C’est donc là qu’il faut barrer { $flowers }.
proof-also-cross-out = Barre { $flowers-in-places }.
proof-leaves = Il reste { $flowers-in-places }.
proof-leaves-unseen = Aucune ligne ne le montre, mais il reste { $flowers-in-places }.
proof-used-up = On a fini de placer { $flowers }.
proof-used-up-and-leaves = On a fini de placer { $flowers }, et il reste { $flowers-in-places }.

proof-suppose = Imagine : tu mets { $flower-in-place }.
proof-still-supposing = Continue d’imaginer. { $thought }
proof-would-have = La réponse contiendrait { $has }.
proof-would-lack = Il n’y aurait { $lacks }.
proof-would-put = Il faudrait mettre { $flowers-in-places }.
proof-would-rule-out = Il faudrait barrer { $flowers-in-places }.
proof-try-each = Maintenant, essaie chaque fleur qui reste pour { $place } : { $flowers }.
proof-and-so-on = Les autres cas ne marchent pas non plus.
proof-nothing-left = Mais alors, il ne reste aucune fleur pour la case { $place }.
proof-no-room = Mais la réponse doit contenir { $has }, et il n’y a plus de place pour cela.
proof-overfull = Mais alors, la réponse contient { $has }, et il n’y a pas assez de cases.
proof-too-many-green =
    { $count ->
        [0] Mais alors, la ligne { $row } aurait du vert dans { $places }, et elle n’a pas de point vert.
        [one] Mais alors, la ligne { $row } aurait du vert dans { $places }, et elle n’a qu’un point vert.
       *[other] Mais alors, la ligne { $row } aurait du vert dans { $places }, et elle n’a que { $count } points verts.
    }
proof-no-green-left = Mais alors, rien ne peut être vert dans la ligne { $row }, et elle a { $green-dots }.
proof-too-few-green = Mais la ligne { $row } a { $green-dots }, et elle ne pourrait avoir du vert que dans { $places }.
proof-too-few-red = Mais avec { $has } dans la réponse, la ligne { $row } n’aurait pas assez de points rouges.
proof-too-many-red = Mais comme il n’y aurait { $lacks } dans la réponse, la ligne { $row } aurait trop de points rouges.
proof-other-dots = Mais alors, la ligne { $row } aurait { $would-get }, et elle a { $dots }.
