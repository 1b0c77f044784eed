"""One adapter for each coding agent: events, answers, installation and transcripts."""
