## What each role does, and its goal

one-night-rule-goal-village = 괴물이 죽으면 이깁니다.
one-night-rule-goal-village-hunts =
    { $kind ->
        [werewolf] 늑대인간이 죽으면 이깁니다.
        [vampire] 뱀파이어가 죽으면 이깁니다.
        [alien] 에일리언이 죽으면 이깁니다.
       *[any] 괴물이 죽으면 이깁니다(에픽 전투에서는 두 종류).
    }
one-night-rule-goal-changed = 이제 새 직업의 승리 조건을 따릅니다({ $role }).
one-night-rule-goal-werewolf = 늑대인간이 아무도 죽지 않으면 이깁니다.
one-night-rule-goal-tanner = 자신이 죽어야만 이깁니다.
one-night-rule-goal-of-doppelganger = 승리 조건도 그 직업을 따릅니다.
one-night-rule-doppelganger = 다른 플레이어의 카드를 보고 그 직업이 되어, 밤 행동까지 그대로 합니다.
one-night-rule-werewolf = 다른 늑대인간을 확인합니다. 혼자라면 가운데 카드 한 장을 볼 수 있습니다.
one-night-rule-minion = 늑대인간이 누구인지 알지만, 늑대인간은 하수인을 모릅니다. 대신 죽어도 됩니다.
one-night-rule-mason = 다른 프리메이슨이 플레이어 중에 있으면 누구인지 확인합니다.
one-night-rule-seer = 다른 플레이어의 카드 한 장이나 가운데 카드 두 장을 볼 수 있습니다.
one-night-rule-robber = 다른 플레이어와 카드를 바꾸고, 새 카드를 확인할 수 있습니다.
one-night-rule-troublemaker = 다른 두 플레이어의 카드를 보지 않고 서로 바꿀 수 있습니다.
one-night-rule-drunk = 가운데 카드 한 장을 보지 않고 자기 카드와 바꿔야 합니다.
one-night-rule-insomniac = 밤이 끝날 때 지금 자기 카드가 무엇인지 확인합니다.
one-night-rule-villager = 밤새 잠만 잡니다. 낮에 귀를 기울이세요.
one-night-rule-hunter = 자신이 죽으면, 자신이 투표한 플레이어도 함께 죽습니다.
one-night-rule-tanner = 어느 팀도 아니고, 모든 것에 지쳤습니다.
one-night-rule-goal-vampire = 뱀파이어가 아무도 죽지 않으면 이깁니다.
one-night-rule-goal-alien = 에일리언이 아무도 죽지 않으면 이깁니다.
one-night-rule-goal-epic = 에픽 전투에서는 다른 괴물이 죽어야 합니다.
one-night-rule-goal-assassin = 그 징표를 가진 사람이 죽으면 이깁니다.
one-night-rule-goal-apprentice-assassin = 암살자가 죽으면 이기고, 암살자가 없다면 표적이 죽어야 합니다.
one-night-rule-goal-apprentice-tanner = 무두장이가 죽으면 이기고, 무두장이가 없다면 자신이 죽어야 합니다.
one-night-rule-goal-synthetic-alien = 자신이 죽어야만 이깁니다.
one-night-rule-goal-blob = 블로브가 한 명도 죽지 않으면 이깁니다.
one-night-rule-goal-mortician = 자신은 살고 이웃이 죽으면 이깁니다.
one-night-rule-goal-of-copycat = 승리 조건도 그 직업을 따릅니다.
one-night-rule-goal-of-groob = 제르브가 있으면 자신은 살고 제르브가 죽어야, 없으면 에일리언이 모두 살아야 이깁니다.
one-night-rule-goal-of-zerb = 그루브가 있으면 자신은 살고 그루브가 죽어야, 없으면 에일리언이 모두 살아야 이깁니다.
one-night-rule-goal-of-leader = 마을과 함께 이기되, 그루브와 제르브가 모두 있으면 둘 다 살려야 합니다.
one-night-rule-goal-of-nostradamus = 자신이 살고 그 팀이 이기면 이깁니다.
one-night-rule-sentinel = 다른 플레이어의 카드에 방패를 놓을 수 있습니다. 그 카드는 아무도 보거나 옮기지 못합니다.
one-night-rule-alpha-wolf = 늑대인간과 함께 깹니다. 그 뒤 가운데 늑대인간 카드를 늑대가 아닌 사람의 카드와 보지 않고 바꿔야 합니다.
one-night-rule-mystic-wolf = 늑대인간과 함께 깹니다. 그 뒤 다른 플레이어의 카드 한 장을 볼 수 있습니다.
one-night-rule-dream-wolf = 깨지 않는 늑대인간입니다. 다른 늑대는 나를 알지만 나는 그들을 모릅니다.
one-night-rule-apprentice-seer = 가운데 카드 한 장을 볼 수 있습니다.
one-night-rule-paranormal-investigator = 다른 플레이어의 카드를 두 장까지 볼 수 있습니다. 괴물이나 무두장이를 보면 멈추고 그 직업이 됩니다.
one-night-rule-witch = 가운데 카드 한 장을 볼 수 있습니다. 봤다면 자신을 포함한 한 사람의 카드와 바꿔야 합니다.
one-night-rule-village-idiot = 다른 모든 플레이어의 카드를 왼쪽이나 오른쪽으로 한 칸씩 옮길 수 있습니다. 방패가 놓인 카드는 그대로입니다.
one-night-rule-revealer = 다른 플레이어의 카드를 볼 수 있습니다. 괴물이나 무두장이가 아니면 공개된 채로 둡니다.
one-night-rule-curator = 자신을 포함한 한 사람에게 유물을 보지 않고 줄 수 있습니다. 유물은 직업을 바꾸기도 합니다.
one-night-rule-bodyguard = 자신이 투표한 플레이어는 투표로 죽지 않습니다.
one-night-rule-aura-seer = 자기 차례 전까지 카드를 보거나 옮긴 다른 플레이어가 누구인지 확인합니다.
one-night-rule-prince = 투표로는 죽지 않습니다.
one-night-rule-cursed = 늑대인간이 자신에게 투표하면 늑대인간이 됩니다. 그 전까지는 마을 편입니다.
one-night-rule-copycat = 가운데 카드 한 장을 보고 그 직업이 되어, 밤 행동까지 그대로 합니다.
one-night-rule-vampire = 다른 뱀파이어를 확인합니다. 함께 한 사람을 물어 뱀파이어로 만듭니다.
one-night-rule-master = 뱀파이어와 함께 깨어 한 사람을 뭅니다. 뱀파이어가 자신에게 투표하면 투표로 죽지 않습니다.
one-night-rule-count = 뱀파이어와 함께 깨어 한 사람을 뭅니다. 그 뒤 다른 한 사람을 공포에 빠뜨려 밤 행동을 막습니다.
one-night-rule-renfield = 뱀파이어와 물린 사람을 확인하고 박쥐의 징표를 가집니다. 뱀파이어는 아니므로 대신 죽어도 됩니다.
one-night-rule-diseased = 이웃 한 명에게 질병의 징표를 줘야 합니다. 병자나 그 징표를 가진 이에게 투표한 사람은 집니다.
one-night-rule-cupid = 두 사람에게 사랑의 징표를 줄 수 있습니다. 둘은 서로를 알게 되고, 하나가 죽으면 함께 죽습니다.
one-night-rule-instigator = 한 사람에게 배신의 징표를 줄 수 있습니다. 그 사람은 자신이 살고 팀원이 죽어야만 이깁니다.
one-night-rule-priest = 순수한 징표를 가지고, 다른 한 사람에게도 줄 수 있습니다. 그 전의 징표는 사라집니다.
one-night-rule-assassin = 한 사람에게 암살의 징표를 줘야 합니다.
one-night-rule-apprentice-assassin = 암살자와 서로를 확인합니다. 암살자가 없으면 직접 표적에게 징표를 줘야 합니다.
one-night-rule-marksman = 다른 한 사람의 카드와, 또 다른 한 사람의 징표를 볼 수 있습니다.
one-night-rule-pickpocket = 다른 플레이어와 징표를 바꾸고, 새 징표를 확인할 수 있습니다.
one-night-rule-gremlin = 자신을 포함해 두 사람의 카드나 징표를 보지 않고 맞바꿀 수 있습니다.
one-night-rule-apprentice-tanner = 무두장이가 누구인지 확인합니다.
one-night-rule-thing = 이웃 한 명의 어깨를 건드릴 수 있습니다. 그 사람은 누가 건드렸는지 알게 됩니다.
one-night-rule-squire = 늑대인간으로 깬 사람과 그 사람의 현재 카드를 확인합니다. 늑대인간은 아니므로 대신 죽어도 됩니다.
one-night-rule-beholder = 예언자나 견습 예언자로 깬 사람과 그 사람의 현재 카드를 확인합니다.
one-night-rule-oracle = 오늘 밤의 질문에 답해야 합니다. 대답은 새벽에 발표되지만 누가 답했는지는 비밀입니다.
one-night-rule-alien = 다른 에일리언을 확인한 뒤, 오늘 밤의 지시를 따릅니다.
one-night-rule-synthetic-alien = 에일리언과 함께 깨어 행동하지만 같은 팀은 아닙니다. 자신이 죽으면 에일리언도 마을도 집니다.
one-night-rule-groob = 에일리언과 함께 깬 뒤, 제르브를 확인합니다.
one-night-rule-zerb = 에일리언과 함께 깬 뒤, 그루브를 확인합니다.
one-night-rule-cow = 이웃 중에 에일리언으로 깬 사람이 있는지 알게 됩니다.
one-night-rule-leader = 에일리언을 확인합니다. 그들이 모두 지도자에게 투표하면 에일리언이 이깁니다.
one-night-rule-psychic = 오늘 밤의 지시에 따라 카드를 볼 수 있습니다.
one-night-rule-rascal = 오늘 밤의 지시에 나온 직업처럼 카드를 옮깁니다.
one-night-rule-exposer = 오늘 밤의 지시에 나온 수만큼 가운데 카드를 공개할 수 있습니다. 자신도 새벽에 함께 봅니다.
one-night-rule-blob = 밤새 잠만 잡니다. 자신과, 오늘 밤의 지시에 나온 옆자리 사람들이 블로브입니다.
one-night-rule-mortician = 오늘 밤의 지시에 따라 자기 카드나 이웃의 카드를 봅니다.
one-night-rule-body-snatcher = 에일리언과 함께 깹니다. 그 뒤 에일리언이 아닌 사람과 카드를 바꾸고 확인합니다. 두 카드 모두 에일리언이 됩니다.
one-night-rule-nostradamus = 카드를 세 사람까지 볼 수 있습니다. 마을사람 팀이 아닌 카드가 나오면 멈추고 그 팀을, 아니면 마을을 응원합니다.
one-night-rule-empath = 밤에 몇몇 플레이어가 누군가를 가리킵니다. 누가 누구를 가리켰는지 확인합니다.
