"""Who is served next, by the database and by the solver."""
