"""One gettext catalogue for each language."""
