### The pupils’ cards, and the link for shared tablets.
### Model-made translation.

cards-about = يمسح الطفل بطاقته بكاميرا أي جهاز، فيلعب باسمه. تحمل البطاقة الدرس والمستوى والمراحل كما كانت يوم طباعتها.
cards-with-lesson = مع الدرس المسند
cards-no-pupils = أضف أسماء تلاميذك أولًا
cards-open = فتح اللعبة باسم ⁨{ $name }⁩
cards-lesson-too-long = امسح هذا بالكاميرا، ثم افتح رابط الدرس.
cards-shared-tablets = رابط واحد للأجهزة المشتركة
cards-class-link = رابط الفصل
cards-about-class-link = يعرض صور الفصل، فيضغط كل طفل صورته. يتغير مع كل درس تسنده، فامسحه أو أرسله حينها من جديد. وهو يحمل الأسماء، فلا تعطه إلا للفصل.
