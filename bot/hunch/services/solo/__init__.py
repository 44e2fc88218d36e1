"""Games for one: free, staked, the daily and the ladder."""
