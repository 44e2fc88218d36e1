"""What spans every feature: deadlines, privacy, and changes on Discord."""
