### Players, their progress and their saves.
### Model-made translation.

players-who = من يلعب؟
players-add = لاعب جديد
players-profile = هذا أنا
players-animal = الحيوان
players-colour = اللون
players-nickname = اللقب (إن شئت)
players-done = تم
players-delete = حذف
players-delete-sure = هل تحذف هذا اللاعب؟
players-delete-warning = ستضيع الحديقة و{ $answers } إلى الأبد.
players-keep = إبقاء

players-level = المستوى { $level }
players-chart = انتقل مستواك من { $first } إلى { $now } ({ $answers }).
players-nothing-yet = العب جولة، وشاهد مستواك يرتفع هنا.
players-skills = طرق التفكير
players-past = الألغاز السابقة
players-newer = أحدث
players-older = أقدم

players-transfer = نقل التقدم
players-take-out = انقله إلى جهاز آخر
players-this-player = هذا اللاعب
players-everyone = كل اللاعبين
players-your-name = اسمك
players-show-qr = اعرض المربع على معلمك، أو أرسل واحدًا من هذه.
players-too-long-for-qr = هذا أكبر مما يسعه رمز QR. أرسل الرمز أو الملف.
players-holds = في هذا الرمز { players-answers }.
players-holds-everything = لم تلعب هذا الدرس بعد. في الرمز إجاباتك الأخرى، وعددها { $count }.
players-may-lack-answers = تتعذر قراءة التخزين الآن، فقد تنقص إجابات سابقة.
players-link = الرابط
players-code = الرمز
players-copy = نسخ
players-copied = تم النسخ.
players-save-file = حفظ في ملف
players-bring-in = الصق رمزًا هنا، أو افتح ملفًا
players-import = استيراد
players-open-file = فتح ملف
players-imported = اللاعبون: { $players }. الإجابات الجديدة: { $answers }.
players-not-ours = هذا ليس رمز تقدم من Petalogic.
players-cut-off = آخر هذا الرمز ناقص. انسخه كله، حتى النقطة في آخره.
players-damaged = هذا الرمز تالف: تغيّر جزء منه.
players-from-newer = هذا الرمز من إصدار أحدث من Petalogic.
players-too-large = الحجم أكبر من { $most } ميغابايت، وهو الحد الأقصى.

# It also stands alone, so its dual is nominative.
players-answers =
    { $count ->
        [one] إجابة واحدة
        [two] إجابتان
        [few] { $count } إجابات
       *[other] { $count } إجابة
    }

players-skill-ruling-out = الاستبعاد بالأحمر
players-skill-moving = نقل الزهرات
players-skill-finding-greens = إيجاد الأخضر
players-skill-matching = عدّ التطابقات
players-skill-comparing = مقارنة الصفوف
players-skill-supposing = التفكير بطريقة «ماذا لو»

players-mastered = أتقنتها
players-comes-next = التالية
players-comes-later = لاحقًا

players-square = المربع { $number } من { $count }. لا تتحرك حتى يظهر اسمك على شاشة معلمك.
players-one-square = عرض في مربع واحد
players-several-squares = عرض في عدة مربعات
players-card-damaged = رابط هذه البطاقة ناقص أو تالف. امسحها بالكاميرا مجددًا، أو اطلب من معلمك بطاقة جديدة.

players-unsent =
    { $count ->
        [0] وصل عملك كله إلى معلمك.
       *[other] بانتظار الإرسال: { $count }
    }
players-card-withdrawn = هذه البطاقة لم تعد تعمل. اطلب من معلمك بطاقة جديدة. عملك يبقى على هذا الجهاز.
players-class-paused = انظر إلى معلمك.
