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
# $cells (Number), $columns (Number)
logs-short = it has only { $cells } of the header’s { $columns } cells; was the file cut off?
logs-open-quote = a quotation mark is not closed, so the rows after it would be lost
logs-above-header = this answer stands above the header; was the table sorted with its header?
logs-no-pupil = the pupil is empty
# $cause (String)
logs-puzzle = the puzzle cannot be used: { $cause }
# $cause (String)
logs-answer = the answer cannot be used: { $cause }
# $time (Number), $limit (Number)
logs-past-limit = time_ms is { $time }, far past the limit of { $limit }; are both in milliseconds?
logs-no-time = limit_ms is 0; leave it empty for the timer off
# $cell (String)
logs-in-seconds = time_ms has times such as { $cell }, which look like seconds; give time_ms and limit_ms in milliseconds
logs-maybe-seconds = some times are under 250; they were read as milliseconds, but may be seconds
# $cell (String)
logs-thousands = in numbers such as { $cell }, the mark was read as one of thousands: the digits before it count as seconds
# $rows (Number)
logs-outcomes = the answer was used where the outcome says otherwise (rows: { $rows })
# $rows (Number), $copies (Number)
logs-read = Rows read: { $rows }. Copies among them, left out: { $copies }.
