hunters-moon-log-warn-meat =
    { $count ->
        [one] One piece of fresh meat is unused, and will be lost.
       *[other] { $count } pieces of fresh meat are unused, and will be lost.
    }
hunters-moon-log-warn-secret = This step showed a secret. It cannot be unseen.
hunters-moon-log-entered-drama = { $phase }, cycle { $number }
hunters-moon-log-entered-tracking = { $night }: { $phase }
hunters-moon-log-entered-battle = { $night }: { $phase }, round { $number }
hunters-moon-log-entered-other = { $phase }
hunters-moon-log-rolled = { $who } rolls { $dice } ({ $what }).
hunters-moon-log-damaged = { $who } takes { $amount } damage.
hunters-moon-log-override-anyway = The game master allows it anyway.
hunters-moon-log-override-set = The game master edits the sheet of { $who }.
hunters-moon-log-override-unseen = The game master changes something that is still hidden.
hunters-moon-log-override-set-place = The game master edits a place.
hunters-moon-log-override-set-table = The game master edits the battle table.
hunters-moon-log-override-set-ability = The game master edits an ability.
hunters-moon-log-override-set-rules = The game master edits the rules.
hunters-moon-log-override-set-phase = The game master sets the phase.
hunters-moon-log-did-undo = The game master turns back time.
hunters-moon-log-did-redo = The game master redoes what was undone.
hunters-moon-log-did-finish = The hunt is over.
hunters-moon-log-own-passion = { $who } spends passion on a die.
hunters-moon-log-did-passion = { $who } spends passion on a die rolled by { $target }.
hunters-moon-log-did-attack = { $who } attacks { $target } with { $what }.
hunters-moon-log-did-join = { $who } adds { $what }.
hunters-moon-log-did-use = { $who } uses { $what } on { $target }.
hunters-moon-log-did-item = { $who } spends { $what } on { $target }.
hunters-moon-log-did-pick = { $who } picks an item: { $what }.
hunters-moon-log-did-equip = { $who } changes weapons.
hunters-moon-log-did-give = { $who } gives something to { $target }.
hunters-moon-log-did-change = Something changes for { $who }.
hunters-moon-log-did-add = { $who } appears.
hunters-moon-log-did-leave = { $who } is passed over from now on: the player has left.
hunters-moon-log-did-call-off = The game master ends the hunt early.
hunters-moon-log-did-come-back = { $who } takes part again.
hunters-moon-log-did-break = { $who } breaks their weapon and takes no wound.
hunters-moon-log-did-wound = { $who } is wounded in the { $what }.
hunters-moon-log-did-heal = { $who } is healed in the { $what }.
hunters-moon-log-did-status = { $who } gains a status: { $what }.
hunters-moon-log-did-cured = { $who } loses a status: { $what }.
hunters-moon-log-did-suffer = { $who } suffers from a status: { $what }.
hunters-moon-log-did-sublimate = { $who } sublimates: { $what }.
hunters-moon-log-did-rewind = Objection: the attack goes back to its last call.
hunters-moon-log-did-mutate = { $who } mutates.
hunters-moon-log-did-lose = { $who } loses { $what }.
hunters-moon-log-did-lose-unseen = { $who } loses an aberrant ability.
hunters-moon-log-did-persuade = { $who } tries to persuade { $target }.
hunters-moon-log-did-visit = { $who } goes to { $what }.
hunters-moon-log-did-reveal = The trail leads to { $what }.
hunters-moon-log-did-reveal-place = A place is revealed: { $what }.
hunters-moon-log-did-reveal-foe = { $who } steps into the moonlight.
hunters-moon-log-did-location = { $who } uses a location effect: { $what }.
hunters-moon-log-did-share-prize = { $who } tells what was hidden at { $what }.
hunters-moon-log-did-share-effect = { $who } tells how the land lies at { $what }.
hunters-moon-log-did-share-clue = { $who } tells what people say at { $what }.
hunters-moon-log-did-beast-action = { $who } acts.
hunters-moon-log-did-obstructed = { $who } is obstructed and does nothing.
hunters-moon-log-did-mvp = { $who } is the MVP.
hunters-moon-log-did-handover = { $who } hands the title to { $target }: { $what }
hunters-moon-log-did-carve = { $target } gets meat from { $who }: { $what }.
hunters-moon-log-did-eat = { $who } eats and gains { $what }.
hunters-moon-log-did-convert = { $who } converts { $what }.
hunters-moon-log-did-learn = { $who } learns a skill: { $what }.
hunters-moon-log-did-store = { $who } stores a piece of meat.
hunters-moon-log-did-upgrade = { $who } upgrades a weapon: { $what }.
hunters-moon-log-did-arrive = { $who } joins the hunt.
hunters-moon-log-did-roll-secret = The game master rolls in secret.
hunters-moon-log-did-bonus-check = { $who } has { $what } on the next check.
hunters-moon-log-did-bonus-damage = { $who } has { $what } on the next damage dealt.

## Checks and saves

hunters-moon-log-checked-plain = { $line } ({ $total } against { $target }).
hunters-moon-log-checked-special = A special! { $line } ({ $total } against { $target }).
hunters-moon-log-checked-fumble = A fumble! { $line } ({ $total } against { $target }).
hunters-moon-log-try-attack-passed = { $who } aims true with { $skill }
hunters-moon-log-try-attack-failed = { $who } misses with { $skill }
hunters-moon-log-try-dodge-passed = { $who } dodges
hunters-moon-log-try-dodge-failed = { $who } fails to dodge
hunters-moon-log-try-block-passed = { $who } steps in and blocks
hunters-moon-log-try-block-failed = { $who } fails to block
hunters-moon-log-try-check-passed = { $who } passes { $skill }
hunters-moon-log-try-check-failed = { $who } fails { $skill }
hunters-moon-log-try-use-passed = { $who } makes it work with { $skill }
hunters-moon-log-try-use-failed = { $who } cannot make it work with { $skill }
hunters-moon-log-try-persuade-passed = { $who } talks it round
hunters-moon-log-try-persuade-failed = { $who } talks in vain
hunters-moon-log-try-other-passed = { $who } tries “{ $what }” with { $skill }, and succeeds
hunters-moon-log-try-other-failed = { $who } tries “{ $what }” with { $skill }, and fails
hunters-moon-log-saved-incapacitation-passed = { $who } stays standing
hunters-moon-log-saved-incapacitation-failed = { $who } cannot stay standing
hunters-moon-log-saved-death-passed = { $who } clings to life
hunters-moon-log-saved-death-failed = The wound is too much for { $who }
hunters-moon-log-ranked = Hunters who pass { $skill }: { $passed } of { $count }.

## What changes on a sheet

hunters-moon-log-rose = { $who }’s { $what } rises from { $before } to { $after }.
hunters-moon-log-fell = { $who }’s { $what } falls from { $before } to { $after }.
hunters-moon-log-now-anger = Anger takes hold of { $who }.
hunters-moon-log-now-fear = Fear takes hold of { $who }.
hunters-moon-log-now-frenzy = { $who } goes berserk, in a frenzy.
hunters-moon-log-now-atrophy = { $who } goes berserk, and shrinks in atrophy.
hunters-moon-log-now-calm = { $who } is calm again.
hunters-moon-log-now-active = { $who } is back in play.
hunters-moon-log-now-incapacitated = { $who } is out of this battle.
hunters-moon-log-now-fled = { $who } flees.
hunters-moon-log-now-dead = { $who } dies.
hunters-moon-log-now-retired = { $who } gives up hunting.

## Dice lines, tables and notes

hunters-moon-log-thrown-plain = The roll of { $line } comes to { $total } ({ $dice }).
hunters-moon-log-thrown-success = The roll of { $line } succeeds with { $total } ({ $dice }).
hunters-moon-log-thrown-failure = The roll of { $line } fails with { $total } ({ $dice }).
hunters-moon-log-table = { $table }, { $total }: { $text }
hunters-moon-log-noted = “{ $text }”
hunters-moon-log-secret = (Secret) { $line }
