"""The badge in a window: its display, lights, buttons and speaker, in real time."""

import os
import time

import numpy as np

from handful_tools.errors import UserError
from handful_tools.sim.badge import Badge, Sound
from handful_tools.sim.boards import BUTTONS

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame  # noqa: E402

KEYBOARD = {
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
    pygame.K_x: "A",
    pygame.K_a: "A",
    pygame.K_z: "B",
    pygame.K_b: "B",
    pygame.K_BACKSPACE: "B",
    pygame.K_RETURN: "START",
    pygame.K_KP_ENTER: "START",
    pygame.K_SPACE: "SELECT",
}

# Lengths are in units of one PyBadge pixel; the display is 160 of them wide.
_SIDE = 50
_TOP = 10
_BOTTOM = 24
_DISPLAY_WIDTH = 160
_BUTTON_RADIUS = 7
# Each button's centre, from the top of the display at its left or right edge, and its key.
_LEFT_BUTTONS = {
    "SELECT": (-25, 12, "Space"),
    "UP": (-25, 52, ""),
    "LEFT": (-39, 66, ""),
    "RIGHT": (-11, 66, ""),
    "DOWN": (-25, 80, "Arrow keys"),
}
_RIGHT_BUTTONS = {"START": (25, 12, "Enter"), "A": (35, 58, "X or A"), "B": (15, 76, "Z or B")}
_ARROWS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}

_BODY, _BEZEL, _KEY, _KEY_DOWN, _PRINT = "#23283a", "#0b0d14", "#d5d9e4", "#ffcc30", "#b9c0d6"
_FRAMES_A_SECOND = 60
_LONGEST_STEP_MS = 100  # a dragged window or a sleeping laptop is not time that passed in play
_MIXER_RATE = 22_050


class Window:
    def __init__(self, badge: Badge, scale: int) -> None:
        self._badge = badge
        width, height = badge.frame.size
        self._zoom = max(1, _DISPLAY_WIDTH * scale // width)
        self._unit = unit = max(2, scale)
        self._display = pygame.Rect(_SIDE * unit, _TOP * unit, 0, 0)
        self._display.size = (width * self._zoom, height * self._zoom)
        size = (self._display.right + _SIDE * unit, self._display.bottom + _BOTTOM * unit)
        self.surface = _open(size)
        self._font = pygame.font.Font(None, 6 * unit)
        self._buttons = {
            name: (pygame.Vector2(edge + x * unit, self._display.top + y * unit), key)
            for edge, side in (
                (self._display.left, _LEFT_BUTTONS),
                (self._display.right, _RIGHT_BUTTONS),
            )
            for name, (x, y, key) in side.items()
        }
        self._clicked: str | None = None
        self._drawn: object = None
        badge.sounds.clear()

    def run(self) -> None:
        """Play until the window is closed."""
        clock = pygame.time.Clock()
        ahead = time.monotonic() * 1000 - self._badge.now
        try:
            while True:
                due = round(time.monotonic() * 1000 - ahead) - self._badge.now
                ahead += max(0, due - _LONGEST_STEP_MS)
                if not self.step(min(due, _LONGEST_STEP_MS)):
                    return
                clock.tick(_FRAMES_A_SECOND)
        finally:
            pygame.quit()

    def step(self, ms: int) -> bool:
        """Take input, let time pass and show the result. False once the window is closed."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self._handle(event)
        badge = self._badge
        badge.wait(ms)
        for sound in badge.sounds:
            _play(sound)
        for log in (badge.sounds, badge.timeline, badge.light_log):
            log.clear()
        state = (badge.frame.layers, badge.lights, badge.hardware.held, badge.display.brightness)
        if state != self._drawn:
            self._drawn = state
            self._draw()
        pygame.display.flip()
        return True

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in KEYBOARD:
            self._badge.hold(KEYBOARD[event.key])
        elif event.type == pygame.KEYUP and event.key in KEYBOARD:
            self._badge.release(KEYBOARD[event.key])
        elif event.type == pygame.MOUSEBUTTONDOWN and not self._clicked:
            for name, (centre, _) in self._buttons.items():
                if centre.distance_to(event.pos) <= _BUTTON_RADIUS * self._unit:
                    self._clicked = name
                    self._badge.hold(name)
        elif event.type == pygame.MOUSEBUTTONUP and self._clicked:
            self._badge.release(self._clicked)
            self._clicked = None

    def _draw(self) -> None:
        surface, unit, badge = self.surface, self._unit, self._badge
        surface.fill(_BODY)
        bezel = self._display.inflate(4 * unit, 4 * unit)
        pygame.draw.rect(surface, _BEZEL, bezel, border_radius=unit)
        image = badge.image()
        picture = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
        # A backlight at a fraction of its power looks far brighter than that fraction.
        picture.fill([round(255 * badge.display.brightness**0.25)] * 3, None, pygame.BLEND_MULT)
        surface.blit(pygame.transform.scale_by(picture, self._zoom), self._display)
        for index, light in enumerate(badge.lights):
            x = self._display.centerx + (2 * index + 1 - len(badge.lights)) * 8 * unit
            glow = [255 * part // max(light) for part in light] if any(light) else _BEZEL
            pygame.draw.circle(surface, glow, (x, self._display.bottom + 12 * unit), 3 * unit)
        for name, (centre, key) in self._buttons.items():
            self._draw_button(name, centre)
            self._write(key, centre + (0, (_BUTTON_RADIUS + 4) * unit), _PRINT)

    def _draw_button(self, name: str, centre: pygame.Vector2) -> None:
        unit = self._unit
        colour = _KEY_DOWN if self._badge.hardware.is_down(BUTTONS[name]) else _KEY
        shape = pygame.Rect(0, 0, 2 * _BUTTON_RADIUS * unit, 2 * _BUTTON_RADIUS * unit)
        if name in ("START", "SELECT"):
            shape.size = (24 * unit, 9 * unit)
        shape.center = (round(centre.x), round(centre.y))
        pygame.draw.rect(self.surface, colour, shape, border_radius=_BUTTON_RADIUS * unit)
        if name in _ARROWS:
            tip = pygame.Vector2(_ARROWS[name]) * 3 * unit
            corners = [centre + tip.rotate(angle) for angle in (0, 120, 240)]
            pygame.draw.polygon(self.surface, _BEZEL, corners)
        else:
            self._write(name, centre, _BEZEL)

    def _write(self, text: str, centre: pygame.Vector2, colour: str) -> None:
        words = self._font.render(text, True, colour)
        self.surface.blit(words, words.get_rect(center=centre))


def _open(size: tuple[int, int]) -> pygame.Surface:
    try:
        pygame.display.init()
        unseen = pygame.display.get_driver() in ("dummy", "offscreen")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no screen")
        surface = pygame.display.set_mode(size)
    except pygame.error as error:
        raise UserError(f"cannot open a window ({error}): use --headless")
    pygame.display.set_caption("Handful")
    pygame.font.init()
    return surface


def waveform(sound: Sound) -> bytes:
    """A sound as the mixer takes it: signed 16-bit samples at its own rate."""
    span = 1 << (8 if sound.typecode in "bB" else 16)
    middle = span // 2 if sound.typecode.isupper() else 0
    samples = (np.array(sound.samples) - middle) * ((1 << 16) // span)
    # A loop of one wave is repeated, so that rounding its length does not change its pitch.
    count = _MIXER_RATE if sound.loop else len(samples) * _MIXER_RATE // sound.rate
    places = np.arange(count) * sound.rate // _MIXER_RATE % len(samples)
    return bytes(samples[places].astype(np.int16).tobytes())


def _play(sound: Sound) -> None:
    try:
        if not pygame.mixer.get_init():
            pygame.mixer.init(_MIXER_RATE, -16, 1, allowedchanges=0)
    except pygame.error:
        return  # a computer with no speaker plays in silence
    pygame.mixer.stop()
    if sound.samples:
        pygame.mixer.Sound(buffer=waveform(sound)).play(-1 if sound.loop else 0)
