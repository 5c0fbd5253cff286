## The player of a plan

back = Davor
next = Weiter
play = Start
step = Schritt
pause = Pause
replay = Wiedergabe
replay-speed = Aktionen pro Sekunde
replay-keys = Tasten: Pfeil links und rechts, Pos1, Ende, Leertaste
replay-step = Schritt { $step } von { $last }
slimes = { $count ->
        [one] { $count } Schleim
       *[other] { $count } Schleime
    }

## The board, for a screen reader

board = Brett mit 10 Zeilen und 9 Spalten
square = Zeile { $row }, Spalte { $column }
square-content = { $letter ->
        [S] Schleim
        [M] Springer
        [C] Turm
       *[other] leer
    }
square-mark = { $mark ->
        [moved] gezogen
        [new] neu
        [selected] ausgewählt
        [target] Ziel
       *[preview] Vorschau
    }
