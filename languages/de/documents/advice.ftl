## What `sudoku explain` and `sudoku hint` say around the steps

advice-legend = Z2S7 ist das Feld in Zeile 2, Spalte 7. Ein Feld sieht alle Felder seiner Zeile, seiner Spalte und seines Blocks.
advice-rated-at-least = Bewertung mindestens { $rating }, { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }.
advice-rated = Bewertung { $rating }, { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }.
advice-solved-already = Das Rätsel ist schon gelöst.
advice-unfinished = Keine der Techniken führt hier bis zum Ende.
advice-hardest = Der schwerste Schritt: { $name }.
advice-wrong = Die { $digit } in { $cell } ist falsch.
advice-struck = Die { $digit } in { $cell } ist gestrichen, gehört aber dorthin.
advice-marks-lack = Unter den Notizen in { $cell } fehlt die Ziffer, die dorthin gehört.
advice-solved = Das Rätsel ist gelöst.
advice-easier-first = Zuerst lassen sich einige Kandidaten leichter streichen, eine Ziffer ergibt das aber noch nicht. { $nudge }
advice-technique = Die Technik: { $name } ({ $key }).

## What `slime replay` prints. A title may have 21 characters.

sheet-legend = M Springer  C Turm  S Schleim  < von  > nach  + neuer Schleim  ! nicht erlaubt
sheet-takes = schlägt
sheet-swaps = tauscht
sheet-to = nach
sheet-start = Anfang

## What `sandwich explain` prints

never-emptied = Das Feld in { $cell } lässt sich nie leeren: Die Antwort ist -1.
to-go-first = Soll ein Dreieck in seinem Feld als Erstes weg, müssen die Felder hinter seinen
    beiden kurzen Seiten geleert sein, jeweils mit dem abgewandten Dreieck zuerst.
order-head = Um das Feld in { $cell } zu leeren, musst du { $count } Dreiecke nehmen, weniger genügen nicht:
order-take = Nimm das Dreieck { $corner } in Zeile { $row }, Spalte { $column }.
chain-head = Sein Dreieck { $corner } kann nicht als Erstes weg:
chain-which = dieses { $clause }
chain-loop = { $clause }: Der Kreis schließt sich.
chain-needs = braucht { $to }
chain-needs-over-one = braucht über das Feld dazwischen { $to }
chain-needs-over-many = braucht über die { $cells } Felder dazwischen { $to }
