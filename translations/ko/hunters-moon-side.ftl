hunters-moon-side-hunters = 헌터
hunters-moon-side-beast = 모노비스트
