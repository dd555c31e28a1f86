## Roles

expedition-role-villager = 마을사람
expedition-role-seer = 점쟁이
expedition-role-wanderer = 떠돌이
expedition-role-greenhorn = 풋내기
expedition-role-werewolf = 늑대인간
expedition-role-moonlight-wolf = 달빛 늑대
expedition-role-witch = 마녀
expedition-side-village = 마을 진영
expedition-side-wolves = 늑대 진영

## Why a setup is refused

expedition-deck-exactly = { $players }명이 할 때는 { $role } 카드가 { $needed }장이어야 하는데 { $count }장입니다.
expedition-deck-at-most-one = { $role }{ JOSA($role, "은/는") } 한 장까지만 넣을 수 있습니다.
expedition-order-needs-four = 원정 순서는 4명이 할 때만 고를 수 있습니다.
expedition-discussion-range = 토론 시간은 { $least }초부터 { $most }초까지 { $step }초 단위로 정합니다.
expedition-decision-range = 결정 시간은 { $least }초부터 { $most }초까지 { $step }초 단위로 정합니다.

## Why a player or a card cannot be picked

expedition-barred-led = 이미 원정대장이 된 적이 있는 사람입니다.
expedition-barred-amulet = 부적을 받은 적이 있는 사람입니다.
expedition-barred-inspected = 이미 부적 조사를 받은 사람입니다.
expedition-barred-yourself = 자기 자신은 고를 수 없습니다.
expedition-barred-not-in-deck = 이번 역할 구성에는 { $role }{ JOSA($role, "이/가") } 없습니다.
expedition-barred-village = 이 역할은 성공 카드를 내야 합니다.
expedition-barred-token-fail = 마법 토큰 때문에 성공 카드를 내야 합니다.
expedition-barred-token-success = 마법 토큰 때문에 실패 카드를 내야 합니다.
expedition-barred-late = 시간이 지나서 이제 고를 수 없습니다.

## Written cases

expedition-case-not-due = 지금은 “{ $step }” 단계가 아니라 “{ $due }” 단계입니다.
expedition-case-wrong-round = “{ $step }” 단계는 { $round }라운드에 있어야 하는데 다른 라운드에 적혀 있습니다.
expedition-case-illegal = “{ $step }”: { $why }
expedition-case-not-a-member = { $seat }번 자리는 원정대원이 아니어서 카드를 내지 않습니다.
expedition-case-two-cards = { $seat }번 자리가 “fails”와 “late”에 두 번 적혀 있습니다.
expedition-case-hands = “judgment”에는 항목이 { $count }개 있어야 하고, 각 항목은 자리 두 개이거나 “timeout”이어야 합니다.
