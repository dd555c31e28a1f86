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

## Teams and goals

one-night-team-village = 마을사람 팀
one-night-team-werewolf = 늑대인간 팀
one-night-team-tanner = 제3세력
one-night-goal-village = 늑대인간이 죽으면 이깁니다.
one-night-goal-werewolf = 늑대인간이 아무도 죽지 않으면 이깁니다.
one-night-goal-tanner = 자신이 죽어야만 이깁니다.
one-night-goal-of-doppelganger = 승리 조건도 그 직업을 따릅니다.

## What each role does

one-night-rule-doppelganger = 다른 플레이어의 카드를 보고 그 직업이 되어, 밤 행동까지 그대로 합니다.
one-night-rule-werewolf = 다른 늑대인간을 확인합니다. 혼자라면 가운데 카드 한 장을 볼 수 있습니다.
one-night-rule-minion = 늑대인간이 누구인지 알지만, 그들은 당신을 모릅니다. 대신 죽어도 됩니다.
one-night-rule-mason = 다른 프리메이슨이 플레이어 중에 있으면 누구인지 확인합니다.
one-night-rule-seer = 다른 플레이어의 카드 한 장이나 가운데 카드 두 장을 볼 수 있습니다.
one-night-rule-robber = 다른 플레이어와 카드를 바꾸고, 새 카드를 확인할 수 있습니다.
one-night-rule-troublemaker = 다른 두 플레이어의 카드를 보지 않고 서로 바꿀 수 있습니다.
one-night-rule-drunk = 자기 카드를 가운데 카드 한 장과 보지 않고 바꿔야 합니다.
one-night-rule-insomniac = 밤이 끝날 때 지금 자기 카드가 무엇인지 확인합니다.
one-night-rule-villager = 밤새 잠만 잡니다. 낮에 귀를 기울이세요.
one-night-rule-hunter = 자신이 죽으면, 자신이 투표한 플레이어도 함께 죽습니다.
one-night-rule-tanner = 어느 팀도 아니고, 모든 것에 지쳤습니다.

## Tips

one-night-tip-doppelganger = 예언자, 강도, 말썽쟁이, 주정뱅이가 되면 누구보다 먼저 그 자리에서 행동합니다. 복제한 직업은 카드에 남으므로, 마지막에 그 카드를 가진 사람이 그 직업이 됩니다. 남이 그 카드를 보면 도플갱어로만 보입니다.
one-night-tip-werewolf = 둘러댈 직업을 미리 정해 두세요. 가운데에서 본 직업은 받은 사람이 없으니 가장 안전합니다.
one-night-tip-minion = 의심을 자신에게 돌리세요. 하수인은 늑대인간이 아니므로 대신 죽어도 팀이 이깁니다. 플레이어 중에 늑대인간이 없다면, 자신은 살고 다른 누군가가 죽어야 합니다.
one-night-tip-mason = 프리메이슨 둘은 서로를 보증할 수 있습니다. 아무도 보지 못했다면 다른 한 장은 가운데에 있고, 프리메이슨이라고 나서는 사람은 거짓말을 하는 것입니다.
one-night-tip-seer = 예언자는 강도, 말썽쟁이, 주정뱅이가 카드를 옮기기 전에 봅니다. 남들이 먼저 말하게 두면 거짓말을 잡아낼 수 있습니다.
one-night-tip-robber = 가져온 카드의 팀이 되지만 그 밤 행동은 하지 않습니다. 늑대인간을 훔쳤다면 입을 다무세요.
one-night-tip-troublemaker = 두 사람은 카드와 함께 팀도 바뀌지만 그 사실을 모릅니다. 하지 않은 교환을 했다고 말하면 늑대인간이 자백할지도 모릅니다.
one-night-tip-drunk = 이제 자신이 무엇인지 모르며, 늑대인간일 수도 있습니다. 어느 카드를 가져왔는지 말하기 전에 남들이 가운데에서 무엇을 봤는지부터 알아내세요.
one-night-tip-insomniac = 자기 팀을 확실히 아는 사람은 불면증환자뿐입니다. 카드가 바뀌었다면 누군가 옮겼다는 것도 알 수 있습니다.
one-night-tip-villager = 늑대인간은 마을주민인 척하기를 좋아합니다. 카드 구성에 마을주민이 몇 장인지, 몇 명이 마을주민이라고 하는지 세어 보세요.
one-night-tip-hunter = 총은 마지막에 이 카드를 가진 사람이 쏩니다. 의심받고 있다면 가장 수상한 사람에게 투표하세요. 자신이 죽더라도 마을에 기회가 한 번 더 생깁니다.
one-night-tip-tanner = 거짓말이 서툰 늑대인간처럼 굴되, 너무 티 내지는 마세요. 무두장이가 죽으면 늑대인간 팀은 이길 수 없고, 늑대인간도 함께 죽었다면 마을사람 팀은 이깁니다.

## Setup

one-night-preset-first-game = 첫 게임
one-night-preset-suspects = 용의자들
one-night-preset-double-take = 닮은꼴
one-night-preset-brotherhood = 형제단
one-night-preset-about-first-game = 처음 하는 사람들을 위한 가장 쉬운 구성입니다.
one-night-preset-about-suspects = 죽고 싶어 하는 무두장이가 있어서, 수상하다고 다 늑대인간은 아닙니다.
one-night-preset-about-double-take = 도플갱어가 있어서 두 사람이 정말 같은 직업이었을 수 있습니다.
one-night-preset-about-brotherhood = 프리메이슨 둘은 서로를 보증합니다. 거짓말쟁이 둘도 마찬가지고요.
one-night-preset-about-own = 직접 고른 구성입니다.
one-night-deck-hint = 준비된 구성을 고르거나, 카드를 눌러 넣고 빼세요. 카드는 인원보다 세 장 많아야 합니다.
one-night-deck-size = 카드 { $needed }장 중 { $count }장
one-night-length = { $laps }바퀴 · 약 { $minutes }분
one-night-lone-wolf = 외로운 늑대인간
one-night-lone-wolf-about = 혼자 깬 늑대인간은 가운데 카드 한 장을 볼 수 있습니다.
one-night-discussion = 토론

## The night

one-night-visit-night = 밤
one-night-visit-vote = 투표
one-night-centre = 가운데 { $letter }
one-night-pick-doppelganger-1 = 직업을 복제할 플레이어를 고르세요
one-night-pick-werewolf-1 = 혼자입니다. 확인할 가운데 카드를 고르세요
one-night-pick-seer-1 = 플레이어의 카드 한 장이나, 가운데 두 장 중 첫 장을 고르세요
one-night-pick-seer-2 = 가운데 카드를 한 장 더 고르세요
one-night-pick-robber-1 = 카드를 훔칠 플레이어를 고르세요
one-night-pick-troublemaker-1 = 카드를 맞바꿀 두 사람 중 첫 사람을 고르세요
one-night-pick-troublemaker-2 = 두 번째 사람을 고르세요
one-night-pick-drunk-1 = 보지 않고 가져올 가운데 카드를 고르세요
one-night-hunch-werewolf = 새벽에 늑대인간일 것 같은 사람은?
one-night-hunch-trust = 끝까지 마을사람 팀일 것 같은 사람은?
one-night-hunch-dies = 투표에서 죽을 것 같은 사람은?
one-night-hunch-keeps = 새벽까지 처음 카드를 그대로 갖고 있을 사람은?
one-night-hunch-centre-werewolf = 새벽에 늑대인간일 것 같은 가운데 카드는?
one-night-hunch-centre-village = 새벽에 마을사람 팀일 것 같은 가운데 카드는?
one-night-remember = 알게 된 것을 기억해 두세요
one-night-more-laps = 노트북이 한 바퀴 더 돕니다. 아직 볼 것이 남았다면 그때 보여 드립니다.
one-night-last-lap = 카드는 마지막으로 본 그대로 그려져 있습니다. 누군가 옮겼을 수도 있습니다.

## What a player did, told to them and told of them

one-night-card-yours = 내 카드
one-night-card-of = { $name } 님의 카드
one-night-card-centre = 가운데 { $letter } 카드
one-night-you-looked = { $card }: { $role }.
one-night-you-looked-own = 지금 내 카드: { $role }.
one-night-you-swapped = { $first }와 { $second }를 맞바꿨습니다.
one-night-you-swapped-own = 내 카드를 { $card }와 바꿨습니다.
one-night-you-copied = 복제한 직업: { $role }.
one-night-you-declined = 아무것도 하지 않기로 했습니다.
one-night-you-met-werewolves =
    { $count ->
        [0] 늑대인간으로 깬 다른 사람은 없습니다.
       *[other] { $names }이 늑대인간으로 깼습니다.
    }
one-night-you-met-masons =
    { $count ->
        [0] 프리메이슨으로 깬 다른 사람은 없습니다.
       *[other] { $names }이 프리메이슨으로 깼습니다.
    }
one-night-they-looked = { $name } 님이 { $card }를 봤습니다({ $role }).
one-night-they-looked-own = { $name } 님이 자기 카드를 확인했습니다({ $role }).
one-night-they-swapped = { $name } 님이 { $first }와 { $second }를 맞바꿨습니다.
one-night-they-swapped-own = { $name } 님이 자기 카드를 { $card }와 바꿨습니다.
one-night-they-copied = { $name } 님이 그 직업을 복제했습니다({ $role }).
one-night-they-declined = { $name } 님은 아무것도 하지 않았습니다.
one-night-they-met-werewolves =
    { $count ->
        [0] { $name } 님은 다른 늑대인간을 보지 못했습니다.
       *[other] { $name } 님이 늑대인간 { $names }을 확인했습니다.
    }
one-night-they-met-masons =
    { $count ->
        [0] { $name } 님은 다른 프리메이슨을 보지 못했습니다.
       *[other] { $name } 님이 프리메이슨 { $names }을 확인했습니다.
    }

## The day and the vote

one-night-phase-day = 낮
one-night-day-title = 날이 밝았습니다. 지금 늑대인간은 누구일까요?
one-night-wake-order = 이번 판의 카드 (행동 순서대로)
one-night-sleeps = 잠
one-night-point-together = 동시에 지목하기
one-night-vote-in-secret = 비밀 투표
one-night-back-to-talk = 토론으로 돌아가기
one-night-count-title = 다른 한 사람을 가리킬 준비를 하세요
one-night-point-now = 지목!
one-night-entry-title = 그대로 가리키세요! { $name } 님은 누구를 지목했나요?
one-night-entry-complete = 이렇게 투표한 것이 맞나요?
one-night-entry-check = 표를 고치려면 투표한 사람을 누르세요.
one-night-confirm-votes = 투표 확정
one-night-vote-secret = 죽여야 할 사람에게 투표하세요
one-night-vote-cast = 투표했습니다
one-night-vote-cast-about = 카드를 공개할 때까지 아무도 볼 수 없습니다.
one-night-votes-in = 투표가 끝났습니다. 카드를 공개하세요!

## Who won, and why

one-night-verdict = { $reason } { $winners }.
one-night-wins-village = 마을사람 팀이 이겼습니다
one-night-wins-werewolf = 늑대인간 팀이 이겼습니다
one-night-wins-tanner = 무두장이 혼자 이겼습니다
one-night-wins-village-tanner = 마을사람 팀과 무두장이가 이겼습니다
one-night-wins-nobody = 아무도 이기지 못했습니다
one-night-because-wolf-died = 늑대인간이 죽어서
one-night-because-wolf-and-tanner-died = 늑대인간과 무두장이가 함께 죽어서
one-night-because-tanner-died = 늑대인간은 죽지 않고 무두장이가 죽어서
one-night-because-wolves-lived = 늑대인간이 아무도 죽지 않아서
one-night-because-minion-died = 늑대인간이 없는 마을에서 하수인이 죽어서
one-night-because-minion-and-tanner-died = 늑대인간이 없는 마을에서 하수인과 무두장이가 죽어서
one-night-because-minion-lived = 늑대인간이 없는 마을에서 하수인은 살고 애먼 사람이 죽어서
one-night-because-peace = 늑대인간이 없는 마을에서 아무도 죽지 않아서
one-night-because-innocent-died = 늑대인간이 없는데도 누군가 죽어서
one-night-shot = 총에 맞음
one-night-in-the-centre = ← 가운데 카드

## The recap

one-night-page-result = 결과
one-night-page-recap = 지난밤
one-night-page-hunches = 직감
one-night-recap = 실제로 있었던 일
one-night-recap-truth = 모든 진실
one-night-recap-as = { $name } 님이 본 밤
one-night-recap-first = 밤은 여기서 시작됐습니다.
one-night-recap-last = 밤은 여기서 끝났습니다.
one-night-dealt = 처음
one-night-dawn = 새벽
one-night-recap-dealt = 처음 받은 카드입니다. 밤을 한 단계씩 넘겨 보거나, 동물을 골라 그 사람의 눈으로 보세요.
one-night-recap-dealt-to = { $name } 님이 처음 받은 카드: { $role }.
one-night-recap-fooled =
    { $count ->
        [0] 새벽에 자기 팀을 잘못 알고 있던 사람은 없습니다.
       *[other] { $names }은 자기도 모르게 다른 팀이 되어 아침을 맞았습니다.
    }
one-night-recap-right = 새벽에 { $name } 님이 믿은 직업은 사실이었습니다: { $role }.
one-night-recap-wrong = 새벽에 { $name } 님이 믿은 직업: { $belief }. 실제 직업: { $role }.
one-night-recap-unsure = 새벽에 { $name } 님은 자기 직업을 알 수 없었습니다. 실제 직업: { $role }.
one-night-guess-werewolf = 늑대인간
one-night-guess-trust = 마을사람 팀
one-night-guess-dies = 죽음
one-night-guess-keeps = 카드 그대로
one-night-guess-centre-werewolf = 늑대인간
one-night-guess-centre-village = 마을사람 팀

## The lesson

one-night-lesson-deal = 모두 비밀 카드를 한 장씩 받습니다
one-night-lesson-deal-about = 대부분은 마을사람 팀이고, 한둘은 늑대인간일 수 있습니다. 가운데에 세 장을 더 엎어 두기 때문에 어떤 직업이 실제로 있는지는 아무도 모릅니다.
one-night-lesson-night = 밤에는 카드를 엿보고 바꿉니다
one-night-lesson-night-about = 행동은 처음 받은 카드로 하지만, 승패는 새벽에 가진 카드로 정해집니다. 나도 모르게 늑대인간이 되어 있을 수도 있습니다.
one-night-lesson-curtain = 노트북이 테이블을 돕니다
one-night-lesson-curtain-about = 내 이름이 나오면 남들이 못 보게 돌리고 스페이스바를 길게 누르세요. 고르는 횟수는 모두 같습니다. 할 일이 없는 직업은 대신 직감 질문에 답합니다.
one-night-lesson-vote = 낮에는 토론하고, 딱 한 번 투표합니다
one-night-lesson-vote-about = 진실이든 거짓이든 무슨 말이나 해도 됩니다. 그런 다음 모두 동시에 다른 한 사람에게 투표합니다. 가장 많은 표를 받은 사람이 죽습니다. 단, 두 표 이상이어야 합니다.
one-night-lesson-winning = 늑대인간 한 명만 잡으면 됩니다
one-night-lesson-winning-about = 늑대인간이 죽으면 마을사람 팀이, 아무도 죽지 않으면 늑대인간 팀이 이깁니다. 무두장이가 있다면, 무두장이는 자신이 죽어야만 이깁니다.

## The rule book

one-night-book-game = 게임의 흐름
one-night-book-game-1 = 한밤의 늑대인간은 3~10명이 하는 게임으로, 밤과 토론과 투표가 한 번씩뿐입니다. 끝나기 전에 탈락하는 사람은 없습니다.
one-night-book-game-2 = 카드는 인원보다 세 장 많고, 어떤 카드가 들어 있는지는 모두가 압니다. 각자 한 장씩 비밀리에 받고, 남은 세 장은 가운데에 엎어 둡니다.
one-night-book-game-3 = 밤에는 카드를 보는 직업도 있고 옮기는 직업도 있습니다. 낮에는 아무도 카드를 볼 수 없고, 누구나 거짓말을 해도 됩니다. 투표가 끝나면 모든 카드를 공개합니다.
one-night-book-night = 밤
one-night-book-night-1 = 이미 카드를 빼앗겼더라도 처음 받은 카드의 행동을 합니다. 다른 카드를 받아도 그 카드의 행동은 하지 않습니다.
one-night-book-night-2 = 행동 순서는 도플갱어, 늑대인간, 하수인, 프리메이슨, 예언자, 강도, 말썽쟁이, 주정뱅이, 불면증환자입니다. 노트북을 누가 먼저 받든, 각 직업은 자기 순서 때의 테이블을 봅니다.
one-night-book-night-3 = 누군가의 선택에 따라 다른 사람이 볼 내용이 달라지는 구성에서는 노트북이 두 바퀴 돕니다. 이때는 첫 바퀴에 고르고 둘째 바퀴에 결과를 볼 수도 있습니다.
one-night-book-vote = 투표
one-night-book-vote-1 = 모두가 동시에 다른 한 사람에게 투표합니다. 셋을 세고 가리키거나, 노트북을 돌리며 비밀 투표를 합니다.
one-night-book-vote-2 = 표를 가장 많이 받은 사람이 죽고, 동률이면 모두 죽습니다. 두 표 이상이어야 하므로 모두가 한 표씩 받으면 아무도 죽지 않습니다.
one-night-book-vote-3 = 사냥꾼이 죽으면 그가 투표한 사람도 함께 죽습니다.
one-night-book-winning = 승리 조건
one-night-book-winning-1 = 마지막에 자기 앞에 있는 카드가 자기 팀입니다. 팀이 이기면 죽은 사람까지 함께 이깁니다.
one-night-book-winning-2 = 플레이어 중에 늑대인간이 있으면, 늑대인간이 한 명이라도 죽어야 마을사람 팀이 이깁니다. 그렇지 않으면 늑대인간 팀이 이기지만, 무두장이가 죽었다면 이기지 못합니다.
one-night-book-winning-3 = 플레이어 중에 늑대인간이 없으면, 아무도 죽지 않거나 하수인이 죽어야 마을사람 팀이 이깁니다. 하수인은 하수인과 무두장이가 모두 살고 다른 누군가가 죽으면 이깁니다.
one-night-book-winning-4 = 무두장이는 누가 이기든 상관없이 자신이 죽으면 이깁니다.
one-night-book-hunches = 직감
one-night-book-hunches-1 = 직감은 직업에 필요 없는 선택을 대신 채워서 모든 차례가 똑같아 보이게 합니다. 알려 주는 것도 바꾸는 것도 없고, 맞히면 마지막에 1점을 얻습니다. 직감 질문은 다음이 전부입니다.
one-night-book-rulings = 자체 판정과 만든 사람들
one-night-book-rulings-1 = 규칙에 빈틈이 있는 곳은 Moontable이 이렇게 정했습니다. 토론은 따로 정하지 않으면 5분이고, 시간이 끝나도 강제하는 것은 없습니다. 아무것도 복제하지 않은 도플갱어 카드는 마을주민입니다. 플레이어 중에 늑대인간이 없을 때 하수인이 죽으면 마을사람 팀이 이기고, 무두장이가 죽으면 하수인은 이길 수 없습니다.
one-night-book-rulings-2 = 한밤의 늑대인간은 Ted Alspach와 Akihisa Okui가 만들고 Bézier Games가 펴낸 게임입니다. Moontable은 비공식 도우미이며, 글과 그림은 모두 따로 만들었습니다.
