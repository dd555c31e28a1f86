hunters-moon-visit-secrets = Un secreto
