### What each technique tells, in words for a child of eight.
### Model-made translation.

reasons-all-red = Rij { $row } heeft alleen rode stippen. Geen van die bloemen zit in het antwoord.
reasons-all-orange = Rij { $row } heeft alleen oranje stippen. Het antwoord heeft dezelfde bloemen, maar elk op een andere plek.
reasons-no-green = Rij { $row } heeft geen groene stip. Geen van die bloemen staat op de goede plek.
reasons-no-red = Rij { $row } heeft geen rode stip. Het antwoord heeft alleen deze bloemen.
reasons-count = In rij { $row } staat alleen { flowers-the }. De groene stippen tellen hoeveel er in het antwoord zitten: { $count }.
reasons-only-fits =
    { GENDER($flower) ->
        [neuter] Dat past alleen nog op { $places }.
       *[common] Die past alleen nog op { $places }.
    }
reasons-already-have =
    { GENDER($flower) ->
        [neuter] Dat heb je al op { $places }.
       *[common] Die heb je al op { $places }.
    }
reasons-greens-needed = Rij { $row } heeft { $green-dots }. Groen kan alleen nog op { $places }.
reasons-greens-found = Rij { $row } heeft { $green-dots }. Je vond al groen op { $places }, dus de rest is niet groen.
reasons-no-orange = Rij { $row } heeft geen oranje stip. Je weet dat groen niet kan voor { $flowers-in-places }. Zonder oranje kan zo'n bloem alleen staan waar deze rij hem laat zien.
reasons-matches-found = Wat je op { $places } vond, geeft rij { $row } al alle stippen die niet rood zijn. De andere bloemen van die rij zijn rood.
reasons-kind-needed =
    { $count ->
        [one] Rij { $row } heeft { $matches } nodig, en meer bloemen van die rij passen er ook niet. Dus moet ook { $flowers } erin, en dat kan maar op één manier.
       *[other] Rij { $row } heeft { $matches } nodig, en meer bloemen van die rij passen er ook niet. Dus moeten ook { $flowers } erin, en dat kan maar op één manier.
    }
reasons-matches-needed = Rij { $row } heeft nog maatjes nodig voor de stippen. Die passen alleen op { $places }, dus daar komt geen andere bloem.
reasons-one-difference = Rij { $row } en { $other-row } verschillen alleen op { $place }, en hebben evenveel groen. Daar is dus geen van beide groen.
reasons-equal-greens = Rij { $row } en { $other-row } hebben evenveel groen. Waar ze verschillen, kan rij { $row } niet groen zijn. Rij { $other-row } is daar dus ook niet groen.
reasons-extra-greens = Rij { $row } heeft { $green-dots } meer dan rij { $other-row }. Kijk waar ze verschillen: dat extra groen kan alleen op { $places }.
reasons-compare-flowers = Let niet op de volgorde. Rij { $other-row } heeft { $how-many } anders dan rij { $row }, en precies zoveel meer rode stippen. Het rood is dus voor { $flowers }.
reasons-rows-together = Rij { $row } en { $other-row } hebben geen bloem hetzelfde. Samen hebben ze voor elke plek een maatje. Het antwoord heeft dus geen andere bloemen.

reasons-matches =
    { $count ->
        [one] { $count } maatje
       *[other] { $count } maatjes
    }
reasons-green-dots =
    { $count ->
        [one] { $count } groene stip
       *[other] { $count } groene stippen
    }
