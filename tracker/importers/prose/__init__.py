"""The one reader of stat blocks as books print them, wherever the words are found."""
