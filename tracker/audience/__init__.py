"""What each viewer may see. Everything here lists what is public; the rest stays behind."""
