"""A game's zones and commands, on a page."""

from functools import partial

from gamekit.zones import Zone
from tablee.phones.gestures import FINGER, HINT, MENU, NEXT, Gestures
from tablee.phones.guests import Guest
from tablee.phones.phone import Phone
from tablee.phones.room import Room
from tablee.phones.sections.parts import Action, Row, Section
from tablee.phones.served import ServedRoom
from tablee.phones.sitting import PhoneSitting
from tablee.table.pointer import address, choices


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
        label = phone.say("follow-hint", hint=gestures.adviser.words)
        acting.button(HINT, label, gestures.follow_hint)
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


def what_next(room: Room, guest: Guest, sitting: PhoneSitting) -> list[Section]:
    if not sitting.over:
        return []
    say = sitting.phone.say
    section = Section(NEXT, say("next-title"))
    if room.is_host(guest) and isinstance(room, ServedRoom):
        section.button("again", say("same-table"), room.again)
        section.button("lay", say("lay-again"), room.lay_again)
    else:
        section.text(sitting.what_next())
    return [section]


def menu(sitting: PhoneSitting, gestures: Gestures) -> Section:
    phone, shortcuts = sitting.phone, sitting.table.game.shortcuts
    needless = [each.name for each in shortcuts if each.doubles_an_item]
    section = Section(MENU, phone.say("command-menu"), "commands")
    section.button("resume", phone.say("back-to-game"), partial(gestures.show, FINGER))
    for command in gestures.actions():
        if command.name not in needless:
            section.button(command.name, command.label(phone.words), command.run)
    return section
