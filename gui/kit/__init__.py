"""The look: colours, type, art and controls. Nothing here knows a game or a language."""
