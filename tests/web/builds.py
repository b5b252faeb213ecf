"""The app's files, which take a third of a second to read, and so are read once."""

from functools import cache

from server.web.build import read_build

shared_build = cache(read_build)
