## Spoken. These are written for the ear, and shown as captions.

narrator-call-close-eyes = Night falls. Everybody, close your eyes.
narrator-call-open-eyes = Everybody, open your eyes, and keep silent. The laptop goes round.
narrator-call-daybreak = The night is over. Everybody, open your eyes.
narrator-close-again = The night goes on. Everybody, close your eyes.
narrator-paused = The night is paused. Whoever is awake, sit back and close your eyes. Three. Two. One. Everybody may look.
narrator-sample = Night falls on the village. Everybody, close your eyes.

## The night's screen

narrator-phase = Eyes closed
narrator-progress = Call { $number } of { $of }
narrator-dusk = Put the laptop where everybody can reach it
narrator-dusk-about =
    { $way ->
        [press] When you are called, pick on the screen, then press the gold button to confirm and to see. A tick means that three seconds are left. Everybody, keep drumming on the table to cover the sounds.
       *[hold] When you are called, pick on the screen, then hold the gold button or Space to confirm and to see. A tick means that three seconds are left. Everybody, keep drumming on the table to cover the sounds.
    }
narrator-begin = Begin the night
narrator-waiting = The night is paused
narrator-waiting-about = Say nothing of what you have seen. The night goes on from the same call, once everybody has closed their eyes again.
narrator-go-on = Go on with the night
narrator-peek =
    { $way ->
        [press] Look
       *[hold] Hold to look
    }
narrator-peek-confirm =
    { $way ->
        [press] Confirm
       *[hold] Hold to confirm
    }
narrator-how =
    { $way ->
        [press] Secrets show here for five seconds when you press the gold button. It also confirms a pick.
       *[hold] Secrets show here only while you hold the gold button or Space. That also confirms a pick.
    }
narrator-nothing = There is nothing to see now.
narrator-finished = Nothing more to pick. Wait for the voice.

## Settings

narrator-settings = Narrator
narrator-settings-voices = A voice for each language
narrator-settings-voices-about = These are the voices installed on this computer. The calls are in the table’s language, and always on the screen too.
narrator-settings-only-voice = This computer has one voice for this language.
narrator-settings-night = The night
narrator-settings-voice-speed = Speed
narrator-settings-voice-volume = Volume
narrator-settings-call-seconds = Time for each call
narrator-settings-call-seconds-about = This is for one pick, counted from the end of the words. A call that only shows something takes half, and each further pick adds half.
narrator-short-calls = Short calls
narrator-short-calls-about = For a group that knows the roles.
narrator-settings-sound-about = One switch for the voice, the night sound and the chimes.
narrator-settings-hear = Hear it
narrator-seconds = { $count } s

## No voice

narrator-voice-ready = Voice and timing
narrator-voice-waking = Finding a voice…
narrator-voice-none = No voice: see why
narrator-voice-unclear = Poor voice: see why
narrator-trouble-waking = Finding a voice…
narrator-trouble-muted = Sound is switched off.
narrator-trouble-no-voice = This computer has no voice for { $language }.
narrator-trouble-unclear = This computer’s voice for { $language } is hard to follow.
narrator-trouble-no-service = This computer has no speech service.
narrator-trouble-no-library = A system library for sound is missing.
narrator-trouble-no-device = There is no speaker to play through.
narrator-trouble-failed = The voice has stopped working.
narrator-remedy-linux = To get a voice on Debian or Ubuntu, run: { $command }
narrator-remedy-windows = Add a voice in Windows: Settings, Time & language, Speech, Add voices.
narrator-remedy-mac = Add a voice in macOS: System Settings, Accessibility, Spoken Content, System voice.
narrator-remedy-no-device = Connect a speaker, or choose an output in the system’s sound settings.
narrator-remedy-failed = See that the speaker is still connected, and check again.
narrator-remedy-muted = The narrator needs it on.
narrator-remedy-unclear = It is eSpeak’s, and with eyes closed a player could miss their call.
narrator-unmute = Turn sound on
narrator-check-again = Check again
narrator-use-voice = Use it anyway
narrator-read-aloud = A person reads aloud
narrator-read-aloud-about = Somebody who is not playing can read each line from the screen as it appears. The app keeps the time.
narrator-pass-instead = Pass the laptop
narrator-pass-instead-about = The same game, with eyes open and no need for sound.
