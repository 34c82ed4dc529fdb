"""Game records: making them by self-play, reading them and replaying them. See docs/records.md."""
