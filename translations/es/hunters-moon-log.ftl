hunters-moon-log-warn-meat =
    { $count ->
        [one] Se perderá una pieza de carne fresca sin usar.
       *[other] Se perderán { $count } piezas de carne fresca sin usar.
    }
hunters-moon-log-warn-secret = Este paso mostró un secreto. Lo visto no se puede borrar.
hunters-moon-log-entered-drama = { $phase }, ciclo { $number }
hunters-moon-log-entered-tracking = { $night }: { $phase }
hunters-moon-log-entered-battle = { $night }: { $phase }, asalto { $number }
hunters-moon-log-entered-other = { $phase }
hunters-moon-log-rolled = { $who } saca { $dice } ({ $what }).
hunters-moon-log-damaged = { $who } recibe { $amount } de daño.
hunters-moon-log-override-anyway = Quien dirige lo permite de todos modos.
hunters-moon-log-override-set = Quien dirige edita la ficha de { $who }.
hunters-moon-log-override-unseen = Quien dirige cambia algo que aún no se revela.
hunters-moon-log-override-set-place = Quien dirige edita un lugar.
hunters-moon-log-override-set-table = Quien dirige edita la tabla de lugares de combate.
hunters-moon-log-override-set-ability = Quien dirige edita una capacidad.
hunters-moon-log-override-set-rules = Quien dirige edita las reglas.
hunters-moon-log-override-set-phase = Quien dirige cambia la fase.
hunters-moon-log-did-undo = Quien dirige vuelve atrás.
hunters-moon-log-did-redo = Quien dirige rehace lo deshecho.
hunters-moon-log-did-finish = La cacería terminó.
hunters-moon-log-own-passion = { $who } gasta pasión en un dado.
hunters-moon-log-did-passion = { $who } gasta pasión en un dado de { $target }.
hunters-moon-log-did-attack = { $who } ataca a { $target } con { $what }.
hunters-moon-log-did-join = { $who } suma { $what } al ataque.
hunters-moon-log-did-use = { $who } usa { $what } sobre { $target }.
hunters-moon-log-did-item = { $who } gasta { $what } en { $target }.
hunters-moon-log-did-pick = { $who } elige un objeto: { $what }.
hunters-moon-log-did-equip = { $who } cambia de arma.
hunters-moon-log-did-give = { $who } le entrega algo a { $target }.
hunters-moon-log-did-change = Algo cambia para { $who }.
hunters-moon-log-did-add = { $who } entra en escena.
hunters-moon-log-did-leave = { $who } queda fuera desde ahora: su jugador se fue.
hunters-moon-log-did-call-off = Quien dirige termina la cacería antes de tiempo.
hunters-moon-log-did-come-back = { $who } vuelve a participar.
hunters-moon-log-did-break = { $who } rompe su arma y evita la herida.
hunters-moon-log-did-wound = { $who } sufre una herida: { $what }.
hunters-moon-log-did-heal = { $who } se recupera de una herida: { $what }.
hunters-moon-log-did-status = { $who } recibe un estado: { $what }.
hunters-moon-log-did-cured = { $who } pierde un estado: { $what }.
hunters-moon-log-did-suffer = { $who } sufre el efecto de un estado: { $what }.
hunters-moon-log-did-sublimate = { $who } sublima: { $what }.
hunters-moon-log-did-rewind = Objeción: el ataque retrocede a antes del daño.
hunters-moon-log-did-mutate = { $who } muta.
hunters-moon-log-did-lose = { $who } pierde { $what }.
hunters-moon-log-did-lose-unseen = { $who } pierde una capacidad aberrante.
hunters-moon-log-did-persuade = { $who } intenta persuadir a { $target }.
hunters-moon-log-did-visit = { $who } se dirige a «{ $what }».
hunters-moon-log-did-reveal = El rastro lleva a «{ $what }».
hunters-moon-log-did-reveal-place = Se revela un lugar: { $what }.
hunters-moon-log-did-reveal-foe = { $who } sale a la luz de la luna.
hunters-moon-log-did-location = { $who } aprovecha el efecto de «{ $what }».
hunters-moon-log-did-share-prize = { $who } cuenta qué había oculto en «{ $what }».
hunters-moon-log-did-share-effect = { $who } cuenta cómo es el terreno en «{ $what }».
hunters-moon-log-did-share-clue = { $who } cuenta lo que se dice en «{ $what }».
hunters-moon-log-did-beast-action = { $who } actúa.
hunters-moon-log-did-obstructed = La acción de { $who } queda anulada.
hunters-moon-log-did-mvp = { $who } es MVP.
hunters-moon-log-did-handover = { $who } cede el título a { $target }: { $what }
hunters-moon-log-did-carve = { $target } recibe carne de { $who }: { $what }.
hunters-moon-log-did-eat = { $who } come y obtiene { $what }.
hunters-moon-log-did-convert = { $who } convierte { $what }.
hunters-moon-log-did-learn = { $who } aprende una habilidad: { $what }.
hunters-moon-log-did-store = { $who } guarda una pieza de carne.
hunters-moon-log-did-upgrade = { $who } mejora un arma: { $what }.
hunters-moon-log-did-arrive = { $who } se une a la cacería.
hunters-moon-log-did-roll-secret = Quien dirige tira en secreto.
hunters-moon-log-did-bonus-check = { $who } tiene { $what } en su próxima prueba.
hunters-moon-log-did-bonus-damage = { $who } tiene { $what } al próximo daño que haga.

## Checks and saves

hunters-moon-log-checked-plain = { $line } ({ $total } contra { $target }).
hunters-moon-log-checked-special = ¡Especial! { $line } ({ $total } contra { $target }).
hunters-moon-log-checked-fumble = ¡Pifia! { $line } ({ $total } contra { $target }).
hunters-moon-log-try-attack-passed = { $who } apunta bien con { $skill }
hunters-moon-log-try-attack-failed = { $who } falla con { $skill }
hunters-moon-log-try-dodge-passed = { $who } esquiva
hunters-moon-log-try-dodge-failed = { $who } no logra esquivar
hunters-moon-log-try-block-passed = { $who } se interpone y bloquea
hunters-moon-log-try-block-failed = { $who } no logra bloquear
hunters-moon-log-try-check-passed = { $who } supera { $skill }
hunters-moon-log-try-check-failed = { $who } no supera { $skill }
hunters-moon-log-try-use-passed = { $who } lo consigue con { $skill }
hunters-moon-log-try-use-failed = { $who } no lo consigue con { $skill }
hunters-moon-log-try-persuade-passed = { $who } logra persuadir
hunters-moon-log-try-persuade-failed = { $who } no logra persuadir
hunters-moon-log-try-other-passed = { $who } intenta «{ $what }» con { $skill } y lo logra
hunters-moon-log-try-other-failed = { $who } intenta «{ $what }» con { $skill } y falla
hunters-moon-log-saved-incapacitation-passed = { $who } sigue en pie
hunters-moon-log-saved-incapacitation-failed = { $who } no se sostiene
hunters-moon-log-saved-death-passed = { $who } se aferra a la vida
hunters-moon-log-saved-death-failed = La herida puede más que { $who }
hunters-moon-log-ranked = Superan { $skill }: { $passed } de { $count }.

## What changes on a sheet

hunters-moon-log-rose = La { $what } de { $who } sube de { $before } a { $after }.
hunters-moon-log-fell = La { $what } de { $who } baja de { $before } a { $after }.
hunters-moon-log-now-anger = La ira se apodera de { $who }.
hunters-moon-log-now-fear = El miedo se apodera de { $who }.
hunters-moon-log-now-frenzy = { $who } pierde el control y entra en frenesí.
hunters-moon-log-now-atrophy = { $who } pierde el control y se retrae.
hunters-moon-log-now-calm = { $who } recobra la calma.
hunters-moon-log-now-active = { $who } vuelve a la acción.
hunters-moon-log-now-incapacitated = { $who } queda fuera de este combate.
hunters-moon-log-now-fled = { $who } huye.
hunters-moon-log-now-dead = { $who } muere.
hunters-moon-log-now-retired = { $who } se retira de la caza.

## Dice lines, tables and notes

hunters-moon-log-thrown-plain = La tirada de { $line } da { $total } ({ $dice }).
hunters-moon-log-thrown-success = La tirada de { $line } tiene éxito con { $total } ({ $dice }).
hunters-moon-log-thrown-failure = La tirada de { $line } falla con { $total } ({ $dice }).
hunters-moon-log-table = { $table }, { $total }: { $text }
hunters-moon-log-noted = «{ $text }»
hunters-moon-log-secret = (En secreto) { $line }
