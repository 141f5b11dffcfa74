"""One level of a game's menu as buttons or selects. Every panel uses it: a game's, a lesson's, and so on."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.ui.ids import Action
from bot.ui.reply import MOST_ITEMS, ROW, Button, Item, Row, Select, Style, batched, lines
from bot.ui.wording import Players
from rules.kit.prose import sentence_case
from rules.match import Match
from rules.menu import Choice, Menu
from rules.step import DONE, END, PASS, Step, with_names

FINAL_MARK = "🎲"
FINAL_NOTE = f"-# {FINAL_MARK} rolls or reveals something, so it cannot be taken back."
MOST_BUTTONS = 2 * ROW
MOST_LINES = 5
"""How many lines of buttons a phone may show before a select takes their place."""
_LINE_WIDTH, _BUTTON_MARGINS, _EMOJI_WIDTH = 44, 5, 3
"""In letters of a label, on a screen 390 px wide."""
PASSING_STEPS = (END, PASS, DONE)
"""These steps are grey beside other choices, so that the obvious tap never wastes a turn."""

Picking = Callable[[str], Action]
"""The action for a choice's words, which have spaces between them and are its last field."""


class Picker:
    """The choices that follow the words picked so far."""

    def __init__(self, match: Match[Any], seat: int, words: Step, pick: Picking, players: Players) -> None:
        self._menu = menu = Menu.of(match, seat)
        self._pick, self._players = pick, players
        top, self._beside = _top_level(menu)
        self.words = max(words, top, key=len)
        self.choices = menu.choices(self.words)
        self.deeper = len(self.words) > len(top)
        """Whether there is a level to go back to."""
        self.offered = [choice.words[len(self.words)] for choice in self.choices]
        """The words to mark on the picture."""
        if not self.deeper:
            self.choices += self._beside
        self.may_end = any(choice.words == END for choice in self.choices)

    @property
    def asking(self) -> str:
        """What has to be picked next, with the players' names left open."""
        menu = self._menu
        prompt, caption = menu.game.prompt(menu.view, menu.seat, self.words), menu.caption(self.words)
        skipped = menu.game.prompt(menu.view, menu.seat, ()) if self._beside and not self.deeper else ""
        asked = f"**{sentence_case(caption)}** … {prompt}" if caption else prompt
        return asked if skipped == prompt else lines(skipped, asked)

    @property
    def question(self) -> str:
        """As `asking`, with a warning if a choice cannot be taken back."""
        return lines(self.asking, FINAL_NOTE if any(choice.final for choice in self.choices) else "")

    def rows(self, controls: Sequence[Button], take_back: Action | None = None) -> list[Row]:
        """The choices, then a row with End turn, Back and up to three `controls`.

        On the top level, Back does `take_back`. End turn is green only once there is a step to take back.
        """
        back = self._pick(" ".join(self._menu.back(self.words))) if self.deeper else take_back
        others = [choice for choice in self.choices if choice.words != END]
        early = bool(others) and take_back is None
        ends = [choice for choice in self.choices if choice.words == END]
        last = [choice_button(each, self._pick, self._players, grey=early) for each in ends]
        if back:
            last.append(Button("Back", back))
        return [*choice_rows(others, self._pick, self._players), [*last, *controls]]


def _top_level(menu: Menu[Any]) -> tuple[Step, list[Choice]]:
    """The words that need no tap, and End turn if only that stood beside them."""
    choices = menu.choices(menu.start())
    others = [choice for choice in choices if choice.words != END]
    if len(others) == 1 and not others[0].whole:
        return others[0].words, [choice for choice in choices if choice.words == END]
    return menu.start(), []


def step_caption(match: Match[Any], seat: int, step: Step) -> str:
    return f"**{sentence_case(Menu.of(match, seat).caption(step))}**"


def choice_rows(
    choices: Sequence[Choice], pick: Picking, players: Players, *, grey: bool = False
) -> Sequence[Row]:
    """Buttons, or drop-downs where buttons would push the board off a phone's screen.

    `grey` is for a few quick choices that stand beside a coloured button for all of them.
    """
    lone = len(choices) == 1
    buttons = [
        choice_button(each, pick, players, grey=grey or (each.words in PASSING_STEPS and not lone))
        for each in choices
    ]
    if fit_a_phone(buttons):
        return even_rows(buttons)
    items = [Item(each.label, each.action, emoji=each.emoji) for each in buttons]
    if len(items) <= MOST_ITEMS:
        return [Select(_placeholder(items, grey=grey), items)]
    return [Select(f"{group[0].label} … {group[-1].label}", group) for group in batched(items, MOST_ITEMS)]


def _placeholder(items: Sequence[Item], *, grey: bool) -> str:
    if grey:
        return f"Or pick one of {len(items)} quick moves"
    with_example = f"Pick one of {len(items)}: {items[0].label}, …"
    return with_example if len(with_example) <= _LINE_WIDTH - _BUTTON_MARGINS else f"Pick one of {len(items)}"


def even_rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """Six are three and three, since a phone wraps five and one into ragged lines."""
    first = len(buttons) if len(buttons) <= ROW else (len(buttons) + 1) // 2
    return [row for row in (buttons[:first], buttons[first:]) if row]


def fit_a_phone(buttons: Sequence[Button]) -> bool:
    """Whether the buttons are few and short enough for a phone, where Discord wraps each row."""
    used = 0
    for row in even_rows(buttons):
        room = 0
        for button in row:
            width = len(button.label) + _BUTTON_MARGINS + (_EMOJI_WIDTH if button.emoji else 0)
            if width > room:
                used, room = used + 1, _LINE_WIDTH
            room -= width
    return len(buttons) <= MOST_BUTTONS and used <= MOST_LINES


def choice_button(choice: Choice, pick: Picking, players: Players, *, grey: bool = False) -> Button:
    coloured: Style = "success" if choice.words == END else "primary"
    style = "secondary" if grey else coloured
    emoji = FINAL_MARK if choice.final else None
    return Button(_label(choice, players), pick(" ".join(choice.words)), style, emoji)


def _label(choice: Choice, players: Players) -> str:
    text = with_names(choice.label, players.labels)
    # A place keeps the case in which it is typed and drawn: "b4", not "B4".
    return text if any(map(str.isdigit, text.split(" ")[0])) else sentence_case(text)
