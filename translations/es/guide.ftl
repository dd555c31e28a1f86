## The laptop's own pages of the rule book

guide-curtain = La cortina
guide-curtain-1 = La cortina nombra a quien le toca. Toma la computadora, gírala para que solo tú la veas y mantén presionada la barra espaciadora o el mouse medio segundo.
guide-curtain-2 = Se cierra con Listo, con Esc, cuando otra ventana pasa al frente, al conectar o desconectar una pantalla y tras un minuto sin usarla. Al abrirla otra vez sigues donde estabas.
guide-curtain-3 = ¿Olvidaste lo que viste? Elige «Volver a mirar» en el menú de pausa. Si alguien vio un secreto ajeno, «Miró quien no debía» reparte de nuevo.
guide-laps = Vueltas y corazonadas
guide-laps-1 = La computadora pasa por todos en el orden de los asientos, porque pasarla en el orden de los roles los delataría. Cada recorrido de la mesa es una vuelta. Después la aplicación resuelve las elecciones en el orden correcto.
guide-laps-2 = Todos los turnos de una vuelta llevan los mismos clics y el mismo tiempo mínimo. Si tu rol tiene menos que hacer, recibes corazonadas: suposiciones que no cambian nada y se puntúan al final.
guide-display = La pantalla de mesa
guide-display-1 = Conecten un televisor o proyector como pantalla extendida. Durante la partida muestra lo público en letra grande, incluso mientras alguien juega su turno privado. Se puede desconectar cuando sea.
guide-display-2 = Una pantalla duplicada muestra también los turnos privados, así que nunca la dupliquen. Si un cable sujeta la computadora, activen «La computadora no se mueve» en los ajustes.
guide-keys = Teclas
guide-keys-1 = Tab y las flechas pasan de un elemento a otro. Enter o la barra espaciadora lo activan.
guide-keys-2 = Esc oculta un secreto y después pone la pausa. { KEY("rules") } abre el reglamento. { KEY("fullscreen") } es pantalla completa. { KEY("undo") } deshace un borrado mientras se ve su aviso.
guide-keys-3 = Un clic derecho en una carta, o la tecla ?, abre su regla.
guide-saves = Partidas guardadas
guide-saves-1 = La partida se guarda tras cada respuesta. Aunque cierren la tapa, vayan al inicio o se corte la luz, «Continuar», en el inicio, la retoma con la cortina cerrada.
guide-limits = Lo que la aplicación no puede ocultar
guide-limits-1 = Pensar mucho más que el tiempo mínimo, o dónde cae el dedo en una pantalla táctil, aún puede delatarte.
guide-limits-2 = Nada impide que alguien abra la cortina de otra persona o lea el archivo guardado. Un lector de pantalla dice los secretos en voz alta, así que usen audífonos; y las miniaturas de ventanas del sistema pueden mostrar uno por un instante.
