cli-searching = Searching. Ctrl+C keeps the best plan so far.
cli-stopped = The search was stopped early.
cli-ways-out = Ways out:
cli-needs-output = This format is not text, so name a file with --output.
cli-cannot-print = The output could not be written: { $cause }
cli-held = held
cli-visit = Visit { $number }: { $time }
cli-host = { $name } ({ $visits ->
    [one] host
   *[other] visit { $visit }
})
cli-elsewhere = meets somewhere else
cli-penalty = Penalty points: { $penalty }.
cli-penalty-and-bound = Penalty points: { $penalty }; no such plan has fewer than { $bound }.
cli-category = { $category }
cli-needs-keep = Say what has taken place with --keep or --today, or ask for --in-place.
cli-needs-dates = This plan has no dates, so --until cannot say how many rounds fit.
cli-needs-start = Without --start the visits get no dates, so --every and --when have no effect.
cli-lacks-today = Without --today, only the visits marked as held are over.
cli-changes-need-text = --changes-since needs --format text.
cli-bad-value = { $flag } cannot take “{ $value }”: { $cause }
cli-cancelled = visit { $number } is cancelled
cli-not-replaced = { $cause } Nothing was written. Name another file, or replace it with --force.
cli-holds-other-class = { $path } holds another class.
cli-holds-whole-class = { $path } holds the whole class, and a link or a hand-out has only a part of it.
cli-holds-something-else = { $path } is there already, and does not open as this class.
cli-holds-class = { $path } is a saved class.
cli-holds-list = { $path } is the class list.
cli-is-input = { $path } is the file that is being read.
cli-no-such-plan = The class has no plan called “{ $title }”. It has: { $titles }.
cli-plan-exists = The class already has a plan called “{ $title }”. Choose another title, or use replan with --plan.
cli-kept-ours = Both have changed this: { $subject }. “{ $ours }” is kept, and --theirs would give “{ $theirs }”.
cli-took-theirs = Both have changed this: { $subject }. “{ $theirs }” replaces “{ $ours }”.
