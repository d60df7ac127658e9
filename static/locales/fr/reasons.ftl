### Why each technique holds, in words for a child of eight. proof.ftl has what follows from it.
### $has is a list such as “a tulip and 2 roses”, and $lacks one such as “no tulip and no second rose”.
### Model-made translation.

reasons-all-red = La ligne { $row } n’a que des points rouges.
reasons-all-orange = La ligne { $row } n’a que des points orange.
reasons-no-green = La ligne { $row } n’a pas de point vert.
reasons-no-red = La ligne { $row } n’a pas de point rouge.
reasons-one-place-left =
    { $count ->
        [one] La réponse contient { $has }, et seule { $places } peut l’accueillir.
       *[other] La réponse contient { $has }, et seules { $places } peuvent les accueillir.
    }
reasons-count = La ligne { $row } n’a que des { flowers-plural }, et elle a { $green-dots }.
reasons-greens-needed =
    { $count ->
        [one] Seule { $places } peut donner à la ligne { $row } son point vert.
       *[other] Seules { $places } peuvent donner à la ligne { $row } ses { $count } points verts.
    }
reasons-greens-found =
    { $count ->
        [one] Le seul point vert de la ligne { $row } est pour { $places }.
       *[other] Les { $count } points verts de la ligne { $row } sont pour { $places }.
    }
reasons-no-orange =
    { $count ->
        [one] La ligne { $row } n’a pas de point orange, et { flowers-its } ne peut pas être { flowers-is-green }.
       *[other] La ligne { $row } n’a pas de point orange, et ses { flowers-plural } ne peuvent pas être { flowers-are-green }.
    }
reasons-would-be-orange = La ligne { $row } n’a pas de point orange. Dans { $places }, { flowers-its } ne peut pas être { flowers-is-green }, donc { flowers-a } dans { $elsewhere } lui donnerait un point orange.
reasons-green-or-out = La ligne { $row } n’a pas de point orange. Comme il n’y a { $lacks }, { flowers-a } dans { $elsewhere } lui en donnerait un.
reasons-not-all-green =
    { $count ->
        [one] La ligne { $row } n’a plus de point vert pour { flowers-its }, et elle n’a pas de point orange. Mettre { flowers-a } dans { $elsewhere } lui en donnerait un.
       *[other] Les { flowers-count } de la ligne { $row } ne peuvent pas { GENDER($flower) ->
            [masculine] tous
           *[feminine] toutes
        } être { flowers-are-green }, et la ligne n’a pas de point orange. Mettre { flowers-a } dans { $elsewhere } lui en donnerait un.
    }
reasons-kind-out = La réponse contient { $has }, ce qui explique { $dots } de la ligne { $row }.
reasons-its-greens =
    { $count ->
        [one] le point vert
       *[other] les points verts
    }
reasons-its-oranges =
    { $count ->
        [one] le point orange
       *[other] les points orange
    }
reasons-its-greens-and-oranges = les points verts et orange
reasons-kind-in =
    { $count ->
        [one] Il n’y a { $lacks }, ce qui explique le point rouge de la ligne { $row }.
       *[other] Il n’y a { $lacks }, ce qui explique les points rouges de la ligne { $row }.
    }
reasons-must-be-green = La réponse contient { $has }, et la ligne { $row } n’a pas de point orange.
reasons-places-full = La réponse contient { $has }, ce qui remplit toutes les cases.
reasons-at-most =
    { $count ->
        [0] La ligne { $row } a { $flowers }, mais aucun point vert ou orange.
        [one] La ligne { $row } a { $flowers }, mais un seul point vert ou orange.
       *[other] La ligne { $row } a { $flowers }, mais seulement { $count } points verts ou orange.
    }
reasons-at-most-left =
    { $count ->
        [0] La réponse contient { $has }, donc la ligne { $row } n’a plus de point vert ou orange pour { $flowers }.
        [one] La réponse contient { $has }, donc la ligne { $row } n’a plus qu’un point vert ou orange pour { $flowers }.
       *[other] La réponse contient { $has }, donc la ligne { $row } n’a plus que { $count } points verts ou orange pour { $flowers }.
    }
reasons-at-least =
    { $count ->
        [0] La ligne { $row } a { $flowers }, mais aucun point rouge.
        [one] La ligne { $row } a { $flowers }, mais un seul point rouge.
       *[other] La ligne { $row } a { $flowers }, mais seulement { $count } points rouges.
    }
reasons-at-least-left =
    { $count ->
        [0] Il n’y a { $lacks }, donc la ligne { $row } n’a plus de point rouge pour { $flowers }.
        [one] Il n’y a { $lacks }, donc la ligne { $row } n’a plus qu’un point rouge pour { $flowers }.
       *[other] Il n’y a { $lacks }, donc la ligne { $row } n’a plus que { $count } points rouges pour { $flowers }.
    }

## Filling the answer: one of the first two messages, and then one of the others.

reasons-not-red =
    { $count ->
        [0] La réponse ne contient { reasons-none-of-row }.
       *[other] La réponse contient exactement { reasons-of-row }.
    }
reasons-not-red-and =
    { $count ->
        [0] La réponse ne contient { reasons-none-of-row }, mais elle contient { $has }.
       *[other] La réponse contient { reasons-of-row }, et aussi { $has }.
    }
reasons-fills = Cela remplit toutes les cases.
reasons-room-for =
    { $shown ->
        [0] Il ne reste de la place que pour { $flowers }.
       *[other] Il ne reste de la place que pour { $flowers }, en plus de ce que montre la ligne.
    }
reasons-rest-is = Pour compléter la réponse, on ne peut ajouter que des { flowers-plural }.
reasons-rest-is-but = À part { $has }, on ne peut ajouter que des { flowers-plural } pour compléter la réponse.

## Some of a row’s flowers, for the messages above and below.

reasons-none-of-row = aucune fleur de la ligne { $row }
reasons-of-row =
    { $count ->
        [one] { $count } fleur de la ligne { $row }
       *[other] { $count } fleurs de la ligne { $row }
    }
reasons-of-other-row =
    { $other-count ->
        [one] { $other-count } fleur de la ligne { $other-row }
       *[other] { $other-count } fleurs de la ligne { $other-row }
    }

## Where a flower can stand.

reasons-spoils-greens = La ligne { $row } doit trouver { $green-dots } dans { $places }. Comme il n’y a { $lacks }, { flowers-a } dans { $elsewhere } ne lui laisserait pas assez de verts.
reasons-forces-greens =
    { $count ->
        [one] La réponse contient { $has }. Mettre { flowers-a } dans { $elsewhere } l’obligerait à aller là où la ligne { $row } l’a déjà : trop de verts.
       *[other] La réponse contient { $has }. Mettre { flowers-a } dans { $elsewhere } les obligerait à aller là où la ligne { $row } les a déjà : trop de verts.
    }
reasons-has-and-lacks = La réponse contient { $has }, mais il n’y a { $lacks }.
reasons-makes-oranges =
    { $count ->
        [0] Mettre { flowers-a } dans { $elsewhere } ferait passer { $flowers } à l’orange dans la ligne { $row }, qui n’a pas de point orange.
        [one] Mettre { flowers-a } dans { $elsewhere } ferait passer { $flowers } à l’orange dans la ligne { $row }, qui n’a qu’un point orange.
       *[other] Mettre { flowers-a } dans { $elsewhere } ferait passer { $flowers } à l’orange dans la ligne { $row }, qui n’a que { $count } points orange.
    }
reasons-matches-needed = La réponse contient { reasons-of-row }, et il n’y a de la place pour cela que dans { $places }.
reasons-more-matches-needed = La réponse contient { reasons-of-row }. Tu as placé { $has }, et le reste ne peut aller que dans { $places }.

## Two rows.

reasons-swap = Pour passer de la ligne { $row } à la ligne { $other-row }, on remplace { $old } par { $new }, et cela donne { $reds }.
reasons-more-red =
    { $count ->
        [one] un rouge de plus
       *[other] { $count } rouges de plus
    }
reasons-same-red = autant de rouges
reasons-less-red =
    { $count ->
        [one] un rouge de moins
       *[other] { $count } rouges de moins
    }
reasons-known-in = La réponse contient { $has }.
reasons-known-out = Il n’y a { $lacks }.

reasons-differ-equally = Les lignes { $row } et { $other-row } ne sont différentes que dans { $places }, et elles ont le même nombre de verts.
reasons-differ =
    { $count ->
        [one] Les lignes { $row } et { $other-row } ne sont différentes que dans { $places }, et la ligne { $greener-row } a un vert de plus.
       *[other] Les lignes { $row } et { $other-row } ne sont différentes que dans { $places }, et la ligne { $greener-row } a { $count } verts de plus.
    }
reasons-same-green = Les lignes { $row } et { $other-row } ont le même nombre de verts.
reasons-more-green =
    { $count ->
        [one] La ligne { $row } a un vert de plus que la ligne { $other-row }.
       *[other] La ligne { $row } a { $count } verts de plus que la ligne { $other-row }.
    }
reasons-apart = Là où elles sont différentes, { $greens }.
reasons-apart-and = Là où elles sont différentes, la ligne { $row } a du vert dans { $places }, et { $greens }.
reasons-not-green = la ligne { $row } ne peut pas avoir de vert
reasons-green-only-in = la ligne { $row } ne peut avoir du vert que dans { $places }

reasons-together-apart = La réponse contient { reasons-of-row } et { reasons-of-other-row }, et ces lignes n’ont rien en commun.
reasons-together-sharing = La réponse contient { reasons-of-row } et { reasons-of-other-row }, et ces lignes ont seulement { $shared } en commun.
reasons-fills-even-so = Même en comptant une seule fois ce qu’elles ont en commun, cela remplit toutes les cases.

reasons-greens-together =
    { $count ->
        [0] À elles deux, { $rows } n’ont aucun vert.
        [one] À elles deux, { $rows } ont un vert.
       *[other] À elles deux, { $rows } ont { $count } verts.
    }
reasons-one-each =
    { $count ->
        [one] Il faut pour cela un vert dans { $places }.
       *[other] Il faut pour cela un vert par case dans { $places }.
    }
reasons-few-apart =
    { $count ->
        [0] Elles ne peuvent les avoir que là où elles sont pareilles.
        [one] Là où elles sont différentes, elles n’en ont qu’un, donc elles ont le reste en commun.
       *[other] Là où elles sont différentes, elles n’en ont que { $count }, donc elles ont le reste en commun.
    }
reasons-two-and-one-each = Il faut pour cela du vert pour les deux lignes dans { $places }, et pour l’une des deux dans { $other-places }.
