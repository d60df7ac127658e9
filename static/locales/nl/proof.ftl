### A step of a proof: where to look, and what follows.
### Model-made translation.

proof-look-at = Kijk naar { $rows }.
proof-look-at-marks = Kijk naar de bloemen die over zijn.
proof-put = Zet dus { $flowers-in-places }.
proof-cross-out = Streep door: { $flowers-in-places }.
proof-only-once = Elke bloem doet maar één keer mee, dus streep door: { $flowers-in-places }.
proof-last-kind = Alleen { flowers-the } is over voor { $places }.
proof-last-kind-unseen = Alleen { flowers-the } is over voor { $places }, ook al staat die bloem in geen enkele rij.

proof-suppose = Stel dat { flowers-the } op { $place } staat.
proof-would-put = Door { $rows } zou je dan dit zetten: { $flowers-in-places }.
proof-would-rule-out = Door { $rows } zou dan dit afvallen: { $flowers-in-places }.
proof-would-repeat = Elke bloem doet maar één keer mee, dus dan zou dit afvallen: { $flowers-in-places }.
proof-would-leave = Dan zou alleen dit overblijven: { $flowers-in-places }.
proof-try-each = Probeer nu elke bloem die over is voor { $place }: { $flowers }.
proof-and-so-on = De andere gevallen lopen net zo vast.
proof-cannot-be = Wat we stelden, kan dus niet.
proof-too-many-green = Maar dan krijgt rij { $row } te veel groene stippen.
proof-too-few-green = Maar dan krijgt rij { $row } te weinig groene stippen.
proof-too-many-orange = Maar dan krijgt rij { $row } te veel oranje stippen.
proof-too-few-orange = Maar dan krijgt rij { $row } te weinig oranje stippen.
proof-too-many-red = Maar dan krijgt rij { $row } te veel rode stippen.
proof-too-few-red = Maar dan krijgt rij { $row } te weinig rode stippen.
proof-nothing-left = Maar dan is er geen bloem over voor plek { $place }.
