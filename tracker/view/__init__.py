"""What may be seen, as lines of styled text. It needs no Textual, so it can draw at launch."""
