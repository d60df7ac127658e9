### The report in plain words, and the page for parents.
### Model-made translation.

report-who-needs-me = من يحتاج إلى مساعدتي، وفي أي شيء؟
report-what-next = ما خطوتي التالية؟
report-nobody = لا تُظهر الإجابات حتى الآن أن أحدًا يحتاج إلى مساعدة.
report-first-steps = لم يُسلَّم شيء بعد. أسند درسًا، واطبع البطاقات، ودع الأطفال يلعبون.
report-too-few-for = الإجابات خارج المراحل لا تكفي لتحديد مستوى: ⁨{ $names }⁩.
report-guesses = ⁨{ $name }⁩: تخمين، أي إجابة خاطئة شبه فورية ({ $count } من آخر { $of }).
report-misreads = ⁨{ $name }⁩: { $habit } (في الإجابات الخاطئة: { $count } من آخر { $of }).
report-orange-as-green = فهم البرتقالي على أنه أخضر
report-counted-twice = عدّ الزهرة الواحدة مرتين
report-lined-up = الظن أن كل نقطة تخص مكانًا بعينه
report-red-as-nowhere = فهم الأحمر على أنه «ليست في الحل أبدًا»، حتى عند تكرار الزهرة
report-row-ignored = إغفال أحد الصفوف
report-follows-hints = ⁨{ $name }⁩: اعتماد على التلميحات (في الألغاز: { $count } من آخر { $of }).
report-fails-size =
    { $places ->
        [one] ⁨{ $name }⁩: إخفاق في كل الألغاز ذات المكان الواحد، وعددها { $count }.
        [two] ⁨{ $name }⁩: إخفاق في كل الألغاز ذات المكانين، وعددها { $count }.
       *[other] ⁨{ $name }⁩: إخفاق في كل الألغاز التي فيها { $places } أماكن، وعددها { $count }.
    }
report-fails-idea = ⁨{ $name }⁩: إخفاق في الألغاز التي تحتاج إلى فكرة «{ $chapter }» ({ $count } من آخر { $of }).
report-stuck = ⁨{ $name }⁩: تعثر، بخطأ أو بحاجة إلى مساعدة (في الألغاز: { $count } من آخر { $of }).
report-misses-chapter = ⁨{ $name }⁩: مرحلة «{ $chapter }» لم تكتمل بعد (الإخفاق في ألغازها: { $count } من { $of }).
report-set-chapter = إسناد المرحلة { $number }: { $chapter }
report-comes-first = تقوم هذه الفكرة على مرحلة سابقة، فلتكن هي البداية.
report-set-calm = إسناد ألغاز سهلة بلا مؤقت
report-was-set = تم الإسناد. تفتحه البطاقات الجديدة ورابط الفصل.
report-missing =
    { $count ->
        [0] سلّم الجميع.
       *[other] لم يسلّموا بعد: { $count }
    }
report-next-in-course = التالي في الدورة: ⁨{ $lesson }⁩
report-set-for-class = إسناده إلى الفصل
report-to-course = عرض الدورة
report-to-cards = البطاقات ورابط الفصل
report-figures = أرقام ورسوم بيانية
report-for-parents = صفحات لأولياء الأمور
report-grid = التلاميذ بحسب الدروس

report-no-answers = لا إجابات بعد
report-too-few = لا مستوى بعد
report-about-level = يحل التلميذ نحو سبعة من كل عشرة ألغاز في مستواه. يحتاج تحديد المستوى إلى خمس إجابات خارج المراحل، وهو ليس معيارًا عمريًا.
report-chapters = المراحل
report-chapters-done = المراحل المكتملة: { $count } من { $of }
report-no-chapters = لم تكتمل أي مرحلة بعد.
report-finished = اكتمل: { $chapters }.
report-reached = في اللعب الحر: حل الألغاز دون مساعدة حتى مرحلة «{ $chapter }».
report-this-week = الأيام السبعة الأخيرة
report-quiet-week = لا إجابات.
report-level-moved = من المستوى { $before } إلى { $now }.

report-idea = فكرتها
report-stars = النجوم
report-parents-about = نلعب في الفصل Petalogic، وهي لعبة منطق. بجانب صفوف من الزهرات نقاط ملونة، ويستنتج الطفل الصف الوحيد الذي يناسبها كلها.
report-parents-level = في اللعبة 30 مستوى، وهي تجد المستوى الذي يناسب طفلك. والمستوى ليس درجة مدرسية ولا معيارًا عمريًا.
report-parents-calm = ما يفيد الآن: التمهل، ومراجعة الإجابة مع كل صف قبل الضغط على «تأكيد».
report-parents-practise = ما يفيد الآن: أن تلعبوا مرحلة «{ $chapter }» معًا.
report-parents-at-home = للعب في البيت، امسح هذه البطاقة بالكاميرا. لا حاجة إلى حساب. اسأل طفلك «كيف عرفت؟»، ودعه يشرح.
