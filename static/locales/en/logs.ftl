### Why an answer log is refused.

logs-workbook = this is a workbook or another zip file; save it as CSV first
# $columns (String)
logs-no-header = this is no answer log: no row names the columns { $columns }
# $missing (String), $needed (String)
logs-missing = the header lacks { $missing }; it needs { $needed }
# $column (String)
logs-twice = the header has two columns called { $column }
# $row (Number), $cause (String)
logs-in-row = row { $row }: { $cause }
# $column (String), $cell (String)
logs-number = { $column } is “{ $cell }”, which is not a number of milliseconds
# $cells (Number), $columns (Number)
logs-width = it has { $cells } cells and the header has { $columns }; is there a delimiter in a cell without quotes?
logs-no-pupil = the pupil is empty
# $cause (String)
logs-puzzle = the puzzle cannot be used: { $cause }
# $cause (String)
logs-answer = the answer cannot be used: { $cause }
# $time (Number), $limit (Number)
logs-past-limit = time_ms is { $time }, far past the limit of { $limit }; are both in milliseconds?
logs-no-time = limit_ms is 0; leave it empty for the timer off
