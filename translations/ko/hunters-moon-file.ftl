hunters-moon-file-restored = 백업 { $file }에서 캠페인을 복원했습니다.
hunters-moon-file-not-read = { $file } 파일을 열 수 없습니다. { $why }
hunters-moon-file-not-written = { $file } 파일을 저장할 수 없습니다. { $why }
