## Roles

mafia-role-mafioso = 마피아
mafia-role-detective = 경찰
mafia-role-doctor = 의사
mafia-role-civilian = 시민
mafia-role-warlock = 마법사
mafia-role-lover = 연인
mafia-role-accomplice = 공범
mafia-side-town = 시민 진영
mafia-side-mafia = 마피아 진영

## Setup

mafia-deck-no-mafioso = 마피아가 적어도 한 장은 있어야 합니다.
mafia-deck-over-a-third = 마피아와 공범은 합쳐서 전체의 3분의 1까지만 넣을 수 있습니다. { $players }명이면 { $most }명까지입니다.
mafia-deck-warlocks = 마법사는 한 장까지만 넣을 수 있습니다.
mafia-deck-lovers = 연인은 두 장을 넣거나 아예 빼야 합니다.
mafia-picks-range = 밤마다 습격과 보호 인원은 1명이고, { $least }명 이상이 할 때만 2명으로 늘릴 수 있습니다.
mafia-debate-range = 토론 시간은 { $least }분부터 { $most }분까지로 정하거나 제한 없이 합니다.
mafia-real-cards-need-sombra = 실물 카드를 쓰려면 사람이 사회를 봐야 합니다.
mafia-house-empty = 자작 역할에는 이름과 설명이 필요합니다.
mafia-house-text-too-long = “{ $name }”의 설명이 { $most }자를 넘습니다.
mafia-house-name-taken = 이름이 “{ $name }”인 자작 역할이 두 개 있습니다.
mafia-house-too-many = 자작 역할은 { $most }개까지만 만들 수 있습니다.
mafia-advice-no-laps = { $least }명부터는 노트북을 돌리느라 밤이 길어집니다. “눈 감고 진행”을 추천합니다.

## Why a player or a potion cannot be picked

mafia-barred-dead = 게임에서 빠진 사람입니다.
mafia-barred-own-team = 자신이나 같은 역할 동료는 고를 수 없습니다.
mafia-barred-yourself = 자기 자신은 고를 수 없습니다.
mafia-barred-spent = 이미 쓴 물약입니다.
mafia-barred-poison-self = 독약은 다른 사람에게만 쓸 수 있습니다.
mafia-barred-woken = 앞선 호명에서 이미 눈을 뜬 사람입니다.
mafia-barred-not-tied = 결선 투표에서는 동률인 사람에게만 투표할 수 있습니다.
mafia-going-home-already-out = 이미 먼저 간 사람입니다.

## Written cases

mafia-case-round = { $round }라운드: { $why }
mafia-case-not-due = 지금은 “{ $step }” 단계가 아니라 “{ $due }” 단계입니다.
mafia-case-not-a-member = { $seat }번 자리는 살아 있는 { $role }{ JOSA($role, "이/가") } 아니어서 이 선택을 할 수 없습니다.
mafia-case-no-warlock = 물약을 쓸 마법사가 살아 있지 않습니다.
mafia-case-no-vote = { $seat }번 자리는 게임에 없어서 투표할 수 없습니다.

## What each role does, and a tip

mafia-goal-town = 마피아가 모두 죽으면 시민 진영과 함께 승리합니다.
mafia-goal-mafia = 마피아 수가 나머지 인원 이상이 되면 마피아 진영과 함께 승리합니다.
mafia-rule-mafioso =
    { $count ->
        [1] 마피아는 혼자입니다. 밤마다 다른 사람을 습격합니다.
       *[other] 다른 마피아가 누구인지 압니다. 밤마다 동료와 함께 마피아가 아닌 사람을 습격합니다.
    }
mafia-rule-detective =
    { $count ->
        [1] 밤마다 한 명을 조사해 마피아인지 알아냅니다.
       *[other] 다른 경찰이 누구인지 압니다. 밤마다 동료와 함께 한 명을 조사해 마피아인지 알아냅니다.
    }
mafia-rule-doctor =
    { $count ->
        [1] 밤마다 누군가를 습격에서 보호합니다. 자신도 됩니다.
       *[other] 다른 의사가 누구인지 압니다. 밤마다 동료와 함께 누군가를 습격에서 보호합니다. 자신도 됩니다.
    }
mafia-rule-civilian = 밤에 하는 일은 없습니다. 낮에 잘 듣고 신중하게 투표하세요.
mafia-rule-warlock = 게임 내내 보호의 물약과 독약이 하나씩 있고, 하룻밤에 하나만 쓸 수 있습니다. 보호의 물약은 누구든 지키고, 독약은 다른 사람을 죽입니다.
mafia-rule-lover = 다른 연인이 누구인지 압니다. 한 사람이 죽으면 다른 사람도 함께 죽습니다.
mafia-rule-accomplice = 마피아가 누구인지 알지만 마피아는 공범을 모릅니다. 경찰 조사에서도, 승패를 가르는 인원수에서도 마피아로 치지 않습니다.
mafia-tip-mafioso = 팁: 시민처럼 말하고 투표하세요. 늘 같이 투표하는 무리는 금방 눈에 띕니다.
mafia-tip-detective = 팁: 정체를 밝히면 다음 습격의 표적이 되지만 의사의 보호도 받을 수 있습니다. 그럴 가치가 있는 날을 고르세요.
mafia-tip-doctor = 팁: 마피아가 누구를 가장 두려워할지 생각해 보세요. 같은 사람을 또 보호해도 되며, 살렸는지는 알려 주지 않습니다.
mafia-tip-civilian = 팁: 누가 누구와 같이 손을 들었는지 기억하세요. 말보다 손이 더 많은 것을 알려 줍니다.
mafia-tip-warlock = 팁: 누가 습격당했는지는 알 수 없고, 독약은 막을 수 없으며, 효과가 없어도 물약은 사라집니다. 확신이 설 때까지 기다리세요.
mafia-tip-lover = 팁: 확실한 시민 진영 한 명을 아는 셈입니다. 하지만 마피아에게 들키면 습격 한 번에 둘이 죽습니다.
mafia-tip-accomplice = 팁: 자신이 의심받더라도 마피아에게서 시선을 돌리세요. 마피아가 모르고 공범을 습격할 수도 있습니다.

## The setup page

mafia-deck-default = { $count }인 기본 구성
mafia-deck-own = { $count }인 자유 구성
mafia-deck-reset = 기본 구성
mafia-deck-the-rest = 나머지 전부
mafia-deck-hint = 카드를 넣거나 빼면 나머지는 시민으로 채웁니다. 역할 구성은 모두에게 공개됩니다.
mafia-deck-too-many = 카드가 인원보다 { $count }장 많습니다. 카드를 빼 주세요.
mafia-deck-none = 이 카드는 들어 있지 않습니다.
mafia-deck-full = 더 넣을 자리가 없습니다.
mafia-advice-no-detective = 경찰이 없으면 시민 진영은 대화 말고는 단서가 없습니다.
mafia-advice-few-mafiosi = 마피아가 너무 적으면 게임이 길어집니다. 이 인원에는 보통 { $count }명을 넣습니다.
mafia-setting-kills = 밤마다 습격 인원
mafia-setting-saves = 밤마다 보호 인원
mafia-setting-debate = 토론 시간
mafia-no-limit = 무제한
mafia-setting-announce = 경찰 조사 결과 발표
mafia-setting-announce-about = 마피아를 찾았는지 새벽에 알립니다. 이름은 밝히지 않습니다.
mafia-setting-runoff = 동률이면 결선 투표
mafia-setting-runoff-about = 끄면 동률일 때 아무도 처형되지 않습니다.
mafia-setting-real-cards = 실물 카드
mafia-setting-real-cards-about = 직접 나눠 주고, 첫날 밤 누가 눈을 뜨는지 그림자가 입력합니다.
mafia-way = 진행 방식
mafia-way-pass-the-laptop = 노트북 돌리기
mafia-way-pass-the-laptop-about = 앱이 그림자(사회자)를 맡으므로 모두가 게임에 참여합니다.
mafia-way-human-sombra = 사람이 사회 보기
mafia-way-human-sombra-about = 한 사람이 사회자 화면을 보며 진행하고, 나머지는 밤에 눈을 감습니다.
mafia-sombra-has-no-seat = 그림자는 이 { $count }명에 들지 않습니다. 명단에 있다면 “플레이어”에서 빼 주세요.
mafia-night-length = 밤마다 한 바퀴 · 약 { $minutes }분

## House cards

mafia-house-cards = 자작 역할
mafia-house-name = 역할 이름
mafia-house-text = 할 수 있거나 해야 하는 일
mafia-house-about = 직접 만드는 역할입니다. 설명은 플레이어끼리 지키며, 앱은 시민으로 취급합니다.
mafia-house-example = 예를 들어 시인: “말할 때는 반드시 삼행시로 합니다.”
mafia-house-edit = 내용 고치기
mafia-house-delete = 이 역할 삭제
mafia-house-deleted = “{ $name }” 역할을 삭제했습니다. “추가”를 누르면 되살아납니다.
mafia-house-read-out = 어떤 역할이 들어 있는지 모두 알 수 있게 소리 내어 읽어 주세요.

## A private turn

mafia-visit-night = 밤
mafia-visit-deal = 카드 배분
mafia-barred-real-cards = 실물 카드로 할 때는 앱이 보여 준 것이 없습니다. 자기 카드를 확인하세요.
mafia-pick-attack = 습격할 사람을 고르세요
mafia-pick-attack-2 = 습격할 사람을 한 명 더 고르세요
mafia-pick-attack-about =
    { $team ->
        [1] 혼자 정합니다.
       *[other] 동료가 가장 많이 고른 사람을 습격합니다. 같으면 나중에 고른 쪽을 따릅니다.
    }
mafia-pick-protect = 보호할 사람을 고르세요
mafia-pick-protect-2 = 보호할 사람을 한 명 더 고르세요
mafia-pick-protect-about =
    { $team ->
        [1] 혼자 정합니다. 자신을 골라도 됩니다.
       *[other] 동료가 가장 많이 고른 사람을 보호합니다. 같으면 나중에 고른 쪽을 따릅니다.
    }
mafia-pick-accuse = 조사할 사람을 고르세요
mafia-pick-accuse-about = 그 사람이 마피아인지 알려 드립니다.
mafia-pick-suggest = 다음에 조사할 사람을 제안하세요
mafia-pick-suggest-about = 오늘 밤 조사 대상은 정해졌고 곧 결과를 봅니다. 제안은 다음 밤에 동료가 봅니다.
mafia-pick-potion-target = 물약을 쓸 대상을 고르세요
mafia-pick-potion-target-about = 물약은 그다음에 고르며, 쓰지 않아도 됩니다.
mafia-pick-potion = 물약을 고르세요. 쓰지 않아도 됩니다
mafia-pick-potion-about = 효과가 없어도 물약은 사라집니다.
mafia-potion-for = 대상: { $names }
mafia-potion-none = 쓰지 않기
mafia-potion-shield = 보호의 물약
mafia-potion-poison = 독약
mafia-potions-left =
    { $count ->
        [0] 남은 물약이 없습니다.
       *[other] 남은 물약: { $potions }
    }
mafia-hunch-guilty = 누가 마피아일까요?
mafia-hunch-trust = 누가 시민 진영일까요?
mafia-hunch-victim = 오늘 밤 누가 죽을까요?
mafia-hunch-survivor = 누가 끝까지 살아남을까요?
mafia-hunch-toll = 오늘 밤 몇 명이 죽을까요?
mafia-toll-nobody = 없음
mafia-toll-one = 한 명
mafia-toll-several = 여러 명
mafia-night-done = 오늘 밤 할 일이 끝났습니다
mafia-night-done-about = 가운데 글을 속으로만 읽고, 완료를 누른 뒤 노트북을 넘기세요.
mafia-deal-done = 자기 카드를 기억하세요
mafia-deal-done-about = 밤에는 그림자가 자기 역할을 부를 때만 눈을 뜨세요.
mafia-closing = 오늘 밤 이 자리의 시민이 받는 직감 질문 { $count }개:
mafia-is-mafioso = { $names }은 마피아입니다.
mafia-is-no-mafioso = { $names }은 마피아가 아닙니다.
mafia-knows-nobody = 다른 사람의 카드는 모릅니다.
mafia-knows-mafioso =
    { $count ->
        [0] 마피아는 나뿐입니다.
       *[other] 동료 마피아: { $names }
    }
mafia-knows-detective =
    { $count ->
        [0] 경찰은 나뿐입니다.
       *[other] 동료 경찰: { $names }
    }
mafia-knows-doctor =
    { $count ->
        [0] 의사는 나뿐입니다.
       *[other] 동료 의사: { $names }
    }
mafia-knows-lover = 연인은 { $names }입니다.
mafia-knows-accomplice =
    { $count ->
       *[other] 마피아: { $names }
    }
mafia-on-night = { $night }일째 밤: { $what }
mafia-named = { $who }이 { $names }을 골랐습니다.
mafia-suggested = { $who }이 { $names }을 제안했습니다.
mafia-team-chose = 최종 선택은 { $names }이었습니다.
mafia-you-named = { $names }을 골랐습니다.
mafia-you-suggested = { $names }을 제안했습니다.
mafia-drawn = 시간이 다 되어 { $names }이 무작위로 뽑혔습니다.
mafia-lapsed = 시간이 다 되어 물약을 쓰지 않았습니다.
mafia-you-used-shield = { $names }에게 보호의 물약을 썼습니다.
mafia-you-used-poison = { $names }에게 독약을 썼습니다.
mafia-last-night = 지난밤 최종 선택: { $names }
mafia-so-far = 오늘 밤 동료가 고른 사람: { $names }
mafia-accused-tonight = 오늘 밤 조사 대상: { $names }

## The Sombra's console

mafia-gate = 그림자(사회자)만 보세요
mafia-gate-hint =
    { $way ->
        [hold] 그림자만 화면을 볼 수 있을 때 스페이스바나 마우스를 길게 누르세요
       *[press] 그림자만 화면을 볼 수 있을 때 달을 누르세요
    }
mafia-gate-real-cards = 먼저 아래 카드를 섞어 한 사람에게 한 장씩 엎어서 나눠 주세요.
mafia-town-sleeps = { $number }일째 밤, 마을이 잠들었습니다.
mafia-console = 사회자 화면
mafia-console-title = 마피아 게임 · 그림자만 보세요
mafia-console-hide = 공개 화면으로
mafia-console-escape = Esc를 누르면 공개 화면
mafia-console-by-day = 모든 역할입니다. 혼자만 보세요
mafia-console-say = 소리 내어 말하세요
mafia-console-announce = 새벽 알리기
mafia-console-no-entries = 오늘 밤 입력한 내용이 여기에 나오며, 새벽 전까지 고칠 수 있습니다.
mafia-console-correct = 새벽을 알리기 전까지는 항목을 눌러 고칠 수 있습니다.
mafia-console-woke =
    { $count ->
        [1] 이 호명에 응한 사람을 누르세요.
       *[other] 이 호명에 응한 { $count }명을 누르세요.
    }
mafia-console-woke-gone = 먼저 간 사람은 두고 간 카드를 보고 입력하세요.
mafia-console-chosen =
    { $count ->
        [1] 지목된 사람을 누르세요.
       *[other] 지목된 { $count }명을 누르세요.
    }
mafia-console-meet = 몇 초 기다려 주세요.
mafia-console-potion = 신호로 알린 물약을 누르세요.
mafia-console-thumb-up = 엄지 올리기
mafia-console-thumb-down = 엄지 내리기
mafia-console-sign-mafioso = 엄지를 위로: { $names }은 마피아입니다.
mafia-console-sign-not-mafioso = 엄지를 아래로: { $names }은 마피아가 아닙니다.
mafia-console-idle-seats = 입력할 것은 없지만 모두 듣고 있습니다. 평소만큼 기다린 뒤 아무나 { $count }명을 누르세요.
mafia-console-idle-potion = 입력할 것은 없습니다. 평소만큼 기다린 뒤 아무거나 누르세요.
mafia-console-idle-answer = 신호를 볼 경찰이 없습니다. 평소만큼 기다리세요.
mafia-console-outlook =
    { $count ->
        [0] 오늘 밤은 아무도 죽지 않습니다. 입력을 확인하고 알리세요.
       *[other] { $names }이 죽습니다. 입력을 확인하고 알리세요.
    }
mafia-entry-attack = 습격
mafia-entry-accuse = 조사
mafia-entry-protect = 보호
mafia-entry-potion = 물약
mafia-entry-potion-target = 물약 대상
mafia-say-nightfall = 밤이 되었습니다. 모두 눈을 감으세요.
mafia-say-open-lover = 연인들은 눈을 뜨세요.
mafia-say-meet-lover = 서로를 확인하고 기억하세요.
mafia-say-close-lover = 연인들은 눈을 감으세요.
mafia-say-open-accomplice = 공범은 눈을 뜨세요.
mafia-say-open-accomplices = 공범은 눈을 감은 채 손을 드세요.
mafia-say-meet-accomplice = 마피아는 눈을 감은 채 손을 드세요.
mafia-say-meet-accomplices = 손을 내리세요. 마피아는 눈을 감은 채 손을 드세요. 공범은 제가 어깨를 짚는 동안만 보세요.
mafia-say-close-accomplice = 손을 내리고 모두 눈을 감으세요.
mafia-say-open-mafioso =
    { $team ->
       *[other] 마피아는 눈을 뜨세요.
    }
mafia-say-attack =
    { $team ->
       *[other] 누구를 습격하시겠습니까? { $count }명을 가리키세요.
    }
mafia-say-close-mafioso =
    { $team ->
       *[other] 마피아는 눈을 감으세요.
    }
mafia-say-open-detective =
    { $team ->
       *[other] 경찰은 눈을 뜨세요.
    }
mafia-say-accuse =
    { $team ->
       *[other] 누구를 조사하시겠습니까? 한 명을 가리키세요.
    }
mafia-say-answer = 결과를 알려 드립니다. 엄지가 위면 마피아, 아래면 마피아가 아닙니다.
mafia-say-close-detective =
    { $team ->
       *[other] 경찰은 눈을 감으세요.
    }
mafia-say-open-doctor =
    { $team ->
       *[other] 의사는 눈을 뜨세요.
    }
mafia-say-protect =
    { $team ->
       *[other] 누구를 보호하시겠습니까? { $count }명을 가리키세요.
    }
mafia-say-close-doctor =
    { $team ->
       *[other] 의사는 눈을 감으세요.
    }
mafia-say-open-warlock = 마법사는 눈을 뜨세요.
mafia-say-potion = 보호의 물약은 엄지를 위로, 독약은 아래로, 쓰지 않으려면 주먹을 보여 주세요.
mafia-say-potion-target = 물약을 쓴다면 그 대상을 가리키세요.
mafia-say-close-warlock = 마법사는 눈을 감으세요.
mafia-say-open-house-card = “{ $name }” 카드를 받은 사람은 눈을 감은 채 손을 드세요.
mafia-say-close-house-card = 손을 내리세요.
mafia-say-dawn = 밤이 끝나 갑니다.
mafia-say-wake-up = “모두 눈을 뜨세요”라고 말하고 이야기를 들려주세요. 결말은 그림자가 먼저 말합니다: “{ $rest }”

## The dawn. No wording may hint at a role, a cause of death or a save.

mafia-dawn-1 = 종이 여섯 번 울리고, 집집마다 덧문이 하나둘 열립니다.
mafia-dawn-1-dead = 하지만 끝내 열리지 않는 창이 있습니다. { $names }은 이 아침을 보지 못합니다.
mafia-dawn-1-nobody = 창마다 낯익은 얼굴이 보입니다.
mafia-dawn-2 = 강에서 안개가 걷히자, 사람들이 광장에 모여 머릿수를 셉니다.
mafia-dawn-2-dead = 두 번을 세어 보아도 { $names }은 보이지 않습니다.
mafia-dawn-2-nobody = 어제저녁과 같은 수입니다.
mafia-dawn-3 = 갓 구운 빵 냄새가 골목에 퍼지고, 빵집 주인이 아침 배달을 돕니다.
mafia-dawn-3-dead = { $names } 몫의 빵은 문 앞에서 식어 갑니다.
mafia-dawn-3-nobody = 문 앞의 빵은 모두 주인을 찾아갑니다.
mafia-dawn-4 = 동틀 녘까지 내리던 비가 그치고, 굴뚝에서 연기가 피어오릅니다.
mafia-dawn-4-dead = { $names }은 이제 다시는 불을 지피지 못합니다.
mafia-dawn-4-nobody = 곧 집집마다 주전자가 끓기 시작합니다.
mafia-dawn-5 = 골짜기에 첫 기차의 기적이 울리고, 조간신문이 문 앞에 떨어집니다.
mafia-dawn-5-dead = 검은 테를 두른 1면에 { $names }의 부고가 실렸습니다.
mafia-dawn-5-nobody = 1면은 온통 양파값 이야기뿐입니다.
mafia-dawn-6 = 수탉이 울고 별이 지자, 찻집이 의자를 내놓습니다.
mafia-dawn-6-dead = 오늘부터 { $names }의 자리는 비어 있을 것입니다.
mafia-dawn-6-nobody = 모두가 늘 앉던 자리에 앉습니다.
mafia-toll =
    { $count ->
        [0] 간밤에는 아무도 죽지 않았습니다
       *[other] 간밤에 { $names }이 세상을 떠났습니다
    }
mafia-daybreak = 마을에 아침이 밝았습니다
mafia-report-found = 경찰 조사 발표: 마피아를 찾았습니다.
mafia-report-not-found = 경찰 조사 발표: 마피아를 찾지 못했습니다.

## The day

mafia-phase-night = { $number }일째 밤
mafia-phase-dawn = { $number }일째 새벽
mafia-phase-day = { $number }일째 낮
mafia-phase-vote = 투표
mafia-phase-runoff = 결선 투표
mafia-alive = { $players }명 중 { $count }명 생존
mafia-dealt = 카드를 모두 나눴습니다. 노트북을 그림자에게 넘기세요.
mafia-lap-over = 밤이 끝났습니다. 노트북을 모두가 볼 수 있는 곳에 놓으세요.
mafia-to-night = 밤 시작하기
mafia-to-dawn = 새벽 맞이하기
mafia-to-debate = 토론 시작하기
mafia-to-vote = 투표하러 가기
mafia-debate = 토론
mafia-debate-title = 토론하세요. 누가 마피아일까요?
mafia-vote-name-a-suspect = 의심 가는 사람을 말하세요
mafia-vote-runoff-suspect = 결선 투표: 동률인 사람 중 한 명을 말하세요
mafia-vote-hands = 누가 { $name } 님에게 투표하나요?
mafia-vote-runoff-hands = 결선 투표: 누가 { $name } 님에게 투표하나요?
mafia-vote-press-hands = 손을 든 사람을 누르세요.
mafia-vote-ask = 먼저 투표에 부칠 사람을 누르고 손을 세어 보세요. 한 번만 투표하거나 기권합니다.
mafia-vote-correct = 다음 사람을 누르세요. 이미 센 사람을 누르면 고칠 수 있습니다.
mafia-vote-the-rest = 남은 사람 모두
mafia-vote-all-in = 다른 사람은 모두 투표했습니다.
mafia-vote-next = 다음 후보
mafia-vote-abstaining =
    { $count ->
        [0] 모두 투표했습니다
       *[other] 손을 들지 않은 사람 { $count }명
    }
mafia-vote-leads = 최다 득표: { $names }
mafia-vote-level-runoff = 동률: 결선 투표를 하게 됩니다
mafia-vote-level = 동률: 아무도 처형되지 않습니다
mafia-vote-confirm = 투표 확정
mafia-vote-no-hands-yet = 아직 입력한 표가 없습니다.
mafia-vote-nobody = 모두 기권
mafia-vote-check = 다 세었나요?
mafia-vote-uncounted = { $names }에게 든 손을 아직 세지 않았습니다.
mafia-vote-most-down = { $voters }명 중 { $count }명이 손을 들지 않아 기권이 됩니다.
mafia-vote-keep = 계속 세기
mafia-vote-anyway = 이대로 확정
mafia-votes-land = 마을의 뜻이 모였습니다
mafia-tie = { $names }, 동률입니다!
mafia-tie-about = 동률인 사람만 놓고 한 번 더 투표합니다.
mafia-to-runoff = 결선 투표하기
mafia-tag-night = { $number }일째 밤
mafia-tag-day = { $number }일째 낮
mafia-tag-vote = → { $name }
mafia-eliminated = { $names }이 처형되었습니다
mafia-nobody-eliminated = 아무도 처형되지 않았습니다
mafia-dies-too = 그 순간 { $names }도 함께 죽었습니다.
mafia-card-unseen = 카드는 게임이 끝날 때까지 공개하지 않습니다.
mafia-tied = 투표 결과가 동률입니다.
mafia-day-over = 해가 저뭅니다
mafia-no-hands = 아무도 손을 들지 않았습니다.

## The end

mafia-decided = 승부가 났습니다. 카드를 공개하세요!
mafia-unmask-dead = 먼저, 떠난 사람들의 정체입니다
mafia-unmask-living = 그렇다면 살아남은 사람들은?
mafia-unmask-mafia =
    { $count ->
       *[other] 마피아 진영은 바로 { $names }이었습니다!
    }
mafia-to-result = 승자는 누구?
mafia-wins-town = 시민 진영의 승리!
mafia-wins-mafia = 마피아 진영의 승리!
mafia-why-town = 마피아가 모두 사라졌습니다. 오늘 밤은 편히 잠들 수 있습니다.
mafia-why-mafia = 마피아 { $count }명 대 나머지 { $others }명, 이제 아무도 막을 수 없습니다.
mafia-page-result = 결과
mafia-page-recap = 돌아보기
mafia-page-hunches = 직감
mafia-recap = 실제로 있었던 일
mafia-recap-play = 자동 재생
mafia-recap-stop = 재생 멈추기
mafia-recap-suggested = { $who }은 다음 밤 조사 대상으로 { $names }을 제안했습니다.
mafia-recap-first = 게임은 여기서 시작됐습니다.
mafia-recap-last = 게임은 여기서 끝났습니다.
mafia-recap-mafioso = 마피아가 { $names }을 습격했습니다.
mafia-recap-detective =
    { $team ->
       *[other] 경찰이 { $names }을 조사했습니다.
    }
mafia-recap-right = 마피아였습니다!
mafia-recap-wrong = 마피아가 아니었습니다.
mafia-recap-doctor =
    { $team ->
       *[other] 의사가 { $names }을 보호했습니다.
    }
mafia-recap-drawn-mafioso = 마피아의 시간이 다 되어 { $names }이 습격 대상으로 무작위로 뽑혔습니다.
mafia-recap-drawn-detective = 경찰의 시간이 다 되어 { $names }이 조사 대상으로 무작위로 뽑혔습니다.
mafia-recap-drawn-doctor = 의사의 시간이 다 되어 { $names }이 보호 대상으로 무작위로 뽑혔습니다.
mafia-recap-lapsed = 마법사의 시간이 다 되어 물약은 쓰이지 않았습니다.
mafia-recap-outvoted =
    { $count ->
       *[other] { $names }의 선택은 달랐습니다.
    }
mafia-recap-shield = 마법사가 { $names }에게 보호의 물약을 썼습니다.
mafia-recap-poison = 마법사가 { $names }에게 독약을 썼습니다.
mafia-recap-saved =
    { $count ->
       *[other] { $names }은 목숨을 건졌습니다.
    }
mafia-recap-heartbroken = { $names }은 연인을 따라 죽었습니다.
mafia-recap-dead =
    { $count ->
        [0] 아무도 죽지 않았습니다.
       *[other] { $names }이 죽었습니다.
    }
mafia-recap-no-dawn = 새벽이 오기 전에 게임이 끝났습니다.
mafia-recap-votes = { $name }: { $count }표
mafia-recap-votes-each = { $name }: { $count }표씩
mafia-recap-eliminated =
    { $count ->
        [0] 아무도 처형되지 않았습니다.
       *[other] { $names }이 처형되었습니다.
    }
mafia-recap-went-home =
    { $count ->
       *[other] { $names }이 먼저 집에 갔습니다.
    }
mafia-no-hunches = 이 사람은 직감을 내지 않았습니다.
mafia-hunch-right = { $pick }: 맞음
mafia-hunch-wrong = { $pick }: 틀림
mafia-hunches-hint = 플레이어를 누르면 그 사람의 직감을 볼 수 있습니다.

## The lesson

mafia-lesson-deal = 여러분 중 몇 명은 마피아입니다
mafia-lesson-deal-about = 모두 비밀 카드를 한 장씩 받습니다. 마피아는 서로를 압니다. 시민 진영은 수가 많지만 누구를 믿어야 할지 모릅니다.
mafia-lesson-night = 밤마다 세 역할이 움직입니다
mafia-lesson-night-about = 마피아는 누군가를 습격합니다. 경찰은 한 명이 마피아인지 알아냅니다. 의사는 누군가를 습격에서 보호합니다.
mafia-lesson-curtain = 노트북은 밤마다 한 바퀴 돕니다
mafia-lesson-curtain-about = 길게 눌러 차례를 열고, 고른 뒤 확인을 누르세요. 할 일이 없으면 직감 질문에 답하므로 모든 차례가 똑같아 보입니다. 한 사람이 그림자(사회자)를 맡아도 됩니다.
mafia-lesson-vote = 낮마다 투표합니다
mafia-lesson-vote-about = 새벽에 죽은 사람을 알리지만 역할은 밝히지 않습니다. 무엇이든 주장하며 토론한 뒤 손을 드세요. 최다 득표자가 처형됩니다.
mafia-lesson-winning = 한 진영이 이길 때까지
mafia-lesson-winning-about = 마피아가 모두 사라지면 시민 진영이, 마피아 수가 나머지 인원 이상이 되면 마피아 진영이 이깁니다. 죽은 사람도 자기 진영과 함께 이깁니다.

## The rule book

mafia-book-game = 게임 소개
mafia-book-game-1 = 마피아 게임은 5~20명이 합니다. 각자 비밀 카드를 한 장 받습니다. 시민 진영은 마피아를 찾아내려 하고, 마피아는 들키지 않고 시민을 없애려 합니다. 밤부터 시작해 밤과 낮이 번갈아 옵니다.
mafia-book-game-2 = 역할 구성은 공개됩니다. 마피아가 한 장 이상 있어야 하고, 마피아와 공범은 합쳐서 인원의 3분의 1까지입니다. 마법사 한 장, 연인 두 장, 자작 역할도 넣을 수 있습니다.
mafia-book-game-3 = 그림자(사회자)는 앱이나 자리에 앉지 않은 한 사람이 맡습니다. 그림자는 모든 비밀을 알고, 거짓말하지 않으며, 게임에 참여하지 않습니다.
mafia-book-night = 밤
mafia-book-night-1 = 모두 말을 하지 않습니다. 마피아는 습격하고, 경찰은 조사하고, 의사는 보호하며, 마법사는 물약을 쓸 수 있습니다. 첫날 밤의 습격도 유효합니다.
mafia-book-night-2 = 새벽 전에는 아무도 죽지 않으므로 습격이나 독약에 당한 사람도 그날 밤에는 행동합니다. 10명 이상이면 밤마다 습격이나 보호 인원을 2명으로 정할 수 있습니다.
mafia-book-night-3 = 노트북은 살아 있는 사람끼리 한 바퀴 돌립니다. 모든 차례는 고르는 횟수가 같고, 끝에는 그 자리의 시민이 받는 직감 질문이 나오므로 어떤 역할이든 똑같이 말할 수 있습니다. 경찰은 그 위에서 조사 결과를 봅니다.
mafia-book-teams = 동료끼리 정하는 법
mafia-book-teams-1 = 마피아, 경찰, 의사는 같은 역할 동료끼리 밤마다 선택을 하나로 모읍니다. 노트북을 돌릴 때는 각자 앞선 동료의 선택을 보고 차례로 고릅니다.
mafia-book-teams-2 = 마피아와 의사: 가장 많은 동료가 고른 사람으로 정합니다. 같으면 더 뒤의 동료가 고른 사람, 그래도 같으면 그 동료가 먼저 고른 사람입니다. 최종 선택은 다음 밤에 동료 모두가 봅니다.
mafia-book-teams-3 = 경찰: 가장 먼저 차례가 온 경찰이 조사합니다. 나머지 경찰도 같은 결과를 보며, 이들의 선택은 다음 밤을 위한 제안이 됩니다.
mafia-book-day = 낮과 투표
mafia-book-day-1 = 새벽에는 죽은 사람의 이름만 알리고, 역할과 사인, 누가 목숨을 건졌는지는 말하지 않습니다. 조사 발표를 켜면 경찰이 마피아를 찾았는지만 이름 없이 알립니다.
mafia-book-day-2 = 토론에서 살아 있는 사람은 참이든 거짓이든 무엇이든 말할 수 있지만 카드를 보여 줄 수는 없습니다. 죽은 사람은 더 이상 참여하지 않습니다.
mafia-book-day-3 = 살아 있는 사람은 다른 한 명에게 손을 들거나 기권합니다. 과반이 아니어도 최다 득표자가 처형됩니다. 동률이면 설정에 따라 동률인 사람끼리 결선 투표를 한 번 합니다. 또 동률이거나 아무도 손을 들지 않으면 처형은 없습니다.
mafia-book-winning = 승리 조건
mafia-book-winning-1 = 새벽과 투표가 끝날 때마다 확인합니다. 살아 있는 마피아가 없으면 시민 진영이 이깁니다. 살아 있는 마피아가 나머지 생존자 수 이상이면 마피아 진영이 이깁니다.
mafia-book-winning-2 = 죽은 사람을 포함해 진영 전체가 이깁니다. 그 전에는 어떤 역할도 공개하지 않습니다.
mafia-book-sombra = 사람이 사회 보기
mafia-book-sombra-1 = 그림자는 자리도 카드도 없습니다. 노트북은 그림자를 향하고, 모든 역할과 다음에 할 말, 보낼 신호를 보여 줍니다. Esc를 누르면 공개 화면이 되고, 길게 누르면 돌아옵니다.
mafia-book-sombra-2 = 동료끼리 손짓으로 정하면 그림자가 입력합니다. 새벽을 알리기 전까지는 무엇이든 고칠 수 있습니다. 모두 죽은 역할도 호명하며, 평소만큼 기다립니다.
mafia-book-sombra-3 = 노트북을 한 바퀴 돌려 카드를 받거나 실물 카드를 직접 나눕니다. 실물 카드라면 첫날 밤 호명마다 누가 응하는지 그림자가 입력합니다. 자작 역할은 마지막에 부르고, 나머지는 시민이 됩니다.
mafia-book-hunches = 직감
mafia-book-hunches-1 = 밤에 실제로 고를 것이 적은 사람은 대신 직감 질문에 답합니다. 아무것도 바꾸지 않으며 끝나고 채점합니다. 무슨 질문을 받았느냐는 물음에 들키지 않도록 모든 문구를 적어 둡니다.
mafia-book-house-cards = 자작 역할
mafia-book-house-cards-1 = 이름과 설명을 붙여 역할을 직접 만들 수 있으며, 카드를 나누기 전에 소리 내어 읽습니다. 설명은 플레이어끼리 지킵니다. 앱은 이 카드를 시민 진영의 시민으로 취급합니다.
mafia-book-house-cards-2 = 팁: 모두가 눈으로 확인할 수 있는 내용으로 하고 기본 규칙은 건드리지 마세요. 토론 중에 카드를 누르면 설명을 다시 볼 수 있습니다.
mafia-book-rulings = 자체 판정
mafia-book-rulings-1 = 마피아 게임은 하는 방식이 다양합니다. 아래 내용과 마법사, 연인, 공범의 능력은 자체적으로 정했습니다.
mafia-book-rulings-2 = 한 명이라도 살아 있는 역할은 반드시 선택해야 하며, 같은 선택을 되풀이해도 됩니다. 마피아는 마피아를 습격할 수 없고 경찰은 경찰을 조사할 수 없습니다. 습격이나 보호가 2명이면 끝까지 서로 다른 두 명을 고릅니다.
mafia-book-rulings-3 = 전에 찾은 마피아를 다시 조사해도 “찾았습니다”라고 발표합니다. 경찰이 모두 죽으면 평소와 똑같이 “찾지 못했습니다”라고 합니다. 마지막 마피아가 죽으면 생존자가 없어도 시민 진영이 이깁니다.
mafia-book-rulings-4 = 먼저 가야 하는 사람은 낮이든 밤이든 일시 정지 메뉴의 “먼저 가는 사람”에서 고릅니다. 카드를 공개하지 않고 바로 빠지며 승패는 자기 진영을 따릅니다. 그 사람의 연인은 계속합니다. 게임 종료 여부는 곧바로 확인합니다.
mafia-book-credit = 만든 사람들
mafia-book-credit-1 = 마피아 게임은 디미트리 다비도프(Dimitry Davidoff)가 만들었습니다. Moontable은 비공식 도우미 앱이며, 글과 그림은 직접 만들었습니다.
mafia-way-eyes-closed = 눈 감고 진행
mafia-way-eyes-closed-about = 노트북을 가운데 두면 목소리가 역할을 부릅니다. 모두가 게임에 참여합니다.
mafia-book-night-4 = 눈을 감고 할 때는 노트북을 한 바퀴 돌려 카드를 받은 뒤, 목소리가 생사와 상관없이 각 역할을 정해진 시간 동안 부릅니다. 동료끼리 손짓으로 정하고 한 사람이 입력합니다. 시간이 다 되면 동료끼리 정할 선택은 무작위로 정해지고 마법사는 물약을 쓰지 않습니다.

## What the badge on a seat means, read after the player's name

mafia-badge-dead = 사망
mafia-badge-died = 방금 사망
mafia-badge-gone-home = 먼저 감
mafia-badge-picked = 내가 고름
mafia-badge-found = 조사 결과 마피아
mafia-badge-cleared = 조사 결과 마피아 아님
mafia-badge-attack = 습격 대상
mafia-badge-accuse = 조사 대상
mafia-badge-protect = 의사의 보호 대상
mafia-badge-shield = 보호의 물약 대상
mafia-badge-poison = 독약 대상
mafia-badge-sharpest = 직감 1등
mafia-badge-suspect = 후보
mafia-badge-awake = 지금 눈을 뜸
mafia-badge-hand = 손을 듦
mafia-badge-named = 동료 { $count }명이 고름
