"""One file for each level. The hard level is left out, and so plays as normal does."""
