"""From a file's sheets to one class's pupils."""

from collections.abc import Sequence

from gamekit.problems import Problem
from tablee.school.lists.bare import read_bare
from tablee.school.lists.choice import choose
from tablee.school.lists.headed import read_headed
from tablee.school.lists.headings import heading_row
from tablee.school.lists.sheet import Sheet
from tablee.school.names import Name

MAX_PUPILS = 500


def pupils_in(sheets: Sequence[Sheet], class_name: str) -> list[Name]:
    """No sheet is empty."""
    lists = [sheet for sheet in sheets if _holds_list(sheet)] or sheets
    if len(lists) > 1:
        lists = [choose({each.name: each for each in lists}, class_name, "list-several-sheets")]
    rows = lists[0].rows
    heading = heading_row(rows)
    names = read_headed(rows, heading, class_name) if heading else read_bare(rows)
    if not names:
        raise Problem("list-no-pupils")
    if len(names) > MAX_PUPILS:
        raise Problem("list-too-many", count=len(names), limit=MAX_PUPILS)
    return names


def _holds_list(sheet: Sheet) -> bool:
    """Unlike a sheet of notes, or a form whose headings have nothing below them."""
    if heading := heading_row(sheet.rows):
        return heading != sheet.rows[-1]
    try:
        return len(read_bare(sheet.rows)) > 1
    except Problem:
        return False
