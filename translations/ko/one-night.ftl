## Roles

one-night-role-doppelganger = 도플갱어
one-night-role-werewolf = 늑대인간
one-night-role-minion = 하수인
one-night-role-mason = 프리메이슨
one-night-role-seer = 예언자
one-night-role-robber = 강도
one-night-role-troublemaker = 말썽쟁이
one-night-role-drunk = 주정뱅이
one-night-role-insomniac = 불면증환자
one-night-role-villager = 마을주민
one-night-role-hunter = 사냥꾼
one-night-role-tanner = 무두장이
one-night-side-village = 마을사람 팀
one-night-side-werewolf = 늑대인간 팀
one-night-side-tanner = 무두장이

## Decks

one-night-too-many-copies = { $role } 카드는 { $most }장뿐입니다.
one-night-deck-short = 카드를 { $count }장 더 넣으세요.
one-night-deck-long = 카드를 { $count }장 빼세요.
one-night-centre-size = 가운데 카드는 3장이어야 하는데 { $count }장입니다.
one-night-advice-few-wolves =
    { $count ->
        [0] 늑대인간이 없으면 잡을 상대가 없습니다.
       *[other] 늑대인간이 한 장이면 가운데에 놓이기 쉽습니다. 두 장이 더 재미있습니다.
    }
one-night-advice-lone-mason = 프리메이슨이 한 장이면 만날 동료가 없습니다. 둘 다 넣거나 둘 다 빼세요.

## Why a card cannot be picked

one-night-barred-own = 자기 카드는 고를 수 없습니다.
one-night-barred-centre = 이번에는 가운데 카드가 아니라 플레이어를 골라야 합니다.
one-night-barred-player = 이번에는 플레이어가 아니라 가운데 카드를 골라야 합니다.
one-night-barred-picked = 이미 고른 카드입니다.
one-night-barred-decline = 이 선택은 건너뛸 수 없습니다.

## Written cases

one-night-entry-twice = { $seat }번 자리에 “{ $act }” 항목이 두 번 있습니다.
one-night-entry-illegal = { $seat }번 자리, “{ $act }”: { $why }
one-night-entry-unasked = { $seat }번 자리는 이 “{ $act }” 선택을 할 차례가 없습니다: { $pick }
