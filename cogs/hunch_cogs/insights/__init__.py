"""What admins see of how much their server plays."""
