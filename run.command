#!/bin/sh
# Double-clicked on a Mac, this sets up scorekeeper and opens the club in the browser.
exec /bin/sh "$(dirname -- "$0")/run" serve --open "$@"
