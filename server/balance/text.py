"""A report as the command line prints it."""

from collections.abc import Iterator, Sequence

from server.balance.report import CONFIDENCE, MOST_UNDECIDED, MOST_WINS, Career, Report, Score

_RESULTS = ("initiator", "defender", "undecided")
_TROOP_HEADS = ("troop kind", "regiments", "won", "lost", "survived", "men killed", "men lost")


def lines(report: Report) -> Iterator[str]:
    played = {name: score for name, score in report.maps.items() if score.games}
    yield f"Battles: {report.games}. Seed: {report.seed}. Maps: {', '.join(played)}."
    yield ""
    yield from _table(
        ("result", "battles", "share", f"{CONFIDENCE:.0%} interval"),
        *(_result(report, name) for name in _RESULTS),
    )
    yield ""
    yield from _table(
        ("map", *_RESULTS, "won by points", "initiator's share of wins"),
        *((name, *_map(score)) for name, score in played.items()),
    )
    yield ""
    careers = ((kind.replace("_", " "), *_career(one)) for kind, one in report.troops.items())
    yield from _table(_TROOP_HEADS, *careers)
    yield "Won and lost are the battles of a regiment's side. Men are averages for a regiment."
    for name, score in played.items():
        for flaw in score.flaws:
            doubt = "" if flaw.certain else " That may be chance: play more battles."
            yield f"Warning: on {name}, {_flaw(flaw.of)}.{doubt}"


def _flaw(of: str) -> str:
    if of == "undecided":
        return f"over {MOST_UNDECIDED:.0%} of the battles are undecided"
    return f"the {of} wins over {MOST_WINS:.0%} of the decided battles"


def _result(score: Score, name: str) -> tuple[object, ...]:
    count = getattr(score, name)
    return name, count, _ratio(count, score.games), _interval(score.intervals[name])


def _map(score: Score) -> tuple[object, ...]:
    share = _ratio(score.initiator, score.initiator + score.defender)
    interval = _interval(score.intervals["initiator_of_decided"])
    return *(getattr(score, name) for name in _RESULTS), score.by_points, f"{share} ({interval})"


def _career(career: Career) -> tuple[object, ...]:
    regiments = career.regiments
    shares = (_ratio(count, regiments) for count in (career.won, career.lost, career.survived))
    men = (_ratio(count, regiments, ".0f") for count in (career.men_killed, career.men_lost))
    return regiments, *shares, *men


def _ratio(count: int, total: int, style: str = ".0%") -> str:
    return format(count / total, style) if total else "-"


def _interval(interval: Sequence[float]) -> str:
    return f"{interval[0]:.0%} to {interval[1]:.0%}"


def _table(*rows: Sequence[object]) -> Iterator[str]:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        figures = (str(cell).rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        yield "  ".join([str(name).ljust(widths[0]), *figures])
