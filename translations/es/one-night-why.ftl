## Why a seat won or lost

one-night-why-title = Quién ganó y por qué
one-night-why-title-epic = Batalla épica: quién ganó y por qué
one-night-why-won = Ganó: { $why }.
one-night-why-lost = Perdió: { $why }.
one-night-why-monster-died =
    { $kind ->
        [werewolf] murió un hombre lobo
        [vampire] murió un vampiro
        [alien] murió un alienígena
       *[any] murió un monstruo
    }
one-night-why-monsters-lived =
    { $kind ->
        [werewolf] no murió ningún hombre lobo
        [vampire] no murió ningún vampiro
        [alien] no murió ningún alienígena
       *[any] no murió ningún monstruo
    }
one-night-why-two-kinds-hit = murieron monstruos de dos clases
one-night-why-too-few-kinds-hit = en una batalla épica la aldea debe matar monstruos de dos clases
one-night-why-peace =
    { $kind ->
        [werewolf] no había hombres lobo y no murió nadie
        [vampire] no había vampiros y no murió nadie
        [alien] no había alienígenas y no murió nadie
       *[any] no había monstruos y no murió nadie
    }
one-night-why-innocent-died =
    { $kind ->
        [werewolf] no había hombres lobo y aun así alguien murió
        [vampire] no había vampiros y aun así alguien murió
        [alien] no había alienígenas y aun así alguien murió
       *[any] no había monstruos y aun así alguien murió
    }
one-night-why-minion-died = no había hombres lobo y murió el Esbirro
one-night-why-no-monster-of-the-team =
    { $kind ->
        [vampire] no había ningún vampiro al que ayudar
        [alien] no había ningún alienígena al que ayudar
       *[werewolf] no había ningún hombre lobo al que ayudar
    }
one-night-why-kind-hit =
    { $kind ->
        [vampire] atraparon a un vampiro
        [alien] atraparon a un alienígena
       *[werewolf] atraparon a un hombre lobo
    }
one-night-why-kind-unhurt =
    { $kind ->
        [vampire] sobrevivieron todos los vampiros
        [alien] sobrevivieron todos los alienígenas
       *[werewolf] sobrevivieron todos los hombres lobo
    }
one-night-why-outlived-a-kind =
    { $kind ->
        [vampire] los vampiros vivieron y murió un monstruo rival
        [alien] los alienígenas vivieron y murió un monstruo rival
       *[werewolf] los hombres lobo vivieron y murió un monstruo rival
    }
one-night-why-no-other-kind-hit = en una batalla épica debe morir un monstruo de otra clase
one-night-why-tanner-died = murió el Curtidor
one-night-why-tanner-lived = el Curtidor sobrevivió
one-night-why-helpers-had-a-victim = no había hombres lobo y murió alguien más
one-night-why-helpers-had-no-victim = sin hombres lobo, tenía que morir alguien más
one-night-why-leader-found = todos los alienígenas votaron por el Líder
one-night-why-synthetic-died = murió el Alienígena sintético, y eso hunde a los equipos principales
one-night-why-died-as-wished = quería morir y lo logró
one-night-why-had-to-die = tenía que morir y sobrevivió
one-night-why-had-to-live = tenía que sobrevivir y murió
one-night-why-target-died = murió quien tenía la Marca del asesino
one-night-why-target-lived = sobrevivió quien tenía la Marca del asesino
one-night-why-assassin-died = murió el Asesino
one-night-why-assassin-lived = el Asesino sobrevivió
one-night-why-blob-whole = no murió ninguna parte de la Masa
one-night-why-blob-hurt = murió una parte de la Masa
one-night-why-neighbour-died = sobrevivió y murió un vecino
one-night-why-neighbours-lived = no murió ningún vecino
one-night-why-rival-died = sobrevivió y murió su rival
one-night-why-rival-lived = su rival sobrevivió
one-night-why-rivals-kept = Groob y Zerb sobrevivieron
one-night-why-rivals-lost = murió Groob o Zerb
one-night-why-backed-winners = sobrevivió y apoyó a un equipo que ganó
one-night-why-backed-losers = apoyó a un equipo que perdió
one-night-why-caught-the-disease = votó por alguien con la enfermedad
one-night-why-betrayed = traicionó: sobrevivió y murió alguien de su equipo
one-night-why-failed-to-betray = para traicionar debía sobrevivir y ver morir a alguien de su equipo

## How a seat outlived its votes

one-night-why-safe-prince = Ningún voto mata al Príncipe.
one-night-why-safe-guarded = El voto del Guardaespaldas fue su escudo.
one-night-why-safe-master = Un vampiro votó por el Maestro, y eso lo protege.
