### The flowers, and the dots in words.
### Model-made translation.

-tulip =
    { $form ->
        [name] توليب
        [dual] زهرتي توليب
        [plural] زهرات توليب
        [the] زهرة التوليب
        [the-dual] زهرتي التوليب
        [the-plural] زهرات التوليب
       *[singular] زهرة توليب
    }
    .gender = feminine
-sunflower =
    { $form ->
        [name] دوار الشمس
        [dual] زهرتي دوار شمس
        [plural] زهرات دوار شمس
        [the] زهرة دوار الشمس
        [the-dual] زهرتي دوار الشمس
        [the-plural] زهرات دوار الشمس
       *[singular] زهرة دوار شمس
    }
    .gender = feminine
-bluebell =
    { $form ->
        [name] جريس
        [dual] زهرتي جريس
        [plural] زهرات جريس
        [the] زهرة الجريس
        [the-dual] زهرتي الجريس
        [the-plural] زهرات الجريس
       *[singular] زهرة جريس
    }
    .gender = feminine
-daisy =
    { $form ->
        [name] أقحوانة
        [dual] أقحوانتين
        [plural] أقحوانات
        [the] الأقحوانة
        [the-dual] الأقحوانتين
        [the-plural] الأقحوانات
       *[singular] أقحوانة
    }
    .gender = feminine
-lavender =
    { $form ->
        [name] خزامى
        [dual] زهرتي خزامى
        [plural] زهرات خزامى
        [the] زهرة الخزامى
        [the-dual] زهرتي الخزامى
        [the-plural] زهرات الخزامى
       *[singular] زهرة خزامى
    }
    .gender = feminine
-rose =
    { $form ->
        [name] وردة
        [dual] وردتين
        [plural] وردات
        [the] الوردة
        [the-dual] الوردتين
        [the-plural] الوردات
       *[singular] وردة
    }
    .gender = feminine
-lily =
    { $form ->
        [name] زنبقة
        [dual] زنبقتين
        [plural] زنبقات
        [the] الزنبقة
        [the-dual] الزنبقتين
        [the-plural] الزنبقات
       *[singular] زنبقة
    }
    .gender = feminine
-clover =
    { $form ->
        [name] برسيم
        [dual] زهرتي برسيم
        [plural] زهرات برسيم
        [the] زهرة البرسيم
        [the-dual] زهرتي البرسيم
        [the-plural] زهرات البرسيم
       *[singular] زهرة برسيم
    }
    .gender = feminine
-lotus =
    { $form ->
        [name] لوتس
        [dual] زهرتي لوتس
        [plural] زهرات لوتس
        [the] زهرة اللوتس
        [the-dual] زهرتي اللوتس
        [the-plural] زهرات اللوتس
       *[singular] زهرة لوتس
    }
    .gender = feminine
-dandelion =
    { $form ->
        [name] هندباء
        [dual] زهرتي هندباء
        [plural] زهرات هندباء
        [the] زهرة الهندباء
        [the-dual] زهرتي الهندباء
        [the-plural] زهرات الهندباء
       *[singular] زهرة هندباء
    }
    .gender = feminine

## Every dual here ends in -ayn, so a sentence takes these as an object or after a preposition.

flowers-name = { FLOWER($flower, form: "name") }
flowers-the = { FLOWER($flower, form: "the") }
flowers-plural = { FLOWER($flower, form: "plural") }
flowers-a = { $flower }
# This, flowers-no-nth, flowers-no-room and flowers-no-repeats get their “no” from the sentence.
flowers-no = { flowers-a }
flowers-count =
    { $count ->
        [one] { $flower } واحدة
        [two] { FLOWER($flower, form: "dual") }
       *[other] { $count } { flowers-plural }
    }
flowers-at-least = { flowers-count } على الأقل
flowers-more =
    { $count ->
        [two] { FLOWER($flower, form: "dual") } أخريين
       *[other] { $count } { flowers-plural } أخرى
    }
flowers-the-count =
    { $count ->
        [one] { flowers-the }
        [two] { FLOWER($flower, form: "the-dual") }
       *[other] { FLOWER($flower, form: "the-plural") }
    }
flowers-nth =
    { $number ->
        [2] ثانية
        [3] ثالثة
        [4] رابعة
        [5] خامسة
       *[other] سادسة
    }
flowers-a-nth = { $flower } { flowers-nth }
flowers-no-nth = { flowers-a-nth }
flowers-no-room = مكان ل{ $a-nth-flower }
flowers-no-repeats = تكرار

flowers-green-dots =
    { $count ->
        [one] نقطة خضراء واحدة
        [two] نقطتين خضراوين
        [few] { $count } نقاط خضراء
       *[other] { $count } نقطة خضراء
    }

flowers-green = { flowers-green-dots }
flowers-orange =
    { $count ->
        [one] نقطة برتقالية واحدة
        [two] نقطتين برتقاليتين
        [few] { $count } نقاط برتقالية
       *[other] { $count } نقطة برتقالية
    }
flowers-red =
    { $count ->
        [one] نقطة حمراء واحدة
        [two] نقطتين حمراوين
        [few] { $count } نقاط حمراء
       *[other] { $count } نقطة حمراء
    }
