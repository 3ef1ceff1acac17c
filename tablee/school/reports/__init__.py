"""What pupils have answered, by skill and over time: to hear, to look at, or for a spreadsheet."""

from tablee.school.reports.figures import Results
from tablee.school.reports.page import page
from tablee.school.reports.spoken import class_summary, summary
from tablee.school.reports.spreadsheet import spreadsheet

__all__ = ["Results", "class_summary", "page", "spreadsheet", "summary"]
