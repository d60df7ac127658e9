### A player’s options.
### Model-made translation.

options-board-any = اللعبة تختار
options-places = الأماكن
options-kinds = الزهرات
options-challenge = الألغاز
options-easy = سهلة
options-normal = عادية
options-hard = صعبة
options-timer = المؤقت
options-time = الوقت
options-from-next-puzzle = يبدأ تغيير اللوحة أو الوقت مع اللغز التالي.
options-sound = الصوت
options-place-count =
    { $count ->
        [one] مكان واحد
        [two] مكانان
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    }
options-kind-count =
    { $count ->
        [one] زهرة واحدة
        [two] زهرتان
        [few] { $count } زهرات
       *[other] { $count } زهرة
    }
