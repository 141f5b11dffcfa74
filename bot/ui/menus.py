"""One level of a game's menu as buttons or selects. Panels and lessons both use it."""

from collections.abc import Callable, Sequence

from bot.model import Sitting
from bot.ui.reply import ROW, Button, Item, Reply, Row, Select, action_id, in_rows
from bot.ui.wording import plain
from rules.kit.prose import listing, sentence_case
from rules.menu import GROUP, Choice
from rules.step import END, Step, with_names

FINAL_MARK = "🎲"
MOST_BUTTONS = 4 * ROW


def label(choice: Choice, names: Sequence[str]) -> str:
    text = with_names(choice.label, [plain(name) for name in names])
    # A place keeps the case in which it is typed and drawn: "b4", not "B4".
    return text if any(map(str.isdigit, text.split(" ")[0])) else sentence_case(text)


def choice_rows(choices: Sequence[Choice], action: str, names: Sequence[str]) -> list[Row]:
    """Picking one runs `action` with the choice's words."""
    if len(choices) <= MOST_BUTTONS:
        return in_rows([choice_button(choice, action, names) for choice in choices])
    items = [
        Item(label(choice, names), " ".join(choice.words), emoji=FINAL_MARK if choice.final else None)
        for choice in choices
    ]
    groups = [items[start : start + GROUP] for start in range(0, len(items), GROUP)]
    return [Select(f"{group[0].label} … {group[-1].label}", action, group) for group in groups]


def choice_button(choice: Choice, action: str, names: Sequence[str]) -> Button:
    return Button(
        label(choice, names),
        f"{action}:{' '.join(choice.words)}",
        "success" if choice.words == END else "primary",
        FINAL_MARK if choice.final else None,
    )


def offered(choices: Sequence[Choice], picked: Step) -> list[str]:
    """The words to mark on the picture."""
    return [choice.words[len(picked)] for choice in choices]


def which_game(
    sittings: Sequence[Sitting], action: str, value: Callable[[Sitting], object] = lambda each: each.table.id
) -> Reply:
    items = [Item(each.table.title, str(value(each)), listing(each.table.names)) for each in sittings[:GROUP]]
    text = "Which game do you mean? Pick it here, or name it in the command's `game` option."
    return Reply(text, [Select("Pick a game", action, items)])


def return_button(table_id: int) -> Button:
    return Button("Take my seat back", action_id("return", table_id), "primary")


def rules_button(slug: str, topic: str = "", text: str = "Rules") -> Button:
    return Button(text, f"rules:{slug}:{topic.replace(':', ' ').replace('#', ' ')}")
