"""The menus. Every entry is a command."""
