"""The Handful console: everything that the games share."""

VERSION = "0.4.1"
