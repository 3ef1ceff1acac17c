"""The desktop front end: pygame's window, keyboard and event loop."""
