"""The parts of the solver that only one mode uses."""
