"""What git, the disk and the conversation's history know about an effect."""
