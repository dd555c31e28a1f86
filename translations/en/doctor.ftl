doctor-versions = Versions: { $versions }, on { $system }
doctor-folder = Data folder: { $folder }
doctor-cannot-save = Nothing can be saved in the data folder. { $why }
doctor-offscreen = There is no desktop here, so everything is drawn offscreen.
doctor-screen = Screen: { $name }, { $size }
doctor-no-sound = Sound and voices: none, so play is silent. { $why }
doctor-speakers =
    { $count ->
        [0] Audio outputs: none, so play is silent
       *[other] Audio outputs: { $count }
    }
doctor-voices =
    { $count ->
        [0] Voices: none. Only nights with eyes closed need one
       *[other] Voices: { $languages }
    }
doctor-no-glyphs = The fonts cannot draw these characters: { $characters }
doctor-drawn = Drew { $count } screens in { $language }
doctor-drawn-badly = A screen did not draw properly: { $problem }
doctor-missing = PROBLEM: { $why }
doctor-healthy = Nothing that Moontable needs is missing.
doctor-unhealthy = Something that Moontable needs is missing; see above.
