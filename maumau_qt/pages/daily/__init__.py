"""The deal of the day: the calendar, a day's result, and playing it."""

from maumau_qt.pages.daily.calendar import CalendarPage

__all__ = ["CalendarPage"]
