## What the game master does next

hunters-moon-guide-do-prep = Tú diriges: lees en voz alta y llevas a la bestia. Que cada quien elija un cazador y lea su línea de historia. Si son menos de cuatro, alguien lleva dos. Luego presiona el botón dorado.
hunters-moon-guide-do-turn-round = Sin segunda pantalla, presiona Esc y gira la computadora cada vez que la mesa deba ver algo, como ahora.
hunters-moon-guide-do-encounter = Cuando termines de leer, revela a la bestia.
hunters-moon-guide-do-moods = Pregunta a cada quien: ¿te da rabia o te da miedo? Al perder el control, con ira se pega más fuerte y se recibe más, y con miedo tiembla el pulso.
hunters-moon-guide-do-drama = Queda una hora de luz. Pregunta a cada quien adónde va y qué intenta allí. Indagando se halla una pista, y registrando, un objeto.
hunters-moon-guide-do-tracking = Cada cazador tiene una acción antes de pelear. Conviene obstaculizar a la bestia o buscar su punto débil. Pregunta cómo lo hacen e indica una habilidad que encaje. La práctica da +1, en «Improvisar».
hunters-moon-guide-do-tracking-again = Cada cazador tiene una acción antes de pelear. Ya saben el punto débil: conviene obstaculizar o practicar. Pregunta cómo lo hacen e indica una habilidad que encaje. La práctica da +1, en «Improvisar».
hunters-moon-guide-do-onward = Presiona el botón dorado para seguir.
hunters-moon-guide-do-battle = Este combate dura un asalto: ataca cada cazador y luego la bestia. Aún no puede morir, pero sus heridas quedan.
hunters-moon-guide-do-again = La bestia aún no termina: ataca una vez más.
hunters-moon-guide-do-withdraw = La bestia ya tuvo bastante. Cuenta cómo se pierde en la oscuridad y termina el combate.
hunters-moon-guide-do-dawn = Avisa que quedan dos asaltos hasta que salga el sol. Cada herida nueva puede matar a la bestia: es hora de gastar toda la pasión.
hunters-moon-guide-do-sunrise = Se acabó el tiempo. Termina el combate y lee cómo escapa la bestia.
hunters-moon-guide-do-over = Está decidido. Pide que cuenten cómo fue el último golpe y termina el combate.
hunters-moon-guide-do-aftermath = Da a cada cazador una pieza de la bestia, y que la coma para ganar una capacidad aberrante: quien caza monstruos acaba pareciéndose un poco a ellos.
hunters-moon-guide-do-lost = Esta noche no hay carne. Omite las penalizaciones por huida, que requieren el libro, y pasa a la última página.

## For the whole table

hunters-moon-guide-morale = La barra roja es la moral: las ganas de pelear. El daño la desgasta. Cuando se agota, un golpe fuerte hiere una parte del cuerpo.
hunters-moon-guide-check = Di cómo atacas y elige una habilidad. Una aprendida necesita 5 con dos dados. Cada paso de distancia pide 1 más.
hunters-moon-guide-defence = El objetivo esquiva con esa misma habilidad. Por eso conviene atacar con una que le quede lejos.
hunters-moon-guide-passion = La llama es la pasión, tu reserva. Justo después de tirar, gasta 1 para convertir uno de tus dados en un { $face }.
hunters-moon-guide-sublimation = Antes del daño, 1 de pasión paga una sublimación: un vengador duplica su golpe, un cazador de hombres refuerza el de todos y un mago protege al objetivo.
hunters-moon-guide-emotion = Los ataques fuertes suben la emoción, la barra violeta. En { $threshold }, y en cada marca siguiente, ganas pasión y te descontrolas: con ira pegas más fuerte, y con miedo tiemblas.
hunters-moon-guide-wound = ¡Una herida! Dos dados dicen dónde. Esa parte y las habilidades vecinas se pierden por esta noche.
hunters-moon-guide-save = Quien sufre una herida debe sacar más que su número de heridas, o queda fuera hasta el próximo combate.
hunters-moon-guide-round = Ya actuaron todos. Al final del asalto, el sangrado y las llamas cuestan moral, o una herida si ya no queda.
hunters-moon-guide-drama = Ve a un lugar e intenta dos cosas allí: indaga para oír una pista, registra para hallar un premio o explora para saber de qué sirve en una pelea.
hunters-moon-guide-tracking = Cada quien tiene un intento antes de pelear: obstaculizar a la bestia, buscar su punto débil o su hábito, practicar o usar un lugar ya explorado.
hunters-moon-guide-withdraw = La bestia se retira. La moral vuelve antes del próximo combate, pero las heridas y la emoción quedan.
hunters-moon-guide-death = Ahora puede morir. Debe sacar más que su número de heridas: con dos dados, o con uno solo si tiene herido el punto débil.
hunters-moon-guide-sunrise = Sale el sol, y la bestia sigue viva.
