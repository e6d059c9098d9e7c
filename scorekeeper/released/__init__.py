"""Code that exists only for released formats: it turns them into changes, and changes into them.

Up to club file 0008 and export 2 there was no journal. Each session had a history whose entries said
what they had replaced, a tournament had only its present state, and players were known by name.
Copies that are upgraded apart must come to the same changes, so what this code gives must never change.
"""
