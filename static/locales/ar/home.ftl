### What the first screen says of the player, and of saving.
### Model-made translation.

home-change-player = ⁨{ $name }⁩: تغيير اللاعب
home-picture = { $animal }، { $colour }
home-progress = التقدم
home-hand-in = تسليم

home-save-damaged = جزء من التقدم المحفوظ تالف. وُضع جانبًا كما هو.
home-save-newer = جزء من التقدم المحفوظ من إصدار أحدث. وُضع جانبًا كما هو.
home-partly-known = تتعذر قراءة تقدمك السابق الآن، فلا يظهر هنا. يمكنك اللعب، لكن لا يمكنك تعديل هذا اللاعب. اللعبة تواصل المحاولة.
home-not-saved = لم يُحفظ التقدم بعد: التخزين بطيء أو محظور أو ممتلئ. اللعبة تواصل المحاولة.
home-frame-forgets = ينسى Safari التقدم في هذا الإطار عند إغلاقه. سلّم عملك أولًا، أو افتح اللعبة في تبويب خاص بها.

home-cat = قط
home-rabbit = أرنب
home-bear = دب
home-frog = ضفدع
home-owl = بومة
home-mouse = فأر
home-fish = سمكة

home-orange = برتقالي
home-blue = أزرق
home-pink = وردي
home-green = أخضر
home-purple = بنفسجي
home-grey = رمادي
