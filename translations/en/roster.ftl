roster-full = The list is full: it holds { $most } players.
roster-restored = The players were restored from the backup { $file }.
roster-type = Type a name, or paste a list
roster-add = Add
roster-empty = Add everybody in the order they sit, going clockwise. The laptop travels the same way.
roster-order = Clockwise, as you sit. Drag a row to change seats.
roster-name = Name
roster-language = Language
roster-table-language = As the table
roster-language-about = The language of this player’s curtain and private screens
roster-tonight = Tonight
roster-move = Change seat: drag, or press Enter and then ↑ ↓
roster-animal = Animal: { $animal }
roster-pick-animal = Pick an animal
roster-remove = Remove from the list
roster-removed = { $name } was removed from the list.
roster-pasted =
    { $count ->
        [one] 1 player was added.
       *[other] { $count } players were added.
    }
roster-pasted-part = { $added } Headings and other columns were left out.
