"""Points that are spent and come back."""
