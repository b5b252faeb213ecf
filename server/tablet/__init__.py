"""The referee on the master's tablet: the server's hub and routes, over a journal in memory.

It runs in a worker under Pyodide. static/shared/engine/ starts it, and stores what it writes.
"""
