### Why each technique holds, in words for a child of eight. proof.ftl has what follows from it.
### $has is a list such as “a tulip and 2 roses”, and $lacks one such as “no tulip and no second rose”.
### Model-made translation.

# Counts that the messages below share.
reasons-dots =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
reasons-some =
    { $count ->
        [one] زهرة واحدة
        [two] زهرتين
        [few] { $count } زهرات
       *[other] { $count } زهرة
    }
reasons-other-some =
    { $other-count ->
        [one] زهرة واحدة
        [two] زهرتين
        [few] { $other-count } زهرات
       *[other] { $other-count } زهرة
    }

reasons-all-red = نقاط الصف { $row } كلها حمراء.
reasons-all-orange = نقاط الصف { $row } كلها برتقالية.
reasons-no-green = ليس في الصف { $row } نقطة خضراء.
reasons-no-red = ليس في الصف { $row } نقطة حمراء.
reasons-one-place-left = يحتوي الحل على { $has }، وهذا ممكن في { $places } فقط.
reasons-count = الصف { $row } كله { flowers-plural }، وقد حصل على { $green-dots }.
reasons-greens-needed = يحتاج الصف { $row } إلى { flowers-green-dots }، وهذا ممكن في { $places } فقط.
reasons-greens-found =
    { $count ->
        [one] النقطة الخضراء الوحيدة في الصف { $row } تأتي من { $places }.
        [two] النقطتان الخضراوان في الصف { $row } تأتيان من { $places }.
       *[other] حصل الصف { $row } على { flowers-green-dots }، وهي تأتي من { $places }.
    }
reasons-no-orange = ليس في الصف { $row } نقطة برتقالية، ولا يمكن أن تأتي نقطة خضراء من { flowers-the-count } فيه.
reasons-would-be-orange = ليس في الصف { $row } نقطة برتقالية. ولا يمكن أن تأتي نقطة خضراء من { flowers-the } في { $places }، فلو وضعنا { flowers-a } في { $elsewhere } لظهرت نقطة برتقالية.
reasons-green-or-out = ليس في الصف { $row } نقطة برتقالية. وليس في الحل { $lacks }، فلو وضعنا { flowers-a } في { $elsewhere } لظهرت نقطة برتقالية.
reasons-not-all-green =
    { $count ->
        [one] لم تبق في الصف { $row } نقطة خضراء تخص { flowers-the }، وليس فيه نقطة برتقالية. لو وضعنا { flowers-a } في { $elsewhere } لظهرت نقطة برتقالية.
       *[other] يحتوي الصف { $row } على { flowers-count }، ولا يمكن أن تحصل كل واحدة على نقطة خضراء، وليس فيه نقطة برتقالية. لو وضعنا { flowers-a } في { $elsewhere } لظهرت نقطة برتقالية.
    }
reasons-kind-out = يحتوي الحل على { $has }، وهذا يفسر { $dots } في الصف { $row }.
reasons-its-greens =
    { $count ->
        [one] النقطة الخضراء
        [two] النقطتين الخضراوين
       *[other] النقاط الخضراء
    }
reasons-its-oranges =
    { $count ->
        [one] النقطة البرتقالية
        [two] النقطتين البرتقاليتين
       *[other] النقاط البرتقالية
    }
reasons-its-greens-and-oranges = النقاط الخضراء والبرتقالية
reasons-kind-in =
    { $count ->
        [one] ليس في الحل { $lacks }، وهذا يفسر النقطة الحمراء في الصف { $row }.
        [two] ليس في الحل { $lacks }، وهذا يفسر النقطتين الحمراوين في الصف { $row }.
       *[other] ليس في الحل { $lacks }، وهذا يفسر النقاط الحمراء في الصف { $row }.
    }
reasons-must-be-green = يحتوي الحل على { $has }، وليس في الصف { $row } نقطة برتقالية.
reasons-places-full = يحتوي الحل على { $has }، وهذا يملأ كل الأماكن.
reasons-at-most = يحتوي الصف { $row } على { $flowers }، لكنه حصل على { reasons-dots } فقط من الأخضر أو البرتقالي.
reasons-at-most-left = يحتوي الحل على { $has }، وهذا يترك { reasons-dots } فقط من الأخضر أو البرتقالي مقابل { $flowers } في الصف { $row }.
reasons-at-least = يحتوي الصف { $row } على { $flowers }، لكنه حصل على { flowers-red } فقط.
reasons-at-least-left = ليس في الحل { $lacks }، وهذا يترك { flowers-red } فقط مقابل { $flowers } في الصف { $row }.

## Filling the answer: one of the first two messages, and then one of the others.

reasons-not-red =
    { $count ->
        [0] ليس في الحل شيء من الصف { $row }.
       *[other] يحتوي الحل على { reasons-some } فقط من الصف { $row }.
    }
reasons-not-red-and =
    { $count ->
        [0] ليس في الحل شيء من الصف { $row }، لكنه يحتوي على { $has }.
       *[other] يحتوي الحل على { reasons-some } من الصف { $row }، وعلى { $has } أيضًا.
    }
reasons-fills = هذا يملأ كل الأماكن.
reasons-room-for =
    { $shown ->
        [0] فلا يتسع الباقي لأكثر من { $flowers }.
       *[other] فلا يتسع الباقي لأكثر من { $flowers } زيادة على ما في الصف.
    }
reasons-rest-is = لا يكتمل الحل إلا بمزيد من { FLOWER($flower, form: "the-plural") }.
reasons-rest-is-but = بعد حساب { $has }، لا يكتمل الحل إلا بمزيد من { FLOWER($flower, form: "the-plural") }.

## Where a flower can stand. $elsewhere is “place 1 or 3”.

reasons-spoils-greens = يحتاج الصف { $row } إلى { $green-dots } من { $places }. وليس في الحل { $lacks }، فلو وضعنا { flowers-a } في { $elsewhere } لنقصت النقاط الخضراء عن المطلوب.
reasons-forces-greens = يحتوي الحل على { $has }. لو وضعنا { flowers-a } في { $elsewhere } لوجب أن نضع { $has } كما في الصف { $row }، فتزيد النقاط الخضراء على المطلوب.
reasons-has-and-lacks = يحتوي الحل على { $has }، لكن ليس فيه { $lacks }.
reasons-makes-oranges = لو وضعنا { flowers-a } في { $elsewhere } لجاءت نقاط برتقالية من { $flowers } في الصف { $row }، لكن هذا الصف حصل على { flowers-orange } فقط.
reasons-matches-needed = يحتوي الحل على { reasons-some } من الصف { $row }، وهذا ممكن في { $places } فقط.
reasons-more-matches-needed = يحتوي الحل على { reasons-some } من الصف { $row }. لقد وضعت { $has }، والباقي ممكن في { $places } فقط.

## Two rows. $rows is “rows 1 and 3”.

reasons-swap = مقارنة بالصف { $row }، يحتوي الصف { $other-row } على { $new } بدل { $old }، و{ $reds }.
reasons-more-red = نقاطه الحمراء أكثر بفارق { reasons-dots }
reasons-same-red = عدد النقاط الحمراء لم يتغير
reasons-less-red = نقاطه الحمراء أقل بفارق { reasons-dots }
reasons-known-in = يحتوي الحل على { $has }.
reasons-known-out = ليس في الحل { $lacks }.

reasons-differ-equally = يختلف الصفان { $row } و{ $other-row } في { $places } فقط، ولهما العدد نفسه من النقاط الخضراء.
reasons-differ = يختلف الصفان { $row } و{ $other-row } في { $places } فقط، والنقاط الخضراء في الصف { $greener-row } أكثر بفارق { reasons-dots }.
reasons-same-green = للصفين { $row } و{ $other-row } العدد نفسه من النقاط الخضراء.
reasons-more-green = النقاط الخضراء في الصف { $row } أكثر منها في الصف { $other-row } بفارق { reasons-dots }.
reasons-apart = حيث يختلفان، { $greens }.
reasons-apart-and = حيث يختلفان، يحصل الصف { $row } على الأخضر في { $places }، و{ $greens }.
reasons-not-green = لا يمكن أن يحصل الصف { $row } على الأخضر
reasons-green-only-in = لا يمكن أن يحصل الصف { $row } على الأخضر إلا في { $places }

reasons-together-apart = يحتوي الحل على { reasons-some } من الصف { $row }، وعلى { reasons-other-some } من الصف { $other-row }، ولا يشترك الصفان في شيء.
reasons-together-sharing = يحتوي الحل على { reasons-some } من الصف { $row }، وعلى { reasons-other-some } من الصف { $other-row }، ولا يشترك الصفان إلا في { $shared }.
reasons-fills-even-so = حتى لو حسبنا المشترك مرة واحدة، فهذا يملأ الحل كله.

reasons-greens-together = نجد في { $rows } معًا { flowers-green-dots }.
reasons-one-each =
    { $count ->
        [one] هذا يحتاج إلى نقطة خضراء من { $places }.
       *[other] هذا يحتاج إلى نقطة خضراء من كل واحد من { $places }.
    }
reasons-few-apart =
    { $count ->
        [0] لا يحصلان على الأخضر إلا حيث يتطابقان.
       *[other] حيث يختلفان يحصلان على { reasons-dots } فقط، فالباقي مشترك بينهما.
    }
reasons-two-and-one-each = هذا يعني أن الأخضر للصفين معًا في { $places }، ولأحدهما في { $other-places }.
