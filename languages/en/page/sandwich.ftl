## The tab

sandwich-rules = Each cell holds two triangles. You may take one when its long side is free, or when both its short sides are. Each number is the fewest triangles that must go to empty that cell; −1 means that it never can be.
trays = Trays
tray = The tray
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit-label = Fit the whole tray
zoom-fit = Fit
tray-tools = A click on a cell
tool-explain = Explain a cell
tool-flip = Flip a cell
pace = Pace
trail-first = One triangle's trail
trail-second = The other's
trail-arrows = An arrow points to what must go earlier. The loop is bold.
row = Row
column = Column
go-there = Go there
save-png = Save PNG
tray-paste = Paste or copy the tray
tray-letters = Rows and columns, then N or Z for each cell
tray-keys = Keys: arrows move, with Shift by ten; Enter explains; F flips; + and − zoom. Drag to pan.
new-tray = A new tray
rows = Rows
columns = Columns
seed = Seed
seed-any = any

## Trays

your-trays = Your trays
tray-size = { $rows } × { $cols } cells
tray-file = tray.png
the-row = the row
the-column = the column
the-rows = the number of rows
the-columns = the number of columns
the-seed = the seed

## Answers and their reasons

zoom-note = Zoom in for the numbers.
tray-unread = There are no answers until the tray's text has been read.
tray-pick = { $rows } { $rows ->
        [one] row
       *[other] rows
    } and { $cols } { $cols ->
        [one] column
       *[other] columns
    }. Pick a cell.
cell-emptied = Row { $row }, column { $col } is empty after { $count } triangles, and no sooner.
cell-never = Row { $row }, column { $col } can never be emptied.
cell-loops = Each of its triangles waits for others that wait in a loop.
stays = stays
order-start = The coloured triangles go, darkest first.
order-step = Step { $step } of { $last }: { $triangle }.
corner = { $corner ->
        [NW] top left
        [NE] top right
        [SW] bottom left
       *[SE] bottom right
    }
triangle = the { $corner } triangle of row { $row }, column { $col }
trails-start = Follow the trails with Play or the slider.
first-trail = The first trail { $event }
second-trail = The second trail { $event }
trail-starts = starts at { $triangle }.
trail-waits = waits for { $triangle }.
trail-loops = is back at { $triangle }: a loop.
