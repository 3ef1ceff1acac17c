"""A game's zones and commands, on a page."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from gamekit.zones import Zone
from tablee.commands import Command
from tablee.phones.gestures import COMMANDS, FINGER, MENU, Gestures
from tablee.phones.guests import Guest
from tablee.phones.phone import Phone
from tablee.phones.room import Room
from tablee.phones.sections.parts import Action, Row, Section
from tablee.phones.served import ServedRoom
from tablee.phones.sitting import PhoneSitting
from tablee.table.pointer import address, choices

_ON_THE_BAR = 3


def fields(sitting: PhoneSitting, gestures: Gestures) -> dict[str, object]:
    zones, finger = sitting.zones(), sitting.finger
    zone = finger.zone(zones)
    item = finger.item(zone)
    shown = [zones[0], *(each for each in zones if each.key in sitting.phone.own.open_zones)]
    inviting = [address(zones[0], each) for each in choices(sitting)] if sitting.step else []
    return {
        "at": sitting.room.at,
        "step": sitting.step,
        "status": sitting.table.game.reporter.turn(sitting.view, sitting.listener),
        "picture": sitting.phone.say("page-board"),
        "turn": sitting.on_turn,
        "finger": (zone.key, item.key),
        # Where Tab lands in each zone.
        "rests": {each.key: finger.item(each).key for each in shown},
        "marks": {
            "finger": [address(zone, item)] if finger.has_touched(zone) else [],
            "inviting": inviting,
            "lifted": [lifted] if (lifted := gestures.pointer.lifted) else [],
        },
    }


def zones(sitting: PhoneSitting, gestures: Gestures) -> list[Section]:
    phone, (first, *others) = sitting.phone, sitting.zones()
    if (touched := sitting.finger.zone([first, *others])) is not first:
        phone.unfold(touched.key, True)
    acting = Section(first.key, first.title.rstrip("."), "acting")
    # The last value is whether a tap would do something, which the page shows.
    acting.rows = [
        (i.key, "item", i.cue.text, sitting.on_turn and bool(i.does)) for i in first.items
    ]
    if gestures.adviser.advised:
        acting.button("follow", phone.say("follow-hint"), gestures.follow_hint)
    if sitting.draft.has_steps:
        acting.button("back", phone.say("command-back"), gestures.step_back)
    *middle, history = (_to_explore(zone, phone, gestures) for zone in others)
    if history.rows and sitting.chronicle.goes_further_back:
        history.button("earlier", phone.say("history-earlier"), gestures.read_further_back)
    return [acting, *middle, history]


def _to_explore(zone: Zone, phone: Phone, gestures: Gestures) -> Section:
    """A folded one has no rows, and is not even worded."""
    items = zone.items if zone.key in phone.own.open_zones else ()
    rows: list[Row] = [(item.key, "item", item.cue.text) for item in items]
    fold = Action(lambda _: gestures.fold(zone))
    return Section(zone.key, zone.title.rstrip("."), "zone", rows, {"fold": fold})


def menus(room: Room, guest: Guest, sitting: PhoneSitting, gestures: Gestures) -> list[Section]:
    """The first stays at the foot of the screen."""
    phone = sitting.phone
    bar = Section(MENU, phone.say("command-menu"), "bar")
    if sitting.over and room.is_host(guest) and isinstance(room, ServedRoom):
        bar.button("again", phone.say("same-table"), room.again)
        bar.button("lay", phone.say("lay-again"), room.lay_again)
    actions = gestures.actions()
    _buttons(bar, actions[:_ON_THE_BAR], phone)
    bar.button("more", phone.say("menu-more"), partial(gestures.show, COMMANDS))
    # A command with several keys, one for each card or die, is what the first zone already offers.
    keys = Counter(each.name for each in actions)
    others = Section(COMMANDS, phone.say("more-commands"))
    others.button("resume", phone.say("back-to-game"), partial(gestures.show, FINGER))
    _buttons(others, (each for each in actions[_ON_THE_BAR:] if keys[each.name] == 1), phone)
    return [bar, others]


def _buttons(section: Section, commands: Iterable[Command], phone: Phone) -> None:
    for command in commands:
        section.button(command.name, command.label(phone.words), command.run)
