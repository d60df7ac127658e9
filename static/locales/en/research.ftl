### Export and calibration.

research-export = The answer log
# $pupils (Number), $answers (Number)
research-exported = Pupils: { $pupils }. Answers: { $answers }.
research-anonymous = Anonymous: no names, dates or ids
research-csv = CSV, for R or Python
research-excel = CSV, for Excel in any region
research-json = JSON Lines
research-codebook = Codebook (in English)
research-calibrate = Calibrate
research-about = Fits the pupils’ abilities and the puzzles’ difficulties to the answers, in logits. Puzzles that differ only by relabelling are pooled.
research-with-class = With this class’s answers
research-open-logs = Add answer logs (CSV)
# $most (Number)
research-limit = The page takes { $most } MB of logs in all. For more, use the command: petalogic calibrate.
# $file (String)
research-remove = Remove { $file }
research-no-answers = There are no answers to calibrate.
research-without-speed = Speed was left out, since right and wrong alone predict these answers better.
# $one (String), $other (String)
research-similar = “{ $one }” and “{ $other }” are counted as two pupils.
# $puzzles (Number), $by-size (String), $by-features (String)
research-explained = Of the variance in the difficulty of { $puzzles } puzzles, size alone explains { $by-size }, and size with the logical features { $by-features } (cross-validated).
# $count (Number)
research-too-few = Variance explained needs { $count } puzzles with { $count } answers each.
research-weights = Refitted weights
research-use-weights = Use them in the lesson
research-estimates = All estimates (JSON Lines)
research-ability = Ability
research-difficulty = Difficulty
research-predicted = Predicted
research-error = Standard error
# $count (Number)
research-first-rows = A table shows its first { $count } rows.
