"""Where a remote effect lands: found in options, variables and files, and never by running the tool."""
