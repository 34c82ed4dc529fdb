"""The smallest game with a showdown and a lesson. The manual quotes it."""
