"""Remembers nothing, and asks anyone for anything: the kit's own bot."""

from handful import bot

Bot = bot.Bot
