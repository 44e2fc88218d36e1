"""/play, /daily and /ladder."""
