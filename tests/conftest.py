"""Property tests try the same examples on every run, and few enough to stay quick."""

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")
