### Collecting hand-ins, and the report.
### Model-made translation.

class-class = الفصل
class-first-class = فصلي
class-numbered = الفصل { $number }
class-new-class = فصل جديد
class-sample = فصل تجريبي (محاكاة)
class-sample-note = هذا فصل تجريبي. تلاميذه وإجاباته محاكاة.
class-nothing-yet = لم يُسلَّم شيء في هذا الفصل بعد.
class-lesson = الدرس
class-all-lessons = كل الدروس
class-unnamed-lesson = بلا اسم
class-on-device = اللاعبون على هذا الجهاز
class-collect = جمع التسليمات
class-paste = الصق هنا ما شئت من الرموز أو الروابط
class-pasted = النص الملصق
class-add = إضافتها
class-open-files = فتح تسليمات أو نسخة احتياطية
class-scan = تُدمج النسخة الاحتياطية لمعلم آخر مع نسختك، ولا تحذف شيئًا. والتسليم يمكن تزويره.
class-collected = التسليمات الجديدة: { $added }. الموجودة من قبل: { $known }.
class-changes = التغييرات في التلاميذ والدروس: { $count }.
class-refused = ⁨{ $source }⁩، السطر { $line }: { $cause }
class-no-hand-in = لا يوجد تسليم هنا. يبدأ رمز التسليم بكلمة ⁨PETALOGIC⁩.
class-manage = تغيير اسم الفصل أو نسخه احتياطيًا أو حذفه
class-class-name = اسم الفصل
class-backup = نسخة احتياطية
class-kept-here = تُحفظ الفصول في هذا المتصفح وحده، وقد يمحوها. احتفظ بنسخة احتياطية.
class-not-saved = التخزين محظور أو ممتلئ، فلم يُحفظ هذا الفصل بعد. المكتب يواصل المحاولة. احفظ نسخة احتياطية قبل إغلاقه.
class-set-aside = السجلات المحفوظة التالفة أو التي من إصدار أحدث: { $count }. تُركت كما هي.
class-delete-class = حذف هذا الفصل

class-pupils = التلاميذ
class-pupil = التلميذ
class-level = المستوى
class-answers = الإجابات
class-right = صحيح
class-time = وسيط الوقت
class-about-level = يحل التلميذ سبعة من كل عشرة ألغاز في مستواه. يُقدَّر المستوى من هذه الإجابات، ± انحراف معياري واحد. وهو ليس معيارًا عمريًا.
class-by-skill = طرق التفكير
class-about-skills = في كل الإجابات: ما حُل دون مساعدة، من الألغاز التي تحتاج أصعب خطواتها إلى تلك الطريقة. توضع علامة على ما دون النصف إذا كان هناك لغزان أو أكثر.
class-one-scale = التلاميذ والألغاز على مقياس واحد
class-number = العدد
class-gap = فجوة: تلاميذ بلا لغز قريب من مستواهم
class-puzzles = الألغاز
class-puzzle = اللغز
class-show-all = عرض الكل ({ $count })
class-to-class = → العودة إلى الفصل
class-not-found = هذا غير موجود في هذا الفصل.
class-over-time = المستوى بعد كل إجابة
class-deviation = ± انحراف معياري واحد
class-date = التاريخ
class-given = الإجابة المقدمة
class-result = النتيجة
class-seconds = الوقت
class-hints = التلميحات
class-proof = البرهان
class-proof-of = البرهان { $number }
class-wrong = خطأ
class-save-name = حفظ الاسم
class-puzzle-summary = المستوى المتوقع { $level }. الصحيح: { $right } من { $count }. وسيط الوقت: { $time }.
class-wrong-answers = أكثر الإجابات الخاطئة تكرارًا
class-no-wrong-answers = لم يقدم أحد إجابة خاطئة.
class-breaks = تخالف الدليل

class-misreadings = أخطاء الفهم
class-misreading = خطأ الفهم
class-fits = الإجابات الخاطئة الموافقة له
class-by-chance = المتوقع بالمصادفة
class-habit = عادة؟
class-is-habit = نعم
class-about-misreadings = توافق الإجابة الخاطئة خطأ في الفهم إذا كانت صحيحة بحسبه. والتخمينات قد توافقه أيضًا، لذلك لا يُعد عادة إلا بثلاث أو أكثر من آخر 20 إجابة خاطئة، وبأكثر مما تفسره المصادفة.
class-orange-as-green = فهم البرتقالي على أنه أخضر
class-counted-twice = عدّ الزهرة الواحدة مرتين
class-lined-up = قراءة النقاط بترتيب الأماكن
class-red-as-nowhere = فهم الأحمر على أنه «ليست في الحل أبدًا»
class-row-ignored = إغفال أحد الصفوف

class-group = المجموعة
class-make-class = إنشاء الفصل
class-from = من ⁨{ $names }⁩.
class-pupil-count =
    { $pupils ->
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $pupils } تلاميذ
        [many] { $pupils } تلميذًا
       *[other] { $pupils } تلميذ
    }
class-deleting = حذف الفصل «⁨{ $name }⁩» مع دروسه، وفيه { class-pupil-count } و{ $answers }.
class-yes = نعم، نفّذ
class-can-be-undone = يمكنك التراجع عن هذا حتى الدمج أو النقل أو الحذف التالي.
class-last-change = آخر تغيير: { $change }
class-undo = تراجع
class-keep-change = تثبيت التغيير نهائيًا
class-not-backed-up =
    { $count ->
        [0] آخر تغييراتك في هذا الفصل ليست في أي نسخة احتياطية.
       *[other] تسليمات هذا الفصل التي ليست في أي نسخة احتياطية: { $count }.
    }
class-back-up-now = إنشاء نسخة احتياطية
class-find-players = عرضهم
class-about-device = تنضم إجاباتهم السابقة إلى الفصل عندما تضعهم فيه.
class-no-players = لم يجب أحد عن لغز على هذا الجهاز.
class-put-in-class = ضم إلى هذا الفصل

class-start-scanning = الجمع بالكاميرا
class-stop-scanning = إيقاف الكاميرا
class-camera = الكاميرا
class-hold-up = اضغط «تسليم»، وارفع جهازك أمام الكاميرا.
class-part-seen = لا تتحرك: { $count } من { $of }
class-other-code = هذا ليس تسليمًا. اضغط «تسليم» أولًا.
class-camera-refused = لم يُسمح للمتصفح باستخدام الكاميرا. اسمح بذلك بجانب العنوان، أو الصق التسليمات أو أفلتها في الأسفل.
class-no-camera = لا يمكن استخدام كاميرا هنا: إما أنها غير موجودة، أو يستخدمها برنامج آخر، أو أن العنوان بلا ⁨https⁩. الصق التسليمات أو أفلتها في الأسفل.
