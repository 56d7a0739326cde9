"""Sheets, stat blocks and other tools' files to moves, and the party back to a sheet."""
