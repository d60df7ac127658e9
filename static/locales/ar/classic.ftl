### The classic game.
### Model-made translation.

classic-who-plays = من يخمّن؟
classic-solo = أنا
classic-computer = الحاسوب
classic-duel = لاعبان
classic-party = 3 إلى 5 لاعبين
classic-players = اللاعبون
classic-player = اللاعب { $number }
classic-strategy = الاستراتيجية
classic-maker-gives-dots = صاحب السر يعطي الرد، والخطأ يكلفه 20
classic-own-board = لوحة من اختيارك
classic-turns = المحاولات
classic-feedback = الرد
classic-dots = نقاط
classic-pegs = دبابيس
classic-size = ⁨{ $places } × { $kinds }⁩
classic-size-without-repeats = ⁨{ $places } × { $kinds }⁩، بلا تكرار
classic-new-match = مباراة جديدة
classic-rename = تابع بهذه الأسماء
classic-under-way = هناك مباراة جارية. المباراة الجديدة تمحو صفوفها ونتائجها.
classic-lose-match = امحها
classic-points = الدرجات
classic-too-large = أقصى عدد من التركيبات لهذه الاستراتيجية على لوحة كهذه هو { $most }. اختر غيرها، أو لوحة أصغر.
classic-set-aside = المباراة المحفوظة تالفة أو من إصدار أحدث. وُضعت جانبًا كما هي.

classic-hide = ⁨{ $name }⁩: اختر صفًا سريًا. وعلى الآخرين ألا ينظروا!
classic-turn = المحاولة { $number } من { $count }
classic-find-it = اكتشف الصف السري. لكل تخمين رد.
classic-guess = ⁨{ $name }⁩: دورك في التخمين.
classic-think-of-one = فكّر في صف سري، ثم أعط الرد على تخميني.
classic-my-guess = تخميني من اليسار: { $flowers }.
classic-mark = ⁨{ $name }⁩: أعط الرد على هذا التخمين.
classic-corrected = كان الرد خطأ، وقد صُحح. هذا يكلف صاحب السر 20 درجة.
classic-mark-or-correct = أعط الرد على تخميني، أو اضغط صفًا سابقًا لتصحيحه.
classic-press-to-correct = اضغط صفًا لتصحيح رده.
classic-correct = تصحيح الصف { $row }
classic-drops-rows =
    { $count ->
        [one] هذا ينهي الشوط هنا، ويمحو الصف التالي. اضغط «تأكيد» مجددًا لتنفيذ ذلك.
        [two] هذا ينهي الشوط هنا، ويمحو الصفين التاليين. اضغط «تأكيد» مجددًا لتنفيذ ذلك.
       *[other] هذا ينهي الشوط هنا، ويمحو الصفوف التالية، وعددها { $count }. اضغط «تأكيد» مجددًا لتنفيذ ذلك.
    }
classic-too-many-dots = هذا كثير: مجموع العددين لا يزيد على { $places }.
classic-other-guess = تخمين آخر
classic-peek = أظهر السر
classic-right-place = في المكان الصحيح
classic-other-place = في مكان آخر
classic-red-peg = أحمر: مكان صحيح
classic-white-peg = أبيض: مكان آخر
classic-no-peg = بلا دبوس: لا مثيل
classic-no-pegs = صفر من الدبابيس
classic-give-up = استسلام
classic-ends-for-all = هذا ينهي الشوط للجميع.
classic-broken = انكشف السر في { $turns }!
classic-not-broken = لم ينكشف السر هذه المرة
classic-next-game = الشوط التالي
classic-score-sheet = جدول النتائج
classic-game = الشوط { $number }
classic-total = المجموع
classic-as-maker = * في دور صاحب السر
classic-leads = أخفى كل لاعب العدد نفسه من الصفوف. أعلى الدرجات: ⁨{ $names }⁩.

classic-coach = المدرب
classic-possible = الصفوف الممكنة: { $rows }. مجموعات الزهرات: { $sets }.
classic-stage-colours = اكتشف أولًا ما الزهرات الموجودة.
classic-stage-order = عرفت الزهرات. الآن اكتشف ترتيبها.
classic-stage-solved = حُسم الأمر: صف واحد فقط يناسب. هل تستطيع استنتاجه؟
classic-show-rows = أظهر الصفوف
classic-show-sets = أظهر المجموعات
classic-cannot-be = لا يمكن أن يكون هذا التخمين هو السر. إنه لا يناسب { $rows }.
classic-suggest = اقترح تخمينًا
classic-sampled = هذه اللوحة أكبر من أن أجرب كل التخمينات، فجربت عينة منها.
classic-proof = استنتجه
classic-as-puzzle = العبه لغزًا
classic-review = مراجعة
classic-ruled-out = كان عدد الصفوف { $before }، فاستبعد منها { $percent } وأبقى { $after }.
classic-only-one = لم يكن قد بقي إلا صف واحد ممكن.
classic-skill = المهارة: { $percent }. يُبقي هذا التخمين { $average } في المتوسط.
classic-lucky = حظ جيد: الباقي أقل بمقدار { $difference }.
classic-unlucky = حظ سيئ: الباقي أكثر بمقدار { $difference }.
classic-no-luck = لم يكن للحظ دور.
classic-was-best = لم أجد فيما جربت تخمينًا أفضل.
classic-best = أفضل تخمين يُبقي { $average } في المتوسط:
classic-best-here = وكان سيُبقي هنا { $count }.
classic-about-skill = المهارة هي مقدار ما يستبعده التخمين في المتوسط، مقارنة بأفضل تخمين. والحظ هو ما زاده السر أو أنقصه.

classic-turn-count =
    { $count ->
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $count } محاولات
       *[other] { $count } محاولة
    }
classic-red-pegs =
    { $count ->
        [one] دبوس أحمر واحد
        [two] دبوسين أحمرين
        [few] { $count } دبابيس حمراء
        [many] { $count } دبوسًا أحمر
       *[other] { $count } دبوس أحمر
    }
classic-white-pegs =
    { $count ->
        [one] دبوس أبيض واحد
        [two] دبوسين أبيضين
        [few] { $count } دبابيس بيضاء
        [many] { $count } دبوسًا أبيض
       *[other] { $count } دبوس أبيض
    }

classic-preset-classic = كلاسيكية
classic-preset-six = ست زهرات
classic-preset-bulls = ثيران وأبقار
classic-preset-super = سوبر
classic-preset-jotto = جوتو: بلا برتقالي

classic-method-simple = البسيطة
classic-method-knuth = كنوث
classic-method-expected-size = الحجم المتوقع
classic-method-entropy = الإنتروبيا
classic-method-most-parts = أكثر الأجزاء
classic-method-colours-first = الألوان أولًا
classic-method-optimal = المثلى
