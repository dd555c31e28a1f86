## The guided first game

expedition-guide-curtain-deal = You are playing with four bots. Hold the space bar or the mouse button to see your secret card, and let go once you have read it.
expedition-guide-deal = You are a Villager. One bot is the Seer, your only friend, and the other three are wolves. The expeditions will show you who is who.
expedition-guide-team = You lead first. Press three seats to make the team. Take yourself along: you are the only one you can trust.
expedition-guide-token = Now press a bot on the team to give it the magic token, which stops any wolf but the Witch from playing Fail. Then set out.
expedition-guide-walk = Each member now plays a card in secret. The village needs three successful expeditions, and these wolves play Fail whenever they can.
expedition-guide-curtain-cards = You are on this team. Hold again to play your card where nobody can see it.
expedition-guide-cards = Press Success: only a wolf has a choice. Every turn lasts a few seconds, so that speed gives nobody away.
expedition-guide-pile = The cards are shuffled, so nobody can tell who played which. Turn them over.
expedition-guide-success = A step forward for the village! But it clears nobody who held the token. Press Next.
expedition-guide-failure = Every Fail came from a wolf on this team. Nothing is lost yet: three failures only start the Finale, where you can still win. Press Next.
expedition-guide-suspicion = Listen to the bots. The Seer has seen that you are village, so a bot that accuses you is a wolf.
expedition-guide-next-leader = Nobody leads twice. Press the bot that you trust most, and confirm. The track in the middle shows who went where.
expedition-guide-bot-leads = A bot leads now. Watch whom it takes, and who gets the token.
expedition-guide-record = A row for each player and a column for each expedition. Who went along whenever there was a Fail? Esc goes back.
expedition-guide-pledges = The Finale! Everybody will point at two players. Each bot says beforehand where, and keeps its word.
expedition-guide-talk = Only your hands and the Seer’s count, and together they must reach all three wolves. Open the Record to work out who the Seer is, then end the talk.
expedition-guide-silence = Here the Moonlight Wolf could step forward, and win by naming two village roles. That is not you, so press “Nobody steps forward”.
expedition-guide-hands = Press two wolves, and confirm. Make sure of the one that the Seer is not pointing at.
expedition-guide-gate = The game is decided. Hold to turn the cards.
expedition-guide-reveal = Did you read them right?
expedition-guide-end = That is the whole game. “Bots” tells what each one was thinking. Next time, bring friends or try sharper bots.
