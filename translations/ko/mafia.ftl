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
mafia-advice-no-laps = { $most }명이 넘으면 노트북을 돌리느라 밤이 길어집니다. 사람이 사회를 보면 더 빠릅니다.

## Why a player or a potion cannot be picked

mafia-barred-dead = 게임에서 빠진 사람입니다.
mafia-barred-own-team = 자신이나 같은 역할 동료는 고를 수 없습니다.
mafia-barred-yourself = 자기 자신은 고를 수 없습니다.
mafia-barred-spent = 이미 쓴 물약입니다.
mafia-barred-poison-self = 독약은 다른 사람에게만 쓸 수 있습니다.
mafia-barred-woken = 앞선 호명에서 이미 눈을 뜬 사람입니다.
mafia-barred-not-tied = 결선 투표에서는 동률인 사람에게만 투표할 수 있습니다.

## Written cases

mafia-case-round = { $round }라운드: { $why }
mafia-case-not-due = 지금은 “{ $step }” 단계가 아니라 “{ $due }” 단계입니다.
mafia-case-not-a-member = { $seat }번 자리는 살아 있는 { $role }{ JOSA($role, "이/가") } 아니어서 이 선택을 할 수 없습니다.
mafia-case-no-warlock = 물약을 쓸 마법사가 살아 있지 않습니다.
mafia-case-no-vote = { $seat }번 자리는 게임에 없어서 투표할 수 없습니다.
