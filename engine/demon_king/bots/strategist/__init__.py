"""The strongest bot. It tries buying plans against each other at the deal, and then follows the best."""
