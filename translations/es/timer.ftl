timer-running = { $purpose }
timer-paused = { $purpose } · en pausa
timer-over = { $purpose } · se acabó el tiempo
timer-paused-short = en pausa
timer-over-short = ¡tiempo!
timer-pause = Pausar el reloj
timer-start = Iniciar el reloj
timer-extend = +1 min
