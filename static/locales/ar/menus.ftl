### The screens around a round.
### Model-made translation.

menus-tagline = أي الزهرات تختبئ؟
menus-play = العب
menus-play-again = العب مجددًا
menus-go-on = تابع
menus-new-round = من جديد
menus-home = الرئيسية
menus-path = الطريق
menus-garden = الحديقة
menus-purse = تحتوي محفظتك على { $coins }
menus-classic = اللعبة الكلاسيكية
menus-teachers = للمعلمين
menus-lab = المختبر
menus-options = الخيارات
menus-round-done = انتهت الجولة!
menus-right-of = الصحيح: { $right } من { $count }

menus-board = اللوحة
menus-back = رجوع
menus-timer-shown = ظاهر
menus-timer-hidden = مخفي
menus-language = اللغة
menus-language-missing = تعذر تحميل ⁨{ $language }⁩.
menus-screen-missing = تعذر تحميل جزء من اللعبة. تحقق من الشبكة، وحاول مجددًا.
menus-shortcuts = مفاتيح الحروف والأرقام
menus-on = تشغيل
menus-off = إيقاف
