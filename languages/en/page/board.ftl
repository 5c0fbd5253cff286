## The player of a plan

back = Back
next = Next
play = Play
step = Step
pause = Pause
replay = Replay
replay-speed = Actions a second
replay-keys = Keys: left and right arrows, Home, End, Space
replay-step = Step { $step } of { $last }
slimes = { $count ->
        [one] { $count } slime
       *[other] { $count } slimes
    }

## The board, for a screen reader

board = Board of 10 rows and 9 columns
square = Row { $row }, column { $column }
square-content = { $letter ->
        [S] slime
        [M] knight
        [C] rook
       *[other] empty
    }
square-mark = { $mark ->
        [moved] moved
        [new] new
        [selected] selected
        [target] target
       *[preview] preview
    }
