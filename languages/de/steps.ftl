## Cells and houses. A house has the forms "in" and "of".

cell = Zeile { $row }, Spalte { $column }
cell-short = Z{ $row }S{ $column }
rows = { $numbers-count ->
        [one] Zeile
       *[other] die Zeilen
    } { $numbers }
    .in = in { $numbers-count ->
        [one] Zeile
       *[other] den Zeilen
    } { $numbers }
    .of = { $numbers-count ->
        [one] von Zeile
       *[other] der Zeilen
    } { $numbers }
columns = { $numbers-count ->
        [one] Spalte
       *[other] die Spalten
    } { $numbers }
    .in = in { $numbers-count ->
        [one] Spalte
       *[other] den Spalten
    } { $numbers }
    .of = { $numbers-count ->
        [one] von Spalte
       *[other] der Spalten
    } { $numbers }
box-1 = den Block oben links
    .in = im Block oben links
    .of = des Blocks oben links
box-2 = den oberen mittleren Block
    .in = im oberen mittleren Block
    .of = des oberen mittleren Blocks
box-3 = den Block oben rechts
    .in = im Block oben rechts
    .of = des Blocks oben rechts
box-4 = den linken mittleren Block
    .in = im linken mittleren Block
    .of = des linken mittleren Blocks
box-5 = den zentralen Block
    .in = im zentralen Block
    .of = des zentralen Blocks
box-6 = den rechten mittleren Block
    .in = im rechten mittleren Block
    .of = des rechten mittleren Blocks
box-7 = den Block unten links
    .in = im Block unten links
    .of = des Blocks unten links
box-8 = den unteren mittleren Block
    .in = im unteren mittleren Block
    .of = des unteren mittleren Blocks
box-9 = den Block unten rechts
    .in = im Block unten rechts
    .of = des Blocks unten rechts
number-1 = ein
number-2 = zwei
number-3 = drei
number-4 = vier
number-5 = fünf
number-6 = sechs
number-7 = sieben
number-8 = acht
number-9 = neun

## Clauses. The form "inverted" begins with the verb, to follow "also" or "dann".

is = in { $cell } steht die { $digit }
    .inverted = steht in { $cell } die { $digit }
is-not = in { $cell } steht keine { $digit }
    .inverted = steht in { $cell } keine { $digit }
can-only-be = in { $cell } kann nur eine { $digits } stehen
    .inverted = kann in { $cell } nur eine { $digits } stehen
cannot-be = in { $cells } kann keine { $digits } stehen
    .inverted = kann in { $cells } keine { $digits } stehen
both-clauses = { $first }, und { $second }
    .inverted = { $first-inverted }, und { $second }
them-one = dieses Feld
them-both = beide Felder
them-all = alle diese Felder
seen-by = in { $holders } steht eine { $digit }. { $cells } { $cells-count ->
        [one] sieht
       *[other] sehen
    } { $them }, also kann dort keine { $digit } stehen.
    .inverted = steht in { $holders } eine { $digit }. { $cells } { $cells-count ->
        [one] sieht
       *[other] sehen
    } { $them }, also kann dort keine { $digit } stehen.

## Where to look

look-at-house = Sieh dir { $house } an.
the-cell-in = das Feld in { $cell }
and-at = { $most } und { $last }
look-at-cells = Sieh dir { $cells } an.
look-at-digit = Sieh dir an, wo die { $digit } noch stehen kann.

## Steps

pattern-so = { $pattern } Also { $result-inverted }.
trial = Hier hilft keine Technik mehr weiter, also wird probiert. Eine Suche zeigt, dass in { $cell } jede andere Ziffer in eine Sackgasse führt. Dort steht also die { $digit }.
full-house = { CAPITAL($house-in) } fehlt nur noch die { $digit }. Sie gehört also in { $cell }.
hidden-single = { CAPITAL($house-in) } bleibt für die { $digit } nur ein Platz: { $cell }.
naked-single = Für das Feld in { $cell } bleibt nur die { $digit }.
naked-single-others = Alle anderen Ziffern stehen schon in seiner Zeile, seiner Spalte oder seinem Block.
naked-single-others-but = Die { $digits } { $digits-count ->
        [one] wurde
       *[other] wurden
    } dort schon gestrichen, und alle übrigen Ziffern stehen in seiner Zeile, seiner Spalte oder seinem Block.
direct-single = { $pattern } Also kann die { $digit } nicht in { $cells } stehen, und { $house-in } bleibt für sie nur ein Platz: { $cell }.
removed-before = In { $cells } wurde die { $digit } schon gestrichen.
rule-out-blanks = Alle anderen freien Felder dort scheiden wegen der { $digit } in { $cells } aus.
locked = { CAPITAL($base-in) } kann die { $digit } nur in { $cells } stehen. In jedem Fall ist das zugleich die { $digit } { $cover-of }.
lines-rows = Zeilen
lines-columns = Spalten
fish = { CAPITAL($base-in) } kann die { $digit } nur { $cover-in } stehen. Jede dieser { $number } { $base_lines } braucht eine { $digit }. Damit ist die { $digit } in diesen { $cover_lines } vergeben, und für deren übrige Felder bleibt keine.
naked-set = { CAPITAL($house-in) } haben die Felder { $cells } zusammen nur die Kandidaten { $digits }. Diese { $number } Felder brauchen alle diese Ziffern, für den Rest { $house-of } bleibt keine davon.
hidden-set = { CAPITAL($house-in) } können die Ziffern { $digits } nur in { $cells } stehen. Sie füllen diese { $number } Felder und lassen dort keinen Platz für eine andere Ziffer.
finned = { CAPITAL($houses-in) } würde die { $digit } einen X-Wing bilden, wäre da nicht die Flosse in { $fin }. { $hops }
either-way-seen = { $argument } So oder so { $seen-inverted }
first-hop = { CAPITAL($house-in) } kann die { $digit } nur in { $cells } stehen. Steht sie nicht in { $near }, dann steht sie in { $far }.
next-hop = Dann kann in { $near } keine { $digit } stehen, also steht die { $digit } { $house-of } in { $far }.
colours = Verfolge die { $digit } über { $path }. Je zwei aufeinanderfolgende Felder sind die einzigen Plätze für die { $digit } in einer Zeile, einer Spalte oder einem Block, also steht sie in genau einem der beiden. Färbe die Felder abwechselnd mit zwei Farben: Die { $digit } steht entweder in { $one } oder in { $other }.
pivot-case = Steht dort die { $taken }, verliert { $wing } die { $taken } und muss die { $digit } enthalten.
pivot = { CAPITAL($pivot) }. { $cases } In jedem Fall { $seen-inverted }
almost-locked = { CAPITAL($house-in) } haben die { $cell_number } Felder { $cells } zusammen nur { $digit_number } Kandidaten: { $digits }. Außerdem { $pair-inverted }.
large-wing = { $set } Steht dort die { $link }, fällt sie in { $cells } weg. Die { $number } Felder brauchen dann alle Ziffern, die ihnen bleiben, also auch die { $other }. So oder so { $seen-inverted }
doubly-linked = { $set } In beiden Fällen fehlt diese Ziffer jenen Feldern, die dann alle übrigen brauchen. Jede der { $number } Ziffern steht also in einem dieser Felder oder in { $cell } und fällt überall weg, wo alle ihre Plätze dort zu sehen sind: { CAPITAL($result) }.
cell-with-candidates = { $cell } ({ $digits })
exclusion-trial = { CAPITAL($claim-inverted) }, geschieht genau das bei jeder Belegung von { $others }.
exclusion = { $cells } sehen jeweils { $witnesses }. Zusammen dürfen sie also keinem dieser Felder alle Kandidaten nehmen. { $trials } Also { $result-inverted }.
assumes-uniqueness = Dieser Schritt setzt voraus, dass die Lösung eindeutig ist. { $danger } { $outcome }
deadly-swap = Stünde in { $cells } überall eine { $digits }, ließen sich die beiden Ziffern dort vertauschen, und das Rätsel hätte eine zweite Lösung.
digit-in-cell = die { $digit } in { $cell }
deadly-grave = Ohne { $extras } hätte jedes freie Feld zwei Kandidaten und jede fehlende Ziffer zwei Plätze in jeder Zeile, jeder Spalte und jedem Block. Ein solches Gitter hat zwei Lösungen oder gar keine.
one-is-extra = Also muss in { $cells } eine { $digits } stehen.
deadly-one-cell = { $one_is_extra } Das heißt: { CAPITAL($result) }.
deadly-one-digit = Also { $seen-inverted }
deadly-taken = { $one_is_extra } Und in einem der beiden Felder muss die { $digit } stehen, die { $house-in } keinen anderen Platz hat. Damit sind beide belegt, also { $result-inverted }.
deadly-naked = { $one_is_extra } In jedem Fall verbraucht dieses Feld zusammen mit { $cells } die Ziffern { $digits }, für den Rest { $house-of } bleibt keine davon. Also { $result-inverted }.
deadly-hidden = { $one_is_extra } { CAPITAL($house-in) } können die Ziffern { $digits } nur in { $cells } stehen. Ist eines dieser Felder belegt, füllen sie alle übrigen. Also { $result-inverted }.

## Chains

suppose = Angenommen, { $case }
suppose-instead = Nimm stattdessen an, { $case }
every-case = { CAPITAL($options) }. { $proofs } In jedem Fall { $result-inverted }.
cycle = { $chain } Damit schließt sich ein Kreis. { CAPITAL($start-inverted) }, läuft er rückwärts: { CAPITAL($backwards) }. Ein Kandidat, der in beiden Fällen ausscheidet, fällt weg. Also { $result-inverted }.
refuted = { $chain } { $clash }. Also { $result-inverted }.
either-way = { $proofs } So oder so { $result-inverted }.
w-wing = In { $wings } kann jeweils nur eine { $digits } stehen. { CAPITAL($bridge) }, und jeder dieser Plätze sieht eines der beiden Felder. Die { $link } kann also nicht in beiden stehen. Deshalb { $seen-inverted }
can-only-go = { $house-in } kann die { $digit } nur in { $places } stehen
no-room = { $told } Für die { $digit } bleibt dort kein Platz.
takes-from = { $told } Damit fällt die { $digit } in { $cell } weg.
forced-cell = Dann kann in { $place } keine { $lost } stehen, also steht dort die { $digit }.
forced-house = Dann kann die { $digit } { $house-of } nicht in { $lost } stehen, also steht sie in { $place }.
clash-supposed = Wir hatten aber angenommen, { $claim }
clash-inner = Das ist aber nach ({ $label }) ausgeschlossen
by-inner-step = Nach ({ $label }) { $result-inverted }.
inner-step = ({ $label }, { $name }) { $reason }
inner-given = Inzwischen { $given-inverted }. { $outline }
clash-house = Nun steht die { $digit } aber zweimal { $house-in }, in { $cells }
clash-cell = Nun steht in { $cell } aber sowohl die { $one } als auch die { $other }
