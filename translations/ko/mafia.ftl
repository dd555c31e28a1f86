## Roles

mafia-role-mafioso = 마피아
mafia-role-detective = 경찰
mafia-role-doctor = 의사
mafia-role-civilian = 시민
mafia-role-warlock = 마법사
mafia-role-lover = 연인
mafia-role-accomplice = 공범
mafia-role-godfather = 대부
mafia-role-vigilante = 자경단원
mafia-role-bodyguard = 보디가드
mafia-role-hunter = 사냥꾼
mafia-role-mayor = 시장
mafia-role-jester = 광대
mafia-side-town = 시민 진영
mafia-side-mafia = 마피아 진영
mafia-side-jester = 단독 진영

## Setup

mafia-deck-no-mafioso = 마피아가 적어도 한 장은 있어야 합니다.
mafia-deck-won-already = 마피아는 나머지 인원보다 적어야 합니다. { $players }명이면 { $most }명까지입니다.
mafia-deck-exactly =
    { $count ->
        [1] “{ $role }” 카드는 한 장까지만 넣을 수 있습니다.
       *[other] “{ $role }” 카드는 { $count }장을 넣거나 아예 빼야 합니다.
    }
mafia-speaking-range = 변론과 유언 시간은 { $most }초까지이고, 하지 않으려면 0으로 합니다.
mafia-house-no-name = 역할에 이름을 붙여 주세요.
mafia-house-weight-range = 한 사람의 표는 { $least }표부터 { $most }표까지로 정할 수 있습니다.
mafia-picks-range = 밤마다 습격과 보호 인원은 1명이고, { $least }명 이상이 할 때만 2명으로 늘릴 수 있습니다.
mafia-debate-range = 토론 시간은 { $least }분부터 { $most }분까지로 정하거나 제한 없이 합니다.
mafia-real-cards-need-sombra = 실물 카드를 쓰려면 사람이 사회를 봐야 합니다.
mafia-house-empty = 능력을 하나 고르거나, 모두가 지킬 설명을 적어 주세요.
mafia-house-text-too-long = “{ $name }”의 설명이 { $most }자를 넘습니다.
mafia-house-name-taken = 이름이 “{ $name }”인 자작 역할이 두 개 있습니다.
mafia-house-too-many = 자작 역할은 { $most }개까지만 만들 수 있습니다.
mafia-advice-no-laps = { $least }명부터는 노트북을 돌리느라 밤이 길어집니다. “눈 감고 진행”을 추천합니다.

## Why a player or a potion cannot be picked

mafia-barred-dead = 이미 탈락한 사람입니다.
mafia-barred-own-team = 자신이나 같은 역할 동료는 고를 수 없습니다.
mafia-barred-yourself = 자기 자신은 고를 수 없습니다.
mafia-barred-spent = 이미 한 번 썼습니다.
mafia-barred-power-self = 다른 사람에게만 쓸 수 있습니다.
mafia-barred-asleep = 이 호명에서 눈을 뜨지 않은 사람입니다.
mafia-barred-not-accused = 지목된 사람에게만 투표할 수 있습니다.
mafia-barred-no-vote = 오늘 투표할 수 없는 사람입니다.
mafia-barred-forward = 이미 정체를 밝힌 사람입니다.
mafia-barred-cannot-seal = 추리는 죽은 사람만, 한 번씩 남길 수 있습니다.
mafia-barred-woken = 앞선 호명에서 이미 눈을 뜬 사람입니다.
mafia-barred-not-tied = 결선 투표에서는 동률인 사람에게만 투표할 수 있습니다.
mafia-going-home-already-out = 이미 먼저 간 사람입니다.

## Written cases

mafia-case-round = { $round }라운드: { $why }
mafia-case-not-due = 지금은 “{ $step }” 단계가 아니라 “{ $due }” 단계입니다.
mafia-case-not-a-member = { $seat }번 자리는 살아 있는 { $role }{ JOSA($role, "이/가") } 아니어서 이 선택을 할 수 없습니다.
mafia-case-no-warlock = 물약을 쓸 마법사가 살아 있지 않습니다.
mafia-case-no-vote = { $seat }번 자리는 게임에 없어서 투표할 수 없습니다.
mafia-case-no-action = { $seat }번 자리는 밤에 혼자 행동하는 생존자가 아닙니다.
mafia-case-no-shot = { $seat }번 자리는 이 라운드에 마지막 한 발을 쏠 수 없습니다.
mafia-case-cannot-come-forward = { $seat }번 자리는 정체를 밝힐 수 없습니다.

## What each role does, and a tip

mafia-goal-town = 마피아가 모두 죽으면 시민 진영과 함께 승리합니다.
mafia-goal-mafia = 마피아 수가 나머지 인원 이상이 되면 마피아 진영과 함께 승리합니다.
mafia-goal-jester = 투표로 처형되어야만 혼자 승리합니다.
mafia-rule-mafioso =
    { $count ->
        [1] 밤마다 다른 사람을 습격합니다. 낮에는 시민인 척하세요.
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
mafia-rule-godfather =
    { $count ->
        [1] 하나뿐인 마피아로서 밤마다 습격합니다. 경찰 조사에서는 마피아가 아니라고 나옵니다.
       *[other] 마피아의 일원으로 밤마다 동료와 함께 습격합니다. 경찰 조사에서는 마피아가 아니라고 나옵니다.
    }
mafia-part-mafia = 마피아가 누구인지 알고 함께 승리하지만, 마피아로 치지 않으며 마피아도 나를 모릅니다.
mafia-part-jester = 투표로 처형되면 혼자 승리하고 게임이 끝납니다.
mafia-part-nightly-kill = 밤마다 다른 한 명을 쏩니다. 보호받는 사람은 죽지 않습니다.
mafia-part-once-kill = 게임 중 한 번, 밤에 다른 한 명을 쏠 수 있습니다. 보호받는 사람은 죽지 않습니다.
mafia-part-nightly-protect = 밤마다 한 명을 보호합니다. 자신도 됩니다.
mafia-part-once-protect = 게임 중 한 번, 밤에 한 명을 보호할 수 있습니다. 자신도 됩니다.
mafia-part-nightly-guard = 밤마다 다른 한 명을 경호합니다. 그 사람이 마피아에게 죽게 되면 내가 대신 죽습니다.
mafia-part-once-guard = 게임 중 한 번, 밤에 다른 한 명을 경호할 수 있습니다. 그 사람이 마피아에게 죽게 되면 내가 대신 죽습니다.
mafia-part-nightly-inspect = 밤마다 다른 한 명이 마피아인지 알아냅니다.
mafia-part-once-inspect = 게임 중 한 번, 밤에 다른 한 명이 마피아인지 알아낼 수 있습니다.
mafia-part-nightly-silence = 밤마다 다른 한 명의 입을 막습니다. 그 사람은 다음 낮에 말도 투표도 할 수 없습니다.
mafia-part-once-silence = 게임 중 한 번, 밤에 다른 한 명의 입을 막을 수 있습니다. 그 사람은 다음 낮에 말도 투표도 할 수 없습니다.
mafia-part-seems-mafioso = 경찰 조사에서는 마피아라고 나옵니다.
mafia-part-last-shot = 죽을 때 카드를 공개하고 한 명을 지목하면 그 사람도 함께 죽습니다.
mafia-part-weight = 낮에 정체를 밝힐 수 있습니다. 그때부터 내 표는 { $count }표로 칩니다.
mafia-tip-mafioso = 팁: 시민처럼 말하고 투표하세요. 늘 같이 투표하는 무리는 금방 눈에 띕니다.
mafia-tip-detective = 팁: 정체를 밝히면 다음 습격의 표적이 되지만 의사의 보호도 받을 수 있습니다. 그럴 가치가 있는 날을 고르세요.
mafia-tip-doctor = 팁: 마피아가 누구를 가장 두려워할지 생각해 보세요. 같은 사람을 또 보호해도 되며, 살렸는지는 알려 주지 않습니다.
mafia-tip-civilian = 팁: 누가 누구와 같이 손을 들었는지 기억하세요. 말보다 손이 더 많은 것을 알려 줍니다.
mafia-tip-warlock = 팁: 누가 습격당했는지는 알 수 없고, 독약은 막을 수 없으며, 효과가 없어도 물약은 사라집니다. 확신이 설 때까지 기다리세요.
mafia-tip-lover = 팁: 확실한 시민 진영 한 명을 아는 셈입니다. 하지만 마피아에게 들키면 습격 한 번에 둘이 죽습니다.
mafia-tip-accomplice = 팁: 자신이 의심받더라도 마피아에게서 시선을 돌리세요. 마피아가 모르고 공범을 습격할 수도 있습니다.
mafia-tip-godfather = 팁: 경찰의 조사를 피하지 마세요. 경찰이 보증해 주면 모두가 내 말을 따릅니다.
mafia-tip-vigilante = 팁: 총알은 한 발뿐이고 대부분은 시민입니다. 투표에서 실마리가 보일 때까지 아껴 두세요.
mafia-tip-bodyguard = 팁: 나보다 마을에 더 필요한 사람을 경호하세요. 의사가 그 사람을 지키면 아무도 죽지 않지만, 대신 나선 나는 누구도 살릴 수 없습니다.
mafia-tip-hunter = 팁: 늘 의심 가는 사람을 정해 두세요. 마지막 한 발은 막을 수 없고, 승패를 가리기 전에 적용됩니다.
mafia-tip-mayor = 팁: 정체를 밝히면 시민은 나를 믿고 마피아는 나를 노립니다. 승부처가 될 투표까지 아껴 두세요.
mafia-tip-jester = 팁: 들키지 않으려 애쓰는 마피아처럼 보이세요. 밤에 죽으면 이기지 못합니다.

## The setup page

mafia-deck-default = { $count }인 기본 구성
mafia-deck-own = { $count }인 자유 구성
mafia-deck-reset = 기본 구성
mafia-deck-the-rest = 나머지 전부
mafia-deck-hint = 나머지는 시민으로 채웁니다. 역할 구성은 모두에게 공개됩니다.
mafia-deck-too-many = 카드가 인원보다 { $count }장 많습니다. 카드를 빼 주세요.
mafia-deck-none = 이 카드는 들어 있지 않습니다.
mafia-deck-full = 더 넣을 자리가 없습니다.
mafia-more-roles = 역할 더 보기
mafia-classic-roles = 기본 역할
mafia-town-name = 마을 이름 짓기
mafia-chance-playing = 이 구성으로 무작위 게임을 해 보는 중…
mafia-chance = 무작위로 하면 시민 진영이 약 { $own }% 이깁니다.
mafia-chance-against = 무작위로 하면 시민 진영이 약 { $own }% 이깁니다(기본 구성은 { $usual }%).
mafia-advice-over-a-third = 마피아 진영은 전체의 3분의 1 이하가 좋습니다. { $players }명이면 { $most }명입니다.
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
mafia-day-options = 낮 진행
mafia-day-steps = 낮의 순서
mafia-day-rules = 투표 규칙
mafia-setting-accusations = 후보 지목
mafia-setting-accusations-about = 토론이 끝나면 후보를 지목하고, 지목된 사람에게만 투표합니다.
mafia-setting-defence = 동률 뒤 최후 변론
mafia-setting-defence-about = 결선 투표 전에 동률인 사람이 한 명씩 정해진 시간 동안 말합니다.
mafia-setting-last-words = 유언
mafia-setting-last-words-about = 게임이 계속되면 죽은 사람이 마지막으로 한 번 말합니다.
mafia-speaking-time =
    { $count ->
        [0] 없음
       *[other] { $count }초
    }
mafia-setting-majority = 과반 필요
mafia-setting-majority-about = 전체 표의 절반을 넘게 받아야 처형됩니다.
mafia-setting-secret-ballot = 비밀 투표
mafia-setting-secret-ballot-about = 노트북을 돌려 투표합니다. 게임이 끝날 때까지 득표수만 공개됩니다.
mafia-setting-show-roles = 죽으면 역할 공개
mafia-setting-show-roles-about = 죽은 사람의 카드를 뒤집어 모두에게 보여 줍니다.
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
mafia-house-text = 모두가 지킬 규칙 (선택)
mafia-house-about = 고른 능력은 앱이 처리하고, 직접 적은 규칙은 플레이어끼리 지킵니다.
mafia-house-example = 역할을 만들면 다음 게임에도 남아 있습니다. 예를 들어 시인: “말할 때는 반드시 삼행시로 합니다.” 또는 마피아 편에서 밤마다 한 명의 입을 막는 협박범도 있습니다.
mafia-house-edit = 역할 고치기
mafia-house-delete = 이 역할 삭제
mafia-house-restore = “{ $name }” 되살리기
mafia-house-new = 새 역할
mafia-house-keep = 역할 저장
mafia-house-plain = 능력이 없으면 시민과 똑같습니다.
mafia-house-part-side = 진영
mafia-house-part-action = 밤 행동
mafia-house-part-once = 횟수
mafia-house-part-seems-mafioso = 조사하면 마피아
mafia-house-part-last-shot = 마지막 한 발
mafia-house-part-weight = 표의 무게
mafia-house-part-emblem = 상징
mafia-house-emblem =
    { $number ->
        [0] 낯선 이의 초상
       *[other] 상징 { $number }
    }
mafia-house-yes = 예
mafia-house-no = 아니요
mafia-house-no-action = 없음
mafia-house-no-action-about = 밤 행동이 있는 역할은 한 장만 넣을 수 있습니다.
mafia-house-nightly = 밤마다
mafia-house-once = 게임 중 한 번
mafia-house-read-out = 어떤 역할이 들어 있는지 모두 알 수 있게 소리 내어 읽어 주세요.

## A private turn

mafia-visit-night = 밤
mafia-visit-deal = 카드 배분
mafia-visit-ballot = 비밀 투표
mafia-ballot = 누구에게 투표하시겠습니까?
mafia-ballot-cast = 투표했습니다
mafia-ballot-about = 게임이 끝날 때까지 득표수만 공개됩니다.
mafia-ballot-abstain = 기권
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
mafia-pick-power-target = 능력을 쓸 대상을 고르세요
mafia-pick-power-target-about = 오늘 밤에 쓸지는 그다음에 정합니다.
mafia-pick-power = 오늘 밤에 쓸지 아껴 둘지 고르세요
mafia-pick-power-about = 효과가 없어도 다시 쓸 수 없습니다.
mafia-pick-kill = 쏠 사람을 고르세요
mafia-pick-kill-about = 보호받지 못하면 새벽에 죽습니다.
mafia-pick-guard = 경호할 사람을 고르세요
mafia-pick-guard-about = 그 사람이 오늘 밤 마피아에게 죽게 되면 내가 대신 죽습니다.
mafia-pick-inspect = 조사할 사람을 고르세요
mafia-pick-inspect-about = 그 사람이 마피아인지 알려 드립니다.
mafia-pick-silence = 입을 막을 사람을 고르세요
mafia-pick-silence-about = 그 사람은 내일 말도 투표도 할 수 없습니다.
mafia-potion-none = 쓰지 않기
mafia-power-none = 쓰지 않기
mafia-power-for = 대상: { $names }
mafia-use-shield = 보호의 물약
mafia-use-poison = 독약
mafia-use-kill = 쏘기
mafia-use-protect = 보호
mafia-use-guard = 경호
mafia-use-inspect = 조사
mafia-use-silence = 입막음
mafia-potions-left =
    { $count ->
        [0] 남은 물약이 없습니다.
       *[other] 남은 물약: { $left }
    }
mafia-powers-left =
    { $count ->
        [0] 능력을 이미 썼습니다.
       *[other] 남은 능력: { $left }
    }
mafia-hunch-guilty = 누가 마피아일까요?
mafia-hunch-trust = 누가 시민 진영일까요?
mafia-hunch-victim = 오늘 밤 누가 죽을까요?
mafia-hunch-survivor = 누가 끝까지 살아남을까요?
mafia-hunch-toll = 오늘 밤 몇 명이 죽을까요?
mafia-hunch-sealed = 봉인한 추리
mafia-toll-nobody = 없음
mafia-toll-one = 한 명
mafia-toll-several = 여러 명
mafia-night-done = 오늘 밤 할 일이 끝났습니다
mafia-night-done-about = 속으로만 읽고, 완료를 누른 뒤 노트북을 넘기세요.
mafia-deal-done = 자기 카드를 기억하세요
mafia-deal-done-about = 밤에는 그림자가 자기 역할을 부를 때만 눈을 뜨세요.
mafia-closing = 오늘 밤 이 자리의 시민이 받는 직감 질문 { $count }개:
mafia-is-mafioso = { $names }은 마피아입니다.
mafia-is-no-mafioso = { $names }은 마피아가 아닙니다.
mafia-knows-nobody = 다른 사람의 비밀 카드는 모릅니다.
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
mafia-on-day = { $day }일째 낮: { $what }
mafia-named = { $who }이 { $names }을 골랐습니다.
mafia-suggested = { $who }이 { $names }을 제안했습니다.
mafia-team-chose = 최종 선택은 { $names }이었습니다.
mafia-you-named = { $names }을 골랐습니다.
mafia-you-suggested = { $names }을 제안했습니다.
mafia-drawn = 시간이 다 되어 { $names }이 무작위로 뽑혔습니다.
mafia-lapsed = 시간이 다 되어 아무것도 쓰지 않았습니다.
mafia-you-used-shield = { $names }에게 보호의 물약을 썼습니다.
mafia-you-used-poison = { $names }에게 독약을 썼습니다.
mafia-you-used-kill = { $names }을 쐈습니다.
mafia-you-used-protect = { $names }을 보호했습니다.
mafia-you-used-guard = { $names }을 경호했습니다.
mafia-you-used-inspect = { $names }을 조사했습니다.
mafia-you-used-silence = { $names }의 입을 막았습니다.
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
mafia-town-sleeps-named = { $number }일째 밤, { $town }{ JOSA($town, "이/가") } 잠들었습니다.
mafia-console = 사회자 화면
mafia-console-title = 마피아 게임 · 그림자만 보세요
mafia-console-hide = 공개 화면으로
mafia-console-escape = Esc를 누르면 공개 화면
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
mafia-console-choice = 손짓으로 고른 것을 누르세요.
mafia-console-idle-choice = 입력할 것은 없습니다. 평소만큼 기다린 뒤 아무거나 누르세요.
mafia-console-mask = 역할 가리기
mafia-console-earlier = 지난 기록
mafia-console-log-masked = 역할을 가린 동안에는 기록도 가립니다.
mafia-mend-hint = 바로잡으려면 한 명을, 카드를 맞바꾸려면 두 명을 누르세요. 그 밖에는 아무것도 바뀌지 않습니다.
mafia-mend-not-now = 모든 역할입니다. 혼자만 보세요.
mafia-mend-press = 먼저 { $count }명을 누르세요.
mafia-mend-kill = 죽이기
mafia-mend-revive = 되살리기
mafia-mend-swap = 카드 맞바꾸기
mafia-mend-vote = 투표 바로잡기
mafia-mend-undo = 방금 고친 것 취소
mafia-mend-undo-dawn = 새벽 되돌리기
mafia-mended-kill = 그림자가 { $names }을 게임에서 뺐습니다.
mafia-mended-revive = 그림자가 { $names }을 되살렸습니다.
mafia-mended-swap = 그림자가 { $names }의 카드를 맞바꿨습니다.
mafia-mended-recount =
    { $count ->
        [0] 그림자가 표를 다시 세게 했습니다.
       *[other] 그림자가 { $names }이 처형된 투표를 다시 세게 했습니다.
    }
mafia-mended-dawn =
    { $count ->
        [0] 그림자가 새벽을 되돌렸습니다.
       *[other] 그림자가 { $names }이 죽은 새벽을 되돌렸습니다.
    }
mafia-mended-undone = 취소됨: { $what }
mafia-console-thumb-up = 엄지 올리기
mafia-console-thumb-down = 엄지 내리기
mafia-console-sign-mafioso = 엄지를 위로: { $names }은 마피아입니다.
mafia-console-sign-not-mafioso = 엄지를 아래로: { $names }은 마피아가 아닙니다.
mafia-console-idle-seats = 입력할 것은 없지만 모두 듣고 있습니다. 평소만큼 기다린 뒤 아무나 { $count }명을 누르세요.
mafia-console-idle-answer = 신호를 기다리는 사람이 없습니다. 평소만큼 기다리세요.
mafia-console-outlook =
    { $count ->
        [0] 오늘 밤은 아무도 죽지 않습니다. 입력을 확인하고 알리세요.
       *[other] { $names }이 죽습니다. 입력을 확인하고 알리세요.
    }
mafia-entry-attack = 습격
mafia-entry-accuse = 조사
mafia-entry-protect = 보호
mafia-say-nightfall = 밤이 되었습니다. 모두 눈을 감으세요.
mafia-say-open-lover = 연인들은 눈을 뜨세요.
mafia-say-meet-lover = 서로를 확인하고 기억하세요.
mafia-say-close-lover = 연인들은 눈을 감으세요.
mafia-say-open-accomplice = 공범은 눈을 뜨세요.
mafia-say-open-accomplices = 공범은 눈을 감은 채 손을 드세요.
mafia-say-meet-accomplice = 마피아는 눈을 감은 채 손을 드세요.
mafia-say-meet-in-turn = 손을 내리세요. 마피아는 눈을 감은 채 손을 드세요. 제가 어깨를 짚는 동안에만 눈을 뜨고 보세요.
mafia-say-close-accomplice = 손을 내리고 모두 눈을 감으세요.
mafia-say-open-mafioso =
    { $team ->
       *[other] 마피아는 눈을 뜨세요.
    }
mafia-say-attack =
    { $team ->
       *[other] 누구를 습격하시겠습니까? { $count ->
                [1] 한
               *[other] 두
            } 명을 가리키세요.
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
       *[other] 누구를 보호하시겠습니까? { $count ->
                [1] 한
               *[other] 두
            } 명을 가리키세요.
    }
mafia-say-close-doctor =
    { $team ->
       *[other] 의사는 눈을 감으세요.
    }
mafia-say-open-warlock = 마법사는 눈을 뜨세요.
mafia-say-potion = 보호의 물약은 엄지를 위로, 독약은 아래로, 쓰지 않으려면 주먹을 보여 주세요.
mafia-say-potion-target = 물약을 쓴다면 그 대상을 가리키세요.
mafia-say-close-warlock = 마법사는 눈을 감으세요.
mafia-say-open-vigilante = 자경단원은 눈을 뜨세요.
mafia-say-close-vigilante = 자경단원은 눈을 감으세요.
mafia-say-open-card = { $name }{ JOSA($name, "은/는") } 눈을 뜨세요.
mafia-say-close-card = { $name }{ JOSA($name, "은/는") } 눈을 감으세요.
mafia-say-power = 오늘 밤 능력을 쓰시겠습니까? 쓰려면 엄지를 위로, 아니면 주먹을 보여 주세요.
mafia-say-power-target = 쓴다면 그 대상을 가리키세요.
mafia-say-kill = 누구를 쏘시겠습니까? 한 명을 가리키세요.
mafia-say-guard = 누구를 경호하시겠습니까? 한 명을 가리키세요.
mafia-say-inspect = 누구를 조사하시겠습니까? 한 명을 가리키세요.
mafia-say-silence = 누구의 입을 막으시겠습니까? 한 명을 가리키세요.
mafia-say-raise-a-hand = “{ $name }” 카드를 받은 사람은 눈을 감은 채 손을 드세요.
mafia-say-single-out = { $name }{ JOSA($name, "은/는") } 손을 드세요.
mafia-say-hands-down = 손을 내리세요.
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
mafia-dawn-7 = 우유 수레가 돌길을 덜컹이며 지나가고, 문이 차례로 열립니다.
mafia-dawn-7-dead = { $names } 몫의 우유병만 햇볕 아래 그대로 남습니다.
mafia-dawn-7-nobody = 문 앞에 남은 우유병은 하나도 없습니다.
mafia-dawn-8 = 밤새 눈이 내렸고, 일곱 시가 되자 골목은 발자국으로 가득합니다.
mafia-dawn-8-dead = 그 가운데 { $names }의 발자국은 없습니다.
mafia-dawn-8-nobody = 발자국은 모든 집에서 광장으로 이어집니다.
mafia-dawn-9 = 우체부가 가방을 메고 언덕길을 오릅니다.
mafia-dawn-9-dead = { $names } 앞으로 온 편지는 뜯기지 않은 채 돌아갑니다.
mafia-dawn-9-nobody = 대문마다 편지를 기다리는 사람이 서 있습니다.
mafia-dawn-10 = 오늘은 장날입니다. 차양이 펼쳐지고 저울이 달그락거립니다.
mafia-dawn-10-dead = 한낮이 되기 전에 꽃은 모두 { $names }에게 바쳐집니다.
mafia-dawn-10-nobody = 다툼이라고는 마지막 참외를 두고 벌어진 것뿐입니다.
mafia-dawn-11 = 가로등지기가 마지막 등불을 끄고 하품을 합니다.
mafia-dawn-11-dead = { $names }의 집 앞을 지나며 조용히 모자를 벗습니다.
mafia-dawn-11-nobody = 전할 소식이 없으니 곧장 자러 갑니다.
mafia-dawn-12 = 합창단이 일찍 모여 아침 노래를 앞두고 목을 가다듬습니다.
mafia-dawn-12-dead = 오늘은 느린 노래입니다. { $names }을 보내는 노래입니다.
mafia-dawn-12-nobody = 음치까지 한 사람도 빠짐없이 나왔습니다.
mafia-dawn-13 = 나룻배가 고동을 울리고 나루터에서 손님을 기다립니다.
mafia-dawn-13-dead = 배는 끝내 { $names }을 태우지 못하고 떠납니다.
mafia-dawn-13-nobody = 배는 여느 때처럼 가득 찬 채 제시간에 떠납니다.
mafia-dawn-14 = 마을 서기가 사무소 문을 열고 두꺼운 명부를 펼칩니다.
mafia-dawn-14-dead = 펜이 { $names }의 이름 위로 천천히 줄을 긋습니다.
mafia-dawn-14-nobody = 오늘은 잉크병을 열 일이 없습니다.
mafia-dawn-15 = 따뜻한 바람이 일고, 골목을 가로지른 빨랫줄이 펄럭입니다.
mafia-dawn-15-dead = { $names }의 빨래는 이제 걷을 사람이 없습니다.
mafia-dawn-15-nobody = 없어진 것은 양말 한 짝뿐입니다.
mafia-dawn-16 = 이발사가 가게 앞을 쓸고 첫 손님에게 소식을 전합니다.
mafia-dawn-16-dead = { $names } 이야기가 나오자 목소리가 낮아집니다.
mafia-dawn-16-nobody = 어제 했던 이야기 그대로입니다.
mafia-dawn-17 = 햇살이 시계탑에 닿자 제비들이 그 둘레를 맴돕니다.
mafia-dawn-17-dead = { $names }의 시간은 여기서 멈췄습니다.
mafia-dawn-17-nobody = 시계는 늘 그렇듯 4분이 늦습니다.
mafia-dawn-18 = 늙은 고양이가 집집마다 부엌문을 순례합니다.
mafia-dawn-18-dead = 고양이는 { $names }을 한참 기다리다 발길을 돌립니다.
mafia-dawn-18-nobody = 모든 집에서 밥을 얻어먹고도 굶은 척을 합니다.
mafia-dawn-19 = 아침마다 온 마을이 줄을 서는 우물가에서 두레박이 덜그럭거립니다.
mafia-dawn-19-dead = { $names }이 서 있던 자리만큼 줄이 짧아졌습니다.
mafia-dawn-19-nobody = 줄은 여느 때만큼 깁니다.
mafia-dawn-20 = 라디오가 지직거리며 깨어나 날씨와 마을 소식을 전합니다.
mafia-dawn-20-dead = 이어서 { $names }을 위한 1분간의 묵념이 흐릅니다.
mafia-dawn-20-nobody = 이어서 흥겨운 옛 노래가 흘러나옵니다.
mafia-dawn-21 = 폭풍이 지나가고, 이웃들이 담 너머로 서로를 부릅니다.
mafia-dawn-21-dead = { $names }을 불러 보아도 처마의 물방울 소리뿐입니다.
mafia-dawn-21-nobody = 부르는 곳마다 대답이 돌아옵니다.
mafia-dawn-22 = 느티나무 아래에 아침 장기판이 펼쳐집니다.
mafia-dawn-22-dead = 훈수를 두던 { $names }은 이제 오지 않습니다.
mafia-dawn-22-nobody = 모두 나와서 저마다 훈수를 둡니다.
mafia-dawn-23 = 사진사가 해마다 찍는 마을 사진을 위해 광장에 사진기를 세웁니다.
mafia-dawn-23-dead = 올해 사진에는 { $names }이 없습니다.
mafia-dawn-23-nobody = 모두가 찍혔고, 누군가는 눈을 감았습니다.
mafia-dawn-24 = 첫 햇살에 물레방아가 삐걱이며 돌기 시작합니다.
mafia-dawn-24-dead = 방앗간 주인은 { $names }을 기리며 방아를 다시 세웁니다.
mafia-dawn-24-nobody = 방아는 아침 내내 아무 일 없이 돌아갑니다.
mafia-toll =
    { $count ->
        [0] 간밤에는 아무도 죽지 않았습니다
       *[other] 간밤에 { $names }이 세상을 떠났습니다
    }
mafia-daybreak = 마을에 아침이 밝았습니다
mafia-daybreak-named = { $town }에 아침이 밝았습니다
mafia-silenced = { $names }은 오늘 말도 투표도 할 수 없습니다.
mafia-cards-turn =
    { $count ->
        [1] { $card }
       *[other] 카드를 공개합니다
    }
mafia-report-found =
    { $team ->
       *[other] 경찰 조사 발표: 마피아를 찾았습니다.
    }
mafia-report-not-found =
    { $team ->
       *[other] 경찰 조사 발표: 마피아를 찾지 못했습니다.
    }

## The day

mafia-phase-night = { $number }일째 밤
mafia-phase-dawn = { $number }일째 새벽
mafia-phase-day = { $number }일째 낮
mafia-phase-vote = 투표
mafia-phase-runoff = 결선 투표
mafia-alive = { $players }명 중 { $count }명 생존
mafia-so-many = { $count }명
mafia-dealt = 카드를 모두 나눴습니다. 노트북을 그림자에게 넘기세요.
mafia-lap-over = 밤이 끝났습니다. 노트북을 모두가 볼 수 있는 곳에 놓으세요.
mafia-to-night = 밤 시작하기
mafia-to-dawn = 새벽 맞이하기
mafia-to-debate = 토론 시작하기
mafia-to-vote = 투표 시작하기
mafia-debate = 토론
mafia-debate-title = 토론하세요. 누가 마피아일까요?
mafia-record = 마을 기록
mafia-record-found =
    { $team ->
       *[other] 경찰이 마피아를 찾았습니다.
    }
mafia-record-not-found =
    { $team ->
       *[other] 경찰이 마피아를 찾지 못했습니다.
    }
mafia-record-no-votes = 아직 투표한 적이 없습니다.
mafia-record-first = 더 앞선 투표는 없습니다.
mafia-record-last = 더 뒤의 투표는 없습니다.
mafia-forward = 정체 밝히기
mafia-forward-who = 누가 정체를 밝히나요?
mafia-forward-about = 정말 표가 더 많은 역할이면 그림자가 카드를 모두에게 보여 줍니다. 거짓이면 거짓이라는 것만 드러납니다.
mafia-forward-title = { $names }이 정체를 밝힙니다
mafia-forward-true = { $role }! 이제부터 { $weight }표를 행사합니다.
mafia-came-forward = { $names }이 정체를 밝혔습니다: { $role }! 이제 { $weight }표를 행사합니다.
mafia-came-forward-falsely = { $names }이 나섰지만 그림자는 고개를 젓습니다.
mafia-seal = 망자의 추리
mafia-seal-who = 누가 저승에서 추리하나요?
mafia-seal-about = 죽은 사람은 마피아가 누구인지 한 번 추리해 봉인할 수 있고, 게임이 끝나면 엽니다. 토론은 계속되니 노트북을 혼자 보세요.
mafia-seal-title = { $name } 님, 누가 마피아일까요?
mafia-seal-count = 살아 있는 사람을 { $count }명까지 고르세요.
mafia-seal-it = 봉인하기
mafia-sealed = { $names }이 추리를 봉인했습니다.
mafia-seals-broken = 망자들의 봉인을 엽니다
mafia-seal-score = { $name }: { $of }명 중 { $right }명 적중
mafia-to-accusations = 후보 지목하기
mafia-accusations-title = 누구를 심판대에 세울까요?
mafia-accusations-about = 지목된 사람에게만 투표할 수 있습니다.
mafia-accusations-press = 지목된 사람을 모두 누르세요. 이들에게만 투표할 수 있습니다.
mafia-accuse-nobody = 아무도 지목하지 않기
mafia-accused =
    { $count ->
        [0] 아무도 지목되지 않았습니다.
       *[other] { $names }이 후보로 지목되었습니다.
    }
mafia-to-defence = 변론 듣기
mafia-speech-defence = { $name } 님, 최후 변론을 하세요
mafia-speech-last-words = { $name } 님, 마지막으로 남길 말은?
mafia-speech-time = 발언
mafia-spoken = 발언 끝
mafia-shot-title = 잠깐! { $name } 님에게 마지막 한 발이 남았습니다
mafia-shot-about = { $role }: 살아 있는 한 명을 지목하면 함께 죽습니다.
mafia-shoot = 쏘기
mafia-shot = { $who }의 마지막 한 발에 { $names }이 쓰러집니다.
mafia-vote-name-a-suspect = 누가 의심스러운가요?
mafia-vote-runoff-suspect = 결선 투표: 누가 더 의심스러운가요?
mafia-vote-hands = 누가 { $name } 님에게 투표하나요?
mafia-vote-runoff-hands = 결선 투표: 누가 { $name } 님에게 투표하나요?
mafia-vote-press-hands = 손을 든 사람을 누르세요.
mafia-vote-ask = 첫 번째 후보를 누르고 손 든 사람을 세어 보세요. 손은 한 번만 들 수 있고, 기권해도 됩니다.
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
mafia-vote-short = 과반 미달: { $count }표가 필요합니다
mafia-vote-level-runoff = 동률: 결선 투표를 하게 됩니다
mafia-vote-level = 동률: 아무도 처형되지 않습니다
mafia-vote-confirm = 투표 확정
mafia-vote-no-hands-yet = 아직 입력한 표가 없습니다.
mafia-vote-nobody = 모두 기권
mafia-vote-check = 다 세었나요?
mafia-vote-uncounted = { $names }이 받은 표를 아직 세지 않았습니다.
mafia-vote-most-down = { $voters }명 중 { $count }명이 손을 들지 않아 기권이 됩니다.
mafia-vote-keep = 계속 세기
mafia-vote-anyway = 이대로 확정
mafia-votes-land = 마을의 뜻이 모였습니다
mafia-votes-land-named = { $town }의 뜻이 모였습니다
mafia-tie = { $names }, 동률입니다!
mafia-tie-about = 동률인 사람만 놓고 한 번 더 투표합니다.
mafia-to-runoff = 결선 투표하기
mafia-tag-night = { $number }일째 밤
mafia-tag-day = { $number }일째 낮
mafia-tag-vote = → { $name }
mafia-eliminated = { $names }이 처형되었습니다
mafia-eliminated-named = { $town }에서 { $names }이 처형되었습니다
mafia-nobody-eliminated = 아무도 처형되지 않았습니다
mafia-dies-too = 그 순간 { $names }도 함께 죽었습니다.
mafia-card-unseen = 카드는 게임이 끝날 때까지 공개하지 않습니다.
mafia-tied = 투표 결과가 동률입니다.
mafia-day-over = 해가 저뭅니다
mafia-no-hands = 아무도 손을 들지 않았습니다.

## The end

mafia-decided = 승부가 났습니다. 카드를 공개하세요!
mafia-unmask-dead = 먼저, 밤에 떠난 사람들의 정체입니다
mafia-unmask-living = 그렇다면 살아남은 사람들은?
mafia-unmask-mafia =
    { $count ->
       *[other] 마피아 진영은 바로 { $names }이었습니다!
    }
mafia-to-result = 승자는 누구?
mafia-wins-town = 시민 진영의 승리!
mafia-wins-town-named = { $town }{ JOSA($town, "을/를") } 지켰습니다. 시민 진영의 승리!
mafia-wins-jester = 마지막에 웃는 사람은 { $name } 님!
mafia-wins-mafia = 마피아 진영의 승리!
mafia-why-town = 마피아가 모두 사라졌습니다. 오늘 밤은 편히 잠들 수 있습니다.
mafia-why-jester = 처형당하는 것까지 전부 계획이었습니다. 시민도 마피아도 졌습니다.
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
mafia-recap-right = 조사 결과: 마피아!
mafia-recap-wrong = 조사 결과: 마피아 아님.
mafia-recap-doctor =
    { $team ->
       *[other] 의사가 { $names }을 보호했습니다.
    }
mafia-recap-drawn-mafioso = 마피아의 시간이 다 되어 { $names }이 습격 대상으로 무작위로 뽑혔습니다.
mafia-recap-drawn-detective = 경찰의 시간이 다 되어 { $names }이 조사 대상으로 무작위로 뽑혔습니다.
mafia-recap-drawn-doctor = 의사의 시간이 다 되어 { $names }이 보호 대상으로 무작위로 뽑혔습니다.
mafia-recap-lapsed = { $role }: 시간이 다 되어 아무것도 쓰지 않았습니다.
mafia-recap-outvoted =
    { $count ->
       *[other] { $names }의 선택은 달랐습니다.
    }
mafia-recap-used-shield = { $who }이 { $names }에게 보호의 물약을 썼습니다.
mafia-recap-used-poison = { $who }이 { $names }에게 독약을 썼습니다.
mafia-recap-used-kill = { $who }이 { $names }을 쐈습니다.
mafia-recap-used-protect = { $who }이 { $names }을 보호했습니다.
mafia-recap-used-guard = { $who }이 { $names }을 경호했습니다.
mafia-recap-used-inspect = { $who }이 { $names }을 조사했습니다.
mafia-recap-used-silence = { $who }이 { $names }의 입을 막았습니다.
mafia-recap-died-instead = { $names }이 대신 습격을 받았습니다.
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
mafia-no-hunches = 직감 질문을 받은 적이 없습니다.
mafia-hunch-right = { $pick }: 적중
mafia-hunch-wrong = { $pick }: 빗나감
mafia-hunch-score = { $of }개 중 { $right }개 적중
mafia-hunches-hint = 이름을 누르면 그 사람의 직감이 나옵니다.
mafia-sharpest = 최고의 촉: { $names }
mafia-nobody-was-right = 아무도 맞히지 못했습니다.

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
mafia-book-game-2 = 역할 구성은 공개됩니다. 마피아는 한 장 이상이되 나머지 인원보다 적어야 하고, 전체의 3분의 1 이하를 권합니다. 연인 두 장, 그 밖의 특수 역할 한 장씩, 자작 역할도 넣을 수 있습니다.
mafia-book-game-3 = 그림자(사회자)는 앱이나 자리에 앉지 않은 한 사람이 맡습니다. 그림자는 모든 비밀을 알고, 거짓말하지 않으며, 게임에 참여하지 않습니다.
mafia-book-night = 밤
mafia-book-night-1 = 모두 말을 하지 않습니다. 마피아는 습격하고, 경찰은 조사하고, 의사는 보호하며, 이어서 혼자 행동하는 역할이 움직입니다. 첫날 밤의 습격도 유효합니다.
mafia-book-night-2 = 새벽 전에는 아무도 죽지 않으므로 습격이나 독약에 당한 사람도 그날 밤에는 행동합니다. 10명 이상이면 밤마다 습격이나 보호 인원을 2명으로 정할 수 있습니다.
mafia-book-night-3 = 노트북은 살아 있는 사람끼리 한 바퀴 돌립니다. 모든 차례는 고르는 횟수가 같고, 끝에는 그 자리의 시민이 받는 직감 질문이 나오므로 어떤 역할이든 똑같이 말할 수 있습니다. 경찰에게는 조사 결과도 함께 나옵니다.
mafia-book-teams = 동료끼리 정하는 법
mafia-book-teams-1 = 마피아, 경찰, 의사는 같은 역할 동료끼리 밤마다 선택을 하나로 모읍니다. 노트북을 돌릴 때는 각자 앞선 동료의 선택을 보고 차례로 고릅니다.
mafia-book-teams-2 = 마피아와 의사: 가장 많은 동료가 고른 사람으로 정합니다. 같으면 더 뒤의 동료가 고른 사람, 그래도 같으면 그 동료가 먼저 고른 사람입니다. 최종 선택은 다음 밤에 동료 모두가 봅니다.
mafia-book-teams-3 = 경찰: 가장 먼저 차례가 온 경찰이 조사합니다. 나머지 경찰도 같은 결과를 보며, 이들의 선택은 다음 밤을 위한 제안이 됩니다.
mafia-book-day = 낮과 투표
mafia-book-day-1 = 새벽에는 죽은 사람의 이름만 알리고, 역할과 사인, 누가 목숨을 건졌는지는 말하지 않습니다. 조사 발표를 켜면 경찰이 마피아를 찾았는지만 이름 없이 알립니다.
mafia-book-day-2 = 토론에서 살아 있는 사람은 참이든 거짓이든 무엇이든 말할 수 있지만 카드를 보여 줄 수는 없습니다. 죽은 사람은 더 이상 참여하지 않습니다.
mafia-book-day-3 = 살아 있는 사람은 다른 한 명에게 손을 들거나 기권합니다. 과반이 아니어도 최다 득표자가 처형됩니다. 동률이면 설정에 따라 동률인 사람끼리 결선 투표를 한 번 합니다. 또 동률이거나 아무도 손을 들지 않으면 처형은 없습니다.
mafia-book-shape = 낮의 선택 규칙
mafia-book-shape-1 = 준비 화면의 “낮 진행”에서 후보 지목, 동률 뒤 최후 변론, 유언을 더할 수 있고 과반 필요, 비밀 투표, 죽으면 역할 공개도 정할 수 있습니다. 처음에는 모두 꺼져 있습니다.
mafia-book-shape-2 = 마을 기록에는 모든 죽음과 조사 발표, 거수 결과가 남습니다. 죽은 사람은 토론 중에 마피아를 추리해 한 번 봉인할 수 있습니다. 게임이 끝나면 열며, 이미 알고 있던 사람은 채점하지 않습니다.
mafia-book-winning = 승리 조건
mafia-book-winning-1 = 새벽과 투표가 끝날 때마다 확인합니다. 살아 있는 마피아가 없으면 시민 진영이 이깁니다. 살아 있는 마피아가 나머지 생존자 수 이상이면 마피아 진영이 이깁니다.
mafia-book-winning-2 = 죽은 사람을 포함해 진영 전체가 이깁니다. 마지막 한 발은 승패 확인보다 먼저입니다. 광대가 투표로 처형되면 그 즉시 혼자 이깁니다.
mafia-book-sombra = 사람이 사회 보기
mafia-book-sombra-1 = 그림자는 자리도 카드도 없습니다. 노트북은 그림자를 향하고, 모든 역할과 다음에 할 말, 보낼 신호를 보여 줍니다. Esc를 누르면 공개 화면이 되고, 길게 누르면 돌아옵니다.
mafia-book-sombra-2 = 동료끼리 손짓으로 정하면 그림자가 입력합니다. 새벽을 알리기 전까지는 무엇이든 고칠 수 있습니다. 모두 죽은 역할도 호명하며, 평소만큼 기다립니다.
mafia-book-sombra-3 = 노트북을 한 바퀴 돌려 카드를 받거나 실물 카드를 직접 나눕니다. 실물 카드라면 첫날 밤 호명마다 누가 응하는지 그림자가 입력합니다. 자작 역할은 마지막에 부르고, 나머지는 시민이 됩니다.
mafia-book-mending = 그림자의 권한
mafia-book-mending-1 = 낮에 눈 모양 버튼으로 사회자 화면을 열면 한 사람을 죽이거나 되살리고, 두 카드를 맞바꾸고, 이를 취소할 수 있습니다. 그 밖의 일은 따르지 않아 연인이 죽거나 총을 쏘지 않습니다. 승패는 그림자가 마친 뒤에 확인합니다.
mafia-book-mending-2 = 새벽은 투표 전까지 되돌릴 수 있고, 투표는 승부를 갈랐더라도 다음 새벽 전까지 바로잡을 수 있습니다. 고친 내용은 모두 돌아보기에 나옵니다.
mafia-book-hunches = 직감
mafia-book-hunches-1 = 밤에 실제로 고를 것이 적은 사람은 대신 직감 질문에 답합니다. 아무것도 바꾸지 않으며 끝나고 채점합니다. 무슨 질문을 받았느냐는 물음에 들키지 않도록 모든 문구를 적어 둡니다.
mafia-book-house-cards = 자작 역할
mafia-book-house-cards-1 = 진영, 밤 행동, 조사 결과, 마지막 한 발, 표의 무게를 조합해 역할을 직접 만들 수 있습니다. 규칙 문구와 진행은 앱이 맡습니다. 카드를 나누기 전에 소리 내어 읽으며, 다음 게임에도 남아 있습니다.
mafia-book-house-cards-2 = 플레이어끼리 지킬 설명을 덧붙일 수도 있습니다. 팁: 모두가 눈으로 확인할 수 있는 내용으로 하고 기본 규칙은 건드리지 마세요.
mafia-book-rulings = 자체 판정
mafia-book-rulings-1 = 마피아 게임은 하는 방식이 다양합니다. 아래 내용과 마피아, 경찰, 의사를 뺀 모든 역할의 능력은 자체적으로 정했습니다.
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
mafia-badge-protect = 보호 대상
mafia-badge-shield = 보호의 물약 대상
mafia-badge-poison = 독약 대상
mafia-badge-kill = 저격 대상
mafia-badge-guard = 경호 대상
mafia-badge-inspect = 조사 대상
mafia-badge-silence = 입막음당함
mafia-badge-forward = 정체를 밝힘
mafia-badge-sealed = 추리를 봉인함
mafia-badge-mended = 그림자가 바로잡음
mafia-badge-sharpest = 최고의 촉
mafia-badge-suspect = 후보
mafia-badge-awake = 지금 눈을 뜸
mafia-badge-hand = 손을 듦
mafia-badge-named = 동료 { $count }명이 고름
