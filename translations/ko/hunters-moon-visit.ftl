hunters-moon-visit-secrets = 비밀
