hunters-moon-sample-campaign = El último tranvía al Muelle Gris
hunters-moon-sample-sera = Sera
hunters-moon-sample-tomas = Tomás
hunters-moon-sample-jun = Jun
hunters-moon-sample-odile = Odile
hunters-moon-sample-beast = Lamefaroles
hunters-moon-sample-habit = Apaga todos los faroles de una calle antes de cazar en ella.
hunters-moon-sample-rake = Garras de vidrio
hunters-moon-sample-wail = Aullido de sirena
hunters-moon-sample-heavy = Con todo
hunters-moon-sample-mend = Voz serena
hunters-moon-sample-depot = Depósito de tranvías
hunters-moon-sample-glasshouse = Invernadero roto
hunters-moon-sample-baths = Baños viejos
hunters-moon-sample-reservoir = Embalse
hunters-moon-sample-belfry = Campanario
hunters-moon-sample-market = Mercado nocturno
hunters-moon-sample-depot-effect = Los reflectores aún funcionan. Antes de pelear, supera Manejar para ganar 2 de moral.
hunters-moon-sample-glasshouse-effect = El jardinero dejó provisiones. Supera Encontrar para obtener un botiquín.
hunters-moon-sample-baths-effect = El agua sigue tibia. Pierde 3 de emoción.
hunters-moon-sample-belfry-effect = Todo el pueblo queda a tus pies. Supera Equilibrio para ganar 1 de pasión.
hunters-moon-sample-depot-clue = El capataz baja la voz: «Tres noches seguidas se apagaron los faroles a su paso, uno a uno. Pero no cruza un patio iluminado. Primero tiene que bebérselo».
hunters-moon-sample-reservoir-clue = Un pescador lo oyó toda la noche: «Jadea tras cada salto, como un acordeón mojado». Su punto débil son los pulmones: si los hieren, difícilmente pasará del amanecer.

## What is read aloud

hunters-moon-sample-opening =
    Hace tres noches que el último tranvía al Muelle Gris vuelve puntual. Se detiene. Toca la campana. Abre las puertas. Y no baja nadie.

    Esta tarde ustedes subieron a mirar. Un abrigo en un asiento, todavía abotonado. Una bolsa de naranjas. Y cada lámpara, lamida como una cuchara.

    Ahora cae el sol, y al fondo de la calle algo muy alto se despliega detrás de una chimenea. Se inclina sobre un farol, despacio, como un caballo sobre una cerca. La luz le baja por la garganta. Se la ve bajar hasta el fondo.

    Entonces los mira. Hoy hay luna llena, y solo al final de una noche así puede morir algo como eso.
hunters-moon-sample-sundown =
    Se apaga un farol. Luego el siguiente. Luego otro, cada vez más cerca, a paso de paseo.

    Se detiene bajo el último y ladea la cabeza. Detrás de sus costillas flotan decenas de lucecitas, como ventanas vistas desde el mar. Nunca había conocido a nadie que no saliera corriendo. Parece encantado.
hunters-moon-sample-midnight =
    Los relojes dan las doce y medio pueblo está a oscuras. De la niebla llega la campana de un tranvía, tilín, tilín, donde nunca hubo rieles.

    Ha aprendido el sonido. Y no solo ese. «Boletos, por favor», dice, con la voz cansada de un muchacho. «Cuidado con el escalón». Y una de las luces de su pecho golpea contra las costillas, como una mano contra una ventana.
hunters-moon-sample-dawn =
    Apenas queda un farol en el Muelle Gris. Solo está la bestia, tan llena de luz que duele mirarla, y al este, una fina raya gris.

    También ella ha visto la raya. Se alza sobre las patas traseras y abre la boca, más, y más, y ustedes entienden para qué ha estado practicando. Quiere beberse el amanecer.

    La luna ya roza los tejados. Ahora puede morir. Ahora o nunca.
hunters-moon-sample-slain =
    Se pliega, juntura por juntura, como una silla de playa, y suelta un largo suspiro. Con él salen las luces. Suben por cientos y vuelven a casa, cada una a su farol, calle tras calle, hasta la orilla del agua.

    Entonces suena una campana. El último tranvía sube la cuesta, con tres noches de retraso y todos los asientos ocupados. Una señora cuenta sus naranjas. El conductor se asoma, bostezando: «¿Sera? ¿Qué haces levantada tan temprano?».
hunters-moon-sample-escaped =
    Alcanza a darle un trago al amanecer, y el amanecer quema. Chilla y se escurre por una alcantarilla, con luces y todo.

    La mañana llega al Muelle Gris un poco más pálida de lo debido. Pero si se arrodillan a escuchar, bajo la calle alguien tamborilea, sin prisa, como un conductor que espera en la parada. Están vivos. Y dentro de veintinueve días volverá a haber luna llena.

## For the game master

hunters-moon-sample-notes =
    La verdad: el Lamefaroles se traga la luz y a quien esté bajo ella. Los pasajeros son las luces de su pecho, y la que golpea es el hermano de Sera. Si muere, todos quedan libres.

    Cuando decaiga la charla, tira en «Presagios», en «Tablas». Si alguien tiene una buena idea, dale +1 en «Improvisar»; ahí se une también quien llegue tarde. No puedes romper nada: se puede volver a cualquier línea del registro.
hunters-moon-sample-advice =
    Interprétalo curioso al anochecer, cruel a medianoche y desesperado al amanecer. Siempre esquiva, y va por quien acaba de lastimarlo.

    Rastreo: apaga los faroles, y cada cazador que esté con él gana 2 de emoción.

    Anochecer: Garras de vidrio, una vez.

    Medianoche: Aullido de sirena y luego Apagón.

    Amanecer: Garras de vidrio y luego Aullido de sirena, en cada asalto.

    Todo esto ya viene elegido en su turno. Con menos de tres cazadores, ataca una sola vez por asalto.

## The hunters

hunters-moon-sample-sera-story = Su hermano menor conduce el último tranvía. Aún le guarda la cena en el horno.
hunters-moon-sample-tomas-story = Lleva treinta años encendiendo estos faroles, y se lo ha tomado como algo personal.
hunters-moon-sample-jun-story = Perdió ese tranvía por cuatro pasos, y desde entonces no duerme.
hunters-moon-sample-odile-story = Lee la suerte, y se la inventa. Esta semana acertó en todo.

## The places

hunters-moon-sample-depot-about = Doce tranvías duermen en fila. El decimotercero está aparte, con las puertas abiertas, y nadie quiere barrerlo.
hunters-moon-sample-glasshouse-about = El vidrio cruje bajo los pies. Todos los girasoles se han vuelto hacia el mismo rincón oscuro.
hunters-moon-sample-baths-about = Diez años cerrados, y todavía humean. Unas huellas mojadas cruzan el piso, suben la pared y siguen por el techo.
hunters-moon-sample-reservoir-about = Agua negra, lisa como un plato. Al reflejo de la luna le falta un mordisco.
hunters-moon-sample-belfry-about = Doscientos escalones y ni una paloma. Desde arriba se ve cómo el pueblo se apaga, calle por calle.
hunters-moon-sample-market-about = Cebolla frita, lonas mojadas y mil farolillos de papel. Para ciertos ojos, es la mesa puesta.
hunters-moon-sample-reservoir-effect = La niebla es espesa. Aquí los cazadores tienen −1 en las pruebas de ataque.
hunters-moon-sample-market-effect = No puede apartar la vista de los farolillos. Aquí tiene −1 para esquivar.
hunters-moon-sample-glasshouse-clue = El jardinero lo vio probarse los vidrios rotos, uno a uno, como anillos. Si le hieren el brazo hábil, pierde las Garras de vidrio.
hunters-moon-sample-baths-clue = La vieja encargada dice que viene aquí a ensayar voces. Si le hieren la boca, se acabó el Aullido de sirena.
hunters-moon-sample-belfry-clue = La abuela del campanero cazó uno: «Nada lo mata antes del alba. Pero cada herida que le hagan esta noche, la llevará hasta allá».
hunters-moon-sample-market-clue = Una niña lo vio desde debajo de un puesto: «Tiene gente en la panza. Están bien. Uno me saludó».

## Abilities

hunters-moon-sample-cut = Cuchillo del pan
hunters-moon-sample-flare = Vara de farolero
hunters-moon-sample-thrust = Bichero
hunters-moon-sample-card = Mala carta
hunters-moon-sample-ward = «Esta no es tu noche para morir».
hunters-moon-sample-snuff = Apagón
hunters-moon-sample-ember-eye = Ojo de brasa
hunters-moon-sample-glass-skin = Piel de vidrio
hunters-moon-sample-long-tongue = Lengua larga
hunters-moon-sample-fog-lung = Pulmón de niebla
hunters-moon-sample-wick-heart = Corazón de mecha
hunters-moon-sample-moth-wings = Alas de polilla

## A table

hunters-moon-sample-omens = Presagios
hunters-moon-sample-omen-1 = Tu sombra apunta hacia el farol.
hunters-moon-sample-omen-2 = Pasa rodando una naranja, despacio, cuesta arriba.
hunters-moon-sample-omen-3 = Pasan volando todas las polillas del pueblo, hacia el mismo lado.
hunters-moon-sample-omen-4 = Alguien te llama por tu nombre, con tu propia voz.
hunters-moon-sample-omen-5 = Enciendes un fósforo. Detrás de ti, algo traga saliva.
hunters-moon-sample-omen-6 = Se enciende una ventana, y una anciana les deja un plato de sopa.
