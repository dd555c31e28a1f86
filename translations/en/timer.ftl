timer-running = { $purpose }
timer-paused = { $purpose } · paused
timer-over = { $purpose } · time is up
timer-paused-short = paused
timer-over-short = time’s up
timer-pause = Pause the timer
timer-start = Start the timer
timer-extend = +1 min
