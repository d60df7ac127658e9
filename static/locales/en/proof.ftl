### A step of a proof: where to look, and what follows. reasons.ftl has why.
### $has is a list such as “a tulip and 2 roses”, and $lacks one such as “no tulip and no second rose”.

# $rows (String)
proof-look-at = Look at { $rows }.
proof-look-at-marks = Look at the tray and the crosses.

# $has (String)
proof-has = So the answer has { $has }.
# $lacks (String)
proof-lacks = So there is { $lacks }.
# $has (String), $lacks (String)
proof-has-and-lacks = So the answer has { $has }, but { $lacks }.
# $has (String)
proof-just = So the answer is just { $has }.
# $has (String)
proof-just-moved = So the answer has just { $has }, each in another place.
# $has (String)
proof-exactly = So the answer has exactly { $has }.
# $places (String)
proof-only-fits = That fits only in { $places }.
# $flowers-in-places (String)
proof-put = So put { $flowers-in-places }.
# $flowers-in-places (String)
proof-cross-out = So cross out { $flowers-in-places }.
# $flowers (String)
proof-put-there = So put { $flowers } there.
# $flowers (String)
proof-copy = So copy { $flowers } from it.
# $flowers (String)
proof-cross-out-there = So cross out { $flowers } there.
# $flowers-in-places (String)
proof-also-cross-out = Cross out { $flowers-in-places }.
# $flowers-in-places (String)
proof-leaves = That leaves { $flowers-in-places }.
# $flowers-in-places (String)
proof-leaves-unseen = No row shows it, but that leaves { $flowers-in-places }.
# $flowers (String)
proof-used-up = That uses up { $flowers }.
# $flowers (String), $flowers-in-places (String)
proof-used-up-and-leaves = That uses up { $flowers }, leaving { $flowers-in-places }.

# $flower-in-place (String)
proof-suppose = Suppose you put { $flower-in-place }.
# Before a thought that stands on a page of its own.
# $thought (String)
proof-still-supposing = Still supposing: { $thought }
# $has (String)
proof-would-have = The answer would have { $has }.
# $lacks (String)
proof-would-lack = There would be { $lacks }.
# $flowers-in-places (String)
proof-would-put = That would put { $flowers-in-places }.
# $flowers-in-places (String)
proof-would-rule-out = That would rule out { $flowers-in-places }.
# $place (String), $flowers (String)
proof-try-each = Now try each flower that is left for { $place }: { $flowers }.
proof-and-so-on = The other cases go wrong in the same way.
# $place (Number)
proof-nothing-left = But then no flower is left for place { $place }.
# $has (String)
proof-no-room = But the answer needs { $has }, and then there is no room for that.
# $has (String)
proof-overfull = But then the answer has { $has }, which is more than fits.
# $row (Number), $places (String), $count (Number)
proof-too-many-green =
    { $count ->
        [0] But then row { $row } is green in { $places }, and it has no green dot.
        [one] But then row { $row } is green in { $places }, and it has only one green dot.
       *[other] But then row { $row } is green in { $places }, and it has only { $count } green dots.
    }
# $row (Number), $green-dots (String)
proof-no-green-left = But then nothing can be green in row { $row }, and it has { $green-dots }.
# $row (Number), $green-dots (String), $places (String)
proof-too-few-green = But row { $row } has { $green-dots }, and then only { $places } can be green.
# $has (String), $row (Number)
proof-too-few-red = But with { $has } in the answer, row { $row } would get too few red dots.
# $lacks (String), $row (Number)
proof-too-many-red = But with { $lacks } in the answer, row { $row } would get too many red dots.
# Both are lists such as “1 green and 2 red”.
# $row (Number), $would-get (String), $dots (String)
proof-other-dots = But then row { $row } would get { $would-get }, and it has { $dots }.
