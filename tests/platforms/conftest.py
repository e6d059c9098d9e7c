# These need Selenium or Wine, so the normal run must not even import them in its search for doctests.
collect_ignore = ["in_webkit.py", "in_wine.py", "webkit_phone.py"]
