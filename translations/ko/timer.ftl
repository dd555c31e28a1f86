timer-running = { $purpose }
timer-paused = { $purpose } · 멈춤
timer-over = { $purpose } · 시간 종료
timer-paused-short = 멈춤
timer-over-short = 시간 끝
timer-pause = 타이머 멈추기
timer-start = 타이머 시작
timer-extend = +1분
