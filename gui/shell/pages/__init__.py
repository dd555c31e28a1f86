"""The pages that open over the home screen or a game. The launch imports none of them."""
