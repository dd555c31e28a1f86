doctor-versions = 버전: { $versions } ({ $system })
doctor-folder = 데이터 폴더: { $folder }
doctor-cannot-save = 데이터 폴더에 저장할 수 없습니다. { $why }
doctor-offscreen = 데스크톱이 없어서 화면 없이 그립니다.
doctor-screen = 화면: { $name }, { $size }
doctor-no-sound = 소리와 목소리: 없음. 소리 없이 진행합니다. { $why }
doctor-speakers =
    { $count ->
        [0] 소리 출력 장치: 없음. 소리 없이 진행합니다
       *[other] 소리 출력 장치: { $count }개
    }
doctor-voices =
    { $count ->
        [0] 목소리: 없음. 눈을 감는 밤에만 필요합니다
       *[other] 목소리: { $languages }
    }
doctor-no-glyphs = 글꼴에 없는 글자가 있습니다: { $characters }
doctor-drawn = { $language } 화면 { $count }개를 그렸습니다
doctor-drawn-badly = 제대로 그려지지 않은 화면이 있습니다: { $problem }
doctor-missing = 문제: { $why }
doctor-healthy = Moontable에 필요한 것이 모두 있습니다.
doctor-unhealthy = Moontable에 필요한 것 중 빠진 것이 있습니다. 위 내용을 확인하세요.
