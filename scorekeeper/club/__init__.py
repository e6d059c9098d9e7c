"""What a user can do: one call for each use case, and one transaction for each call.

A function that takes a `ClubFile` is a use case. One that takes a `Db` is a part of several.
"""
