# These need Selenium, so the normal run must not even import them in its search for doctests.
collect_ignore = ["in_webkit.py", "webkit_phone.py"]
