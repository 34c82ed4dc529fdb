from handful import bot


class Bot(bot.Bot):
    def choose(self):
        cards = sorted(self.moves[: self.count])
        better = [card for card in cards if card > self.view.best]
        self.reason = "Just enough to lead" if better else "Save the high ones"
        return (better or cards)[0]
