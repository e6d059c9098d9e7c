"""Who is ahead: standings, ratings, settlement, tournaments and their seating.

Pure: nothing here touches a file, a database or the clock.
"""
