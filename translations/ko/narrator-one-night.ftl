## Spoken: waking and sleeping. An id that ends in "-cards" is for a table with real cards.

narrator-one-night-open = { $role }{ JOSA($role, "은/는") } 눈을 뜨세요.
narrator-one-night-open-copy = 도플갱어는 { $role }{ JOSA($role, "을/를") } 복제했다면 눈을 뜨세요.
narrator-one-night-close = { $role }{ JOSA($role, "은/는") } 눈을 감으세요.
narrator-one-night-close-all = 모두 눈을 감으세요.
narrator-one-night-hands-down = 손을 내리세요.
narrator-one-night-wake-werewolf = 늑대인간은 눈을 뜨세요.
narrator-one-night-sleep-werewolf = 늑대인간은 눈을 감으세요.
narrator-one-night-wake-mason = 프리메이슨은 눈을 뜨세요.
narrator-one-night-sleep-mason = 프리메이슨은 눈을 감으세요.
narrator-one-night-wake-vampire = 뱀파이어는 모두 눈을 뜨세요.
narrator-one-night-sleep-vampire = 뱀파이어는 눈을 감으세요.
narrator-one-night-wake-alien = 에일리언은 모두 눈을 뜨세요.
narrator-one-night-sleep-alien = 에일리언은 눈을 감으세요.
narrator-one-night-wake-rivals = 그루브와 제르브는 눈을 뜨세요.
narrator-one-night-sleep-rivals = 그루브와 제르브는 눈을 감으세요.
narrator-one-night-wake-cow-cards = 소는 눈을 감은 채 주먹을 내미세요.
narrator-one-night-wake-cow-copy-cards = 도플갱어는 소를 복제했다면 눈을 감은 채 주먹을 내미세요.
narrator-one-night-wake-mark-check = 모두 눈을 뜨세요.
narrator-one-night-sleep-mark-check = 모두 눈을 감으세요.
narrator-one-night-wake-lovers = 사랑의 징표를 가진 사람은 눈을 뜨세요.
narrator-one-night-sleep-lovers = 연인들은 눈을 감으세요.

## Spoken: what to do

narrator-one-night-task-doppelganger = 다른 사람의 카드 한 장을 보세요. 이제 그 직업이 됩니다. 그 직업을 복제한 도플갱어나 그 무리를 부르면 눈을 뜨세요.
narrator-one-night-at-once = 다음 직업이라면 지금 바로 행동하세요. { $roles }.
narrator-one-night-task-werewolf = 서로를 확인하세요.
narrator-one-night-task-dream-wolf = 잠자는 늑대는 눈을 감은 채 엄지를 드세요.
narrator-one-night-task-dreamer = 잠자는 늑대가 있는지는 화면에서 보세요.
narrator-one-night-task-lone-wolf = 늑대가 혼자라면 가운데 카드 한 장을 볼 수 있습니다.
narrator-one-night-task-minion = 화면에서 늑대인간을 확인하세요.
narrator-one-night-task-minion-cards = 늑대는 모두 눈을 감은 채 엄지를 드세요.
narrator-one-night-task-mason = 서로를 확인하세요.
narrator-one-night-task-seer = 다른 사람의 카드 한 장이나 가운데 카드 두 장을 볼 수 있습니다.
narrator-one-night-task-robber = 자기 카드를 다른 사람의 카드와 바꾸고 새 카드를 볼 수 있습니다.
narrator-one-night-task-troublemaker = 다른 두 사람의 카드를 보지 않고 맞바꿀 수 있습니다.
narrator-one-night-task-drunk = 가운데 카드 한 장을 보지 말고 자기 카드와 바꾸세요.
narrator-one-night-task-insomniac = 자기 카드를 확인하세요.
narrator-one-night-task-sentinel = 다른 사람의 카드에 방패를 놓을 수 있습니다. 그 카드는 아무도 보거나 옮길 수 없습니다.
narrator-one-night-task-alpha-wolf = 따로 놓인 가운데 카드를 늑대가 아닌 사람의 카드와 바꾸세요.
narrator-one-night-task-mystic-wolf = 다른 사람의 카드 한 장을 볼 수 있습니다.
narrator-one-night-task-apprentice-seer = 가운데 카드 한 장을 볼 수 있습니다.
narrator-one-night-task-paranormal-investigator = 다른 사람의 카드를 한 장씩 두 장까지 볼 수 있습니다. 괴물이나 무두장이가 나오면 멈추세요. 이제 그 직업이 됩니다.
narrator-one-night-task-witch = 가운데 카드 한 장을 볼 수 있습니다. 봤다면 누구든 한 사람의 카드와 바꾸세요.
narrator-one-night-task-village-idiot = 자기 것을 뺀 모든 사람의 카드를 왼쪽이나 오른쪽으로 한 칸씩 옮길 수 있습니다.
narrator-one-night-task-revealer = 다른 사람의 카드 한 장을 볼 수 있습니다. 괴물이나 무두장이가 아니면 앞면으로 둡니다.
narrator-one-night-task-curator = 유물이 없는 사람에게 유물 하나를 보지 않고 줄 수 있습니다.
narrator-one-night-task-aura-seer = 카드를 보거나 옮긴 사람을 화면에서 확인하세요.
narrator-one-night-task-aura-seer-cards = 오늘 밤 카드를 보거나 옮긴 사람은 눈을 감은 채 엄지를 드세요.
narrator-one-night-task-copycat = 가운데 카드 한 장을 보세요. 이제 그 직업이 됩니다. 그 직업을 부르면 눈을 뜨세요.
narrator-one-night-task-vampire = 뱀파이어가 아닌 사람을 함께 정해 뱀파이어의 징표를 주세요.
narrator-one-night-task-count = 뱀파이어도 아니고 물리지도 않은 사람에게 공포의 징표를 주세요.
narrator-one-night-task-renfield = 화면에서 뱀파이어와 물린 사람을 확인하세요. 그리고 박쥐의 징표를 받습니다.
narrator-one-night-task-renfield-cards = 박쥐의 징표를 가져가세요. 뱀파이어는 눈을 감은 채 자기가 문 사람을 가리키세요.
narrator-one-night-task-diseased = 양옆 사람 중 한 명에게 질병의 징표를 주세요.
narrator-one-night-task-cupid = 원하는 두 사람에게 사랑의 징표를 줄 수 있습니다.
narrator-one-night-task-instigator = 원하는 사람에게 배신의 징표를 줄 수 있습니다.
narrator-one-night-task-priest = 순수한 징표를 받습니다. 다른 한 사람에게도 줄 수 있습니다.
narrator-one-night-task-assassin = 원하는 사람에게 암살의 징표를 주세요.
narrator-one-night-task-apprentice-assassin = 암살자도 눈을 뜨세요. 암살자가 없다면 견습 암살자가 원하는 사람에게 암살의 징표를 주세요.
narrator-one-night-task-mark-check = 자기 징표를 몰래 확인하세요.
narrator-one-night-task-fear = 공포의 징표라면 남은 밤 동안 자기 직업을 불러도 눈을 뜨지 마세요.
narrator-one-night-task-lovers = 서로를 확인하세요. 한 명이 죽으면 모두 죽습니다.
narrator-one-night-task-marksman = 다른 한 사람의 카드와, 또 다른 한 사람의 징표를 볼 수 있습니다.
narrator-one-night-task-pickpocket = 자기 징표를 다른 사람의 징표와 바꾸고 새 징표를 볼 수 있습니다.
narrator-one-night-task-gremlin = 카드와 징표 중 하나를 정하세요. 원하는 두 사람의 것을 보지 않고 맞바꿀 수 있습니다.
narrator-one-night-task-apprentice-tanner = 화면에서 무두장이를 확인하세요.
narrator-one-night-task-apprentice-tanner-cards = 무두장이는 눈을 감은 채 엄지를 드세요.
narrator-one-night-task-thing = 양옆 사람 중 건드릴 한 명을 화면에서 고를 수 있습니다.
narrator-one-night-task-thing-cards = 양옆 사람 중 한 명의 가까운 쪽 어깨를 건드릴 수 있습니다.
narrator-one-night-task-squire = 화면에서 늑대가 누구인지, 지금 어떤 카드를 가졌는지 확인하세요.
narrator-one-night-task-squire-cards = 늑대는 모두 눈을 감은 채 엄지를 드세요. 종자는 그 사람들의 카드를 보세요.
narrator-one-night-task-beholder = 화면에서 예언자가 누구인지, 지금 어떤 카드를 가졌는지 확인하세요.
narrator-one-night-task-beholder-cards = 예언자와 견습 예언자는 눈을 감은 채 엄지를 드세요. 주시자는 그 사람들의 카드를 보세요.
narrator-one-night-task-oracle-join-werewolves = 늑대인간이 되겠습니까?
narrator-one-night-task-oracle-join-vampires = 뱀파이어가 되겠습니까?
narrator-one-night-task-oracle-join-aliens = 에일리언이 되겠습니까?
narrator-one-night-task-oracle-view-centre = 가운데 카드를 보겠습니까? 그렇다고 답했다면 한 장을 보세요.
narrator-one-night-task-oracle-even-odd = 자기 번호가 짝수입니까? 거짓말을 해도 됩니다.
narrator-one-night-enter-oracle = 화면에서 답하세요.
narrator-one-night-task-alien = 서로를 확인하세요.
narrator-one-night-task-alien-view-each = 번호가 낮은 사람부터 한 명씩, 자고 있는 사람의 카드 한 장을 볼 수 있습니다. 나머지는 고개를 돌리세요.
narrator-one-night-task-alien-view-together = 자고 있는 사람 한 명을 정해 그 카드를 함께 보세요.
narrator-one-night-task-alien-show = 한 명씩 화면에서 자신을 골라 다른 에일리언의 카드를 보세요.
narrator-one-night-task-alien-show-cards = 서로에게 카드를 보여 주세요.
narrator-one-night-task-alien-pass-left = 각자의 카드는 보지 않은 채 왼쪽의 다음 에일리언에게 넘깁니다.
narrator-one-night-task-alien-pass-right = 각자의 카드는 보지 않은 채 오른쪽의 다음 에일리언에게 넘깁니다.
narrator-one-night-task-cow = 옆에 에일리언이 있는지 화면에서 확인하세요.
narrator-one-night-task-cow-cards = 에일리언은 눈을 뜨세요. 바로 옆 사람의 주먹이라면 톡 건드리세요.
narrator-one-night-task-rivals = 둘 다 있다면 상대가 죽고 자신은 살아야 이깁니다.
narrator-one-night-task-leader = 화면에서 에일리언을 확인하세요.
narrator-one-night-task-leader-cards = 에일리언은 모두 눈을 감은 채 엄지를 드세요.
narrator-one-night-task-leader-rivals-cards = 그루브와 제르브는 서로를 봤다면 양손 엄지를 드세요.
narrator-one-night-task-psychic-even = 번호가 짝수인 다른 사람의 카드 한 장을 볼 수 있습니다.
narrator-one-night-task-psychic-odd = 번호가 홀수인 다른 사람의 카드 한 장을 볼 수 있습니다.
narrator-one-night-task-psychic-neighbour = 양옆 사람 중 한 명의 카드를 볼 수 있습니다.
narrator-one-night-task-psychic-centre = 가운데 카드 한 장을 볼 수 있습니다.
narrator-one-night-task-psychic-two = 다른 두 사람의 카드를 볼 수 있습니다.
narrator-one-night-task-exposer-one = 가운데 카드 한 장을 앞면으로 뒤집을 수 있습니다.
narrator-one-night-task-exposer-two = 가운데 카드를 정확히 두 장 앞면으로 뒤집을 수 있습니다.
narrator-one-night-task-exposer-three = 가운데 카드를 정확히 세 장 앞면으로 뒤집을 수 있습니다.
narrator-one-night-task-mortician-self = 자기 카드를 확인하세요.
narrator-one-night-task-mortician-left = 왼쪽 사람의 카드를 보세요.
narrator-one-night-task-mortician-right = 오른쪽 사람의 카드를 보세요.
narrator-one-night-task-mortician-both = 양옆 사람의 카드를 모두 보세요.
narrator-one-night-task-body-snatcher-any = 에일리언이 아닌 사람과 카드를 바꾸고 새 카드를 보세요.
narrator-one-night-task-body-snatcher-even = 에일리언이 아닌 짝수 번호와 카드를 바꾸고 새 카드를 보세요.
narrator-one-night-task-body-snatcher-odd = 에일리언이 아닌 홀수 번호와 카드를 바꾸고 새 카드를 보세요.
narrator-one-night-task-body-snatcher-neighbour = 에일리언이 아닌 옆 사람과 카드를 바꾸고 새 카드를 보세요.
narrator-one-night-task-nostradamus = 다른 사람의 카드를 한 장씩 세 장까지 볼 수 있습니다. 마을사람 팀이 아닌 카드가 나오면 멈추세요. 마지막 카드의 팀을 응원합니다.
narrator-one-night-enter-nostradamus = 그 팀을 화면에서 고르세요.
narrator-one-night-task-empath = 누가 누구를 가리켰는지 화면에서 확인하세요.
narrator-one-night-task-empath-cards = 사람들을 지켜보세요.
narrator-one-night-task-empath-odd-suspect = 홀수 번호는 눈을 감은 채 의심하는 사람을 가리키세요.
narrator-one-night-task-empath-even-trust = 짝수 번호는 눈을 감은 채 믿는 사람을 가리키세요.
narrator-one-night-task-empath-all-empath = 나머지는 눈을 감은 채 엠패스라고 생각하는 사람을 가리키세요.

## Spoken: a ripple, with real cards

narrator-one-night-ripple = 수수께끼 같은 일이 벌어집니다.
narrator-one-night-ripple-wake = { $number }번 플레이어는 눈을 뜨세요.
narrator-one-night-ripple-sleep = { $number }번 플레이어는 눈을 감으세요.
narrator-one-night-ripple-mute = { $number }번 플레이어는 투표 때까지 말할 수 없습니다.
narrator-one-night-ripple-face-away = { $number }번 플레이어는 투표 때까지 뒤돌아 있어야 합니다.
narrator-one-night-ripple-double-vote = { $number }번 플레이어의 표는 두 표로 칩니다.
narrator-one-night-ripple-one-minute = 토론은 일 분만 합니다.

## Spoken: at dawn

narrator-one-night-face-up = { $card }가 공개되었습니다: { $role }.
narrator-one-night-with-artifacts = 유물을 받은 사람: { $names }.

## On the screen

narrator-one-night-way-pass-the-laptop = 노트북 돌리기
narrator-one-night-way-pass-the-laptop-about = 앱이 카드를 나누고 노트북을 돌립니다. 선택은 모두 직접 하고, 소리는 필요 없습니다.
narrator-one-night-way-quick = 빠른 밤
narrator-one-night-way-quick-about = 앱이 몇 가지 선택을 대신하고 본인에게 알려 주므로, 노트북이 두 바퀴만 돕니다.
narrator-one-night-with-names = 오늘의 참가자가 자리 순서대로 앉습니다. 결과를 기록할 수 있습니다.
narrator-one-night-way-eyes-closed = 눈 감고 진행
narrator-one-night-way-eyes-closed-about = 한 바퀴 돌려 카드를 받은 뒤, 노트북을 가운데 두면 목소리가 직업을 부릅니다.
narrator-one-night-way-eyes-closed-short = 목소리가 직업을 부릅니다
narrator-one-night-way-narrator-only = 사회만 맡기기
narrator-one-night-way-narrator-only-about = 실물 카드로 합니다. 앱은 밤을 진행하고 낮 시간을 잽니다. 이름은 필요 없습니다.
narrator-one-night-way-narrator-only-short = 실물 카드로 합니다
narrator-one-night-no-names = 이름은 필요 없습니다. 참가자를 이 인원만큼 체크하면 결과도 기록됩니다.
narrator-one-night-no-secrets = 실물 카드로 하므로 앱에는 비밀이 없습니다.
narrator-one-night-called-later = 행동은 모두 눈을 감은 뒤 목소리가 직업을 부를 때 합니다.
narrator-one-night-for = { $name } 님:
narrator-one-night-lovers = 연인
narrator-one-night-player = { $number }번
narrator-one-night-lay-out = 이 카드들을 섞어 나누세요
narrator-one-night-lay-out-about = 한 장씩 받아 확인하고 세 장은 가운데에 엎어 두세요. { $more }
narrator-one-night-need-centre-wolf = 늑대인간 카드 한 장을 가운데 옆에 따로 두세요.
narrator-one-night-need-marks = 모두 순수한 징표를 하나씩 가지세요.
narrator-one-night-need-artifacts = 유물을 섞어 두세요.
narrator-one-night-need-shield = 방패 토큰을 꺼내 두세요.
narrator-one-night-need-numbers = { $name } 님을 1번으로, 시계 방향으로 번호를 정하세요.
narrator-one-night-talk = 카드는 그대로 두고 토론하세요
narrator-one-night-artifacts = 유물을 받았다면 몰래 확인하세요.
narrator-one-night-turn-over = 앱에 판정을 맡기려면 계속 가리키고 계세요.
narrator-one-night-referee = 판정
narrator-one-night-who-won = 누가 이겼을까요?
narrator-one-night-ask-vote = 계속 가리키세요! { $name } 님은 누구를 가리키나요?
narrator-one-night-ask-card = 뒤집어 보세요! { $name } 님 앞의 카드는?
narrator-one-night-ask-counts-as = { $name } 님 앞의 카드는 밤에 무엇이 되었나요?
narrator-one-night-ask-backs = { $name } 님 앞의 카드는 어느 팀을 응원하나요?
narrator-one-night-ask-mark = { $name } 님의 징표는 무엇인가요?
narrator-one-night-ask-artifact = { $name } 님의 유물은 무엇인가요?
narrator-one-night-ask-who-artifact = 유물을 가진 사람은 누구인가요?
narrator-one-night-ask-who-snatched = 납치된 카드를 가진 사람은 누구인가요?
narrator-one-night-ask-all = 실제 테이블과 똑같나요?
narrator-one-night-how-vote = 지목된 사람을 누르세요.
narrator-one-night-how-correct = 고치려면 그 사람을 누르세요.
narrator-one-night-unchanged = 바뀌지 않았습니다
narrator-one-night-nobody =
    { $count ->
        [0] 아무도 없습니다
       *[other] 더는 없습니다
    }
