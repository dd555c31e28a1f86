## What the bots say, each in three wordings

expedition-say-proof =
    { $wording ->
        [0] I played Success on trip { $number }, so { $name } failed it. That’s certain.
        [1] Caught you, { $name }! On trip { $number }, the Success was mine.
       *[2] I know my own card from trip { $number }. { $name } played Fail.
    }
expedition-say-retort =
    { $wording ->
        [0] Me? Nice try, { $name }.
        [1] You blame me, { $name }? That’s what a wolf would do.
       *[2] I’m village, { $name }, and I think you know it.
    }
expedition-say-deny =
    { $wording ->
        [0] Not me, { $other }. Look at { $name }.
        [1] You’re wrong, { $other }. It’s { $name }.
       *[2] Me, { $other }? I’d say { $name }.
    }
expedition-say-agree =
    { $wording ->
        [0] I’m with { $other }: it’s { $name }.
        [1] { $other } is right about { $name }.
       *[2] Good eye, { $other }. I doubt { $name } too.
    }
expedition-say-amulet =
    { $wording ->
        [0] The amulet called { $name } a wolf. I believe it.
        [1] Remember the amulet? Watch { $name }.
       *[2] I can’t get past what the amulet said of { $name }.
    }
expedition-say-slander =
    { $wording ->
        [0] { $name } called me a wolf. I’m not, so who is?
        [1] Why would { $name } smear me? Think about it.
       *[2] I’m no wolf, whatever { $name } says.
    }
expedition-say-twice =
    { $wording ->
        [0] Wherever { $name } goes, a Fail turns up.
        [1] { $name } again? That’s no bad luck.
       *[2] Count the Fails on { $name }’s teams.
    }
expedition-say-with-me =
    { $wording ->
        [0] I played Success on trip { $number }. Did you, { $name }?
        [1] That Fail on trip { $number } wasn’t mine. I say { $name }.
       *[2] I went on trip { $number }, and I don’t trust { $name }.
    }
expedition-say-failed =
    { $wording ->
        [0] Trip { $number } had a Fail, and { $name } was on it.
        [1] I think { $name } played that Fail on trip { $number }.
       *[2] I’ve had my eye on { $name } since trip { $number }.
    }
expedition-say-witch =
    { $wording ->
        [0] The token doesn’t stop a Witch, { $name }.
        [1] { $name } had the token, but that proves nothing.
       *[2] What if { $name } is the Witch?
    }
expedition-say-led =
    { $wording ->
        [0] { $name } picked team { $number }, and look what happened.
        [1] Team { $number } was { $name }’s idea. Just saying.
       *[2] Why did { $name } send that team on trip { $number }?
    }
expedition-say-untried =
    { $wording ->
        [0] { $name } hasn’t been tested yet. That worries me.
        [1] We know nothing about { $name } so far.
       *[2] No trips yet, { $name }? Convenient.
    }
expedition-say-hunch =
    { $wording ->
        [0] No proof, but I don’t trust { $name }.
        [1] A wolf can play Success too, { $name }.
       *[2] If I had to bet, I’d say { $name }.
    }
expedition-say-lead =
    { $wording ->
        [0] { $name }, you lead next.
        [1] Let’s see how { $name } leads.
       *[2] Over to you, { $name }.
    }
expedition-say-give =
    { $wording ->
        [0] Take the amulet, { $name }.
        [1] { $name } gets the amulet. Use it well.
       *[2] The amulet is yours, { $name }.
    }
expedition-say-inspect =
    { $wording ->
        [0] Hold still, { $name }.
        [1] Let’s have a look at { $name }.
       *[2] I can’t read { $name }. The amulet can.
    }
expedition-say-saw-village =
    { $wording ->
        [0] The amulet says { $name } is village.
        [1] Good news: { $name } shows as village.
       *[2] I looked at { $name }. Village.
    }
expedition-say-saw-wolves =
    { $wording ->
        [0] The amulet says { $name } is a wolf!
        [1] Bad news: { $name } shows as a wolf.
       *[2] I looked at { $name }. Wolf!
    }
expedition-say-token =
    { $wording ->
        [0] This is my team. { $name } carries the token.
        [1] Off you go! { $name }, take the token.
       *[2] The token goes to { $name }, to be safe.
    }
expedition-say-own-token =
    { $wording ->
        [0] This is my team. I’ll carry the token.
        [1] I’ll take the token, so you can trust me.
       *[2] Follow me! The token stays with me.
    }
expedition-say-pledge =
    { $wording ->
        [0] I’ll point at { $name } and { $other }.
        [1] Leave { $name } and { $other } to me.
       *[2] My hands go to { $name } and { $other }.
    }
expedition-say-seer =
    { $wording ->
        [0] { $name }, you are the Seer!
        [1] I smell a Seer. It’s { $name }.
       *[2] The Seer is { $name }.
    }
expedition-say-role =
    { $wording ->
        [0] And { $name } is the { $role }.
        [1] And you, { $name }, are the { $role }.
       *[2] As for { $name }: { $role }!
    }
