"""What members give a command: its options, and the numbers and sums that they type."""
