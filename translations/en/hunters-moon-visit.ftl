hunters-moon-visit-secrets = A secret
