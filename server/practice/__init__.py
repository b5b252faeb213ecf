"""The computer in live battles, and practice battles against it.

The worker process runs a module of this package, so nothing is imported here.
"""
