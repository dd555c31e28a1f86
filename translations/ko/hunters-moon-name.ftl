## Columns

hunters-moon-name-column-society = 사회
hunters-moon-name-column-head = 머리
hunters-moon-name-column-arms = 팔
hunters-moon-name-column-torso = 몸통
hunters-moon-name-column-legs = 다리
hunters-moon-name-column-environment = 환경

## Skills

hunters-moon-name-skill-cower = 겁먹기
hunters-moon-name-skill-not-think = 생각하지 않기
hunters-moon-name-skill-talk = 말하기
hunters-moon-name-skill-keep-silent = 침묵하기
hunters-moon-name-skill-sell = 팔기
hunters-moon-name-skill-convey = 전하기
hunters-moon-name-skill-make = 만들기
hunters-moon-name-skill-remember = 기억하기
hunters-moon-name-skill-threaten = 위협하기
hunters-moon-name-skill-deceive = 속이기
hunters-moon-name-skill-rage = 화내기
hunters-moon-name-skill-listen = 듣기
hunters-moon-name-skill-senses = 감각기
hunters-moon-name-skill-find = 발견하기
hunters-moon-name-skill-react = 반응
hunters-moon-name-skill-insight = 번뜩이기
hunters-moon-name-skill-brain = 뇌
hunters-moon-name-skill-think = 생각하기
hunters-moon-name-skill-foresee = 예감
hunters-moon-name-skill-shout = 외치기
hunters-moon-name-skill-mouth = 입
hunters-moon-name-skill-bite = 물기
hunters-moon-name-skill-operate = 조작
hunters-moon-name-skill-punch = 때리기
hunters-moon-name-skill-slash = 베기
hunters-moon-name-skill-main-arm = 주로 쓰는 팔
hunters-moon-name-skill-shoot = 쏘기
hunters-moon-name-skill-grab = 잡기
hunters-moon-name-skill-throw = 던지기
hunters-moon-name-skill-off-arm = 반대쪽 팔
hunters-moon-name-skill-stab = 찌르기
hunters-moon-name-skill-swing = 휘두르기
hunters-moon-name-skill-choke = 조르기
hunters-moon-name-skill-bar = 막기
hunters-moon-name-skill-lungs = 호흡기
hunters-moon-name-skill-stop = 멈추기
hunters-moon-name-skill-keep-still = 움직이지 않기
hunters-moon-name-skill-receive = 받아내기
hunters-moon-name-skill-heart = 심장
hunters-moon-name-skill-deflect = 흘리기
hunters-moon-name-skill-evade = 피하기
hunters-moon-name-skill-fall = 떨어지기
hunters-moon-name-skill-gut = 소화기
hunters-moon-name-skill-endure = 견디기
hunters-moon-name-skill-close-in = 다가가기
hunters-moon-name-skill-run = 달리기
hunters-moon-name-skill-kick = 차기
hunters-moon-name-skill-main-leg = 주로 쓰는 다리
hunters-moon-name-skill-jump = 뛰기
hunters-moon-name-skill-set-trap = 설치하기
hunters-moon-name-skill-crouch = 웅크리기
hunters-moon-name-skill-off-leg = 반대쪽 다리
hunters-moon-name-skill-slide = 미끄러지기
hunters-moon-name-skill-stomp = 밟기
hunters-moon-name-skill-walk = 걷기
hunters-moon-name-skill-bear-heat = 내열
hunters-moon-name-skill-rest = 쉬기
hunters-moon-name-skill-wait = 기다리기
hunters-moon-name-skill-capture = 포획하기
hunters-moon-name-skill-hide = 숨기
hunters-moon-name-skill-chase = 쫓기
hunters-moon-name-skill-balance = 균형
hunters-moon-name-skill-appear = 나타나기
hunters-moon-name-skill-corner = 몰아넣기
hunters-moon-name-skill-not-rest = 쉬지 않기
hunters-moon-name-skill-bear-cold = 내한

## Abilities

hunters-moon-name-ability-basic-attack = 기본 공격
hunters-moon-name-ability-paper-thin = 종이 한 장
hunters-moon-name-ability-flurry = 난무
hunters-moon-name-ability-blaze = 맹화
hunters-moon-name-ability-hot-wind = 열풍
hunters-moon-name-ability-feint = 견제
hunters-moon-name-ability-focus = 집중
hunters-moon-name-ability-buddy = 버디
hunters-moon-name-ability-pincushion = 바늘꽂이
hunters-moon-name-ability-great-shears = 대형가위
hunters-moon-name-ability-endemic = 풍토병
hunters-moon-name-ability-extra-limbs = 추가 팔다리
hunters-moon-name-ability-smokescreen = 연막
hunters-moon-name-ability-lump = 혹
hunters-moon-name-ability-strange-tongue = 이언
hunters-moon-name-ability-flash = 섬광
hunters-moon-name-ability-chill = 냉기
hunters-moon-name-ability-stench = 악취
hunters-moon-name-ability-festering-teeth = 화농치
hunters-moon-name-ability-air-sac = 공기주머니
hunters-moon-name-ability-transform = 변형
hunters-moon-name-ability-evolution = 진화
hunters-moon-name-ability-homeostasis = 항상성
hunters-moon-name-ability-grace = 유려
hunters-moon-name-ability-reconstruction = 재구축
hunters-moon-name-ability-neural-link = 신경결합
hunters-moon-name-ability-did-we-get-it = 해냈나?
hunters-moon-name-ability-brute-strength = 괴력
hunters-moon-name-ability-adamant-strength = 금강력
hunters-moon-name-ability-deft-hand = 잔손
hunters-moon-name-ability-rich = 부자
hunters-moon-name-ability-awakening-organ = 각성기
hunters-moon-name-ability-space-warp = 공간왜곡
hunters-moon-name-ability-grasping-limb = 파악지
hunters-moon-name-ability-venom-claw = 독손톱
hunters-moon-name-ability-crushing-blow = 통극

## Items

hunters-moon-name-item-medical-kit = 의료 키트
hunters-moon-name-item-charm = 부적
hunters-moon-name-item-grenade = 수류탄

## Upgrades

hunters-moon-name-upgrade-pursuit = 추격
hunters-moon-name-upgrade-plain = 평이
hunters-moon-name-upgrade-spirit = 영기
hunters-moon-name-upgrade-uncanny = 괴이

## Families

hunters-moon-name-family-fire = 화염
hunters-moon-name-family-spear = 창
hunters-moon-name-family-knife = 나이프
hunters-moon-name-family-luck = 행운
hunters-moon-name-family-gun = 쏘는 도구

## Backgrounds

hunters-moon-name-background-avenger = 복수귀
hunters-moon-name-background-manhunter = 인간사냥꾼
hunters-moon-name-background-magus = 마술사

## Statuses

hunters-moon-name-status-bleeding = 유혈
hunters-moon-name-status-burning = 불길
hunters-moon-name-status-hindered = 방해
hunters-moon-name-status-bound = 포박
hunters-moon-name-status-serious-wound = 중상
hunters-moon-name-status-shaken = 동요

## Terms

hunters-moon-name-kind-hunter = 헌터
hunters-moon-name-kind-monobeast = 모노비스트
hunters-moon-name-kind-upper = 상위종
hunters-moon-name-kind-killer = 헌터 킬러
hunters-moon-name-kind-device = 디바이스
hunters-moon-name-state-active = 행동 가능
hunters-moon-name-state-incapacitated = 무력화
hunters-moon-name-state-fled = 도주
hunters-moon-name-state-dead = 사망
hunters-moon-name-state-retired = 은퇴
hunters-moon-name-mood-anger = 분노
hunters-moon-name-mood-fear = 공포
hunters-moon-name-berserk-frenzy = 역상
hunters-moon-name-berserk-atrophy = 위축
hunters-moon-name-phase-prep = 준비
hunters-moon-name-phase-encounter = 조우 페이즈
hunters-moon-name-phase-drama = 드라마 페이즈
hunters-moon-name-phase-tracking = 추적 페이즈
hunters-moon-name-phase-battle = 전투 페이즈
hunters-moon-name-phase-aftermath = 결과 페이즈
hunters-moon-name-night-sundown = 저녁
hunters-moon-name-night-midnight = 한밤중
hunters-moon-name-night-dawn = 새벽
hunters-moon-name-outcome-special = 스페셜
hunters-moon-name-outcome-success = 성공
hunters-moon-name-outcome-fumble = 펌블
hunters-moon-name-outcome-failure = 실패
hunters-moon-name-save-incapacitation = 무력화 판정
hunters-moon-name-save-death = 사망 판정
hunters-moon-name-secret-prize = 숨겨진 프라이즈
hunters-moon-name-secret-effect = 로케이션 효과
hunters-moon-name-secret-clue = 단서
hunters-moon-name-act-search = 수색
hunters-moon-name-act-survey = 탐색
hunters-moon-name-act-inquire = 탐문
hunters-moon-name-act-include = 계획판정: 포함
hunters-moon-name-act-nullify = 계획판정: 무효화
hunters-moon-name-act-obstruct = 방해판정
hunters-moon-name-act-relocate = 로케이션 변경
hunters-moon-name-act-weakness = 약점
hunters-moon-name-act-habit = 습성
hunters-moon-name-act-practice = 연습
hunters-moon-name-act-location = 로케이션 효과
hunters-moon-name-type-attack = 공격
hunters-moon-name-type-support = 지원
hunters-moon-name-type-auxiliary = 보조
hunters-moon-name-type-passive = 상주
hunters-moon-name-group-general = 범용 어빌리티
hunters-moon-name-group-aberrant = 이형 어빌리티
hunters-moon-name-group-upper = 상위 어빌리티
hunters-moon-name-grade-normal = 고기(일반)
hunters-moon-name-grade-upper = 고기(상위)
hunters-moon-name-table-basic = 기본
hunters-moon-name-table-slaughter = 슬로터 사이클
hunters-moon-name-table-mutation = 이형화표
hunters-moon-name-table-battle = 전투 로케이션표
hunters-moon-name-field-base = 모럴 기준치
hunters-moon-name-field-morale = 모럴
hunters-moon-name-field-emotion = 감정
hunters-moon-name-field-mood = 감정 속성
hunters-moon-name-field-berserk = 폭주
hunters-moon-name-field-passion = 격정
hunters-moon-name-field-extra = 추가 행동
hunters-moon-name-field-background = 이력
hunters-moon-name-field-family = 무기 계열
hunters-moon-name-term-modifier = 수정
hunters-moon-name-term-mutation = 이형화
hunters-moon-name-blank = { $table } { $category }-{ $entry }
hunters-moon-name-phase-done = 캠페인에 반영
hunters-moon-name-field-state = 상태
hunters-moon-name-nothing-prize = 이곳에는 숨겨진 것이 없습니다.
hunters-moon-name-nothing-effect = 이 장소에는 효과가 없습니다.
hunters-moon-name-nothing-clue = 이곳에는 단서가 없습니다.
hunters-moon-name-term-special = 스페셜
hunters-moon-name-term-own-frenzy = 공격자의 역상
hunters-moon-name-term-victim-frenzy = 맞는 쪽의 역상
hunters-moon-name-roll-attack = 공격 판정
hunters-moon-name-roll-dodge = 회피
hunters-moon-name-roll-block = 블록
hunters-moon-name-roll-check = 행위판정
hunters-moon-name-roll-use = 어빌리티 판정
hunters-moon-name-roll-persuade = 설득
hunters-moon-name-roll-draw = 무작위 특기
hunters-moon-name-roll-damage = 데미지
hunters-moon-name-roll-wound = 부위 결정표
hunters-moon-name-roll-mutation = 이형화표
hunters-moon-name-roll-aberrant = 이형 어빌리티표
hunters-moon-name-roll-reroll = 리롤
hunters-moon-name-roll-price = 도주 페널티

## Sums, the log and portraits

hunters-moon-name-family-combustible = 가연물
hunters-moon-name-field-portrait = 초상화
hunters-moon-name-term-bonus = 보너스
hunters-moon-name-term-unseen = 알 수 없는 무언가
hunters-moon-name-roll-item = 아이템
hunters-moon-name-amount-base = 모럴 기준치
hunters-moon-name-amount-morale = 모럴
hunters-moon-name-amount-emotion = 감정
hunters-moon-name-amount-passion = 격정
hunters-moon-name-amount-extra = 추가 행동
hunters-moon-name-portrait-blade = 칼잡이
hunters-moon-name-portrait-torch = 횃불잡이
hunters-moon-name-portrait-spear = 창잡이
hunters-moon-name-portrait-gambler = 도박사
hunters-moon-name-portrait-nurse = 간호사
hunters-moon-name-portrait-boxer = 권투 선수
hunters-moon-name-portrait-student = 학생
hunters-moon-name-portrait-veteran = 노병
hunters-moon-name-portrait-lamplicker = 등불핥개
hunters-moon-name-portrait-moth = 나방
hunters-moon-name-portrait-hound = 사냥개
hunters-moon-name-portrait-spider = 거미
hunters-moon-name-portrait-angler = 아귀
hunters-moon-name-portrait-stag = 사슴
