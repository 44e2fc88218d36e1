"""Games for one: free, staked and the ladder."""
