## Steps

steps-title = Sudoku, Schritt für Schritt
steps-legend = Z2S7 ist das Feld in Zeile 2, Spalte 7. Ein Feld sieht alle Felder seiner Zeile, seiner Spalte und seines Blocks. Vorgaben sind fett, später eingetragene Ziffern blau. Orange: die Ziffern, die einen Einer erzwingen. Blau hinterlegt: die Kandidaten, auf denen ein Schritt beruht. Rot durchgestrichen: fällt weg. Grün: wird jetzt eingetragen. Ein durchgezogener Pfeil macht einen Kandidaten wahr, ein gestrichelter macht ihn falsch.

## Refusals to print

print-one-style = wähle nur eines: nackte Gitter, ein Buch oder die vorige Lösung
print-per-page = auf eine Seite passen 1, 2, 4 oder 6 Rätsel, nicht { $asked }
print-per-page-previous = auf eine Seite mit der vorigen Lösung passt 1 Rätsel, nicht { $asked }
print-title = der Titel
print-footer = die Fußzeile
print-too-long = { $noun } ist länger als { $max_characters } Zeichen
print-no-glyph = { $noun } enthält { $shown } (U+{ $code }), das der eingebauten Schrift fehlt
print-no-glyph-help = die Schrift deckt Lateinisch, Griechisch, Kyrillisch, Hebräisch, Arabisch und viele Symbole ab
print-nothing = es gibt keine Rätsel zu drucken

## Pages

print-rules = In jeder Zeile, jeder Spalte und jedem Block stehen die Ziffern 1 bis 9.
print-solution = Lösung { $first }
print-solutions = Lösungen { $first }–{ $last }
print-puzzle = Rätsel { $first }
print-puzzles = Rätsel { $first }–{ $last }
print-number = Nr. { $number }
print-clues-bold = Die Vorgaben sind fett gedruckt.
print-page = Seite { $number } von { $count }
print-of-total = { $numbers } von { $total }

## A book

book-solutions = Lösungen
book-level-1 = Sehr leicht
book-advice-1 = Es gibt immer eine Ziffer, für die in einer Zeile, einer Spalte oder einem Block nur noch ein Platz bleibt.
book-level-2 = Leicht
book-advice-2 = Achte auch auf Felder, in die nur eine einzige Ziffer passt.
book-level-3 = Mittel
book-advice-3 = Jetzt lohnen sich Notizen. Suche nach Paaren, die zwei Felder für sich beanspruchen.
book-level-4 = Schwer
book-advice-4 = Hier brauchst du Notizen und Muster wie Tripel und Wings.
book-level-5 = Sehr schwer
book-advice-5 = Stell dich auf lange Ketten von Schlüssen ein.
book-rule = Trage in jedes leere Feld eine Ziffer von 1 bis 9 ein, sodass jede Ziffer in jeder Zeile, jeder Spalte und jedem Block aus neun Feldern genau einmal vorkommt.
book-stars = Jedes Rätsel hat genau eine Lösung. Je mehr Sterne es trägt, desto kniffliger ist sein schwerster Schritt.
book-back = Die Lösungen findest du hinten unter der Nummer des Rätsels. Die Vorgaben sind dort fett gedruckt.
book-subtitle = { $puzzles } Rätsel mit { $puzzles ->
        [one] Lösung
       *[other] Lösungen
    }
book-range = { $easiest }  bis  { $hardest }
book-contents = Inhalt
book-clues-bold = Die Vorgaben sind fett gedruckt.
book-how-to-play = So wird gespielt
