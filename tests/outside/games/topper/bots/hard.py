from games.topper.bots.normal import Bot as Bot
