## What the bots say, each in three wordings

expedition-say-proof =
    { $wording ->
        [0] Jugué Éxito en el viaje { $number }, así que { $name } jugó Fracaso. Seguro.
        [1] ¡Te atrapé, { $name }! El Éxito del viaje { $number } era mío.
       *[2] Sé qué jugué en el viaje { $number }. { $name } jugó Fracaso.
    }
expedition-say-retort =
    { $wording ->
        [0] ¿Yo? Buen intento, { $name }.
        [1] ¿Me acusas, { $name }? Eso haría un lobo.
       *[2] Soy de la aldea, { $name }, y lo sabes.
    }
expedition-say-deny =
    { $wording ->
        [0] Yo no, { $other }. Mira a { $name }.
        [1] Te equivocas, { $other }. Es { $name }.
       *[2] ¿Yo, { $other }? Más bien { $name }.
    }
expedition-say-agree =
    { $wording ->
        [0] Estoy con { $other }: es { $name }.
        [1] { $other } tiene razón sobre { $name }.
       *[2] Buen ojo, { $other }. También dudo de { $name }.
    }
expedition-say-amulet =
    { $wording ->
        [0] El amuleto señaló a { $name }. Yo le creo.
        [1] ¿Recuerdan el amuleto? Ojo con { $name }.
       *[2] No olvido lo que el amuleto dijo de { $name }.
    }
expedition-say-slander =
    { $wording ->
        [0] { $name } me llamó lobo. ¿No será al revés?
        [1] ¿Por qué me acusa { $name }? Piénsenlo.
       *[2] No soy lobo, diga lo que diga { $name }.
    }
expedition-say-twice =
    { $wording ->
        [0] Donde va { $name }, aparece un Fracaso.
        [1] ¿Otra vez { $name }? No es mala suerte.
       *[2] Cuenten los Fracasos cuando va { $name }.
    }
expedition-say-with-me =
    { $wording ->
        [0] Yo jugué Éxito en el viaje { $number }. ¿Y tú, { $name }?
        [1] El Fracaso del viaje { $number } no fue mío. ¿{ $name }?
       *[2] Fui al viaje { $number } y no me fío de { $name }.
    }
expedition-say-failed =
    { $wording ->
        [0] Hubo Fracaso en el viaje { $number }, y { $name } iba.
        [1] Creo que { $name } saboteó el viaje { $number }.
       *[2] Vigilo a { $name } desde el viaje { $number }.
    }
expedition-say-witch =
    { $wording ->
        [0] La ficha no frena a una Bruja, { $name }.
        [1] { $name } llevaba la ficha, pero eso no basta.
       *[2] ¿Y si { $name } tiene la carta de Bruja?
    }
expedition-say-led =
    { $wording ->
        [0] { $name } eligió el equipo { $number }, y ya ven.
        [1] El equipo { $number } fue idea de { $name }. Ahí lo dejo.
       *[2] ¿Por qué armó { $name } así el equipo { $number }?
    }
expedition-say-untried =
    { $wording ->
        [0] Aún no ponemos a prueba a { $name }.
        [1] De { $name } todavía no sabemos nada.
       *[2] En algún lado hay lobos. { $name } no ha salido.
    }
expedition-say-hunch =
    { $wording ->
        [0] No tengo pruebas, pero dudo de { $name }.
        [1] Un lobo también puede jugar Éxito, { $name }.
       *[2] Si tuviera que apostar, diría { $name }.
    }
expedition-say-lead =
    { $wording ->
        [0] { $name }, ahora lideras tú.
        [1] Veamos cómo lidera { $name }.
       *[2] Te toca, { $name }.
    }
expedition-say-give =
    { $wording ->
        [0] Toma el amuleto, { $name }.
        [1] El amuleto es para { $name }. Úsalo bien.
       *[2] El amuleto es tuyo, { $name }.
    }
expedition-say-inspect =
    { $wording ->
        [0] No te muevas, { $name }.
        [1] Veamos qué esconde { $name }.
       *[2] No descifro a { $name }. El amuleto sí.
    }
expedition-say-saw-village =
    { $wording ->
        [0] Según el amuleto, { $name } es de la aldea.
        [1] Buenas noticias: { $name } parece de la aldea.
       *[2] Miré a { $name }. Aldea.
    }
expedition-say-saw-wolves =
    { $wording ->
        [0] ¡Según el amuleto, { $name } es de los lobos!
        [1] Malas noticias: { $name } parece lobo.
       *[2] Miré a { $name }. ¡Lobo!
    }
expedition-say-token =
    { $wording ->
        [0] Este es mi equipo. { $name } lleva la ficha.
        [1] ¡En marcha! { $name }, toma la ficha.
       *[2] La ficha para { $name }, por si acaso.
    }
expedition-say-own-token =
    { $wording ->
        [0] Este es mi equipo. Yo llevo la ficha.
        [1] Llevo yo la ficha, para que confíen.
       *[2] ¡Síganme! La ficha se queda conmigo.
    }
expedition-say-pledge =
    { $wording ->
        [0] Señalaré a { $name } y a { $other }.
        [1] Yo me encargo de { $name } y de { $other }.
       *[2] Mis manos van a { $name } y a { $other }.
    }
expedition-say-seer =
    { $wording ->
        [0] ¡{ $name }, tú eres Vidente!
        [1] Huelo a Vidente. Es { $name }.
       *[2] La carta de Vidente la tiene { $name }.
    }
expedition-say-role =
    { $wording ->
        [0] Y { $name } tiene la carta de { $role }.
        [1] Y tu carta, { $name }, es la de { $role }.
       *[2] En cuanto a { $name }: ¡{ $role }!
    }
