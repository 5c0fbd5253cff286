## Messages in grids. Both nouns, "Gitter" and "Rätsel", are neuter and have the same plural.

first-fault = { $message }; der erste Fehler liegt bei { $noun } { $place } oder davor
probably-sealed = diese Nachricht braucht wahrscheinlich ein Passwort
probably-sealed-help = hat sie keines, dann fehlt das erste { $noun } oder ist vertippt, oder diese { $noun-plural } enthalten keine Nachricht, zu wenig von einer mit Reserve oder eine aus einer neueren Version
no-start = kein { $noun } beginnt eine Nachricht: Das erste { $noun } fehlt oder ist vertippt
no-start-help = oder die { $noun-plural } enthalten keine Nachricht, zu wenig von einer mit Reserve oder eine aus einer neueren Version
starts-at = die Nachricht beginnt mit { $noun } { $place }, also sind die { $noun-plural } davor überzählig oder vertauscht
too-few-for-sealed = es fehlen { $noun-plural }: Keine Nachricht mit Passwort passt in { $items }
probably-wrong-key = wahrscheinlich ist das Passwort falsch
wrong-key-help = stimmt es, dann ist eines der ersten beiden { $noun-plural } vertauscht oder vertippt, oder es fehlt
items-missing = { $items } { $count ->
        [one] fehlt
       *[other] fehlen
    }
items-extra = { $items } { $count ->
        [one] ist
       *[other] sind
    } überzählig
at-the-end = { $fault }, vermutlich am Ende
miscount = { $fault }: Die Nachricht braucht { $needed }, die Eingabe hat { $total }
wrong-length = { $noun } 3, das die Länge angibt, ist wahrscheinlich vertauscht oder vertippt
wrong-length-help = stimmt es, dann braucht die Nachricht { $needed }, und die Eingabe hat { $total }
garbled = die Nachricht ist beschädigt: Ein { $noun } ist vertauscht, vertippt oder gehört nicht dazu
repeats = { $noun } { $later } ist überzählig: Es wiederholt { $noun } { $earlier }
swapped = die { $noun-plural } { $one } und { $other } sind vertauscht
swapped-help = tausche die beiden
not-sealed = diese Nachricht hat kein Passwort, jeder könnte sie also geschrieben haben
not-sealed-help = lies sie ohne Passwort
more-places = { $more } weitere
places = { $noun } { $places }
empty-passphrase = das Passwort ist leer
no-key = der Schlüssel lässt sich nicht berechnen
the-message = die Nachricht
repair-or-more = { $repair }; sonst fehlt noch 1 Rätsel
or-remedy = { $first } oder { $second }
missing-clue = eine { $digit } in { $cell }
clue-missing = eine Vorgabe fehlt: { $clues }
remedy-change = eine { $digit } sein
remedy-move = in { $to } stehen
remedy-remove = entfallen
clue-should = die { $digit } in { $cell } müsste { $remedies }
spared-too-long = die Nachricht hat { $bytes } Bytes, mit Reserve sind höchstens { $limit } möglich
spared-too-long-help = kürze sie oder verzichte auf die Reserve
too-many-spares = eine Nachricht aus { $needed } { $needed ->
        [one] Rätsel
       *[other] Rätseln
    } kann höchstens { $most } Reserverätsel haben, nicht { $spare }
misfit = es fehlt noch mindestens 1 { $noun }: Für die Nachricht genügen beliebige { $needed }, aber diese passen nicht zusammen
misfit-help = eines ist vertippt, oder sie stammen aus mehreren gleich langen Nachrichten
sealed = diese Nachricht braucht ein Passwort
wrong-key = das Passwort ist falsch
unconfirmed-key-help = stimmt es, dann ist ein { $noun } vertippt oder gehört nicht dazu, und es fehlt noch 1
more-needed = es { $lacking ->
        [one] fehlt
       *[other] fehlen
    } noch { $lacking } { $noun }
any-and-passphrase = beliebige { $needed } und ihr Passwort
any-so-many = beliebige { $needed }
too-few-sure = { $more }: Die Nachricht braucht { $takes }, die Eingabe hat { $found }
too-few-unsure = { $more }, falls dies eine Nachricht mit Reserve ist: Sie braucht { $takes }, die Eingabe hat { $found }
left-out = { $places } ausgelassen: vertippt oder kein Teil der Nachricht
