## The tab

sandwich-rules = Auf jedem Feld liegen zwei Dreiecke. Du darfst eines nehmen, wenn seine lange Seite frei ist oder beide kurzen. Jede Zahl sagt, wie viele Dreiecke mindestens wegmüssen, bis das Feld leer ist; bei −1 lässt es sich nie leeren.
trays = Tabletts
tray = Das Tablett
zoom-in = Vergrößern
zoom-out = Verkleinern
zoom-fit-label = Das Tablett ganz zeigen
zoom-fit = Ganz
tray-tools = Ein Klick auf ein Feld
tool-explain = Feld erklären
tool-flip = Feld drehen
pace = Tempo
trail-first = Spur des einen Dreiecks
trail-second = Spur des anderen
trail-arrows = Ein Pfeil zeigt auf das, was vorher wegmuss. Der Kreis ist fett gezeichnet.
row = Zeile
column = Spalte
go-there = Zeigen
save-png = PNG speichern
tray-paste = Tablett einfügen oder kopieren
tray-letters = Zeilen und Spalten, dann N oder Z für jedes Feld
tray-keys = Tasten: Pfeile bewegen, mit Umschalt um zehn Felder; Enter erklärt; F dreht; + und − zoomen. Ziehen verschiebt den Ausschnitt.
new-tray = Neues Tablett
rows = Zeilen
columns = Spalten
seed = Startwert
seed-any = beliebig

## Trays

your-trays = Deine Tabletts
tray-size = { $rows } × { $cols } Felder
tray-file = tablett.png
the-row = die Zeile
the-column = die Spalte
the-rows = die Anzahl der Zeilen
the-columns = die Anzahl der Spalten
the-seed = der Startwert

## Answers and their reasons

zoom-note = Vergrößere, um die Zahlen zu sehen.
tray-unread = Antworten gibt es erst, wenn der Text des Tabletts gelesen ist.
tray-pick = { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } und { $cols } { $cols ->
        [one] Spalte
       *[other] Spalten
    }. Wähle ein Feld.
cell-emptied = Das Feld in Zeile { $row }, Spalte { $col } ist frühestens nach { $count } Dreiecken leer.
cell-never = Das Feld in Zeile { $row }, Spalte { $col } lässt sich nie leeren.
cell-loops = Jedes seiner Dreiecke wartet auf andere, die im Kreis aufeinander warten.
stays = bleibt liegen
order-start = Die farbigen Dreiecke kommen weg, die dunkelsten zuerst.
order-step = Schritt { $step } von { $last }: { $triangle }.
corner = { $corner ->
        [NW] oben links
        [NE] oben rechts
        [SW] unten links
       *[SE] unten rechts
    }
triangle = Dreieck { $corner } in Zeile { $row }, Spalte { $col }
trails-start = Folge den Spuren mit „Start“ oder dem Regler.
first-trail = Die erste Spur { $event }
second-trail = Die zweite Spur { $event }
trail-starts = beginnt beim { $triangle }.
trail-waits = wartet auf das { $triangle }.
trail-loops = ist wieder beim { $triangle }: Der Kreis schließt sich.
