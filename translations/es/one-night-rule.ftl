## What each role does, and its goal

one-night-rule-goal-village = Ganas si muere un monstruo.
one-night-rule-goal-village-hunts =
    { $kind ->
        [werewolf] Ganas si muere un hombre lobo.
        [vampire] Ganas si muere un vampiro.
        [alien] Ganas si muere un alienígena.
       *[any] Ganas si muere un monstruo (dos clases, en batalla épica).
    }
one-night-rule-goal-changed = Ahora tu objetivo es el de tu nuevo rol: { $role }.
one-night-rule-goal-werewolf = Ganas si no muere ningún hombre lobo.
one-night-rule-goal-tanner = Solo ganas si mueres.
one-night-rule-goal-of-doppelganger = También adoptas su objetivo.
one-night-rule-doppelganger = Mira la carta de otra persona y conviértete en ese rol, con su acción nocturna.
one-night-rule-werewolf = Ves a los otros hombres lobo. Si no hay más, puedes mirar una carta del centro.
one-night-rule-minion = Ves a los hombres lobo, pero ellos no te ven. Puedes morir por ellos.
one-night-rule-mason = Ves al otro masón, si alguien recibió esa carta.
one-night-rule-seer = Puedes mirar la carta de otra persona o dos del centro.
one-night-rule-robber = Puedes cambiar tu carta por la de otra persona y mirar la nueva.
one-night-rule-troublemaker = Puedes intercambiar las cartas de otras dos personas, sin verlas.
one-night-rule-drunk = Debes cambiar tu carta por una del centro, sin verla.
one-night-rule-insomniac = Al final de la noche ves qué carta tienes ahora.
one-night-rule-villager = Duermes toda la noche. De día, escucha con atención.
one-night-rule-hunter = Si mueres, también muere la persona por quien votaste.
one-night-rule-tanner = No estás en ningún equipo y ya no aguantas más.
one-night-rule-goal-vampire = Ganas si no muere ningún vampiro.
one-night-rule-goal-alien = Ganas si no muere ningún alienígena.
one-night-rule-goal-epic = En batalla épica debe morir un monstruo rival.
one-night-rule-goal-assassin = Ganas si muere quien tenga esa marca.
one-night-rule-goal-apprentice-assassin = Ganas si muere el Asesino o, si no lo hay, tu objetivo.
one-night-rule-goal-apprentice-tanner = Ganas si muere el Curtidor o, si no lo hay, tú.
one-night-rule-goal-synthetic-alien = Solo ganas si mueres.
one-night-rule-goal-blob = Ganas si no muere ninguna parte de la Masa.
one-night-rule-goal-mortician = Ganas si vives y muere un vecino.
one-night-rule-goal-of-copycat = También adoptas su objetivo.
one-night-rule-goal-of-groob = Si Zerb juega, ganas si muere y tú vives. Si no, no debe morir ningún alienígena.
one-night-rule-goal-of-zerb = Si Groob juega, ganas si muere y tú vives. Si no, no debe morir ningún alienígena.
one-night-rule-goal-of-leader = Ganas con la aldea, pero si juegan Groob y Zerb, deben vivir los dos.
one-night-rule-goal-of-nostradamus = Ganas si vives y ese equipo gana.
one-night-rule-sentinel = Puedes poner un escudo en la carta de otra persona. Ya nadie podrá mirarla ni moverla.
one-night-rule-alpha-wolf = Despiertas con los hombres lobo. Luego debes cambiar, sin mirar, el lobo extra del centro por la carta de quien no sea lobo.
one-night-rule-mystic-wolf = Despiertas con los hombres lobo. Luego puedes mirar la carta de otra persona.
one-night-rule-dream-wolf = Eres un hombre lobo que no despierta. Los demás te ven, pero tú a ellos no.
one-night-rule-apprentice-seer = Puedes mirar una carta del centro.
one-night-rule-paranormal-investigator = Puedes mirar hasta dos cartas ajenas. Si ves un monstruo o un Curtidor, te detienes y te vuelves lo mismo.
one-night-rule-witch = Puedes mirar una carta del centro. Si lo haces, debes cambiarla por la de cualquier persona, incluso la tuya.
one-night-rule-village-idiot = Puedes mover las cartas de los demás un lugar a la izquierda o a la derecha. Las que tienen escudo no se mueven.
one-night-rule-revealer = Puedes mirar la carta de otra persona. Queda boca arriba, salvo que sea un monstruo o un Curtidor.
one-night-rule-curator = Puedes dar un artefacto, sin verlo, a cualquier persona, incluso a ti. Puede cambiarle el rol.
one-night-rule-bodyguard = La persona por quien votas no puede morir en la votación.
one-night-rule-aura-seer = Ves quién más miró o movió una carta antes de tu turno.
one-night-rule-prince = No puedes morir en la votación.
one-night-rule-cursed = Si un hombre lobo vota por ti, te vuelves hombre lobo. Hasta entonces estás con la aldea.
one-night-rule-copycat = Mira una carta del centro y conviértete en ese rol, con su acción nocturna.
one-night-rule-vampire = Ves a los otros vampiros. Juntos muerden a otra persona, que también se vuelve vampiro.
one-night-rule-master = Despiertas y muerdes con los vampiros. Si un vampiro vota por ti, no puedes morir en la votación.
one-night-rule-count = Despiertas y muerdes con los vampiros. Luego aterras a otra persona, que pierde su acción nocturna.
one-night-rule-renfield = Ves a los vampiros y a quién mordieron, y tomas la Marca del murciélago. No eres vampiro: puedes morir por ellos.
one-night-rule-diseased = Debes dar a un vecino la Marca de la enfermedad. Quien vote por ti o por quien la tenga pierde.
one-night-rule-cupid = Puedes dar a dos personas la Marca del amor. Se ven entre sí y, si una muere, mueren ambas.
one-night-rule-instigator = Puedes dar a cualquiera la Marca del traidor. Solo ganará si vive y muere alguien de su equipo.
one-night-rule-priest = Tomas la Marca de claridad y puedes dársela a otra persona. Borra la marca anterior.
one-night-rule-assassin = Debes dar a cualquier persona la Marca del asesino.
one-night-rule-apprentice-assassin = Tú y el Asesino se ven. Si no hay Asesino, debes marcar tú un objetivo.
one-night-rule-marksman = Puedes mirar la carta de otra persona y la marca de una tercera.
one-night-rule-pickpocket = Puedes cambiar tu marca por la de otra persona y mirar la nueva.
one-night-rule-gremlin = Puedes intercambiar, sin mirar, las cartas o las marcas de dos personas. Puedes incluirte.
one-night-rule-apprentice-tanner = Ves quién es el Curtidor.
one-night-rule-thing = Puedes tocarle el hombro a un vecino. Sabrá que fuiste tú.
one-night-rule-squire = Ves quiénes despertaron como hombres lobo y qué cartas tienen ahora. No eres lobo: puedes morir por ellos.
one-night-rule-beholder = Ves quiénes despertaron como Vidente o su aprendiz, y qué cartas tienen ahora.
one-night-rule-oracle = Debes responder la pregunta de esta noche. Al alba todos oyen la respuesta, pero no quién la dio.
one-night-rule-alien = Ves a los otros alienígenas y luego sigues la instrucción de esta noche.
one-night-rule-synthetic-alien = Despiertas y actúas con los alienígenas, pero no eres de su equipo. Si mueres, pierden ellos y la aldea.
one-night-rule-groob = Despiertas con los alienígenas y luego ves a Zerb.
one-night-rule-zerb = Despiertas con los alienígenas y luego ves a Groob.
one-night-rule-cow = Sabes si al menos uno de tus vecinos despertó como alienígena.
one-night-rule-leader = Ves a los alienígenas. Si todos ellos votan por ti, ganan.
one-night-rule-psychic = Puedes mirar las cartas que permita la instrucción de esta noche.
one-night-rule-rascal = Mueves cartas como el rol que indique la instrucción de esta noche.
one-night-rule-exposer = Puedes voltear tantas cartas del centro como diga la instrucción. Las ves al alba, como todos.
one-night-rule-blob = Duermes. Tú y las personas a tu lado que indique la instrucción forman la Masa.
one-night-rule-mortician = Miras tu carta o las de tus vecinos, según la instrucción de esta noche.
one-night-rule-body-snatcher = Despiertas con los alienígenas. Debes cambiar cartas con un no alienígena y ver la tuya. Ambas serán alienígenas.
one-night-rule-nostradamus = Puedes mirar hasta tres cartas ajenas. Si una no es de la aldea, paras y apoyas a su equipo; si no, a la aldea.
one-night-rule-empath = Algunas personas deben señalar a alguien de noche. Ves quién señaló a quién.
