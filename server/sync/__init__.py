"""Delivers each command once, and tells each viewer what it may see. No Flask, no SQL."""
