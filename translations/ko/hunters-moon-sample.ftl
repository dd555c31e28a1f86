hunters-moon-sample-campaign = 물안개 나루행 막차
hunters-moon-sample-sera = 세라
hunters-moon-sample-tomas = 토마스
hunters-moon-sample-jun = 준
hunters-moon-sample-odile = 오딜
hunters-moon-sample-beast = 등불핥개
hunters-moon-sample-habit = 사냥하기 전에 그 거리의 등불을 모조리 꺼 버립니다.
hunters-moon-sample-rake = 유리 발톱
hunters-moon-sample-wail = 뱃고동 울음
hunters-moon-sample-heavy = 혼신의 일격
hunters-moon-sample-mend = 침착한 목소리
hunters-moon-sample-depot = 전차 차고지
hunters-moon-sample-glasshouse = 깨진 온실
hunters-moon-sample-baths = 낡은 목욕탕
hunters-moon-sample-reservoir = 저수지
hunters-moon-sample-belfry = 종탑
hunters-moon-sample-market = 야시장
hunters-moon-sample-depot-effect = 조명탑이 아직 켜집니다. 싸우기 전에 조작 판정에 성공하면 모럴을 2 얻습니다.
hunters-moon-sample-glasshouse-effect = 정원사가 두고 간 물품이 있습니다. 발견하기 판정에 성공하면 의료 키트를 얻습니다.
hunters-moon-sample-baths-effect = 물이 아직 따뜻합니다. 감정이 3 내려갑니다.
hunters-moon-sample-belfry-effect = 온 동네가 내려다보입니다. 균형 판정에 성공하면 격정을 1 얻습니다.
hunters-moon-sample-depot-clue = 야간 반장이 목소리를 낮춥니다. “사흘 밤 내내 그놈 앞에서 등불이 하나씩 꺼졌어. 그런데 환한 마당은 그냥 못 건너더군. 다 마셔야 들어와.”
hunters-moon-sample-reservoir-clue = 낚시꾼이 밤새 그 소리를 들었답니다. “뛸 때마다 물 먹은 아코디언처럼 쌕쌕거려.” 약점은 호흡기입니다. 그곳을 다치면 새벽을 넘기기 어렵습니다.

## What is read aloud

hunters-moon-sample-opening =
    물안개 나루행 막차는 사흘 밤째 제시간에 돌아왔습니다. 멈춰 서고, 종을 울리고, 문을 엽니다. 그리고 아무도 내리지 않습니다.

    오늘 낮, 여러분은 그 전차에 올랐습니다. 단추가 채워진 채 자리에 앉아 있는 외투 한 벌. 귤 한 봉지. 그리고 숟가락처럼 말끔히 핥아 놓은 전등들.

    이제 해가 기웁니다. 거리 저 끝, 굴뚝 뒤에서 키 큰 무언가가 접힌 몸을 폅니다. 울타리 너머로 목을 내미는 말처럼, 가로등 위로 살며시 고개를 숙입니다. 불빛이 목구멍을 타고 넘어갑니다. 어디까지 내려가는지 훤히 보입니다.

    그것이 여러분을 돌아봅니다. 오늘은 보름. 저런 것은 보름밤이 끝나는 순간에만 죽습니다.
hunters-moon-sample-sundown =
    등불 하나가 꺼집니다. 그다음 것이 꺼집니다. 또 그다음 것이, 산책하는 걸음으로 다가옵니다.

    놈은 마지막 등불 아래 멈춰 고개를 갸웃합니다. 갈비뼈 안쪽에 작은 불빛 수십 개가 떠다닙니다. 밤바다에서 바라본 창문들 같습니다. 달아나지 않는 사람은 처음인가 봅니다. 몹시 기뻐 보입니다.
hunters-moon-sample-midnight =
    시계가 열두 번 울리고, 동네의 절반이 어둠에 잠겼습니다. 안개 속에서 전차 종소리가 들립니다. 땡, 땡. 선로라고는 없는 곳에서.

    놈이 소리를 배운 것입니다. 배운 것은 그뿐이 아닙니다. “차비 내세요.” 지친 젊은 남자의 목소리입니다. “발밑 조심하시고요.” 그때 놈의 가슴속 불빛 하나가 갈비뼈를 두드립니다. 창문을 두드리는 손처럼.
hunters-moon-sample-dawn =
    물안개 나루에는 이제 등불이 거의 남지 않았습니다. 눈이 시리도록 빛을 머금은 놈과, 동쪽 하늘의 가느다란 잿빛 금 하나뿐입니다.

    놈도 그 금을 보았습니다. 뒷다리로 일어서서 입을 벌립니다. 크게, 더 크게. 그제야 여러분은 놈이 무엇을 연습해 왔는지 깨닫습니다. 해돋이를 마실 셈입니다.

    달이 지붕에 닿았습니다. 이제 놈은 죽을 수 있습니다. 지금이 아니면, 영영.
hunters-moon-sample-slain =
    놈이 접이의자처럼 마디마디 접히며 긴 숨을 내쉽니다. 그 숨을 타고 불빛들이 나옵니다. 수백 개가 둥실 떠올라 저마다 제 가로등으로 돌아갑니다. 이 골목, 저 골목, 물가에 이를 때까지.

    그때 종소리가 들립니다. 사흘 늦은 막차가 빈자리 하나 없이 언덕을 올라옵니다. 아주머니 한 분이 귤을 세고 있습니다. 기관사가 하품을 하며 고개를 내밉니다. “누나? 이 새벽에 여기서 뭐 해?”
hunters-moon-sample-escaped =
    놈은 해돋이를 딱 한 모금 삼킵니다. 너무 뜨겁습니다. 비명을 지르더니, 불빛들을 품은 채 하수구로 쏟아져 들어갑니다.

    물안개 나루에 여느 때보다 조금 어두운 아침이 옵니다. 그러나 길바닥에 무릎을 꿇고 귀를 대면, 누군가 톡톡 두드리는 소리가 들립니다. 정류장에서 손님을 기다리는 기관사처럼 느긋하게. 모두 살아 있습니다. 그리고 스물아홉 밤이 지나면, 다시 보름입니다.

## For the game master

hunters-moon-sample-notes =
    진상: 등불핥개는 빛과, 그 빛 속에 있던 사람을 함께 삼킵니다. 가슴속 불빛들이 승객이고, 두드리는 불빛은 세라의 동생입니다. 놈이 죽으면 모두 풀려납니다.

    이야기가 끊기면 “표”에서 “불길한 징조”를 굴리세요. 멋진 아이디어에는 “즉흥 진행”에서 +1을 주세요. 늦게 온 사람도 거기서 합류합니다. 실수해도 괜찮습니다. 기록의 어느 줄로든 되돌릴 수 있습니다.
hunters-moon-sample-advice =
    저녁에는 호기심 많게, 한밤중에는 잔인하게, 새벽에는 필사적으로 연기하세요. 늘 회피하고, 마지막으로 자기를 아프게 한 헌터를 노립니다.

    추적: 등불을 꺼서 같은 장소에 있는 헌터의 감정을 2 올립니다.

    저녁: 유리 발톱 한 번.

    한밤중: 뱃고동 울음, 이어서 불 끄기.

    새벽: 라운드마다 유리 발톱, 이어서 뱃고동 울음.

    놈의 차례가 오면 이대로 미리 골라져 있습니다. 헌터가 둘 이하면 라운드마다 한 번만 공격합니다.

## The hunters

hunters-moon-sample-sera-story = 막차 기관사가 동생입니다. 동생 몫의 저녁밥을 아직 치우지 못했습니다.
hunters-moon-sample-tomas-story = 삼십 년 동안 이 동네 가로등을 켜 왔습니다. 남의 일이 아닙니다.
hunters-moon-sample-jun-story = 딱 네 걸음 차이로 그 막차를 놓쳤습니다. 그 뒤로 한숨도 못 잤습니다.
hunters-moon-sample-odile-story = 지어낸 점괘로 먹고삽니다. 그런데 이번 주에는 전부 들어맞았습니다.

## The places

hunters-moon-sample-depot-about = 전차 열두 대가 나란히 잠들어 있습니다. 열세 번째는 문을 연 채 따로 서 있고, 아무도 청소하려 들지 않습니다.
hunters-moon-sample-glasshouse-about = 발밑에서 유리가 바스러집니다. 해바라기들이 하나같이 어두운 구석 한 곳을 바라보고 있습니다.
hunters-moon-sample-baths-about = 문 닫은 지 십 년인데 아직 김이 오릅니다. 젖은 발자국이 바닥을 지나, 벽을 타고, 천장으로 이어집니다.
hunters-moon-sample-reservoir-about = 검은 물이 쟁반처럼 고요합니다. 물에 비친 달에 한 입 베어 문 자국이 있습니다.
hunters-moon-sample-belfry-about = 계단은 이백 개, 비둘기는 한 마리도 없습니다. 꼭대기에 서면 동네가 한 골목씩 꺼져 가는 것이 보입니다.
hunters-moon-sample-market-about = 기름 냄새, 젖은 천막, 그리고 종이 등불 천 개. 누군가의 눈에는 잘 차린 밥상입니다.
hunters-moon-sample-reservoir-effect = 안개가 짙습니다. 이곳에서 헌터는 공격 판정에 −1을 받습니다.
hunters-moon-sample-market-effect = 놈이 종이 등불에서 눈을 떼지 못합니다. 이곳에서는 회피에 −1을 받습니다.
hunters-moon-sample-glasshouse-clue = 정원사는 놈이 깨진 유리를 반지처럼 하나씩 끼워 보는 것을 보았답니다. 주로 쓰는 팔을 다치면 유리 발톱을 쓰지 못합니다.
hunters-moon-sample-baths-clue = 늙은 관리인 말로는 놈이 여기 와서 목소리 연습을 한답니다. 입을 다치면 뱃고동 울음을 내지 못합니다.
hunters-moon-sample-belfry-clue = 종지기의 할머니도 저런 것을 잡았답니다. “새벽 전에는 뭘 해도 안 죽어. 하지만 밤새 낸 상처는 고스란히 새벽까지 가지.”
hunters-moon-sample-market-clue = 좌판 밑에서 놈을 본 아이가 말합니다. “배 속에 사람들이 있어요. 다 괜찮아요. 한 명은 손도 흔들어 줬어요.”

## Abilities

hunters-moon-sample-cut = 부엌칼
hunters-moon-sample-flare = 점등 장대
hunters-moon-sample-thrust = 삿대 찌르기
hunters-moon-sample-card = 불길한 점괘
hunters-moon-sample-ward = “오늘은 죽을 운이 아니야.”
hunters-moon-sample-snuff = 불 끄기
hunters-moon-sample-ember-eye = 잉걸불 눈
hunters-moon-sample-glass-skin = 유리 살갗
hunters-moon-sample-long-tongue = 긴 혀
hunters-moon-sample-fog-lung = 안개 허파
hunters-moon-sample-wick-heart = 심지 심장
hunters-moon-sample-moth-wings = 나방 날개

## A table

hunters-moon-sample-omens = 불길한 징조
hunters-moon-sample-omen-1 = 그림자가 등불 쪽으로 뻗어 있습니다.
hunters-moon-sample-omen-2 = 귤 하나가 오르막길을 천천히 굴러 올라갑니다.
hunters-moon-sample-omen-3 = 온 동네 나방이 한쪽으로 날아갑니다.
hunters-moon-sample-omen-4 = 누군가 당신의 목소리로 당신의 이름을 부릅니다.
hunters-moon-sample-omen-5 = 성냥을 긋자, 등 뒤에서 무언가 침을 삼킵니다.
hunters-moon-sample-omen-6 = 창 하나에 불이 켜지고, 할머니가 따뜻한 국 한 그릇을 내놓습니다.
