## Spoken

narrator-mafia-task-lover = 서로를 확인하고 기억하세요.
narrator-mafia-task-accomplice = 화면에서 마피아가 누구인지 확인하세요.
narrator-mafia-sleep-accomplice = 공범은 눈을 감으세요.
narrator-mafia-wake-accomplices = 공범은 계속 눈을 감고 계세요.
narrator-mafia-task-accomplices = 카드를 받을 때 본 마피아를 기억하세요.
narrator-mafia-task-mafioso =
    { $count ->
        [1] 습격할 사람을 정해 화면에서 고르세요.
       *[other] 습격할 두 사람을 정해 한 명씩 고르세요.
    }
narrator-mafia-task-detective = 조사할 사람을 정해 화면에서 고르고 결과를 확인하세요.
narrator-mafia-task-doctor =
    { $count ->
        [1] 보호할 사람을 정해 화면에서 고르세요.
       *[other] 보호할 두 사람을 정해 한 명씩 고르세요.
    }
narrator-mafia-alone-mafioso =
    { $count ->
        [1] 누구를 습격하시겠습니까? 화면에서 고르세요.
       *[other] 누구를 습격하시겠습니까? 두 사람을 한 명씩 고르세요.
    }
narrator-mafia-alone-detective = 누구를 조사하시겠습니까? 화면에서 고르고 결과를 확인하세요.
narrator-mafia-alone-doctor =
    { $count ->
        [1] 누구를 보호하시겠습니까? 화면에서 고르세요.
       *[other] 누구를 보호하시겠습니까? 두 사람을 한 명씩 고르세요.
    }
narrator-mafia-task-potion = 원하면 물약을 고르고, 그다음에 쓸 대상을 고르세요.
narrator-mafia-task-power = 오늘 밤 능력을 쓰려면 능력을 고르고, 그다음에 대상을 고르세요.
narrator-mafia-use-kill = 누구를 쏘시겠습니까? 화면에서 고르세요.
narrator-mafia-use-protect = 누구를 보호하시겠습니까? 화면에서 고르세요.
narrator-mafia-use-guard = 누구를 경호하시겠습니까? 화면에서 고르세요.
narrator-mafia-use-inspect = 누구를 조사하시겠습니까? 화면에서 고르세요.
narrator-mafia-use-silence = 누구의 입을 막으시겠습니까? 화면에서 고르세요.
narrator-mafia-read-the-answer = 그리고 결과를 확인하세요.

## On the screen

narrator-mafia-potion-first = 물약부터 고르세요.
narrator-mafia-power-first = 능력부터 고르세요.
narrator-mafia-pick-a-player = 이제 대상을 고르세요.
narrator-mafia-best-from = 인원이 늘어도 밤이 거의 길어지지 않아 { $least }명부터는 이 방식을 추천합니다.
