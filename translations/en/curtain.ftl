curtain-pass = Pass the laptop to
curtain-alone = Your turn
curtain-come = Come to the laptop
curtain-turn = { $name }’s turn
curtain-hint =
    { $way ->
        [hold] When only you can see the screen, hold the space bar or the mouse button
       *[press] When only you can see the screen, press the moon
    }
curtain-hint-glance =
    { $way ->
        [hold] A glance, for your eyes only: hold the space bar or the mouse button to see, and let go to pass on
       *[press] { curtain-hint }
    }
curtain-open = Only I can see. Open
curtain-looks-again = { $name } is looking again
curtain-has-been = has had their turn
