from handful.bot import Bot as Bot
