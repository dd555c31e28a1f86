hunters-moon-file-restored = 백업 { $file }에서 캠페인을 복원했습니다.
hunters-moon-file-not-read = { $file } 파일을 열 수 없습니다. { $why }
hunters-moon-file-not-written = { $file } 파일을 저장할 수 없습니다. { $why }
hunters-moon-file-no-campaign = 캠페인 파일이 아닙니다. 헌터는 “다음 사냥”에서, 시나리오는 “이야기”에서 가져오세요.
hunters-moon-file-no-hunter = 내보낸 헌터 파일이 아닙니다.
hunters-moon-file-no-scenario = 내보낸 시나리오 파일이 아닙니다.
