### What a hint asks and says.

# $place (Number)
hints-ask-goes-in = Which flower goes in place { $place }?
# $place (Number)
hints-ask-not-in = Which flower cannot be in place { $place }?
hints-ask-in = Which flower must be in the answer?
hints-ask-out = Which flower can you rule out?
# $count (Number)
hints-ask-one-more = Which flower must come at least { $count } times?
# $count (Number)
hints-ask-no-more = Which flower cannot come { $count } times?
hints-check-tray = Look at your tray.
# $flower (Flower)
hints-wrong-half = Your tray is wrong about { flowers-the }.
# $flower (Flower)
hints-untray = So { flowers-the } comes off the tray.
# $place (Number)
hints-check-marks = Look at your crosses under place { $place }.
# $place (Number)
hints-crossed-too-soon = One flower under place { $place } is crossed out too soon. No row rules it out.
# $flower-in-place (String)
hints-uncross = Take the cross off { $flower-in-place }.
hints-all-found = One flower is left for each place. Put them in the row and press OK.
# $rows (String)
hints-compare = With your answer, the rows would get the dots on the right. Those do not match for { $rows }.
