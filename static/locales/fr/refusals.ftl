### Why a setting was refused. A cause follows a colon, and gets its full stop later.
### Model-made translation.

refusals-heading = Une partie des réglages est inutilisable
refusals-play-without = Tu peux jouer quand même.
refusals-and-more = Et { $count } de plus.

refusals-not-in-range = il faut un nombre entier de { $least } à { $most }
refusals-not-one-of = il faut une valeur parmi { $names }
refusals-not-an-origin = il faut l’adresse d’un seul site, commençant par https://
refusals-not-levels = il faut deux niveaux de 1 à 30, par exemple 5-12
refusals-not-weights = il faut 17 nombres entiers
refusals-nearly-ours = ce réglage n’existe pas ; c’est peut-être « { $name } »
refusals-in-puzzle = énigme { $number } : { $cause }
refusals-in-clue = indice { $number } : { $cause }
refusals-in-typed-clue = indice { $number }, « { $typed } » : { $cause }
refusals-in-board = « { $typed } » n’est pas une grille : { $cause }
refusals-too-many-puzzles = un lien contient au plus { $most } énigmes, et non { $count }
refusals-too-many-clues = une énigme a au plus { $most } indices, et non { $count }
refusals-no-answer = elle n’a pas de réponse : les indices se contredisent
refusals-several-answers = elle a plusieurs réponses, par exemple { $one } et { $other }
refusals-board-notation = une grille s’écrit cases x sortes, par exemple 2x3 ou 4x8n
refusals-places = une grille a de 1 à { $most } cases
refusals-kinds = une grille a de 2 à { $most } sortes de fleurs
refusals-too-few-kinds = sans répétition, une grille doit avoir au moins autant de sortes que de cases
refusals-clue-notation = un indice s’écrit avec des fleurs, un trait d’union et des points, par exemple AB-gr
refusals-not-a-flower = « { $letter } » n’est pas une fleur de cette grille
refusals-not-a-dot = « { $letter } » n’est pas un point ; les points sont g (vert), o (orange) et r (rouge)
refusals-flower-count = la ligne doit avoir une fleur par case, et elle en a { $count }
refusals-dot-count = la ligne doit avoir un point par fleur : { $places }, et non { $count }
refusals-repeat = « { $letter } » se répète sur une grille sans répétition
refusals-no-orange = la règle exacte n’a pas de points orange
refusals-not-on-board = « { $sign } » n’est pas sur cette grille, qui va de « { $first } » à « { $last } »
refusals-letters-and-digits = une ligne contient des lettres ou des chiffres, pas les deux
refusals-no-feedback = le résultat s’écrit gor, 1A1B, 1,1 ou BW, et 0,0 si rien n’est bon
refusals-too-many-hits = il a { $count } points verts et orange, et la longueur de la ligne est seulement { $places }
refusals-two-meanings = cela peut vouloir dire { $one } ou { $other } ; écrivez l’une de ces paires de nombres
refusals-which-board = ces indices ne déterminent pas la grille, qui peut être { $one } ou { $other } ; écrivez-la en premier
refusals-assumed = la grille retenue est { $board } (cases : { $places } ; fleurs ou chiffres : { $kinds } ; répétitions permises)
refusals-assumed-without-repeats = la grille retenue est { $board } (cases : { $places } ; fleurs ou chiffres : { $kinds } ; sans répétition)
