### In place of the usual words, where a puzzle is a lock with digits.
### Model-made translation.

-tulip = 1
    .gender = masculine
-sunflower = 2
    .gender = masculine
-bluebell = 3
    .gender = masculine
-daisy = 4
    .gender = masculine
-lavender = 5
    .gender = masculine
-rose = 6
    .gender = masculine
-lily = 7
    .gender = masculine
-clover = 8
    .gender = masculine
-lotus = 9
    .gender = masculine
-dandelion = 0
    .gender = masculine

## Several of one digit are “copies” of it, counted in words.

flowers-the = الرقم { $flower }
flowers-a = { flowers-the }
flowers-plural = نسخ من { flowers-the }
flowers-copies =
    { $count ->
        [1] نسخة واحدة
        [2] نسختين
        [3] ثلاث نسخ
        [4] أربع نسخ
        [5] خمس نسخ
        [6] ست نسخ
       *[other] { $count } نسخ
    }
flowers-count = { flowers-copies } من { flowers-the }
flowers-at-least = { flowers-copies } على الأقل من { flowers-the }
flowers-more =
    { $count ->
        [two] نسختين أخريين من { flowers-the }
       *[other] { flowers-copies } أخرى من { flowers-the }
    }
flowers-the-count =
    { $count ->
        [one] { flowers-the }
        [two] نسختي { flowers-the }
       *[other] نسخ { flowers-the }
    }
flowers-a-nth = نسخة { flowers-nth } من { flowers-the }

## A row’s digits are isolated, so that they run from left to right as on the board.

play-clue = الصف { $row }: ⁨{ $flowers }⁩، وحصل على { $dots }.
play-answer-was = الحل: ⁨{ $flowers }⁩.
path-answer-shown = الحل: ⁨{ $flowers }⁩

play-pick = { $digit }
play-keys = اكتب الأرقام. الأسهم للتنقل، وBackspace للحذف، وEnter للإجابة. X للشطب، وH للتلميح.
play-help-goal = شفرة واحدة تفتح القفل وتناسب كل الأدلة. ابحث عنها! الأدلة لا تخبرك أي رقم تقصد.
help-cross = اشطب الرقم { $digit }
help-note-in = في الحل الرقم { $digit }
lesson-task = شفرة واحدة تفتح القفل وتناسب كل الأدلة. ابحث عنها، وارسم دائرة حول رقم واحد في كل مربع.

menus-tagline = أي الأرقام تختبئ؟
options-kinds = الأرقام
options-kind-count =
    { $count ->
        [one] رقم واحد
        [two] رقمان
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }
chapters-unseen = الرقم المخفي
path-sandbox = هذه المرة ترى الحل. جرّب الأرقام، وراقب النقاط.
players-skill-moving = نقل الأرقام
play-flowers = أرقام تختار منها
play-keys-off = الأسهم لاختيار الأرقام، وBackspace للحذف، وEnter للإجابة.
play-help-green = أخضر: رقم من هذا الصف في مكانه الصحيح.
play-help-orange = برتقالي: رقم من هذا الصف له مكان آخر.
play-help-red = أحمر: رقم من هذا الصف لم يبق له مثيل في الحل.
play-help-red-exact = أحمر: رقم من هذا الصف ليس في مكانه الصحيح.
play-help-pairs = كل رقم في الحل يقابل رقمًا واحدًا فقط في الصف.
play-note-paper = هنا قد يعطي الرقم الواحد عدة نقاط برتقالية.
play-note-no-repeats = كل رقم مرة واحدة فقط.
play-row-full = امتلأ الصف. اضغط «تأكيد»، أو احذف رقمًا.
help-marks = اشطب أرقامًا للمكان { $place }. الباقي: { $flowers }
help-crossing = اضغط الأرقام التي لا يمكن أن تكون في المكان { $place }.
help-noting-in = اضغط الأرقام التي يجب أن تكون في الحل.
help-noting-out = اضغط الأرقام التي ليست في الحل.
help-choices = اختر رقمًا
help-orange-as-green = البرتقالي ليس كالأخضر. في الصف { $row }، البرتقالي يعني أن لأحد الأرقام مكانًا آخر.
help-counted-twice = كل نسخة من { flowers-the } في الحل تقابل نسخة واحدة فقط في الصف { $row }.
help-lined-up = النقاط ليست بترتيب الأرقام. انظر إليها في الصف { $row }.
help-red-as-nowhere = قد يحتوي الحل على { flowers-the }، حتى لو حصلت نسخة منه في الصف { $row } على نقطة حمراء.
hints-ask-goes-in = أي رقم نضع في المكان { $place }؟
hints-ask-not-in = أي رقم لا يمكن أن يكون في المكان { $place }؟
hints-ask-in = أي رقم يجب أن يكون في الحل؟
hints-ask-out = أي رقم يمكنك أن تستبعد؟
hints-ask-one-more = أي رقم يجب أن يظهر { hints-times } على الأقل؟
hints-ask-no-more = أي رقم لا يمكن أن يظهر { hints-times }؟
hints-crossed-too-soon = تسرعت في شطب رقم تحت المكان { $place }. لا يستبعده أي صف.
hints-all-found = بقي رقم واحد لكل مكان. ضع الأرقام في الصف واضغط «تأكيد».
ideas-red = الأحمر يعني لا. هذا الرقم ليس في الحل.
ideas-green = الأخضر يعني نعم. أحد الأرقام في مكانه الصحيح، لكن النقطة لا تخبرك أي رقم هو.
ideas-unseen = قد يكون في الحل رقم لا يظهر في أي صف.
ideas-orange = البرتقالي يعني: الرقم صحيح والمكان خطأ. انقله!
ideas-in-turn = صف يستبعد رقمًا، فيتضح صف آخر.
ideas-repeats = قد يظهر الرقم مرتين. كل رقم في الحل يعطي نقطة واحدة فقط.
ideas-comparing = صفان متشابهان جدًا. الرقم الذي يتغير هو الذي يغيّر النقاط.
ideas-counting = عُدّ النقاط غير الحمراء، تعرف كم رقمًا من هذا الصف في الحل.
ideas-supposing = جرّب رقمًا في ذهنك. إذا لم تطابق النقاط، فليس هذا مكانه.
proof-try-each = الآن جرّب كل رقم بقي في { $place }: { $flowers }.
proof-nothing-left = لكن عندئذ لا يبقى أي رقم للمكان { $place }.
reasons-some =
    { $count ->
        [one] رقم واحد
        [two] رقمين
        [few] { $count } أرقام
       *[other] { $count } رقم
    }
reasons-other-some =
    { $other-count ->
        [one] رقم واحد
        [two] رقمين
        [few] { $other-count } أرقام
       *[other] { $other-count } رقم
    }
reasons-count = ليس في الصف { $row } إلا { flowers-the }، وقد حصل الصف على { $green-dots }.
reasons-rest-is = لا يكتمل الحل إلا بمزيد من نسخ { flowers-the }.
reasons-rest-is-but = بعد حساب { $has }، لا يكتمل الحل إلا بمزيد من نسخ { flowers-the }.
pages-repeats = يجوز تكرار الأرقام
