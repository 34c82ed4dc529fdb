from handful import keys, screen

BUTTONS = (keys.LEFT, keys.UP, keys.DOWN, keys.RIGHT, keys.A)


class Screen(screen.Screen):
    def draw_summary(self):
        for seat, name in enumerate(self.names):
            self.page.text(8, 26 + 11 * seat, f"{name}: {self.view.tricks[seat]} tricks")
        self.page.text(8, 74, f"To beat: {self.view.best}")

    def draw_table(self):
        self.page.clear()
        self.draw_summary()

    def open_hand(self):
        self.draw_table()
        for place, card in enumerate(self.view.hand):
            self.page.text(4 + 31 * place, 98, "\x01\x03\x04\x02A"[place] + f" {card or '-'}")
        self.page.hint(b"Pad or A: play  B hide")

    def press(self, key):
        return self.view.hand[BUTTONS.index(key)] if key in BUTTONS else screen.HIDE

    def phrase(self, card):
        return f"Play the {card}"

    def tell(self):
        return f"{self.names[self.news.seat]} played {self.news.a}"
