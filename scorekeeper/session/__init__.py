"""One session in memory: its state, the actions that change it, and their history.

Pure: nothing here touches a file, a database or the clock.
"""
