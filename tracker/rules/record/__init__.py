"""Dice, notes, settings and strikes: what is only written down."""
