## Pasted rows

hunters-moon-prep-paste-ability = 어빌리티 붙여 넣기
hunters-moon-prep-paste-place = 장소 붙여 넣기
hunters-moon-prep-paste-hunter = 헌터 붙여 넣기
hunters-moon-prep-paste-here = 여기에 행을 붙여 넣으세요
hunters-moon-prep-paste-about = 스프레드시트에서 행을 복사하세요. 제목 행이 있으면 열 순서는 상관없습니다. 없으면 다음 순서로 읽습니다.
hunters-moon-prep-paste-ability-about = 이름만 있어도 됩니다. 데미지는 2d6+1처럼 적으세요.
hunters-moon-prep-paste-place-about = 이름만 있어도 됩니다. 마지막 열은 그곳에서의 공격 판정 수정(예: −1)입니다.
hunters-moon-prep-paste-hunter-about = 이름만 있어도 됩니다. 특기, 갭, 어빌리티, 아이템은 쉼표로 나누세요.
hunters-moon-prep-preview = 미리 보기
hunters-moon-prep-add-rows = 추가하기
hunters-moon-prep-found = 새로 추가 { $new }개, 기존 항목에 채우기 { $old }개
hunters-moon-prep-fills-in = 기존 항목
hunters-moon-prep-left-out = 읽지 않은 부분: { $what }
hunters-moon-prep-added = { $count }개 행을 추가했습니다.
hunters-moon-prep-wrong-cell = { $cell } 칸: { $why }
hunters-moon-prep-too-long = { $most }자를 넘습니다: “{ $value }”
hunters-moon-prep-no-number = { $least }부터 { $most }까지의 정수가 아닙니다: “{ $value }”
hunters-moon-prep-no-type = 공격, 지원, 보조, 상주 중 하나를 적으세요: “{ $value }”
hunters-moon-prep-no-skill = 특기표에 없는 특기입니다: “{ $value }”
hunters-moon-prep-no-damage = 데미지는 2d6+1처럼 적으세요: “{ $value }”
hunters-moon-prep-no-name = 이 행에는 이름이 없습니다.
hunters-moon-prep-twice = 두 번 나옵니다: “{ $value }”
hunters-moon-prep-no-headings = “이름” 열을 찾을 수 없습니다. 제목 행을 넣거나 스프레드시트에서 칸을 그대로 복사하세요.
hunters-moon-prep-too-wide = { $row }행의 마지막 열 뒤에 내용이 더 있습니다: “{ $value }”
hunters-moon-prep-row-count = 제목 행 말고 1행부터 { $most }행까지 붙여 넣으세요.
hunters-moon-prep-group-general = 범용
hunters-moon-prep-group-aberrant = 이형
hunters-moon-prep-group-upper = 상위

## Headings of columns. The first is shown, and all are understood.

hunters-moon-prep-heading-name = 이름, 명칭, 어빌리티, 어빌리티명, 장소, 장소명, 헌터, 캐릭터
hunters-moon-prep-heading-type = 타입, 종류, 유형
hunters-moon-prep-heading-group = 그룹, 분류, 계열
hunters-moon-prep-heading-recoil = 반동, 코스트
hunters-moon-prep-heading-skill = 지정 특기, 특기
hunters-moon-prep-heading-damage = 데미지, 대미지, 피해
hunters-moon-prep-heading-check = 공격 판정 수정, 공격 판정, 수정
hunters-moon-prep-heading-text = 효과, 설명, 내용
hunters-moon-prep-heading-prize = 프라이즈, 숨겨진 프라이즈, 아이템
hunters-moon-prep-heading-effect = 로케이션 효과, 효과
hunters-moon-prep-heading-clue = 단서, 정보
hunters-moon-prep-heading-about = 묘사, 설명
hunters-moon-prep-heading-attack = 공격 판정, 공격 판정 수정, 수정
hunters-moon-prep-heading-player = 플레이어, PL
hunters-moon-prep-heading-background = 이력
hunters-moon-prep-heading-family = 무기, 무기 계열
hunters-moon-prep-heading-skills = 특기
hunters-moon-prep-heading-gaps = 갭, 칠한 갭
hunters-moon-prep-heading-abilities = 어빌리티
hunters-moon-prep-heading-items = 아이템, 소지품
hunters-moon-prep-heading-base = 모럴 기준치, 모럴
hunters-moon-prep-heading-story = 사연, 설정, 소개

## The story

hunters-moon-prep-read-opening = 시작할 때 읽을 글
hunters-moon-prep-read-sundown = 저녁 전투 전에
hunters-moon-prep-read-midnight = 한밤중 전투 전에
hunters-moon-prep-read-dawn = 새벽 전투 전에
hunters-moon-prep-read-slain = 모노비스트를 쓰러뜨렸을 때
hunters-moon-prep-read-escaped = 모노비스트가 살아남았을 때
hunters-moon-prep-guided = 진행하면서 규칙 설명하기
hunters-moon-prep-scenario-about = 시나리오에는 이 글과 메모, 표, 그리고 다음 사냥에 넣은 적과 장소가 담깁니다.
hunters-moon-prep-export-scenario = 시나리오 내보내기
hunters-moon-prep-import-scenario = 시나리오 가져오기
hunters-moon-prep-pick-portrait = 초상화 고르기
hunters-moon-prep-getting-ready = 마스터가 사냥을 준비하고 있습니다.
hunters-moon-prep-place-about = 소리 내어 읽을 공개 묘사

## Items, backgrounds and tables

hunters-moon-prep-in-a-battle = 이곳에서 전투할 때
hunters-moon-prep-whom = 대상
hunters-moon-prep-whom-everybody = 모두
hunters-moon-prep-whom-hunters = 헌터
hunters-moon-prep-whom-foes = 적
hunters-moon-prep-items = 아이템
hunters-moon-prep-backgrounds = 이력
hunters-moon-prep-add-item = 아이템 추가
hunters-moon-prep-add-background = 이력 추가
hunters-moon-prep-held = “{ $name }”{ JOSA($name, "을/를") } 가진 동안
hunters-moon-prep-used-item = 사용할 때
hunters-moon-prep-used-background = 격정을 승화할 때
hunters-moon-prep-table = 표
hunters-moon-prep-add-table = 표 추가
hunters-moon-prep-new-table = 표 { $number }
hunters-moon-prep-table-lines = 한 줄에 항목 하나
hunters-moon-prep-table-about = 한 줄에 하나씩 붙여 넣으세요. 번호 없는 여섯 줄은 1d6으로 굴립니다. 2부터 12까지 번호를 매기면 2d6, 11부터 66까지면 d66입니다. “2-4”처럼 범위도 됩니다.
hunters-moon-prep-table-dice = 굴리는 주사위: { $dice }
hunters-moon-prep-aberrants = 시나리오의 이형 어빌리티표
hunters-moon-prep-aberrants-dropped = 이제 이형 어빌리티는 룰북의 표로 굴립니다.
