"""What both programs use: the loop, power, lights, sound, dialogs, crashes and restarting."""
