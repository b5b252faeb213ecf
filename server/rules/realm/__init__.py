"""The realm of cities and fortresses: rules R1–R18."""
