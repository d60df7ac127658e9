### A step of a proof: where to look, and what follows.

# $rows (String)
proof-look-at = Look at { $rows }.
proof-look-at-marks = Look at the flowers that are left.
# $flowers-in-places (String)
proof-put = So put { $flowers-in-places }.
# $flowers-in-places (String)
proof-cross-out = Cross out { $flowers-in-places }.
# $flowers-in-places (String)
proof-only-once = Each flower is used only once, so cross out { $flowers-in-places }.
# $flower (Flower), $places (String)
proof-last-kind = Only { flowers-the } is left for { $places }.
# $flower (Flower), $places (String)
proof-last-kind-unseen = Only { flowers-the } is left for { $places }, even though no row shows it.

# $flower (Flower), $place (String)
proof-suppose = Suppose { flowers-the } is in { $place }.
# $rows (String), $flowers-in-places (String)
proof-would-put = Then { $rows } would put { $flowers-in-places }.
# $rows (String), $flowers-in-places (String)
proof-would-rule-out = Then { $rows } would rule out { $flowers-in-places }.
# $flowers-in-places (String)
proof-would-repeat = Each flower is used only once, which would rule out { $flowers-in-places }.
# $count is how many kinds of flower are named.
# $flowers-in-places (String), $count (Number)
proof-would-leave = That would leave only { $flowers-in-places }.
# $place (String), $flowers (String)
proof-try-each = Now try each flower that is left for { $place }: { $flowers }.
proof-and-so-on = The other cases go wrong in the same way.
proof-cannot-be = What we supposed cannot be.
# $row (Number)
proof-too-many-green = But then row { $row } gets too many green dots.
# $row (Number)
proof-too-few-green = But then row { $row } gets too few green dots.
# $row (Number)
proof-too-many-orange = But then row { $row } gets too many orange dots.
# $row (Number)
proof-too-few-orange = But then row { $row } gets too few orange dots.
# $row (Number)
proof-too-many-red = But then row { $row } gets too many red dots.
# $row (Number)
proof-too-few-red = But then row { $row } gets too few red dots.
# $place (Number)
proof-nothing-left = But then no flower is left for place { $place }.
