"""Party sheets and monster files to moves, and the party back to a sheet."""
