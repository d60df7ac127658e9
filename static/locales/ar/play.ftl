### A puzzle in play.
### Model-made translation.

play-puzzle-of = اللغز { $number } من { $count }
play-clues = الأدلة
play-clue = الصف { $row }: { $flowers }، وحصل على { $dots }.
play-your-answer = إجابتك
play-place = المكان { $place }: { $holds }
play-empty = فارغ
play-flowers = زهرات تختار منها
play-pick = { flowers-name }، { $digit }
play-keys = الأرقام لوضع الزهرات، والأسهم للتنقل، وBackspace للحذف، وEnter للإجابة. X للشطب، وH للتلميح.
play-keys-off = الأسهم لاختيار الزهرات، وBackspace للحذف، وEnter للإجابة.
play-ok = تأكيد
play-skip = تخطي
play-next = التالي
play-pause = استراحة
play-resume = تابع اللعب
play-score = النتيجة: ⁨{ $score }⁩
play-coins-hidden = العملات مخفية

play-key = معنى النقاط
play-key-green = مكان صحيح
play-key-orange = مكان آخر
play-key-red = لا مثيل
play-key-red-exact = ليس هنا
play-help-green = أخضر: زهرة من هذا الصف في مكانها الصحيح.
play-help-orange = برتقالي: زهرة من هذا الصف لها مكان آخر.
play-help-red = أحمر: زهرة من هذا الصف لم يبق لها مثيل في الحل.
play-help-red-exact = أحمر: زهرة من هذا الصف ليست في مكانها الصحيح.
play-help-goal = صف واحد من الزهرات يناسب كل النقاط. ابحث عنه! النقاط لا تخبرك أي زهرة تقصد.
play-help-pairs = كل زهرة في الحل تقابل زهرة واحدة فقط في الصف.
play-note-paper = هنا قد تعطي الزهرة الواحدة عدة نقاط برتقالية.
play-note-no-repeats = كل زهرة مرة واحدة فقط.

play-row-full = امتلأ الصف. اضغط «تأكيد»، أو احذف زهرة.
play-right = أحسنت!
play-wrong = ليس تمامًا
play-timeout = انتهى الوقت
play-skipped = تخطيت اللغز
play-answer-was = الحل من اليسار: { $flowers }.
play-won = ربحت { $coins }.
play-lost = هذا يكلفك { $coins }.
play-contradicts = إجابتك لا تناسب { $rows }.
play-still-empty =
    { $count ->
        [one] المكان { $numbers } ما زال فارغًا.
        [two] المكانان { $numbers } ما زالا فارغين.
       *[other] الأماكن { $numbers } ما زالت فارغة.
    }

# It stands as an object or after a preposition.
play-coins =
    { $count ->
        [one] عملة واحدة
        [two] عملتين
        [few] { $count } عملات
       *[other] { $count } عملة
    }
play-coins-left = العملات الباقية: { $count }
