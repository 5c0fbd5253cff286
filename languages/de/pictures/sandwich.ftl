## Pictures of a tray

drawn-answers = Antworten für ein Tablett mit { $rows } × { $cols } Feldern
drawn-to-take = zu nehmende Dreiecke
drawn-never = -1: lässt sich nie leeren
drawn-order = Das Feld in { $cell } zu leeren kostet { $count } Dreiecke
drawn-goes = kommt weg, in dieser Reihenfolge
drawn-stays = bleibt liegen
drawn-loop = was sein Dreieck { $corner } braucht, führt in einen Kreis
drawn-blocked = Das Feld in { $cell } lässt sich nie leeren
drawn-mean = jeder Punkt ist der Mittelwert von bis zu { $rows } × { $cols } Feldern
