## Why a pick is refused

pick-count = 정확히 { $count }명을 골라야 합니다.
pick-twice = 같은 사람을 두 번 고를 수 없습니다.
pick-cannot-pass = 이 선택은 건너뛸 수 없습니다.
pick-team-and-token = 함께 갈 사람들과 토큰을 받을 사람을 골라야 합니다.
pick-token = 토큰은 함께 가는 사람 중 한 명에게 주어야 합니다.
