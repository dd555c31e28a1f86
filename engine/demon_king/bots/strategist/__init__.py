"""The strongest bot. It picks a buying plan for the kingdom at the deal, and then follows it."""
