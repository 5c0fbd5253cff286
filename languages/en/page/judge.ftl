## The desk

your-program = Your program
source-language = Programming language
programs = Programs
run-input = The input for Run
run = Run
judge = Judge
stop = Stop
desk-keys = Keys: Ctrl+Enter runs, and with Shift it judges; Ctrl+F finds; Escape and then Tab leaves the editor.
differences = How this differs from a contest's judge
differences-tests = The tests, the checks and the points are those of “gridwright judge”.
differences-time = The time limit is scaled by the measured speed of this browser.
differences-clang = C++ is compiled by Clang. “long”, “size_t” and pointers have 32 bits, exceptions cannot be caught, and GCC's own additions are mostly missing.
differences-index = An index out of range may go unnoticed here and crash elsewhere.
differences-python = Python has only its standard library.

## Programs

your-programs = Your programs for this task
source-lines = Lines: { $count }
source-opened = { $file } is open. What you had before is under “Programs”.
source-foreign = The page takes C++ (.cpp) and Python (.py).
source-large = The page takes a program of up to { $limit } KB.
source-binary = { $file } is not a text file.
starter-grid = Print a solved grid for this word.
starter-word = Print the word of this grid.
starter-plan = Print WuJie, or YouJie and a plan.
starter-answers = Print a number for each cell.
own-input = Your own input

## Progress

stage = { $stage ->
        [starting] Starting the compiler…
        [measuring] Measuring the speed of this browser…
       *[compiling] Compiling…
    }
stage-fetching = Fetching the compiler: { $done } of { $total } MB
stage-running = Running…
stage-test = Test { $number } of { $count }
stage-shrinking = Looking for a small input on which it fails…
download-note = The first run fetches { $size } MB for { $language }. After that it works offline.
download-failed = The compiler could not be loaded. Check the connection.
breakdown = This browser could not compile or run the program, perhaps for lack of memory. That is no verdict on it. Close other tabs and try again.

## Verdicts

verdict = { $verdict ->
        [AC] Accepted
        [WA] Wrong answer
        [TLE] Too slow
        [MLE] Too much memory
        [OLE] Too much output
       *[RE] Crashed
    }
undecided = This browser cannot decide
in-doubt = It fails here, but the browser may be the cause
run-right = Right on this input
run-time = It took { $seconds } s. Press Judge to run all the tests.
points = { $points } of 100 points.
points-between = At least { $least } and at most { $most } of 100 points.
tests-passed = { $passed } of { $count } tests passed.
not-compiled = Does not compile
compiler-details = The details
compiler-says = What the compiler says
remark-line = Line { $line }

## What may be the browser's fault

missing-feature = The program needs “{ $feature }”, which C++ in the browser lacks. It may be right.
short-long = “long” has 32 bits here, and 64 on most judges. Write “long long” and “1LL”, and try again.
no-pypy = The program asks for PyPy. The browser has only CPython, which can be ten times slower.
obstacle = { $obstacle ->
        [stack] The recursion goes deeper than this browser's stack allows. If it never ends, that is a bug. If it does, the program may be right: a loop with a stack of your own will run here too.
        [memory] The program asks for more memory than the limit. A judge counts only the part that is really used, which this browser cannot see. Smaller arrays will settle it.
        [exception] The program throws an exception, and C++ in the browser cannot catch one. If your “catch” is meant to handle it, the program may be right.
       *[module] The program imports a module that Python in the browser does not have. Check its name; only the standard library is here.
    }
speed-slower = This browser was measured at { $factor } times the time of our reference machine, so the limit of { $seconds } s is { $limit } s here.
speed-same = This browser was measured to keep up with our reference machine, so the limit is { $seconds } s.
speed-near = A test ended near that limit, so another judge may decide it otherwise.

## Tests and points

all-tests = All tests
table-test = Test
table-verdict = Verdict
table-time = Time
table-memory = Memory
test-skipped = Skipped
test-waiting = Not run yet
subtasks = Points by subtask
subtask-hint = A hint for the next step

## A failure

smallest-failure = The smallest failing input found
in-your-output = In your output
your-output = Your output
only-output = The right output
one-output = One right output
standard-error = Standard error
as-text = As text
use-input = Use as the input for Run
save-input = Save the input
failure-file = { $task }-failure.txt
your-answer = Your answer
right-answer = The right answer
tray-part = This is a part of the tray, which has { $rows } × { $cols } cells.
your-plan = Your answer: { $answer }
right-plan = A right answer: { $answer }
no-answer = No answer
your-grid = Your grid for “{ $word }”
solved-grid = One solved grid
word-in = The word that went in
word-out = What your second run made of the grid

## The editor's own words. It puts a number in the place of a lone $.

editor-find = Find
editor-replace-with = Replace
editor-next = next
editor-previous = previous
editor-all = all
editor-case = match case
editor-regexp = regexp
editor-by-word = by word
editor-replace = replace
editor-replace-all = replace all
editor-close = close
editor-match = current match
editor-on-line = on line
editor-replaced-one = replaced match on line $
editor-replaced-all = replaced $ matches
editor-go-to-line = Go to line
editor-go = go
editor-control = Control character
editor-deleted = Selection deleted
