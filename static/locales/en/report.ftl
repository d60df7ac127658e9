### The report in plain words, and the page for parents.

report-who-needs-me = Who needs me, and with what?
report-what-next = What shall I do next?
report-nobody = The answers so far show nobody who needs help.
report-first-steps = Nothing has been handed in yet. Set a lesson, print the cards, and let the children play.
# $names (String)
report-too-few-for = Too few answers outside the chapters to give a level: { $names }.
# $name (String), $count (Number), $of (Number)
report-guesses = { $name } guesses: a wrong answer almost at once ({ $count } of the last { $of }).
# $name (String), $habit (String), $count (Number), $of (Number)
report-misreads = { $name } { $habit } ({ $count } of the last { $of } wrong answers).
report-orange-as-green = takes orange for green
report-counted-twice = counts one flower twice
report-lined-up = thinks that each dot belongs to one place
report-red-as-nowhere = takes red for “nowhere in the answer”, also where a flower comes twice
report-row-ignored = overlooks one row
# $name (String), $count (Number), $of (Number)
report-follows-hints = { $name } leans on hints ({ $count } of the last { $of } puzzles).
# $name (String), $places (Number), $count (Number)
report-fails-size =
    { $places ->
        [one] { $name } missed all { $count } puzzles with one place.
       *[other] { $name } missed all { $count } puzzles with { $places } places.
    }
# $name (String), $chapter (String), $count (Number), $of (Number)
report-fails-idea = { $name } misses puzzles that need the idea of “{ $chapter }” ({ $count } of the last { $of }).
# $name (String), $count (Number), $of (Number)
report-stuck = { $name } is stuck: { $count } of the last { $of } puzzles were wrong or needed help.
# $name (String), $chapter (String), $count (Number), $of (Number)
report-misses-chapter = { $name } has not passed “{ $chapter }” yet ({ $count } of its { $of } puzzles missed).
# $number (Number), $chapter (String)
report-set-chapter = Set chapter { $number }: { $chapter }
report-comes-first = That idea builds on an earlier chapter, which comes first.
report-set-calm = Set easy puzzles with no timer
report-was-set = It is set. Fresh cards and the class link open it.
# $count (Number)
report-missing =
    { $count ->
        [0] Everybody has handed in.
       *[other] Still to hand in: { $count }
    }
# $lesson (String)
report-next-in-course = Next in the course: { $lesson }
report-set-for-class = Set it for the class
report-to-course = See the course
report-to-cards = Cards and class link
report-figures = Figures and charts
report-for-parents = Pages for parents
report-grid = Pupils by lessons

report-no-answers = No answers yet
report-too-few = No level yet
report-about-level = A pupil solves about seven in ten puzzles of their level. A level needs five answers outside the chapters, and is no age norm.
report-chapters = Chapters
# $count (Number), $of (Number)
report-chapters-done = Chapters done: { $count } of { $of }
report-no-chapters = No chapter is finished yet.
# $chapters (String)
report-finished = Finished: { $chapters }.
# $chapter (String)
report-reached = In free play, solves puzzles alone as far as the chapter “{ $chapter }”.
report-this-week = The last seven days
report-quiet-week = No answers.
# $before (Number), $now (Number)
report-level-moved = From level { $before } to { $now }.

report-idea = Its idea
report-stars = Stars
report-parents-about = In class we play Petalogic, a logic game. Rows of flowers have coloured dots, and the child works out the one row that fits them all.
report-parents-level = The game has 30 levels, and finds the one that suits your child. It is no mark, and no norm for an age.
report-parents-calm = What helps now: taking time, and checking an answer against each row before pressing OK.
# $chapter (String)
report-parents-practise = What helps now: playing the chapter “{ $chapter }” together.
report-parents-at-home = To play at home, scan this card. It needs no account. Ask “How do you know?”, and let your child explain.
