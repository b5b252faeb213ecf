"""What is wrong with outside input, told so that a page can say it in any language."""


class FaultError(ValueError):
    """`problem` is English, for the command line. The catalogues word `fault.<code>`."""

    def __init__(self, place: str, problem: str, code: str, **details: str | int) -> None:
        super().__init__(f"{place}: {problem}" if place else problem)
        self.place = place
        self.problem = problem
        self.code = code
        self.details = details

    def within(self, outer: str) -> "FaultError":
        """The same fault, placed from the top of what holds it."""
        place = ".".join(filter(None, (outer, self.place)))
        return FaultError(place, self.problem, self.code, **self.details)

    @property
    def params(self) -> dict[str, str | int]:
        """For a refusal."""
        return {"place": self.place, "problem": self.problem, "fault": self.code, **self.details}


def missing(place: str = "") -> FaultError:
    return FaultError(place, "Missing data for required field", "missing")


def out_of_range(low: int, high: int, place: str = "") -> FaultError:
    return FaultError(place, f"Must be from {low} to {high}", "range", low=low, high=high)


def wrong_version(version: int) -> FaultError:
    return FaultError("version", f"Must be {version}", "version", version=version)
