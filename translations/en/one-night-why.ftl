## Why a seat won or lost

one-night-why-title = Who won, and why
one-night-why-title-epic = An Epic Battle: who won, and why
one-night-why-won = Won: { $why }.
one-night-why-lost = Lost: { $why }.
one-night-why-monster-died =
    { $kind ->
        [werewolf] a werewolf died
        [vampire] a vampire died
        [alien] an alien died
       *[any] a monster died
    }
one-night-why-monsters-lived =
    { $kind ->
        [werewolf] no werewolf died
        [vampire] no vampire died
        [alien] no alien died
       *[any] no monster died
    }
one-night-why-two-kinds-hit = monsters of two kinds died
one-night-why-too-few-kinds-hit = in an Epic Battle the village must kill two kinds of monster
one-night-why-peace =
    { $kind ->
        [werewolf] there was no werewolf and nobody died
        [vampire] there was no vampire and nobody died
        [alien] there was no alien and nobody died
       *[any] there was no monster and nobody died
    }
one-night-why-innocent-died =
    { $kind ->
        [werewolf] there was no werewolf, yet somebody died
        [vampire] there was no vampire, yet somebody died
        [alien] there was no alien, yet somebody died
       *[any] there was no monster, yet somebody died
    }
one-night-why-minion-died = there was no werewolf and the Minion died
one-night-why-no-monster-of-the-team =
    { $kind ->
        [vampire] there was no vampire to help
        [alien] there was no alien to help
       *[werewolf] there was no werewolf to help
    }
one-night-why-kind-hit =
    { $kind ->
        [vampire] a vampire was caught
        [alien] an alien was caught
       *[werewolf] a werewolf was caught
    }
one-night-why-kind-unhurt =
    { $kind ->
        [vampire] every vampire survived
        [alien] every alien survived
       *[werewolf] every werewolf survived
    }
one-night-why-outlived-a-kind =
    { $kind ->
        [vampire] every vampire survived, and a rival monster died
        [alien] every alien survived, and a rival monster died
       *[werewolf] every werewolf survived, and a rival monster died
    }
one-night-why-no-other-kind-hit = in an Epic Battle a monster of another kind must die
one-night-why-tanner-died = the Tanner died
one-night-why-tanner-lived = the Tanner lived
one-night-why-helpers-had-a-victim = there was no werewolf, and somebody else died
one-night-why-helpers-had-no-victim = with no werewolf, somebody else had to die
one-night-why-leader-found = every alien voted for the Leader
one-night-why-synthetic-died = the Synthetic Alien died, which sinks every main team
one-night-why-died-as-wished = wanted to die, and did
one-night-why-had-to-die = had to die, but lived
one-night-why-had-to-live = had to live, but died
one-night-why-target-died = the player with the Mark of the Assassin died
one-night-why-target-lived = the player with the Mark of the Assassin lived
one-night-why-assassin-died = the Assassin died
one-night-why-assassin-lived = the Assassin lived
one-night-why-blob-whole = no part of the Blob died
one-night-why-blob-hurt = a part of the Blob died
one-night-why-neighbour-died = lived while a neighbour died
one-night-why-neighbours-lived = neither neighbour died
one-night-why-rival-died = lived while the rival died
one-night-why-rival-lived = the rival lived
one-night-why-rivals-kept = Groob and Zerb both lived
one-night-why-rivals-lost = Groob or Zerb died
one-night-why-backed-winners = lived, and backed a team that won
one-night-why-backed-losers = backed a team that lost
one-night-why-caught-the-disease = voted for a player with the disease
one-night-why-betrayed = a traitor, who lived while a teammate died
one-night-why-failed-to-betray = a traitor must live while a teammate dies

## How a seat outlived its votes

one-night-why-safe-prince = No vote can kill the Prince.
one-night-why-safe-guarded = The Bodyguard’s vote was a shield.
one-night-why-safe-master = A vampire voted for the Master, which keeps him safe.
