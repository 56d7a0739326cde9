"""Campaigns on disk, in TinyDB: atomic saves, history, backups, several processes."""
