### A step of a proof: where to look, and what follows. reasons.ftl has why.
### $has is a list such as “a tulip and 2 roses”, and $lacks one such as “no tulip and no second rose”.
### Model-made translation.

proof-look-at = انظر إلى { $rows }.
proof-look-at-marks = انظر إلى الصينية وعلامات الشطب.

proof-has = إذن يحتوي الحل على { $has }.
proof-lacks = إذن ليس في الحل { $lacks }.
proof-has-and-lacks = إذن يحتوي الحل على { $has }، لكن ليس فيه { $lacks }.
proof-just = إذن يتكون الحل من { $has } فقط.
proof-just-moved = إذن يتكون الحل من { $has } فقط، مع تغيير كل الأماكن.
proof-exactly = إذن يحتوي الحل على { $has } بالضبط.
proof-only-fits = وهذا ممكن في { $places } فقط.
proof-put = إذن ضع { $flowers-in-places }.
proof-cross-out = إذن اشطب { $flowers-in-places }.
proof-put-there = إذن ضع { $flowers } هناك.
proof-copy = إذن انسخ { $flowers } من هذا الصف.
proof-cross-out-there = إذن اشطب { $flowers } هناك.
proof-also-cross-out = اشطب { $flowers-in-places }.
proof-leaves = فلا يبقى إلا { $flowers-in-places }.
proof-leaves-unseen = لا يظهر هذا في أي صف، لكن لا يبقى إلا { $flowers-in-places }.
proof-used-up = بهذا انتهينا من { $flowers }.
proof-used-up-and-leaves = بهذا انتهينا من { $flowers }، فلا يبقى إلا { $flowers-in-places }.

proof-suppose = افترض أنك وضعت { $flower-in-place }.
proof-still-supposing = ما زلنا نفترض: { $thought }
proof-would-have = عندئذ يحتوي الحل على { $has }.
proof-would-lack = عندئذ لا يكون في الحل { $lacks }.
proof-would-put = عندئذ نضع { $flowers-in-places }.
proof-would-rule-out = عندئذ نستبعد { $flowers-in-places }.
proof-try-each = الآن جرّب كل زهرة باقية في { $place }: { $flowers }.
proof-and-so-on = الحالات الأخرى تفشل بالطريقة نفسها.
proof-nothing-left = لكن عندئذ لا تبقى أي زهرة للمكان { $place }.
proof-no-room = لكن الحل يحتاج إلى { $has }، ولا يبقى عندئذ مكان لذلك.
proof-overfull = لكن الحل يحتوي عندئذ على { $has }، وهذا أكثر مما يتسع له.
proof-too-many-green =
    { $count ->
        [0] لكن الصف { $row } يحصل عندئذ على الأخضر في { $places }، وليس فيه نقطة خضراء.
       *[other] لكن الصف { $row } يحصل عندئذ على الأخضر في { $places }، مع أنه يحتوي على { flowers-green-dots } فقط.
    }
proof-no-green-left = لكن الصف { $row } يحتاج إلى { $green-dots }، ولا يمكن عندئذ أن يحصل على الأخضر في أي مكان.
proof-too-few-green = لكن الصف { $row } يحتاج إلى { $green-dots }، ولا يمكن عندئذ أن يحصل على الأخضر إلا في { $places }.
proof-too-few-red = لكن لو احتوى الحل على { $has } لنقصت النقاط الحمراء في الصف { $row } عن المطلوب.
proof-too-many-red = لكن لو لم يكن في الحل { $lacks } لزادت النقاط الحمراء في الصف { $row } على المطلوب.
proof-other-dots = لكن الصف { $row } يحصل عندئذ على { $would-get }، مع أنه يحتوي على { $dots }.
