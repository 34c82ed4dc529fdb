"""Flinch: race to empty your flinch pile, and catch the others' slips."""
