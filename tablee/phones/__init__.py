"""Browsers at the table. Internal, like the frames that they exchange with the server."""
