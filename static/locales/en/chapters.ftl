### Each chapter's title, and the animal that visits the garden when it is done.

chapters-red = Red
chapters-red-visitor = ladybird
chapters-green = Green
chapters-green-visitor = frog
chapters-unseen = The hidden flower
chapters-unseen-visitor = mole
chapters-orange = Orange
chapters-orange-visitor = fox
chapters-in-turn = Row by row
chapters-in-turn-visitor = ducklings
chapters-one-kind = All the same
chapters-one-kind-visitor = caterpillar
chapters-repeats = Twins
chapters-repeats-visitor = rabbits
chapters-comparing = Spot the difference
chapters-comparing-visitor = robin
chapters-counting = Counting
chapters-counting-visitor = hedgehog
chapters-supposing = What if?
chapters-supposing-visitor = owl
chapters-mixed = All together
chapters-mixed-visitor = deer
