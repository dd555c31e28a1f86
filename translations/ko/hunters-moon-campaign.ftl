## The list

hunters-moon-campaign-list-hint = 마스터는 캠페인을 열거나 시나리오를 시작하세요.
hunters-moon-campaign-yours = 내 캠페인
hunters-moon-campaign-no-campaigns = 아직 없습니다. 캠페인은 헌터, 적, 장소를 다음 사냥까지 보관합니다. 새로 만들거나 다른 노트북의 파일을 가져오세요.
hunters-moon-campaign-new = 새 캠페인
hunters-moon-campaign-holds-secrets = 적, 장소, 메모는 마스터만 볼 수 있습니다. 플레이어에게 화면이 보이지 않게 노트북을 돌리세요.
hunters-moon-campaign-recovered = 복구된 캠페인
hunters-moon-campaign-sample = 첫 시나리오
hunters-moon-campaign-sample-about = 마스터와 플레이어 최대 넷, 약 한 시간. 하면서 배우므로 룰북이 없어도 됩니다.
hunters-moon-campaign-play-sample = 시나리오 시작하기
hunters-moon-campaign-under-way = 사냥 진행 중
hunters-moon-campaign-hunt-count =
    { $count ->
        [0] 아직 사냥 없음
       *[other] 사냥 { $count }회
    }

## A campaign's tabs

hunters-moon-campaign-tab-prep = 다음 사냥
hunters-moon-campaign-tab-abilities = 어빌리티
hunters-moon-campaign-tab-switches = 하우스룰
hunters-moon-campaign-tab-book = 룰북과 대조
hunters-moon-campaign-tab-past = 지난 사냥
hunters-moon-campaign-tab-files = 파일
hunters-moon-campaign-hint-abilities = 모임에서 쓰는 어빌리티를 입력하세요. 보라색은 임시 값이거나 이름만 있는 것입니다.
hunters-moon-campaign-hint-switches = 쓰지 않는 하우스룰은 끄고, 나머지를 플레이어에게 보여 주세요.
hunters-moon-campaign-hint-book = 확인하지 못한 값들입니다. 가지고 계신 룰북과 대조해 보세요.
hunters-moon-campaign-hint-past = 사냥을 열면 기록을 읽을 수 있습니다.
hunters-moon-campaign-hint-files = 바꾼 내용은 바로 저장됩니다. 다른 곳으로 옮기려면 내보내세요.
hunters-moon-campaign-to-prep = 다음 사냥 준비

## The next hunt

hunters-moon-campaign-column-hunter = 헌터
hunters-moon-campaign-column-foe = 적
hunters-moon-campaign-column-place = 장소
hunters-moon-campaign-add-hunter = 헌터 추가
hunters-moon-campaign-add-foe = 적 추가
hunters-moon-campaign-add-place = 장소 추가
hunters-moon-campaign-empty-hunter = 플레이어마다 하나씩 만듭니다. 이름, 특기, 이력, 무기, 어빌리티를 정하세요.
hunters-moon-campaign-empty-foe = 플레이어가 보지 않을 때 모노비스트를 만드세요. 사냥마다 처음 상태로 나옵니다.
hunters-moon-campaign-empty-place = 이름만 있어도 됩니다. 프라이즈, 효과, 단서를 숨겨 둘 수도 있습니다.
hunters-moon-campaign-in-this-hunt = 다음 사냥에 포함
hunters-moon-campaign-slot = 비밀 전투 로케이션표에 넣습니다(저녁, 한밤중, 새벽 순). 빈칸은 무작위로 채워집니다.
hunters-moon-campaign-unslot = 전투 로케이션표에서 빼기
hunters-moon-campaign-table-full = 전투 로케이션표가 가득 찼습니다. 다른 장소를 먼저 빼세요.
hunters-moon-campaign-lacks-hunter = 플레이어마다 헌터를 추가하거나 체크하세요.
hunters-moon-campaign-lacks-foe = 사냥할 모노비스트를 추가하거나 체크하세요.
hunters-moon-campaign-lacks-place = 드라마 페이즈에는 장소가 { $least }곳 필요합니다. 더 추가하거나 하우스룰에서 끄세요.
hunters-moon-campaign-ready = 준비가 끝났습니다. 오늘 참가자를 체크하고 시작하세요. 보관한 고기는 시작 후 쓸 수 있습니다.
hunters-moon-campaign-under-way-hint = 사냥이 진행 중입니다. 그 사냥은 시트의 사본을 쓰므로 여기서 바꾼 내용은 다음 사냥부터 적용됩니다.
hunters-moon-campaign-start = 사냥 시작
hunters-moon-campaign-continue = 사냥 이어서 하기

## Editors

hunters-moon-campaign-name = 이름
hunters-moon-campaign-delete = 삭제
hunters-moon-campaign-deleted = 삭제했습니다: { $name }
hunters-moon-campaign-remove = 빼기
hunters-moon-campaign-copy = 복사본 만들기
hunters-moon-campaign-pick-one = 하나를 고르세요.
hunters-moon-campaign-pick-or-type = 하나를 고르거나 직접 이름을 입력하세요.
hunters-moon-campaign-search = 검색
hunters-moon-campaign-search-or-new = 검색하거나 새 이름 입력
hunters-moon-campaign-add-own = 이 이름으로 추가
hunters-moon-campaign-new-hunter = 헌터 { $number }
hunters-moon-campaign-new-foe = 적 { $number }
hunters-moon-campaign-new-place = 장소 { $number }
hunters-moon-campaign-another-hunter = 다음 헌터
hunters-moon-campaign-another-place = 다음 장소
hunters-moon-campaign-sheet-hint = 특기를 눌러 습득하고, 열 사이의 칸을 눌러 갭을 칠하세요.
hunters-moon-campaign-skill-count = 특기 { $count }개. 숫자는 2d6 목표치이고, 둥근 칸은 부위입니다.
hunters-moon-campaign-skills-full = 헌터의 특기는 { $most }개까지입니다. 하나를 먼저 지우세요.
hunters-moon-campaign-about-avenger = 승화: 자신의 공격 데미지를 두 배로 합니다.
hunters-moon-campaign-about-manhunter = 승화: 이번 라운드에 모든 헌터의 데미지가 늘어납니다.
hunters-moon-campaign-about-magus = 승화: 룰북을 보고 입력한 효과를 적용합니다.
hunters-moon-campaign-add-ability = 어빌리티 추가
hunters-moon-campaign-link = 부위에 연결
hunters-moon-campaign-more = 그 밖의 항목
hunters-moon-campaign-gear = 무기, 아이템, 고기
hunters-moon-campaign-gear-hint = 무기를 누르면 장비합니다. 여기서는 고기가 들지 않습니다.
hunters-moon-campaign-add-weapon = 무기 추가
hunters-moon-campaign-add-upgrade = 강화 추가
hunters-moon-campaign-add-item = 아이템 추가
hunters-moon-campaign-die-result = 주사위 눈 { $face }
hunters-moon-campaign-tool = 도구형
hunters-moon-campaign-retire = 이 헌터 은퇴시키기
hunters-moon-campaign-revive = 복귀시키기
hunters-moon-campaign-ability = 어빌리티
hunters-moon-campaign-new-ability = 새 어빌리티
hunters-moon-campaign-ability-hint = 이름만 있어도 됩니다. 더 입력한 것은 앱이 계산합니다.
hunters-moon-campaign-ability-text = 그 밖의 효과(사용할 때 표시됩니다)
hunters-moon-campaign-type = 타입
hunters-moon-campaign-group = 분류
hunters-moon-campaign-skill = 지정특기
hunters-moon-campaign-no-check = 판정 없음
hunters-moon-campaign-free-skill = 자유
hunters-moon-campaign-limit = 사용 제한
hunters-moon-campaign-same-as = 다른 판본
hunters-moon-campaign-damage-dice = 데미지 주사위
hunters-moon-campaign-damage-bonus = 데미지 수정
hunters-moon-campaign-held-by = { $who }의 시트에 있습니다. 거기서 먼저 빼세요.
hunters-moon-campaign-reset = 처음 값으로 되돌리기
hunters-moon-campaign-was-reset = 처음 값으로 되돌렸습니다: { $name }
hunters-moon-campaign-book-agrees = 룰북과 같습니다
hunters-moon-campaign-change-hint = 시트에서 늘리거나 줄일 것을 정하세요.
hunters-moon-campaign-place = 장소 핸드아웃
hunters-moon-campaign-place-hint = 이름과 묘사만 공개됩니다. 나머지는 비밀이며 비워 두어도 됩니다.
hunters-moon-campaign-item = 아이템
hunters-moon-campaign-prize-about = 수색으로 찾습니다.
hunters-moon-campaign-clue-about = 탐문으로 알아냅니다. 약점, 습성, 힌트 등입니다.
hunters-moon-campaign-effect-about = 탐색으로 알아내며, 여기서 전투가 벌어지면 모두에게 공개됩니다.
hunters-moon-campaign-effect-use = 추적 중에 헌터가 사용하면
hunters-moon-campaign-on-the-hunter = 헌터에게

## House rules and book numbers

hunters-moon-campaign-show-players = 플레이어에게 보여 주기
hunters-moon-campaign-in-force = 적용 중인 하우스룰
hunters-moon-campaign-none-in-force = 켜져 있는 하우스룰이 없습니다.
hunters-moon-campaign-book-thresholds = 폭주하는 감정 수치
hunters-moon-campaign-thresholds-wrong = 10 20 30처럼 커지는 수를 입력하세요.
hunters-moon-campaign-book-wound-rule = 부위 데미지의 조건
hunters-moon-campaign-wound-about = 모럴이 0이고, 아래의 양이 모럴 기준치와 여유값의 합 이상일 때입니다.
hunters-moon-campaign-wound-amount = 비교할 양
hunters-moon-campaign-wound-leftover = 남은 데미지
hunters-moon-campaign-wound-leftover-about = 모럴이 흡수하지 못한 만큼입니다.
hunters-moon-campaign-wound-whole = 데미지 전체
hunters-moon-campaign-wound-whole-about = 모럴이 흡수한 양과 상관없습니다.
hunters-moon-campaign-wound-empty = 모럴이 0일 때만
hunters-moon-campaign-wound-empty-about = 모럴이 이미 0이었을 때의 데미지 전체입니다.
hunters-moon-campaign-book-wound-margin = 여유값
hunters-moon-campaign-book-dawn-death = 새벽에는 헌터도 사망 판정
hunters-moon-campaign-book-aux-limit = 공격당 자신의 보조 수
hunters-moon-campaign-book-drama-cycles = 드라마 싸이클 수
hunters-moon-campaign-book-ability-cap = 어빌리티 상한
hunters-moon-campaign-book-passion-face = 격정으로 바꾸는 눈
hunters-moon-campaign-book-hindered-mod = 방해: 모든 판정
hunters-moon-campaign-book-bound-mod = 포박: 회피
hunters-moon-campaign-book-atrophy-mod = 위축: 공격 판정
hunters-moon-campaign-book-bleeding-loss = 유혈: 잃는 모럴
hunters-moon-campaign-book-burning-loss = 불길: 잃는 모럴
hunters-moon-campaign-guesses = 그 밖의 임시 값
hunters-moon-campaign-guesses-about = 모럴 기준치는 6(적은 9)으로 시작합니다. 기본 아이템 셋은 “아이템·표”에 있습니다. 다음 어빌리티도 임시 값입니다.

## Past hunts

hunters-moon-campaign-no-hunts = 끝난 사냥이 아직 없습니다. 사냥이 끝나면 기록과 함께 여기에 남습니다.
hunters-moon-campaign-hunt-number = { $number }번째 사냥
hunters-moon-campaign-slain = 처치: { $names }
hunters-moon-campaign-none-slain = 처치한 모노비스트 없음

## Files

hunters-moon-campaign-notes = 마스터의 메모
hunters-moon-campaign-import = 캠페인 가져오기
hunters-moon-campaign-imported = 새 캠페인으로 가져왔습니다: { $name }
hunters-moon-campaign-export = 파일로 내보내기
hunters-moon-campaign-export-about = 파일 하나에 비밀까지 캠페인 전체가 담깁니다. 가져올 때 다른 캠페인을 덮어쓰지 않습니다.
hunters-moon-campaign-pdf = PDF로 저장
hunters-moon-campaign-kind-json = Moontable 파일
hunters-moon-campaign-kind-pdf = PDF 문서
hunters-moon-campaign-delete-campaign = 이 캠페인 삭제
hunters-moon-campaign-backups = 백업
hunters-moon-campaign-backups-about = 캠페인이 바뀐 날마다 하나씩, 최근 14개입니다. 복원은 되돌릴 수 있습니다.
hunters-moon-campaign-restore = 이 백업으로 복원
hunters-moon-campaign-changed-since = 그 뒤에 캠페인을 고쳤습니다. 되돌리면 고친 내용이 사라지므로 그대로 둡니다.
hunters-moon-campaign-restored = 캠페인을 { $day }의 상태로 복원했습니다.
hunters-moon-campaign-open-latest = 최근 캠페인 열기
hunters-moon-campaign-abandon = 사냥 포기
hunters-moon-campaign-abandoned = 사냥을 포기했습니다. 시트는 사냥 전 그대로입니다.
hunters-moon-campaign-meat-count = 고기 ×{ $count }

## The story, things, and parts as files

hunters-moon-campaign-tab-story = 이야기
hunters-moon-campaign-tab-things = 아이템·표
hunters-moon-campaign-hint-story = 읽어 줄 때가 되면 마스터 화면에 그 글이 나옵니다.
hunters-moon-campaign-hint-things = 아이템과 이력의 효과를 한 번 적어 두면 앱이 알아서 적용합니다.
hunters-moon-campaign-export-hunter = 내보내기
hunters-moon-campaign-import-hunter = 헌터 가져오기
hunters-moon-campaign-import-scenario = 시나리오 가져오기
hunters-moon-campaign-part-imported = 가져왔습니다: { $name }
hunters-moon-campaign-scenario-file = { $name } (시나리오)
hunters-moon-campaign-save-log = 텍스트로 저장
hunters-moon-campaign-kind-txt = 텍스트 파일
