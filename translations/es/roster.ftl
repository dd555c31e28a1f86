roster-full = La lista está llena: caben { $most } jugadores.
roster-restored = Se recuperaron los jugadores de la copia { $file }.
roster-type = Escribe un nombre o pega una lista
roster-add = Agregar
roster-empty = Agrega a todos en el orden en que se sientan, en sentido horario. Así viajará la computadora.
roster-order = En sentido horario. Arrastra una fila para cambiar de asiento.
roster-name = Nombre
roster-language = Idioma
roster-table-language = De la mesa
roster-language-about = El idioma de la cortina y las pantallas privadas de esta persona
roster-tonight = Juega hoy
roster-move = Cambiar de asiento: arrastra, o presiona Enter y luego ↑ ↓
roster-animal = Animal: { $animal }
roster-pick-animal = Elige un animal
roster-remove = Quitar de la lista
roster-removed = Se quitó a { $name } de la lista.
roster-pasted =
    { $count ->
        [one] Se agregó 1 persona.
       *[other] Se agregaron { $count } personas.
    }
roster-pasted-part = { $added } Se omitieron los encabezados y las demás columnas.
