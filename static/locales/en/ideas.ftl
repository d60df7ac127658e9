### Each chapter's idea in a sentence, beside its picture.

ideas-red = Red means no. This flower is not in the answer.
ideas-green = Green means yes. One flower is in the right place, but the dot does not say which.
ideas-unseen = The answer can hold a flower that no row shows.
ideas-orange = Orange means: right flower, wrong place. Move it!
ideas-in-turn = One row rules a flower out. Then another row makes sense.
ideas-one-kind = A row of one kind tells how many of them the answer has.
ideas-repeats = A flower can come twice. Each flower of the answer gives only one dot.
ideas-comparing = Two rows are almost the same. The flower that changes makes the dots change.
ideas-counting = Count the dots that are not red. That many of these flowers are in.
ideas-supposing = Try a flower in your head. If the dots go wrong, it cannot be there.
ideas-mixed = Now use all that you know.
