### Each chapter's title, and the animal that visits the garden when it is done.
### Model-made translation.

chapters-red = Rouge
chapters-red-visitor = coccinelle
chapters-green = Vert
chapters-green-visitor = grenouille
chapters-unseen = La fleur cachée
chapters-unseen-visitor = taupe
chapters-orange = Orange
chapters-orange-visitor = renard
chapters-in-turn = Ligne par ligne
chapters-in-turn-visitor = canetons
chapters-one-kind = Tout pareil
chapters-one-kind-visitor = chenille
chapters-repeats = Les jumeaux
chapters-repeats-visitor = lapins
chapters-comparing = Trouve la différence
chapters-comparing-visitor = rouge-gorge
chapters-counting = Compter
chapters-counting-visitor = hérisson
chapters-supposing = Et si… ?
chapters-supposing-visitor = hibou
chapters-mixed = Tout ensemble
chapters-mixed-visitor = cerf
