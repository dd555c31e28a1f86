## Why a seat won or lost

one-night-why-title = 누가, 왜 이겼을까요?
one-night-why-title-epic = 에픽 전투: 누가, 왜 이겼을까요?
one-night-why-won = 승리: { $why }.
one-night-why-lost = 패배: { $why }.
one-night-why-monster-died =
    { $kind ->
        [werewolf] 늑대인간이 죽었습니다
        [vampire] 뱀파이어가 죽었습니다
        [alien] 에일리언이 죽었습니다
       *[any] 괴물이 죽었습니다
    }
one-night-why-monsters-lived =
    { $kind ->
        [werewolf] 늑대인간을 잡지 못했습니다
        [vampire] 뱀파이어를 잡지 못했습니다
        [alien] 에일리언을 잡지 못했습니다
       *[any] 괴물을 잡지 못했습니다
    }
one-night-why-two-kinds-hit = 두 종류의 괴물이 죽었습니다
one-night-why-too-few-kinds-hit = 에픽 전투에서 마을은 두 종류의 괴물을 죽여야 합니다
one-night-why-peace =
    { $kind ->
        [werewolf] 늑대인간이 없었고 아무도 죽지 않았습니다
        [vampire] 뱀파이어가 없었고 아무도 죽지 않았습니다
        [alien] 에일리언이 없었고 아무도 죽지 않았습니다
       *[any] 괴물이 없었고 아무도 죽지 않았습니다
    }
one-night-why-innocent-died =
    { $kind ->
        [werewolf] 늑대인간이 없는데도 누군가 죽었습니다
        [vampire] 뱀파이어가 없는데도 누군가 죽었습니다
        [alien] 에일리언이 없는데도 누군가 죽었습니다
       *[any] 괴물이 없는데도 누군가 죽었습니다
    }
one-night-why-minion-died = 늑대인간이 없는데 하수인이 죽었습니다
one-night-why-no-monster-of-the-team =
    { $kind ->
        [vampire] 도울 뱀파이어가 없었습니다
        [alien] 도울 에일리언이 없었습니다
       *[werewolf] 도울 늑대인간이 없었습니다
    }
one-night-why-kind-hit =
    { $kind ->
        [vampire] 뱀파이어가 잡혔습니다
        [alien] 에일리언이 잡혔습니다
       *[werewolf] 늑대인간이 잡혔습니다
    }
one-night-why-kind-unhurt =
    { $kind ->
        [vampire] 뱀파이어가 모두 살아남았습니다
        [alien] 에일리언이 모두 살아남았습니다
       *[werewolf] 늑대인간이 모두 살아남았습니다
    }
one-night-why-outlived-a-kind =
    { $kind ->
        [vampire] 뱀파이어는 모두 살고 다른 괴물이 죽었습니다
        [alien] 에일리언은 모두 살고 다른 괴물이 죽었습니다
       *[werewolf] 늑대인간은 모두 살고 다른 괴물이 죽었습니다
    }
one-night-why-no-other-kind-hit = 에픽 전투에서는 다른 종류의 괴물이 죽어야 합니다
one-night-why-tanner-died = 무두장이가 죽었습니다
one-night-why-tanner-lived = 무두장이가 살아남았습니다
one-night-why-helpers-had-a-victim = 늑대인간이 없었고 다른 누군가가 죽었습니다
one-night-why-helpers-had-no-victim = 늑대인간이 없을 때는 다른 누군가가 죽어야 합니다
one-night-why-leader-found = 에일리언이 모두 지도자에게 투표했습니다
one-night-why-synthetic-died = 인조 외계인이 죽으면 주요 팀은 모두 집니다
one-night-why-died-as-wished = 바라던 대로 죽었습니다
one-night-why-had-to-die = 죽어야 했지만 살아남았습니다
one-night-why-had-to-live = 살아야 했지만 죽었습니다
one-night-why-target-died = 암살의 징표를 가진 사람이 죽었습니다
one-night-why-target-lived = 암살의 징표를 가진 사람이 살아남았습니다
one-night-why-assassin-died = 암살자가 죽었습니다
one-night-why-assassin-lived = 암살자가 살아남았습니다
one-night-why-blob-whole = 블로브가 한 명도 죽지 않았습니다
one-night-why-blob-hurt = 블로브 중 누군가가 죽었습니다
one-night-why-neighbour-died = 자신은 살고 이웃이 죽었습니다
one-night-why-neighbours-lived = 이웃이 아무도 죽지 않았습니다
one-night-why-rival-died = 자신은 살고 라이벌이 죽었습니다
one-night-why-rival-lived = 라이벌이 살아남았습니다
one-night-why-rivals-kept = 그루브와 제르브가 모두 살았습니다
one-night-why-rivals-lost = 그루브나 제르브가 죽었습니다
one-night-why-backed-winners = 살아남았고 응원한 팀이 이겼습니다
one-night-why-backed-losers = 응원한 팀이 졌습니다
one-night-why-caught-the-disease = 병에 걸린 사람에게 투표했습니다
one-night-why-betrayed = 배신자로서 자신은 살고 팀원이 죽었습니다
one-night-why-failed-to-betray = 배신자는 자신이 살고 팀원이 죽어야 합니다

## How a seat outlived its votes

one-night-why-safe-prince = 왕자는 투표로 죽지 않습니다.
one-night-why-safe-guarded = 보디가드가 지목해서 지켜 주었습니다.
one-night-why-safe-master = 뱀파이어가 지목한 마스터는 죽지 않습니다.
