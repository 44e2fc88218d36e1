"""Reading the numbers, amounts and lists that members type."""
