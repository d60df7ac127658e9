### The lab’s tableau.
### Model-made translation.

tableau-title = شجرة الصدق
tableau-introduction = كل دليل صيغة عن الحل: «1 = توليب» تعني أن في المكان 1 زهرة توليب. الوصل (و) يمدّ الفرع، والفصل (أو) يقسمه. يُغلق الفرع (×) عند التناقض، وكل فرع مفتوح (○) يعطي الحل. وترتيب الأدلة يحدد حجم الشجرة.
tableau-about = كيف تقرأ الشجرة
tableau-puzzle = اللغز
tableau-show = عرض
tableau-another = لغز آخر
tableau-refused = لا يمكن استخدام هذا اللغز: { $cause }.
tableau-too-many-places = أقصى عدد من الأماكن لبناء شجرة الصدق هو { $most }.
tableau-too-many-nodes = عدد عقد هذه الشجرة يزيد على { $most }، وهو الحد الأقصى. جرّب ترتيبًا آخر للأدلة.
tableau-too-many-clues = أقصى عدد من الأدلة لإيجاد أصغر شجرة هو { $most }.

tableau-order = ترتيب الأدلة
tableau-earlier = تقديم الدليل { $number }
tableau-later = تأخير الدليل { $number }
tableau-papers-order = الأقل حالات أولًا
tableau-best-order = أصغر شجرة
tableau-same-order = الأدلة بهذا الترتيب أصلًا.
tableau-formulas = الصيغ

tableau-measures = حجم الشجرة
tableau-dots = أضافتها أدلة تحتوي على
tableau-root = (الجذر)
tableau-nodes = العقد
tableau-branches = الفروع
tableau-size = العقد: { $nodes }. الفروع: { $branches }، والمفتوح منها: { $open }. العمق: { $depth }.

tableau-tree = الشجرة
tableau-first-step = البداية
tableau-whole-tree = الشجرة كلها
tableau-smaller = تصغير
tableau-larger = تكبير
tableau-fit = ملاءمة
tableau-at-root = لا نعرف شيئًا بعد.
tableau-filled = في كل مكان زهرة
tableau-clue = الدليل { $number }
tableau-extends = { $source }: الوصل يمدّ الفرع بإضافة ⁨{ $literals }⁩.
tableau-splits =
    { $count ->
        [two] { $source }: الفصل يقسم الفرع إلى فرعين.
        [few] { $source }: الفصل يقسم الفرع إلى { $count } فروع.
        [many] { $source }: الفصل يقسم الفرع إلى { $count } فرعًا.
       *[other] { $source }: الفصل يقسم الفرع إلى { $count } فرع.
    }
tableau-closed = الفروع التي تُغلق: { $count }.
