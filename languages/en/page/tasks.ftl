## Reading a task

task = Task
to-desk = To your program
scoring = Scoring
scoring-statement = Points as in the contest
scoring-steps = Points in easier steps
parts = What to read
part-statement = Statement
part-hints = Hints
task-missing = The task could not be loaded. Check the connection, and reload the page.
hints-about = Each hint gives a little more away. Try again before you open the next.
hints-first = Show the first hint
spoiler = This gives the whole task away: the idea, its proof, and our programs.
spoiler-show = Show the solution
no-desk-title = Have your program judged
no-desk-command = This copy of the page has no compilers. Write your program in any editor, in C, C++, Python, Java or Rust, and run this on Linux or macOS:
no-desk-site = For an editor and a judge in the browser, with nothing for pupils to install, a teacher can publish the site that this command writes:

## Examples, hints and the editorial

example = Example { $number }
input = Input
output = Output
input-of-run = { $run ->
        [1] Input of the first run
       *[2] Input of the second run
    }
output-of-run = { $run ->
        [1] Output of the first run
       *[2] Output of the second run
    }
nothing = (nothing)
playground = Open in the playground
hints-next = Show the next hint
hints-place = Hint { $number } of { $count }
our-programs = Our programs
open-in-editor = Open in the editor
