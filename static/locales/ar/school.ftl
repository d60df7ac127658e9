### The desk on a school’s server: the live view, sharing, cards and the bank.
### Model-made translation.

school-tab-live = مباشر
school-pause = إيقاف الفصل مؤقتًا
school-resume = دعهم يتابعون
school-is-paused = الفصل متوقف مؤقتًا: كل الألعاب مغطاة، وعملاتها تنتظر. ينتهي هذا تلقائيًا بعد نصف ساعة.
school-free-play = اللعب الحر
school-send-to-all = إرسال إلى الفصل
school-pupil-count =
    { $count ->
        [one] تلميذ واحد
        [two] تلميذين
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }
school-send-to = إرسال إلى { school-pupil-count }
school-sent = تم الإرسال. يُفتح عند كل طفل بعد لغزه الحالي.
school-away = غياب
school-idle = خمول
school-guessing = تخمين
school-stuck = تعثر
school-working = عمل
school-so-far = { $count } من { $of }
school-today = اللعب الحر: { $count } اليوم
school-about-tiles = حدد تلاميذ لترسل درسًا إليهم وحدهم. تعثر: ثلاثة إخفاقات متتالية. تخمين: ثلاث من آخر خمس إجابات كانت خاطئة وشبه فورية. خمول: اللعبة مفتوحة، ولا إجابة منذ ثلاث دقائق.
school-most-missed = ألغاز أخفق فيها كثيرون اليوم
school-missed-by = إخفاق عند { school-pupil-count }:
school-project = إلى جهاز العرض

school-missing =
    { $count ->
        [0] لعب الجميع.
       *[other] لم يلعبوا بعد: { $count }
    }
school-was-set = تم الإسناد، وسيُفتح تلقائيًا.
school-kept-there = يحفظ خادم المدرسة هذا الفصل. وتُفتح النسخة الاحتياطية في أي مكتب، بخادم أو من دونه.
school-can-be-undone = يمكنك التراجع عن هذا ما دامت الصفحة مفتوحة، حتى الدمج أو النقل أو الحذف التالي. يحتاج التلميذ المحذوف عندئذ إلى بطاقة جديدة، ولا تبقى حديقته إلا على أجهزته.
school-in-browser = في هذا المتصفح الفصل «⁨{ $name }⁩»، وهو ليس بين فصولك على الخادم.
school-move-in = نسخه إلى الخادم
school-teachers = معلمو هذا الفصل
school-about-sharing = يستطيع كل منهم رؤية كل ما فيه وتغييره.
school-colleague = الزميل
school-share = مشاركة الفصل
school-unshare = إزالة
school-unsharing = لن يظهر هذا الفصل في حساب ⁨{ $name }⁩. وقد تبقى لدى صاحب الحساب نسخ من البطاقات، ويمكنك سحبها من صفحة كل تلميذ.

school-about-cards = يمسح الطفل بطاقته بكاميرا أي جهاز، فيتابع من حيث توقف. تصلح البطاقة طوال السنة. وهي مفتاح الطفل: إذا ضاعت فاسحبها من صفحة التلميذ.
school-about-class-link = يعرض صور الفصل، فيضغط كل طفل صورته. وهو يحمل مفاتيح كل التلاميذ، فاقصره على أجهزة الفصل. يتغير عندما تضيف تلميذًا أو تسحب بطاقة.
school-card-and-data = البطاقة والبيانات
school-withdraw = سحب هذه البطاقة
school-withdrawing = تتوقف بطاقة ⁨{ $name }⁩ عن العمل على كل الأجهزة، وتحصل أنت على بطاقة جديدة لتطبعها. يبقى العمل كله محفوظًا.
school-card-replaced = سُحبت البطاقة القديمة. اطبع الجديدة.
school-save-progress = حفظ كل ما أرسلته ألعاب التلميذ في ملف تقدم
school-answers-of-one = إجابات التلميذ (CSV)

school-bank = بنك ألغاز المدرسة
school-about-bank = يأتي نصف اللعب الحر من البنك، ليصادف كل لغز أطفالًا كثيرين. يبدأ التقدير من التوقع، ويتغير مع أول إجابة لكل طفل. وكلاهما بوحدة اللوجيت.
school-in-bank = الألغاز في البنك: { $count }. ما صادفه طفل منها: { $met }.
school-rating = التقدير
school-against = تقدير كل لغز مقابل توقعه
school-difference = الفرق
school-children = الأطفال
school-gap = فجوة: تلاميذ لهم أقل من ثلاثة ألغاز
school-gaps = المستويات التي فيها فجوة: { $levels }.
school-add-to-bank = إضافتها إلى البنك
school-added = الجديد في البنك: { $added }. الموجود من قبل، ربما بزهرات أخرى: { $known }.
school-save-log = حفظ سجل المدرسة كلها مجهول الهوية (CSV)
