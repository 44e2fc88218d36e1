"""When a tournament starts, as a host types it. Begin at `start_times.py`."""
